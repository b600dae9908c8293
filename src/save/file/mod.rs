//! Reads and writes the save file.

mod disk;
mod folder;
mod format;
mod friend_format;
mod game_format;
mod puzzle_format;
mod upgrades;
mod values;
mod versions;

pub use folder::SaveFolder;
pub use format::{ScoreRow, SeriesRow, TickRow, score_rows, series_rows, tick_rows};
pub use puzzle_format::{BestRunRow, best_run_rows};
