//! Line mode, for screen readers, pipes and dumb terminals.
//!
//! Course material compares transcripts, so a game's wording is fixed. The coach speaks only when it
//! is asked to.

mod entry;
mod game;
mod prompt;
mod puzzle;
mod remote;
mod review;
mod saving;

use std::io::{self, ErrorKind};

pub use game::play;
use prompt::{Stop, say};
pub use puzzle::solve_puzzles;
pub use remote::play_remotely;
pub use review::review;
pub use saving::Saved;

/// Says goodbye however the dialogue ends, unless it fails.
fn until_goodbye(dialogue: Result<(), Stop>) -> io::Result<()> {
    match dialogue {
        // The question is still open on its line.
        Err(Stop::Failed(error)) if error.kind() == ErrorKind::UnexpectedEof => say("")?,
        Err(Stop::Failed(error)) => return Err(error),
        Ok(()) | Err(Stop::Quit | Stop::Undo | Stop::Resign) => {}
    }
    say("Thanks for playing! Goodbye.")
}
