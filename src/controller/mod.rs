//! What the front ends ask to have worked out.

mod question;

pub use question::{Answer, News, Question};
