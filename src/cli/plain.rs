//! Line mode: `numtac play --plain`. Course material compares transcripts, so the wording is fixed.

use std::io::{self, ErrorKind, Write};

use numtac::{Level, Mark, Mode, Move, MoveError, Player, Position, Solver, Square};

use super::prompt::ask;
use crate::game::{Game, Kind, Seat};
use crate::progress::Scores;

pub fn run(first: Game) -> io::Result<()> {
    match play_games(first) {
        // The question is still open on its line.
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => say("")?,
        other => other?,
    }
    say("Thanks for playing! Goodbye.")
}

fn play_games(mut game: Game) -> io::Result<()> {
    let mut scores = Scores::default();
    loop {
        play(&mut game)?;
        scores.count(&game);
        let next = game.rematch();
        if let Some(names) = next.seats.names() {
            let ([first, second], score) = (names.both(), scores.standing(&next));
            say(&format!(
                "{first} {}, {second} {}. {first} opens next.",
                score.wins, score.losses
            ))?;
        }
        if !ask("Do you want to play another game? (Y/N) ", yes_or_no)? {
            return Ok(());
        }
        // "Another game" is a whole one, also after a given board.
        game = Game::new(Position::new(next.mode()), next.seats, Kind::Scored, next.seed);
    }
}

fn play(game: &mut Game) -> io::Result<()> {
    let kind = if game.mode() == Mode::Classic { "Classic" } else { "Numerical" };
    let title = format!("Starting new {kind} Tic Tac Toe game");
    let rule = "-".repeat(title.len());
    say(&format!("{rule}\n{title}\n{rule}"))?;
    loop {
        say(&format!("\n{}", game.position().board().drawing()))?;
        let Some(player) = game.position().turn() else { break };
        let next = match game.computer_to_move() {
            Some(level) => computer_move(game, level)?,
            None => ask_for_move(game, player)?,
        };
        game.play(next).map_err(io::Error::other)?;
    }
    match game.winner() {
        Some(winner) => say(&format!("{} wins. Congrats!", name(game, winner))),
        None => say("It's a tie."),
    }
}

/// Without a name it is "Player 1" or "Player 2", also in classic and for the computer.
fn name(game: &Game, player: Player) -> String {
    match game.seats.of(player) {
        Seat::Person(Some(name)) => name.to_string(),
        Seat::Person(None) | Seat::Computer(_) => format!("Player {}", player.number()),
    }
}

fn computer_move(game: &Game, level: Level) -> io::Result<Move> {
    let chosen =
        Solver::new().choose(&game.position(), level, game.seed).map_err(io::Error::other)?;
    let (mark, square) = (chosen.mark(), chosen.square());
    let mover = name(game, mark.player());
    say(&format!(
        "{mover} (computer) plays {mark} at row {}, column {}.",
        square.row(),
        square.col()
    ))?;
    Ok(chosen)
}

fn ask_for_move(game: &Game, player: Player) -> io::Result<Move> {
    let position = game.position();
    let question = |what: &str| format!("{}, please enter {what}: ", name(game, player));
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
        let next = Move::new(Square::new(row, col), mark);
        match position.play(next) {
            Ok(_) => return Ok(next),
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
