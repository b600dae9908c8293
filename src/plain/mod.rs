//! Implements line mode, for screen readers, pipes and dumb terminals.
//!
//! The transcript of a game between two people is a classroom exercise, so its wording is fixed.
//! The coach speaks only when it is asked to.

mod console;
mod entry;
mod events;
mod game;
mod learn;
mod prompt;
mod puzzle;
mod puzzle_dialogue;
mod review;
mod sentences;
mod speech;
mod style;
#[cfg(unix)]
mod typing;

use std::io::ErrorKind;

use anyhow::Result;
pub use console::Console;
pub use game::{play, play_with_a_friend};
pub use learn::learn;
use prompt::{PromptExit, say};
pub use puzzle::solve_puzzles;
pub use review::{review_of_move, review_with_the_board};
pub use style::BoardStyle;

/// Says goodbye however the dialogue ends, unless it fails.
fn say_goodbye(dialogue: Result<(), PromptExit>, console: Console) -> Result<()> {
    let closed = console.close();
    match dialogue {
        // The question is still open on its line.
        Err(PromptExit::Io(error)) if error.kind() == ErrorKind::UnexpectedEof => say("")?,
        Err(PromptExit::Io(error)) => return Err(error.into()),
        Err(PromptExit::NoLink(error)) => return Err(error.into()),
        Ok(())
        | Err(
            PromptExit::Quit
            | PromptExit::Outdated
            | PromptExit::Another(_)
            | PromptExit::Undo
            | PromptExit::Resign,
        ) => {}
    }
    say(sentences::GOODBYE)?;
    Ok(closed?)
}
