//! Keeps a player's puzzle rating in one mode.

use std::collections::HashMap;

use crate::coach::Idea;
use crate::puzzle::{CatalogueEntry, RatedPuzzle};

const FIRST_RATING: u16 = 650;
pub const MIN_RATING: u16 = 400;
pub const MAX_RATING: u16 = 2400;
/// The difference in rating at which a puzzle is failed ten times as often as it is solved.
const TEN_TO_ONE: f64 = 400.0;
/// The most that one puzzle can move the rating. It falls from the first to the usual figure.
const FIRST_STAKE: f64 = 120.0;
const USUAL_STAKE: f64 = 40.0;
const SETTLED_AFTER: u32 = 20;

const RECENT_KEPT: usize = 200;
const CURVE_KEPT: usize = 200;
const MISSED_KEPT: usize = 50;
/// How many rated puzzles go by before a failed one comes back.
const COMES_BACK_AFTER: u32 = 20;

/// A player's rating in one mode, with what decides their next puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skill {
    pub rating: u16,
    /// The rating before each of the latest puzzles, the oldest first.
    pub earlier: Vec<u16>,
    /// The results for each idea. They are kept by name, so that one which this release does not
    /// know is not lost.
    pub ideas: HashMap<String, SolveCount>,
    /// The codes of the latest puzzles that were shown, the oldest first.
    pub recent: Vec<String>,
    pub missed: Vec<MissedPuzzle>,
}

/// The numbers of solved and failed puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolveCount {
    pub solved: u32,
    pub failed: u32,
}

/// A failed puzzle that has yet to come back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissedPuzzle {
    pub code: String,
    /// The orientation that it was failed in.
    pub orientation: usize,
    /// The [`Skill::rated_puzzles`] from which it may come back.
    pub due: u32,
}

impl SolveCount {
    pub fn tried(self) -> u32 {
        self.solved.saturating_add(self.failed)
    }

    pub fn count(&mut self, is_solved: bool) {
        let total = if is_solved { &mut self.solved } else { &mut self.failed };
        *total = total.saturating_add(1);
    }
}

impl Default for Skill {
    fn default() -> Self {
        Self {
            rating: FIRST_RATING,
            earlier: Vec::new(),
            ideas: HashMap::new(),
            recent: Vec::new(),
            missed: Vec::new(),
        }
    }
}

impl Skill {
    /// Returns how many puzzles have moved the rating.
    pub fn rated_puzzles(&self) -> u32 {
        self.ideas.values().map(|success| success.tried()).fold(0, u32::saturating_add)
    }

    pub fn success(&self, idea: Idea) -> SolveCount {
        self.ideas.get(idea.name()).copied().unwrap_or_default()
    }

    /// Returns the latest ratings, with today's last.
    pub fn curve(&self) -> Vec<u16> {
        [&self.earlier[..], &[self.rating]].concat()
    }

    pub fn note_shown(&mut self, entry: CatalogueEntry) {
        // If it is left unsolved, it comes back once more.
        let due = self.next_due();
        if let Some(missed) = self.missed.iter_mut().find(|missed| missed.code == entry.code) {
            missed.due = due;
        }
        self.recent.retain(|code| code != entry.code);
        push_bounded(&mut self.recent, entry.code.into(), RECENT_KEPT);
    }

    pub fn rate(&mut self, puzzle: &RatedPuzzle, is_solved: bool) {
        let CatalogueEntry { rating, idea, code, .. } = puzzle.entry;
        push_bounded(&mut self.earlier, self.rating, CURVE_KEPT);
        self.rating = self.rating_after(rating, is_solved);
        self.ideas.entry(idea.name().into()).or_default().count(is_solved);
        self.missed.retain(|missed| missed.code != code);
        if !is_solved {
            let due = self.next_due();
            let missed = MissedPuzzle { code: code.into(), orientation: puzzle.orientation, due };
            push_bounded(&mut self.missed, missed, MISSED_KEPT);
        }
    }

    /// Returns the count of rated puzzles at which one that is failed now may come back.
    fn next_due(&self) -> u32 {
        self.rated_puzzles().saturating_add(COMES_BACK_AFTER)
    }

    /// Returns the rating after a puzzle, by Elo's rule with the puzzle as the opponent.
    fn rating_after(&self, puzzle: u16, is_solved: bool) -> u16 {
        let own = f64::from(self.rating);
        let expected = 1.0 / (1.0 + 10f64.powf((f64::from(puzzle) - own) / TEN_TO_ONE));
        let newness = f64::from(SETTLED_AFTER.saturating_sub(self.rated_puzzles()))
            / f64::from(SETTLED_AFTER);
        let stake = USUAL_STAKE + (FIRST_STAKE - USUAL_STAKE) * newness;
        let after = own + stake * (f64::from(is_solved) - expected);
        (after.round() as u16).clamp(MIN_RATING, MAX_RATING)
    }
}

/// Adds `item`, and drops the oldest to stay within `most`.
pub(super) fn push_bounded<T>(items: &mut Vec<T>, item: T, most: usize) {
    items.push(item);
    items.drain(..items.len().saturating_sub(most));
}
