//! Reads and writes the one-line notation of modes, moves, positions and games.
//!
//! ```text
//! numerical from . 1 . / . . . / . . 4: 7 at 1,0; 2 at 0,0
//! └─ mode ┘                             └ move ┘
//! └──────────── position ────────────┘
//! └──────────────────────── record ──────────────────────┘
//! ```
//!
//! It is strict: a text has one meaning or none.

mod board;
mod error;
mod read;
mod write;

pub use error::NotationError;
