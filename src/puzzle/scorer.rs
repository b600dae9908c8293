//! Scores one go at a puzzle: what solving or failing it counts for.

use chrono::NaiveDate;
use numtac::Mode;
use thiserror::Error;

use super::catalogue::{CatalogueEntry, RatedPuzzle, entries};
use super::daily::{FIVE, daily_five};
use super::history::{PuzzleChange, PuzzleHistory};
use super::request::{PuzzleFilter, PuzzleRequest};
use crate::coach::{AnalysisCache, Hint, PuzzleJudge, PuzzleStage};

const FAILED: &str = "Not on your own at the first try, so it counts as failed.";
/// How far `+` and `-` go from a rated puzzle.
const RATING_JUMP: i16 = 200;

/// The score of the puzzle in play. The first wrong move fails it, and so does the hint that gives
/// the move.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleScorer {
    pub request: PuzzleRequest,
    pub puzzle: RatedPuzzle,
    /// Its place among the daily five, from 0. Any other puzzle has 0.
    index: usize,
    opened_on: NaiveDate,
    had_hint: bool,
    /// The outcome, once it is counted.
    outcome: Option<PuzzleOutcome>,
    /// Whether the change of rating is still on show, because the player has not gone on.
    shows_rating_change: bool,
}

/// How a puzzle has been counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PuzzleOutcome {
    Solved,
    SolvedWithHints,
    Failed,
}

/// What a hint would cost.
#[derive(Debug, PartialEq, Eq, Error)]
pub enum HintCost {
    #[error("With a hint, this puzzle will not raise your rating")]
    NoGain,
    #[error("This hint gives the move, so the puzzle counts as failed")]
    Failure,
}

/// Why there is no harder or no easier puzzle.
#[derive(Debug, PartialEq, Eq, Error)]
pub enum OutOfRange {
    #[error("These are the hardest puzzles")]
    Hardest,
    #[error("These are the easiest puzzles")]
    Easiest,
}

impl PuzzleScorer {
    /// Chooses the puzzle for a request. `seed` decides what that leaves open. Returns `None` if it
    /// asks for five that are finished.
    pub fn new(
        request: PuzzleRequest,
        puzzles: &PuzzleHistory,
        today: NaiveDate,
        seed: u64,
    ) -> Option<Self> {
        let mut index = 0;
        let puzzle = match request {
            PuzzleRequest::Catalogue(filter) => puzzles.skill(filter.mode).puzzle_for(filter, seed),
            PuzzleRequest::Daily(date) => {
                index = puzzles.dailies.result_of(date).marks.len();
                *daily_five(date).get(index)?
            }
            PuzzleRequest::Replay(puzzle) => puzzle,
        };
        Some(Self {
            request,
            puzzle,
            index,
            opened_on: today,
            had_hint: false,
            outcome: None,
            shows_rating_change: false,
        })
    }

    /// Returns a heading such as `Daily 2 of 5`, with the date instead if they are not the five of
    /// the day.
    pub fn daily_heading(&self) -> Option<String> {
        let PuzzleRequest::Daily(date) = self.request else { return None };
        let which = if date == self.opened_on { "Daily".into() } else { format!("{date}:") };
        Some(format!("{which} {} of {FIVE}", self.index + 1))
    }

