//! Lists positions for other people to test their programs with: all of them, or a telling sample.

mod common_bug;
mod sample;
mod selection;
mod summary;
mod walk;

pub use common_bug::CommonBug;
pub use sample::{MAX_SAMPLED, sample};
pub use selection::Selection;
pub use summary::Summary;
pub use walk::each_position;
