//! Line mode, for screen readers, pipes and dumb terminals.
//!
//! The transcript of a game between two people is a classroom exercise, so its wording is fixed.
//! The coach speaks only when it is asked to.

mod console;
mod entry;
mod game;
mod learn;
mod prompt;
mod puzzle;
mod puzzle_dialogue;
mod review;
mod sentences;
mod speech;
mod style;
mod telling;
#[cfg(unix)]
mod typing;

use std::io::ErrorKind;

use anyhow::Result;
pub use console::Console;
pub use game::{play, play_with_a_friend};
pub use learn::learn;
use prompt::{Stop, say};
pub use puzzle::solve_puzzles;
pub use review::{review_of_move, review_with_the_board};
pub use style::BoardStyle;

/// Says goodbye however the dialogue ends, unless it fails.
fn say_goodbye(dialogue: Result<(), Stop>, console: Console) -> Result<()> {
    let closed = console.close();
    match dialogue {
        // The question is still open on its line.
        Err(Stop::Io(error)) if error.kind() == ErrorKind::UnexpectedEof => say("")?,
        Err(Stop::Io(error)) => return Err(error.into()),
        Err(Stop::NoLink(error)) => return Err(error.into()),
        Ok(())
        | Err(Stop::Quit | Stop::Overtaken | Stop::Another(_) | Stop::Undo | Stop::Resign) => {}
    }
    say(sentences::GOODBYE)?;
    Ok(closed?)
}
