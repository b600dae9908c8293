//! Describes which puzzle the player asks for, and what follows each kind.

use chrono::NaiveDate;
use numtac::Mode;

use super::catalogue::RatedPuzzle;
use super::set::PuzzleSet;
use super::skill::{MAX_RATING, MIN_RATING};
use crate::coach::Idea;

/// How far a solved or a failed puzzle moves a rating that the player has asked for.
const RATING_STEP: i16 = 50;

/// A kind of puzzle that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRequest {
    Catalogue(PuzzleFilter),
    /// The next puzzle of the daily five or of a run.
    Set(PuzzleSet),
    /// The first puzzle of a run. With a seed, that run is the same for everybody.
    NewRun {
        mode: Mode,
        seed: Option<u64>,
    },
    /// A puzzle that has been played before. It counts for nothing.
    Replay(RatedPuzzle),
}

/// What the player wants from the catalogue. What is left open follows their own results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleFilter {
    pub mode: Mode,
    pub rating: Option<u16>,
    /// An idea that the mode has.
    pub idea: Option<Idea>,
    /// A seed, with which the puzzle is the same for everybody.
    pub seed: Option<u64>,
}

impl PuzzleRequest {
    /// Returns the request for the next puzzle at the player's rating.
    pub fn rated(mode: Mode) -> Self {
        Self::Catalogue(PuzzleFilter { mode, ..PuzzleFilter::default() })
    }

    /// Returns the request for the next of the five of `date`.
    pub fn daily(date: NaiveDate) -> Self {
        Self::Set(PuzzleSet::Daily(date))
    }

    pub fn filter(self) -> Option<PuzzleFilter> {
        match self {
            Self::Catalogue(filter) => Some(filter),
            Self::Set(_) | Self::NewRun { .. } | Self::Replay(_) => None,
        }
    }

    pub fn moves_the_rating(self) -> bool {
        matches!(
            self,
            Self::Catalogue(PuzzleFilter { idea: None, seed: None, .. })
                | Self::Set(PuzzleSet::Daily(_))
        )
    }

    /// Returns the request that follows this one, in `mode`. A rating that the player chose goes up
    /// or down by `steps`.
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
            Self::Set(_) => Some(self),
            Self::NewRun { .. } | Self::Replay(_) => None,
        }
    }
}

impl PuzzleFilter {
    pub fn allows(self, idea: Idea) -> bool {
        self.idea.is_none_or(|wanted| wanted == idea)
    }
}
