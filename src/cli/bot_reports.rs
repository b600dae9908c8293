//! What `match` and `examine` both say about a bot.

use serde::Serialize;

use crate::bot::Forfeit;
use crate::game::Game;
use crate::plain;
use crate::printable::printable;
use crate::referee::Blunder;

#[derive(Serialize)]
pub struct JsonForfeit {
    player: u8,
    cause: &'static str,
    detail: String,
}

impl From<&Forfeit> for JsonForfeit {
    fn from(forfeit: &Forfeit) -> Self {
        Self {
            player: forfeit.player.number(),
            cause: forfeit.fault.cause(),
            detail: forfeit.lines().join("\n"),
        }
    }
}

/// The board before it, the coach's words, and the command that opens its game.
pub fn blunder_lines(blunder: &Blunder) -> Vec<String> {
    let drawing = blunder.before().position().board().drawing();
    let game = Game::anonymous(blunder.game.clone());
    let mut lines: Vec<String> = drawing.lines().map(String::from).collect();
    lines.push(String::new());
    lines.extend(plain::review_of_move(&game, blunder.index + 1));
    lines.push(format!("To step through it: echo \"{}\" | numtac review -", blunder.game));
    lines
}

/// `lines` are set in under the `heading`. All of it is made safe to print.
pub fn paragraph(heading: &str, lines: &[String]) -> String {
    let set_in =
        |line: &String| format!("\n  {}", printable(line)).trim_end_matches(' ').to_owned();
    printable(heading) + &lines.iter().map(set_in).collect::<String>()
}