    pub fn is_failed(&self) -> bool {
        self.outcome == Some(PuzzleOutcome::Failed)
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.request, PuzzleRequest::Daily(_))
    }

    /// Returns whether this is one of the five before its try. Results are compared, so it gets no
    /// hint and no skip.
    pub fn awaits_single_try(&self) -> bool {
        self.is_daily() && self.outcome.is_none()
    }

    pub fn is_last_daily(&self) -> bool {
        self.index + 1 == FIVE
    }

    pub fn cost_of(&self, hint: Hint) -> Option<HintCost> {
        match (hint, self.request) {
            _ if self.outcome.is_some() => None,
            (_, PuzzleRequest::Replay(_)) => None,
            (Hint::Move, _) => Some(HintCost::Failure),
            _ => (self.request.moves_the_rating() && !self.had_hint).then_some(HintCost::NoGain),
        }
    }

    pub fn is_counted(&self) -> bool {
        self.outcome.is_some()
    }

    /// Stops showing the change of rating, which is told only once.
    pub fn hide_rating_change(&mut self) {
        self.shows_rating_change = false;
    }

    pub fn next_in(&self, mode: Mode) -> Option<PuzzleRequest> {
        let steps = match self.outcome {
            Some(PuzzleOutcome::Solved) => 1,
            Some(PuzzleOutcome::Failed) => -1,
            Some(PuzzleOutcome::SolvedWithHints) | None => 0,
        };
        self.request.followed_by(mode, steps)
    }

    /// Returns the request for a harder puzzle if `step` is 1, and for an easier one if it is -1.
    pub fn shifted(&self, step: i8) -> Result<PuzzleRequest, OutOfRange> {
        let CatalogueEntry { mode, rating: current, .. } = self.puzzle.entry;
        let rating = current.saturating_add_signed(RATING_JUMP * i16::from(step));
        let halfway = rating.midpoint(current);
        let idea = self.request.filter().and_then(|filter| filter.idea);
        let filter = PuzzleFilter { mode, rating: Some(rating), idea, seed: None };
        let mut ratings =
            entries(mode).filter(|other| filter.allows(other.idea)).map(|other| other.rating);
        match step {
            1 if ratings.all(|other| other < halfway) => Err(OutOfRange::Hardest),
            -1 if ratings.all(|other| other > halfway) => Err(OutOfRange::Easiest),
            _ => Ok(PuzzleRequest::Catalogue(filter)),
        }
    }

    /// Returns the change to the history that showing the puzzle makes.
    pub fn change_when_shown(&self) -> Option<PuzzleChange> {
        let is_personal = matches!(
            self.request,
            PuzzleRequest::Catalogue(PuzzleFilter { seed: None, .. }) | PuzzleRequest::Daily(_)
        );
        is_personal.then_some(PuzzleChange::Shown(self.puzzle.entry))
    }

    /// Counts the puzzle if `judge` has decided it, and returns the changes to the history.
    pub fn update(&mut self, judge: &PuzzleJudge, cache: &AnalysisCache) -> Vec<PuzzleChange> {
        self.had_hint |= judge.hint.is_some();
        let is_solved = judge.stage(cache) == PuzzleStage::Solved;
        let has_failed = judge.has_failed(cache) || judge.hint == Some(Hint::Move);
        if self.outcome.is_some() || !(is_solved || has_failed) {
            return Vec::new();
        }
        self.outcome = Some(match (is_solved, self.had_hint) {
            (true, false) => PuzzleOutcome::Solved,
            (true, true) => PuzzleOutcome::SolvedWithHints,
            (false, _) => PuzzleOutcome::Failed,
        });
        self.shows_rating_change = true;
        self.counted(is_solved)
    }

    /// Returns what the puzzle has earned, once it is counted.
    pub fn outcome_text(&self, puzzles: &PuzzleHistory) -> String {
        let outcome = match (self.is_failed(), self.is_daily()) {
            (true, true) => "Your one try was wrong.",
            (true, false) if matches!(self.request, PuzzleRequest::Replay(_)) => {
                "That is the solution."
            }
            (true, false) => FAILED,
            (false, _) => "Solved.",
        };
        match self.change_of_rating(puzzles) {
            Some(change) => format!("{outcome} {change}"),
            None => outcome.into(),
        }
    }

    /// Returns a sentence such as `Your rating is 712, up 62.`, if a rated puzzle has just been
    /// counted.
    pub fn change_of_rating(&self, puzzles: &PuzzleHistory) -> Option<String> {
        // Another window may have moved it since this puzzle was posed.
        let skill = puzzles.skill(self.rated_puzzle()?.entry.mode);
        let after = skill.rating;
        let before = skill.earlier.last().copied().unwrap_or(after);
        let distance = after.abs_diff(before);
        Some(match self.outcome.filter(|_| self.shows_rating_change)? {
            PuzzleOutcome::SolvedWithHints => format!("With a hint, your rating stays at {after}."),
            _ if after > before => format!("Your rating is {after}, up {distance}."),
            _ if after < before => format!("Your rating is {after}, down {distance}."),
            _ => format!("Your rating stays at {after}."),
        })
    }

    fn counted(&self, is_solved: bool) -> Vec<PuzzleChange> {
        let counted = PuzzleChange::Counted { puzzle: self.puzzle, is_solved };
        match (self.request, self.rated_puzzle()) {
            (PuzzleRequest::Replay(_), _) => Vec::new(),
            (PuzzleRequest::Daily(date), Some(puzzle)) => {
                vec![PuzzleChange::DailyTried { date, index: self.index, puzzle, is_solved }]
            }
            (_, Some(puzzle)) if self.outcome != Some(PuzzleOutcome::SolvedWithHints) => {
                vec![counted, PuzzleChange::Rated { puzzle, is_solved }]
            }
            _ => vec![counted],
        }
    }

    fn rated_puzzle(&self) -> Option<RatedPuzzle> {
        self.request.moves_the_rating().then_some(self.puzzle)
    }
}
