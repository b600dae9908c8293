//! Chooses the puzzles of a run, which get harder with each until the third miss ends it.

use std::collections::BTreeMap;

use numtac::{Mode, Random};

use super::catalogue::{CatalogueEntry, RatedPuzzle, entries, entries_rated};
use super::choosing::with_a_new_solution;

/// The number of misses that ends a run.
pub const MAX_MISSES: usize = 3;
/// The twentieth puzzle's rating, and the number of steps up to it.
const TWENTIETH_RATING: usize = 1600;
const STEPS_TO_THE_TWENTIETH: usize = 19;
/// How much further from its step's rating a puzzle may be than the nearest one is.
const SPREAD: u16 = 20;
/// How much further away a puzzle counts if another step has one of the same rating.
const TIE_PENALTY: u16 = 150;
/// How much further away a rating counts if it has less than [`PLENTY`] of puzzles, since those may
/// all have the same solution.
const RARITY_PENALTY: u16 = 50;
const PLENTY: usize = 50;

/// A run, as far as it has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub mode: Mode,
    /// The seed, which gives everybody the same puzzles.
    pub seed: u64,
    /// Whether its score can become the player's best. One whose seed was given may be known.
    pub sets_a_best: bool,
    /// The player's best in this mode when the run began.
    pub best_before: u32,
    tried: usize,
    /// The indices of the puzzles that were missed.
    misses: [Option<usize>; MAX_MISSES],
}

impl Run {
    /// Starts the run with this seed, as one that sets no best.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self {
            mode,
            seed,
            sets_a_best: false,
            best_before: 0,
            tried: 0,
            misses: [None; MAX_MISSES],
        }
    }

    /// Returns whether each puzzle was solved, for those that have had their try.
    pub fn marks(self) -> Vec<bool> {
        (0..self.tried).map(|index| !self.misses.contains(&Some(index))).collect()
    }

    pub fn is_begun(self) -> bool {
        self.tried > 0
    }

    pub fn missed(self) -> usize {
        self.misses.iter().flatten().count()
    }

    pub fn solved(self) -> u32 {
        (self.tried - self.missed()) as u32
    }

    /// Returns the player's best in this mode, with this run if it counts.
    pub fn best(self) -> u32 {
        if self.sets_a_best { self.best_before.max(self.solved()) } else { self.best_before }
    }

    /// Returns the run after one more try.
    pub fn after(mut self, is_solved: bool) -> Self {
        if let Some(free) = self.misses.iter_mut().find(|miss| miss.is_none() && !is_solved) {
            *free = Some(self.tried);
        }
        self.tried += 1;
        self
    }

    /// Returns whether the third miss or the end of the catalogue has ended the run.
    pub fn is_over(self) -> bool {
        self.missed() == MAX_MISSES || self.tried >= step_ratings(self.mode).len()
    }

    /// Returns the puzzles of the run, the easiest first.
    pub fn puzzles(self) -> Vec<RatedPuzzle> {
        let mut random = Random::new(self.seed, 0);
        let mut chosen: Vec<RatedPuzzle> = Vec::new();
        let mut ratings = choose_ratings(self.mode, &mut random);
        // The ratings with the fewest puzzles have the first pick of the solutions.
        ratings.sort_by_cached_key(|&rating| entries_rated(self.mode, rating..=rating).count());
        for rating in ratings {
            let is_unused = |entry: &CatalogueEntry| chosen.iter().all(|it| it.entry != *entry);
            let choices: Vec<_> =
                entries_rated(self.mode, rating..=rating).filter(is_unused).collect();
            let draw = || choices[random.below(choices.len())].oriented(|all| random.below(all));
            chosen.push(with_a_new_solution(&chosen, draw));
        }
        chosen.sort_by_key(|puzzle| puzzle.entry.rating);
        chosen
    }

    /// Returns a sentence such as `Solved 7, missed 1 of 3, best 12.`
    pub fn standing(self) -> String {
        format!(
            "Solved {}, missed {} of {MAX_MISSES}, best {}.",
            self.solved(),
            self.missed(),
            self.best()
        )
    }

    /// Returns a sentence on what the run has done for the player's best.
    pub fn about_the_best(self) -> String {
        match self.best_before {
            best if !self.sets_a_best => {
                format!("A run with a given seed sets no best; yours is {best}.")
            }
            best if self.solved() > best => "That is your new best!".into(),
            best => format!("Your best is {best}."),
        }
    }

    /// Returns the command that starts this run.
    pub fn command(self) -> String {
        let mode = if self.mode == Mode::default() {
            String::new()
        } else {
            format!(" --mode {}", self.mode)
        };
        format!("numtac puzzle --run{mode} --seed {}", self.seed)
    }
}

