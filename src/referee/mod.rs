//! Games in which no person sits: matches, and the examination of one bot.

mod contestant;
mod examination;
mod standings;
mod tournament;
mod values;

pub use contestant::Entrant;
pub use examination::{Findings, examine};
pub use standings::{Standing, Standings};
pub use tournament::{Played, Tournament};
pub use values::Blunder;
