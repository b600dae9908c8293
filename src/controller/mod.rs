//! What the front ends ask to have worked out.

mod outside;
mod question;

pub use outside::{Moment, Seeds};
pub use question::{Answer, Question, Response, work_out};
