//! The one-line notation of modes, moves, positions and games.
//!
//! ```text
//! numerical from . 1 . / . . . / . . 4: 7 at 1,0; 2 at 0,0
//! └─ mode ┘                             └ move ┘
//! └──────────── position ────────────┘
//! └──────────────────────── record ──────────────────────┘
//! ```
//!
//! Unlike the reader of board files, this one never guesses: a text has one meaning or none.

mod error;
mod read;
mod write;

pub use error::NotationError;
