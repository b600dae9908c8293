//! Formats what `match` and `examine` both say about a bot.

use numtac::{Player, Position};
use serde::Serialize;

use super::blunder::Blunder;
use crate::bot::Forfeit;
use crate::game::{Cause, Game};
use crate::plain;
use crate::printable::printable;

/// The JSON of a forfeit.
#[derive(Serialize)]
pub struct JsonForfeit {
    player: u8,
    cause: Cause,
    detail: String,
}

impl JsonForfeit {
    pub fn new(player: Player, cause: Cause, lines: &[String]) -> Self {
        Self { player: player.number(), cause, detail: lines.join("\n") }
    }
}

impl From<&Forfeit> for JsonForfeit {
    fn from(forfeit: &Forfeit) -> Self {
        Self::new(forfeit.player(), forfeit.fault.cause(), &forfeit.lines())
    }
}

/// Returns the board, and an empty line after it.
pub fn board_lines(position: &Position) -> Vec<String> {
    position.board().drawing().lines().chain([""]).map(String::from).collect()
}

/// Returns the board before the blunder, the coach's words on it, and the command that opens its
/// game.
pub fn blunder_lines(blunder: &Blunder) -> Vec<String> {
    let game = Game::anonymous(blunder.game.clone());
    let mut lines = board_lines(&blunder.before().position());
    lines.extend(plain::review_of_move(&game, blunder.index + 1));
    lines.push(format!("To step through it: echo \"{}\" | numtac review -", blunder.game));
    lines
}

/// Indents `lines` under the `heading`, and makes all of it safe to print.
pub fn paragraph(heading: &str, lines: &[String]) -> String {
    let set_in =
        |line: &String| format!("\n  {}", printable(line)).trim_end_matches(' ').to_owned();
    printable(heading) + &lines.iter().map(set_in).collect::<String>()
}
