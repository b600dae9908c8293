//! `numtac match`.

use std::collections::HashSet;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use numtac::Player;
use serde::Serialize;

use super::args::MatchArgs;
use super::bot_reports::{JsonForfeit, paragraph};
use super::progress_line::ProgressLine;
use super::{UsageError, standings};
use crate::coach::counted;
use crate::printable::complain;
use crate::referee::{Entrant, Played, Standings, Tournament};
use crate::{bot, json};

const TOO_FEW: UsageError =
    UsageError("a match needs two players or more, as in: numtac match \"python3 bot.py\" hard");

#[derive(Serialize)]
struct JsonGame {
    game: u64,
    players: [String; 2],
    winner: Option<u8>,
    forfeit: Option<JsonForfeit>,
    blunders: [usize; 2],
    record: String,
}

pub fn run(args: &MatchArgs) -> Result<()> {
    ensure!(args.players.len() > 1, TOO_FEW);
    bot::kill_all_on_a_signal()?;
    let contestants = args.players.iter().map(|player| player.start(args.common.time_limit()));
    let tournament = Tournament {
        contestants: contestants.collect::<Result<_, _>>()?,
        mode: args.common.mode,
        games_per_pair: args.games,
        seed: args.seed.unwrap_or_else(|| fastrand::u32(..).into()),
    };
    if args.common.json {
        print_json(&tournament, &args.players)
    } else {
        print_text(&tournament, &args.players)
    }
}

fn print_json(tournament: &Tournament, players: &[Entrant]) -> Result<()> {
    let standings = play(tournament, |game| Ok(Some(json::line(&json_game(game, players))?)))?;
    writeln!(io::stdout(), "{}", standings::json(&standings, players)?)?;
    for remark in standings::repetitions(&standings, players) {
        complain(remark);
    }
    Ok(())
}

/// A forfeit is told at once, since a bot that never answers makes for a long wait.
fn print_text(tournament: &Tournament, players: &[Entrant]) -> Result<()> {
    let games = counted(tournament.game_count(), "game");
    writeln!(io::stdout(), "{games} of {}, with --seed {}.\n", tournament.mode, tournament.seed)?;
    let mut told = HashSet::new();
    let standings = play(tournament, |game| {
        let Some(forfeit) = &game.forfeit else { return Ok(None) };
        let place = game.players[forfeit.player];
        let is_new = told.insert((place, forfeit.fault.cause()));
        let heading = format!("{} forfeits game {}.", standings::name(players, place), game.number);
        Ok(is_new.then(|| paragraph(&heading, &forfeit.lines()) + "\n"))
    })?;
    Ok(writeln!(io::stdout(), "{}", standings::text(&standings, players))?)
}

/// Prints what `tell` has to say of each game.
fn play(
    tournament: &Tournament,
    mut tell: impl FnMut(&Played) -> Result<Option<String>>,
) -> Result<Standings> {
    let mut standings = Standings::new(tournament.contestants.len());
    let mut progress = ProgressLine::new(true);
    let total = tournament.game_count();
    progress.show(&format!("Played 0 of {total}"));
    for game in tournament.games() {
        standings.count(&game);
        if let Some(text) = tell(&game)? {
            progress.wipe();
            writeln!(io::stdout(), "{text}")?;
        }
        progress.show_now_and_then(format_args!("Played {} of {total}", game.number));
    }
    Ok(standings)
}

fn json_game(game: &Played, players: &[Entrant]) -> JsonGame {
    JsonGame {
        game: game.number,
        players: game.players.0.map(|place| players[place].to_string()),
        winner: game.winner().map(Player::number),
        forfeit: game.forfeit.as_ref().map(JsonForfeit::from),
        blunders: [Player::One, Player::Two].map(|side| game.blunders_by(side).count()),
        record: game.record.to_string(),
    }
}