/// Returns the rating to aim for at each step. They rise evenly to the end of the catalogue.
fn step_ratings(mode: Mode) -> Vec<u16> {
    let easiest = entries(mode).next().map_or(0, |entry| usize::from(entry.rating));
    let hardest = entries(mode).last().map_or(0, |entry| usize::from(entry.rating));
    let ratings =
        (0..).map(|step| easiest + step * (TWENTIETH_RATING - easiest) / STEPS_TO_THE_TWENTIETH);
    ratings
        .take_while(|&rating| rating <= hardest.max(TWENTIETH_RATING))
        .map(|rating| rating as u16)
        .collect()
}

/// Returns the rating of each step's puzzle. None comes more often than the catalogue has it.
fn choose_ratings(mode: Mode, random: &mut Random) -> Vec<u16> {
    let mut unused: BTreeMap<u16, usize> = BTreeMap::new();
    for entry in entries(mode) {
        *unused.entry(entry.rating).or_default() += 1;
    }
    let mut chosen = Vec::new();
    for aim in step_ratings(mode) {
        let distance = |rating: u16| {
            let tie = if chosen.contains(&rating) { TIE_PENALTY } else { 0 };
            let rarity = if unused[&rating] < PLENTY { RARITY_PENALTY } else { 0 };
            rating.abs_diff(aim) + tie + rarity
        };
        let mut near: Vec<u16> =
            unused.keys().copied().filter(|rating| unused[rating] > 0).collect();
        let nearest = near.iter().map(|&rating| distance(rating)).min().unwrap_or_default();
        near.retain(|&rating| distance(rating) <= nearest + SPREAD);
        let rating = near[random.below(near.len())];
        unused.entry(rating).and_modify(|count| *count -= 1);
        chosen.push(rating);
    }
    chosen.sort_unstable();
    chosen
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::puzzle::solutions;

    #[test]
    fn a_run_rises_from_the_easiest_to_about_1600_at_the_twentieth() {
        for &mode in Mode::ALL {
            for seed in 0..20 {
                let ratings = choose_ratings(mode, &mut Random::new(seed, 0));
                let easiest = entries(mode).next().unwrap().rating;
                assert!(ratings[0] <= easiest + SPREAD, "{mode}: {ratings:?}");
                assert!(ratings[19].abs_diff(1600) <= 50, "{mode}: {ratings:?}");
                // Classic has too few ratings for each step to have its own.
                assert!(mode == Mode::Classic || ratings.is_sorted_by(|a, b| a < b), "{ratings:?}");
            }
        }
    }

    #[test]
    fn no_move_solves_two_of_the_first_twenty() {
        for seed in 0..100 {
            let puzzles = Run::new(Mode::Numerical, seed).puzzles().into_iter().take(20);
            let moves: Vec<_> = puzzles.flat_map(|puzzle| solutions(&puzzle.position)).collect();
            assert_eq!(moves.iter().collect::<HashSet<_>>().len(), moves.len(), "{seed}");
        }
    }

    #[test]
    fn the_third_miss_ends_a_run_and_so_does_the_last_puzzle() {
        let start = Run { sets_a_best: true, best_before: 1, ..Run::new(Mode::Classic, 0) };
        let two_misses = [true, false, true, false].into_iter().fold(start, Run::after);
        assert_eq!((two_misses.is_over(), two_misses.best()), (false, 2));
        assert!(two_misses.after(false).is_over());
        assert!(start.puzzles().iter().fold(start, |run, _| run.after(true)).is_over());
    }
}
