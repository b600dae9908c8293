//! Provides the wording that several screens share.

use numtac::{Mode, Player};

use crate::coach::parity;
use crate::game::{Ending, Game, GameKind, Seat, Seats};

pub fn goal(mode: Mode) -> String {
    match mode.target() {
        Some(target) => format!("Complete a line that adds up to {target}."),
        None => "Get three in a row.".into(),
    }
}

pub fn summary(mode: Mode) -> String {
    let sides = if mode.target().is_some() { "Odd against even." } else { "X against O." };
    format!("{sides} {}", goal(mode))
}

/// Returns what `player` places: `odd`, `even`, `X` or `O`.
pub fn marks(mode: Mode, player: Player) -> &'static str {
    if mode.target().is_some() { parity(player) } else { mode.player_name(player) }
}

pub fn side(mode: Mode, player: Player) -> String {
    format!("{}, and {}", marks(mode, player), turn(player))
}

pub fn turn(player: Player) -> &'static str {
    if player == Player::One { "first" } else { "second" }
}

pub fn pairing(seats: &Seats) -> String {
    match (seats.opposite(), seats.names()) {
        (Seat::Computer(level), _) => format!("you against {level}"),
        (Seat::Bot, _) => "you against the bot".into(),
        (_, Some(names)) => format!("{} against {}", names.both()[0], names.both()[1]),
        (_, None) => "two players".into(),
    }
}

/// Returns the name of `player` for the start of a sentence.
pub fn subject(game: &Game, player: Player) -> &str {
    match game.seats.of(player) {
        Seat::Computer(_) => "The computer",
        Seat::Bot => "The bot",
        Seat::Person(_) | Seat::Remote(_) => game.name(player),
    }
}

/// Returns what the header calls this kind of game.
pub fn game_label(game: &Game) -> String {
    match game.seats.opposite() {
        Seat::Bot => "vs bot".into(),
        _ if game.kind == GameKind::Practice => "Practice".into(),
        Seat::Computer(level) => format!("vs {level}"),
        Seat::Remote(_) => "Two machines".into(),
        Seat::Person(_) => "Two players".into(),
    }
}

/// Returns the result as a subject and a verb, such as `Bob` and `wins`. A draw has no subject.
pub fn headline(game: &Game) -> (&str, &'static str) {
    match game.winner() {
        Some(winner) if game.name(winner) == "You" => ("You", "win"),
        Some(winner) => (game.name(winner), "wins"),
        None => ("", "Draw"),
    }
}

/// Returns words such as `Bob resigned`, for a game that has not ended on the board.
pub fn early_ending(game: &Game) -> Option<String> {
    match game.ending()? {
        Ending::Resignation { loser } => Some(format!("{} resigned", game.name(loser))),
        Ending::Forfeit { loser, cause } => {
            Some(format!("{} forfeited ({cause})", game.name(loser)))
        }
        Ending::Line { .. } | Ending::FullBoard => None,
    }
}
