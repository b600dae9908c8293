//! `numtac play --plain`.

use std::io;

use numtac::{Level, Mode, Move, Player, Position, Solver};

use super::entry::ask_for_move;
use super::prompt::{Coach, Request, Stop, ask_yes_or_no, say};
use super::review::review;
use crate::coach::{Advice, Knowledge, Voice};
use crate::controller::work_out;
use crate::game::{Game, Kind};
use crate::progress::Scores;

pub fn play(first: Game) -> io::Result<()> {
    super::until_goodbye(play_games(first))
}

fn play_games(mut game: Game) -> Result<(), Stop> {
    let mut scores = Scores::default();
    loop {
        announce(game.mode())?;
        while !finish(&mut game, &mut scores)? {}
        // "Another game" is a whole one, also after a given board.
        let next = game.rematch();
        game = Game::new(Position::new(next.mode()), next.seats, Kind::Scored, next.seed);
    }
}

pub fn announce(mode: Mode) -> io::Result<()> {
    let kind = if mode == Mode::Classic { "Classic" } else { "Numerical" };
    let title = format!("Starting new {kind} Tic Tac Toe game");
    let rule = "-".repeat(title.len());
    say(&format!("{rule}\n{title}\n{rule}"))
}

/// Plays to the end and asks about another game. It returns false if the end is undone instead.
fn finish(game: &mut Game, scores: &mut Scores) -> Result<bool, Stop> {
    play_to_the_end(game)?;
    say_result(game)?;
    scores.count(game);
    say_series(game, scores)?;
    loop {
        match ask_yes_or_no(
            "Do you want to play another game? (Y/N) ",
            Coach::new(&|request| coach(game, request)),
        ) {
            Ok(true) => return Ok(true),
            Ok(false) => return Err(Stop::Quit),
            Err(Stop::Undo) => {
                let finished = game.clone();
                if undo(game)? {
                    scores.take_back(&finished);
                    return Ok(false);
                }
            }
            Err(stop) => return Err(stop),
        }
    }
}

fn play_to_the_end(game: &mut Game) -> Result<(), Stop> {
    loop {
        say(&format!("\n{}", game.position().board().drawing()))?;
        let Some(player) = game.position().turn() else { return Ok(()) };
        let next = match game.computer_to_move() {
            Some(level) => Ok(computer_move(game, level)?),
            None => ask_for_move(
                &game.position(),
                &name(game, player),
                Coach::new(&|request| coach(game, request)),
            ),
        };
        match next {
            Err(Stop::Undo) => _ = undo(game)?,
            next => game.play(next?).map_err(io::Error::other)?,
        }
    }
}

pub fn say_series(finished: &Game, scores: &Scores) -> io::Result<()> {
    let next = finished.rematch();
    let Some(names) = next.seats.names() else { return Ok(()) };
    let [first, second] = names.both();
    let score = scores.standing(&next);
    let [won, lost] = if next.seats.is_here(Player::One) {
        [score.wins, score.losses]
    } else {
        [score.losses, score.wins]
    };
    say(&format!("{first} {won}, {second} {lost}. {first} opens next."))
}

pub fn say_result(game: &Game) -> io::Result<()> {
    if let Some(loser) = game.resigned {
        say(&format!("{} resigns.", name(game, loser)))?;
    }
    match game.winner() {
        Some(winner) => say(&format!("{} wins. Congrats!", name(game, winner))),
        None => say("It's a tie."),
    }
}

fn undo(game: &mut Game) -> io::Result<bool> {
    let undone = game.undo();
    say(&undone.map_or("Nothing to undo.".into(), |undone| format!("Took back {undone}.")))?;
    Ok(undone.is_some())
}

pub fn coach(game: &Game, request: Request) -> String {
    let position = game.position();
    let mut knowledge = Knowledge::default();
    match request {
        Request::Review if game.is_over() => review(game),
        Request::Review => "The review comes after the game. Type hint for a best move.".into(),
        Request::Hint if game.is_over() => {
            "The game is over. Type review to see what decided it.".into()
        }
        Request::Hint => {
            work_out(&position, &mut knowledge);
            let voice = Voice::of(game).with_rows_and_columns();
            let hint = Advice::new(&position, &knowledge).map(|advice| advice.hint(&voice));
            hint.map_or("No best move could be proved in time.".into(), |hint| {
                format!("Hint: {hint}")
            })
        }
    }
}

/// Without a name it is "Player 1" or "Player 2", also in classic and for the computer.
fn name(game: &Game, player: Player) -> String {
    game.seats
        .of(player)
        .name()
        .map_or_else(|| format!("Player {}", player.number()), ToString::to_string)
}

fn computer_move(game: &Game, level: Level) -> io::Result<Move> {
    let chosen =
        Solver::new().choose(&game.position(), level, game.seed).map_err(io::Error::other)?;
    let mark = chosen.mark();
    let square = chosen.square();
    let mover = name(game, mark.player());
    say(&format!(
        "{mover} (computer) plays {mark} at row {}, column {}.",
        square.row(),
        square.col()
    ))?;
    Ok(chosen)
}
