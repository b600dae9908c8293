//! The save file.

mod folder;
mod format;
mod saver;

pub use folder::{Folder, Found};
pub use format::{ScoreRow, score_rows};
pub use saver::{Report, Saver, Trouble, Writer};
