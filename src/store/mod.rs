//! The save file.

mod disk;
mod folder;
mod format;
mod saver;
mod version_1;
mod versions;

pub use folder::Folder;
pub use format::{ScoreRow, SeriesRow, score_rows, series_rows};
pub use saver::{Saver, Trouble};
