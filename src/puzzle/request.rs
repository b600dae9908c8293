//! What the player asks for when they want a puzzle, and what follows each kind.

use chrono::NaiveDate;
use numtac::Mode;

use super::skill::{HIGHEST_RATING, LOWEST_RATING};

/// What a solved or a failed puzzle does to a rating that the player has asked for.
const RATING_STEP: i16 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// The next one for the player's rating.
    Rated(Mode),
    /// With a seed it is the same for everybody, and does not move the rating.
    Near { mode: Mode, rating: u16, seed: Option<u64> },
    /// The next of that day's five.
    Five(NaiveDate),
}

impl Request {
    pub fn mode(self) -> Mode {
        match self {
            Self::Rated(mode) | Self::Near { mode, .. } => mode,
            Self::Five(_) => Mode::Numerical,
        }
    }

    pub fn moves_the_rating(self) -> bool {
        matches!(self, Self::Rated(_) | Self::Near { seed: None, .. } | Self::Five(_))
    }

    /// The one after this, in `mode`. What was chosen by the player goes up or down by `steps`.
    pub fn followed_by(self, mode: Mode, steps: i8) -> Self {
        match self {
            Self::Rated(_) => Self::Rated(mode),
            Self::Near { rating, seed, .. } => {
                let rating = rating.saturating_add_signed(RATING_STEP * i16::from(steps));
                let rating = rating.clamp(LOWEST_RATING, HIGHEST_RATING);
                Self::Near { mode, rating, seed: seed.map(|seed| seed.wrapping_add(1)) }
            }
            Self::Five(_) => self,
        }
    }
}
