//! Runs `numtac match`, a tournament between bots.

use std::io::{self, Write};

use anyhow::{Result, ensure};

use super::UsageError;
use super::args::{Format, MatchArgs, SideArg};
use super::progress_line::ProgressLine;
use crate::classroom::tournament::report::{self, ForfeitReporter};
use crate::classroom::tournament::{Schedule, Standings, Tournament, openings};
use crate::classroom::{Jobs, Update, spreadsheet};
use crate::printable::print_error;
use crate::{bot, json};

const TOO_FEW: UsageError =
    UsageError("a match needs two players or more, as in: numtac match bot.py hard");

pub fn run(args: &MatchArgs) -> Result<()> {
    let tournament = set_up(args)?;
    let format = args.common.run.format();
    if format == Format::Text {
        writeln!(io::stdout(), "{}\n", report::heading(&tournament))?;
    }
    let standings = play(&tournament, args)?;
    print_standings(&tournament, &standings, format)?;
    if tournament.settings.is_stopped() {
        bot::die_of_ctrl_c()?;
    }
    ensure!(!standings.has_no_result(), "no player could be brought to move");
    Ok(())
}

fn set_up(args: &MatchArgs) -> Result<Tournament> {
    ensure!(args.players.len() > 1, TOO_FEW);
    let entrants = args.common.entrants(&args.players)?;
    let settings = args.common.settings(bot::stop_flag_for_ctrl_c()?);
    entrants.iter().try_for_each(|entrant| entrant.check(&settings))?;
    let seed = args.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let schedule = Schedule {
        entrants: entrants.len(),
        games_per_pair: args.games,
        side: args.side.map(SideArg::player),
        openings: if args.no_openings { Vec::new() } else { openings(settings.mode, seed) },
    };
    Ok(Tournament::new(entrants, settings, schedule, seed))
}

/// Plays the tournament. It prints each game as JSON, or else the forfeits at once, since they may
/// be worth a Ctrl-C.
fn play(tournament: &Tournament, args: &MatchArgs) -> io::Result<Standings> {
    let mut progress = ProgressLine::new(true);
    let mut forfeits = ForfeitReporter::default();
    let total = tournament.schedule.game_count();
    let jobs = Jobs { count: args.common.run.jobs(), stop: &tournament.settings.stop };
    tournament.play(&jobs, |update| {
        let reports = match (update, args.common.run.format()) {
            (Update::Done(game), Format::Json) => {
                vec![json::line(&report::game_json(tournament, game))?]
            }
            (Update::Done(game), Format::Text) => {
                forfeits.of(tournament, game).into_iter().map(|text| text + "\n").collect()
            }
            (Update::Done(_), Format::Csv) | (Update::Waiting, _) => Vec::new(),
        };
        for text in reports {
            progress.wipe();
            writeln!(io::stdout(), "{text}")?;
        }
        progress.show_now_and_then(format_args!("Played {} of {total}", tournament.games_played()));
        Ok(())
    })
}

fn print_standings(tournament: &Tournament, standings: &Standings, to: Format) -> io::Result<()> {
    let mut out = io::stdout();
    match to {
        Format::Text => return writeln!(out, "{}", report::standings_text(tournament, standings)),
        Format::Csv => spreadsheet::write(out, report::csv_rows(tournament, standings))?,
        Format::Json => {
            writeln!(out, "{}", json::line(&report::standings_json(tournament, standings))?)?;
        }
    }
    report::remarks(tournament, standings).iter().for_each(print_error);
    Ok(())
}
