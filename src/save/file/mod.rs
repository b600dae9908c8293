//! The save file.

mod disk;
mod folder;
mod format;
mod puzzle_format;
mod version_1;
mod version_2;
mod versions;

pub use folder::Folder;
pub use format::{ScoreRow, SeriesRow, TickRow, score_rows, series_rows, tick_rows};
