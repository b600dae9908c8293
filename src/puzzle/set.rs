//! Treats the daily five and a run alike, as a set of puzzles with one try each.

use chrono::NaiveDate;
use numtac::Mode;

use super::catalogue::RatedPuzzle;
use super::daily::{FIVE, daily_five};
use super::history::PuzzleHistory;
use super::run::Run;

/// A set of puzzles with one try each and no hints, whose result can be shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSet {
    /// The five of this day. Their marks are in the save, so they can be finished later.
    Daily(NaiveDate),
    Run(Run),
}

impl PuzzleSet {
    pub fn mode(self) -> Mode {
        match self {
            Self::Daily(_) => Mode::Numerical,
            Self::Run(run) => run.mode,
        }
    }

    /// Returns whether each puzzle was solved, for those that have had their try.
    pub fn marks(self, history: &PuzzleHistory) -> Vec<bool> {
        match self {
            Self::Daily(date) => history.dailies.result_of(date).marks,
            Self::Run(run) => run.marks(),
        }
    }

    /// Returns the puzzle that has the next try, or `None` if the set is over.
    pub fn next_puzzle(self, history: &PuzzleHistory) -> Option<RatedPuzzle> {
        let tried = self.marks(history).len();
        match self {
            Self::Daily(date) => daily_five(date).get(tried).copied(),
            Self::Run(run) if run.is_over() => None,
            Self::Run(run) => run.puzzles().get(tried).copied(),
        }
    }

    /// Returns the puzzles that have had their try, each with whether it was solved. There are none
    /// for a day whose five were others when it was played.
    pub fn tried_puzzles(self, history: &PuzzleHistory) -> Vec<(RatedPuzzle, bool)> {
        let marks = self.marks(history);
        let puzzles: Vec<RatedPuzzle> = match self {
            Self::Daily(date) if history.dailies.result_of(date).had_other_puzzles => Vec::new(),
            Self::Daily(date) => daily_five(date).into(),
            Self::Run(run) => run.puzzles(),
        };
        puzzles.into_iter().zip(marks).collect()
    }

    /// Returns a text such as `numtac 2027-01-11 🟩🟩🟩🟥🟩 4/5, streak 6`, which gives no puzzle away.
    pub fn text_to_share(self, history: &PuzzleHistory, ascii: bool) -> String {
        let (solved_sign, missed_sign) = if ascii { ('+', 'x') } else { ('🟩', '🟥') };
        let marks = self.marks(history).into_iter();
        let signs: String =
            marks.map(|is_solved| if is_solved { solved_sign } else { missed_sign }).collect();
        match self {
            Self::Daily(date) => {
                let solved = history.dailies.result_of(date).solved();
                let streak = &history.dailies.streak;
                let result = format!("numtac {date} {signs} {solved}/{FIVE}");
                if streak.includes(date) {
                    format!("{result}, streak {}", streak.on(date))
                } else {
                    result
                }
            }
            Self::Run(run) => {
                format!("numtac run {signs} {} solved\n{}", run.solved(), run.command())
            }
        }
    }
}
