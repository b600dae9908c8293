//! Scores one go at a puzzle: what solving or failing it counts for.

use chrono::NaiveDate;
use numtac::Mode;
use thiserror::Error;

use super::catalogue::{CatalogueEntry, RatedPuzzle, entries};
use super::daily::FIVE;
use super::history::{PuzzleChange, PuzzleHistory};
use super::request::{PuzzleFilter, PuzzleRequest};
use super::run::Run;
use super::set::PuzzleSet;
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
    /// Its index in its set. Any other puzzle has 0.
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
    /// asks for a set that is over.
    pub fn new(
        request: PuzzleRequest,
        puzzles: &PuzzleHistory,
        today: NaiveDate,
        seed: u64,
    ) -> Option<Self> {
        let mut index = 0;
        let puzzle = match request {
            PuzzleRequest::Catalogue(filter) => puzzles.puzzle_for(filter, seed),
            PuzzleRequest::Set(set) => {
                index = set.marks(puzzles).len();
                set.next_puzzle(puzzles)?
            }
            PuzzleRequest::NewRun { mode, seed: given } => {
                let mut run = Run::new(mode, given.unwrap_or(seed));
                run.sets_a_best = given.is_none();
                run.best_before = puzzles.best_run(mode);
                return Self::new(PuzzleRequest::Set(PuzzleSet::Run(run)), puzzles, today, seed);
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

    /// Returns the set that the puzzle is one of. A run has this puzzle's try, once that is counted.
    pub fn set(&self) -> Option<PuzzleSet> {
        let PuzzleRequest::Set(set) = self.request else { return None };
        Some(match (set, self.outcome) {
            (PuzzleSet::Run(run), Some(_)) => PuzzleSet::Run(run.after(!self.is_failed())),
            _ => set,
        })
    }

    pub fn run(&self) -> Option<Run> {
        let PuzzleSet::Run(run) = self.set()? else { return None };
        Some(run)
    }

    /// Returns the puzzle's place in its set, such as `Daily 2 of 5` or `Run: puzzle 7`. Another
    /// day's five have their date.
    pub fn heading_in_set(&self) -> Option<String> {
        let number = self.index + 1;
        Some(match self.set()? {
            PuzzleSet::Daily(date) if date == self.opened_on => format!("Daily {number} of {FIVE}"),
            PuzzleSet::Daily(date) => format!("{date}: {number} of {FIVE}"),
            PuzzleSet::Run(_) => format!("Run: puzzle {number}"),
        })
    }

    pub fn is_failed(&self) -> bool {
        self.outcome == Some(PuzzleOutcome::Failed)
    }

    pub fn is_in_a_set(&self) -> bool {
        self.set().is_some()
    }

    /// Returns whether this is one of a set before its try. Results are compared, so it gets no
    /// hint and no skip.
    pub fn awaits_single_try(&self) -> bool {
        self.is_in_a_set() && self.outcome.is_none()
    }

    /// Returns whether the set's result comes next. For a run that depends on this puzzle's try.
    pub fn ends_its_set(&self) -> bool {
        match self.set() {
            Some(PuzzleSet::Daily(_)) => self.index + 1 == FIVE,
            Some(PuzzleSet::Run(run)) => run.is_over(),
            None => false,
        }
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
        self.set().map_or(self.request, PuzzleRequest::Set).followed_by(mode, steps)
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
            PuzzleRequest::Catalogue(PuzzleFilter { seed: None, .. })
                | PuzzleRequest::Set(PuzzleSet::Daily(_))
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
        let outcome = match (self.is_failed(), self.is_in_a_set()) {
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
            (PuzzleRequest::Set(PuzzleSet::Daily(date)), Some(puzzle)) => {
                vec![PuzzleChange::DailyTried { date, index: self.index, puzzle, is_solved }]
            }
            (_, Some(puzzle)) if self.outcome != Some(PuzzleOutcome::SolvedWithHints) => {
                vec![counted, PuzzleChange::Rated { puzzle, is_solved }]
            }
            _ => {
                let run = self.run().filter(|run| run.sets_a_best);
                let score =
                    run.map(|run| PuzzleChange::RunScored { mode: run.mode, solved: run.solved() });
                [counted].into_iter().chain(score).collect()
            }
        }
    }

    fn rated_puzzle(&self) -> Option<RatedPuzzle> {
        self.request.moves_the_rating().then_some(self.puzzle)
    }
}
