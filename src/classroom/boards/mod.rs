//! Lists positions for other people to test their programs with: all of them, or a telling sample.

mod sample;
mod selection;
mod summary;
mod traps;
mod walk;

pub use sample::{MAX_SAMPLED, random_game, sample};
pub use selection::Selection;
pub use summary::Summary;
pub use traps::CommonBug;
pub use walk::each_position;
