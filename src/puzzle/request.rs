//! What the player asks for when they want a puzzle, and what follows each kind.

use chrono::NaiveDate;
use numtac::Mode;

use super::catalogue::RatedPuzzle;
use super::skill::{MAX_RATING, MIN_RATING};
use crate::coach::Idea;

/// What a solved or a failed puzzle does to a rating that the player has asked for.
const RATING_STEP: i16 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRequest {
    Catalogue(PuzzleFilter),
    /// The next of that day's five.
    Daily(NaiveDate),
    /// One that has been played. It counts for nothing.
    Replay(RatedPuzzle),
}

/// What is left open follows the player's own results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleFilter {
    pub mode: Mode,
    pub rating: Option<u16>,
    /// One that the mode has.
    pub idea: Option<Idea>,
    /// With one, the puzzle is the same for everybody.
    pub seed: Option<u64>,
}

impl PuzzleRequest {
    /// The next one for the player's rating.
    pub fn rated(mode: Mode) -> Self {
        Self::Catalogue(PuzzleFilter { mode, ..PuzzleFilter::default() })
    }

    pub fn filter(self) -> Option<PuzzleFilter> {
        match self {
            Self::Catalogue(filter) => Some(filter),
            Self::Daily(_) | Self::Replay(_) => None,
        }
    }

    pub fn moves_the_rating(self) -> bool {
        matches!(
            self,
            Self::Catalogue(PuzzleFilter { idea: None, seed: None, .. }) | Self::Daily(_)
        )
    }

    /// The one after this, in `mode`. What was chosen by the player goes up or down by `steps`.
    pub fn followed_by(self, mode: Mode, steps: i8) -> Option<Self> {
        let stepped = |rating: u16| {
            let rating = rating.saturating_add_signed(RATING_STEP * i16::from(steps));
            rating.clamp(MIN_RATING, MAX_RATING)
        };
        match self {
            Self::Catalogue(PuzzleFilter { rating, idea, seed, .. }) => {
                let seed = seed.map(|seed| seed.wrapping_add(1));
                Some(Self::Catalogue(PuzzleFilter {
                    mode,
                    rating: rating.map(stepped),
                    idea,
                    seed,
                }))
            }
            Self::Daily(_) => Some(self),
            Self::Replay(_) => None,
        }
    }
}

impl PuzzleFilter {
    pub fn allows(self, idea: Idea) -> bool {
        self.idea.is_none_or(|wanted| wanted == idea)
    }
}
