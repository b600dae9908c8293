//! Line mode: `numtac play --plain`. Course material compares transcripts, so the wording is fixed.

use std::io::{self, ErrorKind, Write};

use numtac::{Level, Mark, Mode, Move, MoveError, Outcome, Player, Position, Solver, Square};

use super::prompt::ask;
use crate::app::{Game, Setup};

pub fn run(first: &Game, seed: u64) -> io::Result<()> {
    match play_games(first, seed) {
        // The question is still open on its line.
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => say("")?,
        other => other?,
    }
    say("Thanks for playing! Goodbye.")
}

fn play_games(first: &Game, seed: u64) -> io::Result<()> {
    let (setup, mut start) = (first.setup(), first.position());
    // The seeds run as in the full-screen game, so that one seed gives the same games in both.
    for number in 1.. {
        play(start, setup, seed.wrapping_add(number))?;
        if !ask("Do you want to play another game? (Y/N) ", yes_or_no)? {
            break;
        }
        start = Position::new(setup.mode);
    }
    Ok(())
}

fn play(mut position: Position, setup: Setup, seed: u64) -> io::Result<()> {
    let kind = if position.mode() == Mode::Classic { "Classic" } else { "Numerical" };
    let title = format!("Starting new {kind} Tic Tac Toe game");
    let rule = "-".repeat(title.len());
    say(&format!("{rule}\n{title}\n{rule}"))?;
    loop {
        say(&format!("\n{}", position.board().drawing()))?;
        let Some(player) = position.turn() else { break };
        position = match setup.computer_to_move(&position) {
            Some(level) => computer_turn(position, level, seed)?,
            None => human_turn(position, player)?,
        };
    }
    match position.outcome().and_then(Outcome::winner) {
        Some(winner) => say(&format!("Player {} wins. Congrats!", winner.number())),
        None => say("It's a tie."),
    }
}

fn computer_turn(position: Position, level: Level, seed: u64) -> io::Result<Position> {
    let chosen = Solver::new().choose(&position, level, seed).map_err(io::Error::other)?;
    let (mark, square) = (chosen.mark(), chosen.square());
    say(&format!(
        "Player {} (computer) plays {mark} at row {}, column {}.",
        mark.player().number(),
        square.row(),
        square.col()
    ))?;
    position.play(chosen).map_err(io::Error::other)
}

fn human_turn(position: Position, player: Player) -> io::Result<Position> {
    let question = |what: &str| format!("Player {}, please enter {what}: ", player.number());
    let marks: Vec<Mark> = position.mode().marks(player).collect();
    let mark = match marks[..] {
        [lowest, .., highest] => {
            let parity = if player == Player::One { "odd" } else { "even" };
            ask(&question(&format!("an {parity} number ({lowest}-{highest})")), |answer| {
                playable(position, answer)
            })?
        }
        _ => marks[0],
    };
    let size = position.board().size();
    loop {
        let row = ask(&question("a row"), |answer| index(answer, "row", size))?;
        let col = ask(&question("a column"), |answer| index(answer, "column", size))?;
        match position.play(Move::new(Square::new(row, col), mark)) {
            Ok(next) => return Ok(next),
            Err(reason) => say(&format!("{reason}."))?,
        }
    }
}

fn number(answer: &str) -> Result<Option<u8>, String> {
    let digits = answer.strip_prefix(['-', '+']).unwrap_or(answer);
    match answer {
        "" => Err("Nothing was entered. Please type a number.".into()),
        _ if !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()) => {
            Ok(answer.parse().ok())
        }
        _ => Err(format!("\"{answer}\" is not a whole number.")),
    }
}

fn playable(position: Position, answer: &str) -> Result<Mark, String> {
    let mark = Mark::Number(number(answer)?.unwrap_or(u8::MAX));
    // The rules check the mark before the square, so any square will do.
    match position.play(Move::new(Square::new(0, 0), mark)) {
        Ok(_) | Err(MoveError::Taken) => Ok(mark),
        Err(reason) => Err(format!("{reason}.")),
    }
}

fn index(answer: &str, what: &str, size: usize) -> Result<usize, String> {
    let on_board = number(answer)?.map(usize::from).filter(|&index| index < size);
    on_board
        .ok_or_else(|| format!("There is no {what} {answer}: {what}s go from 0 to {}.", size - 1))
}

fn yes_or_no(answer: &str) -> Result<bool, String> {
    match answer {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err("Please answer Y or N.".into()),
    }
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}
