//! What there is to say about a position or a move, as data and then as words.

mod advice;
mod analysis;
mod facts;
mod lines;
mod pattern;
mod question;
mod review;
mod voice;

pub use advice::Advice;
pub use analysis::{Knowledge, best_outcome, is_small};
pub use facts::Fact;
pub use lines::{Line, Need, Slant, needs};
pub use question::{Answer, News, Question};
pub use review::{Comment, Judgement, opening_step};
pub use voice::Voice;
