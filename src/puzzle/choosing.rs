//! Chooses the rated puzzle that comes next.

use std::collections::{BTreeMap, HashSet};
use std::iter;

use numtac::{Mode, Move, Position, Random, Solver};

use super::catalogue::has_many_moves;
use super::history::PuzzleHistory;
use super::request::PuzzleFilter;
use super::skill::Skill;
use crate::coach::Idea;
use crate::puzzle::{CatalogueEntry, RatedPuzzle, entries, entries_rated};

/// How far from the wanted rating a puzzle is looked for first, and how much further each time.
const NEAR: u16 = 150;
/// How much harder than the player's rating a failed puzzle may be, and still come back.
const WITHIN_REACH: u16 = 50;
/// The rating up to which a failed puzzle comes back for any player.
const MIN_REACH: u16 = 800;
/// The odds of a failed puzzle while some are due: one in so many is one of them.
const COMEBACK_ODDS: usize = 3;
/// The share of a small catalogue that counts as recent: one puzzle in so many, so that near ones
/// remain.
const RECENT_SHARE: usize = 8;

/// An idea's chance to come next. It is lower just after that idea, and higher the more it fails.
const DEFAULT_WEIGHT: usize = 8;
const REPEAT_DIVISOR: usize = 4;
const ALWAYS_FAILED_WEIGHT: usize = 16;
/// How much likelier an idea is if it has positions with many moves near the rating.
const MANY_MOVES_FACTOR: usize = 6;

/// How many puzzles before this one must have another solution, which makes twenty in a row.
const UNLIKE_THE_LAST: usize = 19;
/// How often a puzzle is drawn before a solution may repeat. Classic has too few moves for twenty.
const MAX_DRAWS: usize = 100;

impl PuzzleHistory {
    /// Chooses the player's next puzzle for `filter`. `seed` decides what the filter leaves open.
    pub fn puzzle_for(&self, filter: PuzzleFilter, seed: u64) -> RatedPuzzle {
        let skill = self.skill(filter.mode);
        if filter.seed.is_some() {
            return skill.puzzle_for(filter, seed);
        }
        let recent = self.recent(filter.mode);
        let earlier: Vec<RatedPuzzle> =
            recent.iter().take(UNLIKE_THE_LAST).map(|&(puzzle, _)| puzzle).collect();
        let mut seeds = Random::new(seed, 0);
        with_a_new_solution(&earlier, || skill.puzzle_for(filter, seeds.bits()))
    }
}

/// Draws puzzles until no move that solves one also solves an `earlier` one, or
/// until that seems impossible.
pub(super) fn with_a_new_solution(
    earlier: &[RatedPuzzle],
    mut draw: impl FnMut() -> RatedPuzzle,
) -> RatedPuzzle {
    let is_new = |puzzle: &RatedPuzzle| {
        let solves_another =
            |&solution: &Move| earlier.iter().any(|other| solves(&other.position, solution));
        !solutions(&puzzle.position).iter().any(solves_another)
    };
    let new = iter::repeat_with(&mut draw).take(MAX_DRAWS).find(is_new);
    new.unwrap_or_else(draw)
}

/// Returns the first moves that solve a puzzle.
pub fn solutions(position: &Position) -> Vec<Move> {
    let rated = Solver::new().rate_moves(position).unwrap_or_default();
    let goal = rated.iter().map(|&(_, rating)| rating).max();
    rated
        .into_iter()
        .filter(|&(_, rating)| Some(rating) == goal)
        .map(|(played, _)| played)
        .collect()
}

fn solves(position: &Position, played: Move) -> bool {
    let solver = Solver::new();
    let Ok(rating) = solver.rate(position, played) else { return false };
    solver.solve(position).is_ok_and(|best| best.rating() == rating)
}

impl Skill {
    /// Chooses a puzzle for `filter`. `seed` decides what the filter leaves open.
    pub fn puzzle_for(&self, filter: PuzzleFilter, seed: u64) -> RatedPuzzle {
        if let Some(everybodys_seed) = filter.seed {
            return Self::default().puzzle_near(filter, &mut Random::new(everybodys_seed, 0));
        }
        let random = &mut Random::new(seed, 0);
        let may_come_back = filter.rating.is_none() && filter.idea.is_none();
        let is_its_turn = may_come_back && random.below(COMEBACK_ODDS) == 0;
        let comeback = if is_its_turn { self.comeback(filter.mode, random) } else { None };
        comeback.unwrap_or_else(|| self.puzzle_near(filter, random))
    }

    /// Chooses a puzzle near the wanted rating that is not a recent one, and has many moves if its
    /// idea has any such.
    fn puzzle_near(&self, filter: PuzzleFilter, random: &mut Random) -> RatedPuzzle {
        let mut by_idea: BTreeMap<Idea, Vec<CatalogueEntry>> = BTreeMap::new();
        for entry in self.fresh_entries_near(filter) {
            by_idea.entry(entry.idea).or_default().push(entry);
        }
        let last_code = self.recent.last();
        let last =
            entries(filter.mode).find(|entry| last_code.is_some_and(|code| code == entry.code));
        let mut lottery = Vec::new();
        for (&idea, choices) in &mut by_idea {
            let has_many_moves = |entry: &CatalogueEntry| has_many_moves(&entry.position());
            let mut weight = self.weight(idea, last);
            if choices.iter().any(has_many_moves) {
                choices.retain(has_many_moves);
                weight *= MANY_MOVES_FACTOR;
            }
            lottery.extend(vec![idea; weight]);
        }
        let choices = &by_idea[&lottery[random.below(lottery.len())]];
        choices[random.below(choices.len())].oriented(|count| random.below(count))
    }

    fn comeback(&self, mode: Mode, random: &mut Random) -> Option<RatedPuzzle> {
        let reach = MIN_REACH.max(self.rating + WITHIN_REACH);
        let reachable: Vec<CatalogueEntry> = entries_rated(mode, 0..=reach).collect();
        let mut due = self.missed.iter().filter(|missed| missed.due <= self.rated_puzzles());
        due.find_map(|missed| {
            let entry = reachable.iter().find(|entry| entry.code == missed.code)?;
            Some(entry.oriented(|count| missed.orientation % count + 1 + random.below(count - 1)))
        })
    }

    fn fresh_entries_near(&self, filter: PuzzleFilter) -> Vec<CatalogueEntry> {
        let mode = filter.mode;
        let rating = filter.rating.unwrap_or(self.rating);
        let most = entries(mode).filter(|entry| filter.allows(entry.idea)).count() / RECENT_SHARE;
        let recent = self.recent.iter().rev().take(most);
        // Those wait for their comeback.
        let missed = self.missed.iter().rev().take(most).map(|missed| &missed.code);
        let avoided: HashSet<&str> = recent.chain(missed).map(String::as_str).collect();
        let within = |reach: u16| {
            let near =
                entries_rated(mode, rating.saturating_sub(reach)..=rating.saturating_add(reach));
            near.filter(|entry| filter.allows(entry.idea) && !avoided.contains(entry.code))
                .collect::<Vec<_>>()
        };
        let mut ever_wider = (NEAR..u16::MAX).step_by(NEAR.into()).map(within);
        ever_wider.find(|found| !found.is_empty()).expect("most of a catalogue is not recent")
    }

    fn weight(&self, idea: Idea, last: Option<CatalogueEntry>) -> usize {
        let success = self.success(idea);
        let failed = f64::from(success.failed) / f64::from(success.tried().max(1));
        let weight = DEFAULT_WEIGHT + (ALWAYS_FAILED_WEIGHT as f64 * failed) as usize;
        if last.is_some_and(|last| last.idea == idea) { weight / REPEAT_DIVISOR } else { weight }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each puzzle with the rating that the player had then.
    fn play(
        mode: Mode,
        count: usize,
        seed: u64,
        solves: impl Fn(CatalogueEntry) -> bool,
    ) -> Vec<(u16, RatedPuzzle)> {
        let mut skill = Skill::default();
        let mut random = Random::new(seed, 0);
        let next = |_| {
            let before = skill.rating;
            let puzzle =
                skill.puzzle_for(PuzzleFilter { mode, ..PuzzleFilter::default() }, random.bits());
            skill.note_shown(puzzle.entry);
            skill.rate(&puzzle, solves(puzzle.entry));
            (before, puzzle)
        };
        (0..count).map(next).collect()
    }

    #[test]
    fn forty_puzzles_rise_without_a_wall_and_are_not_alike() {
        for (seed, mode) in (0..).zip([Mode::Numerical, Mode::Numerical4].repeat(3)) {
            let played = play(mode, 40, seed, |_| true);
            assert!(played.iter().all(|(own, puzzle)| own.abs_diff(puzzle.entry.rating) <= NEAR));
            assert!(played[39].0 > 1600, "{played:?}");
            let ideas: Vec<Idea> = played.iter().map(|(_, puzzle)| puzzle.entry.idea).collect();
            let kinds = Idea::all(mode).iter().filter(|idea| ideas.contains(idea)).count();
            let longest_run = ideas.chunk_by(Idea::eq).map(<[Idea]>::len).max().unwrap();
            assert!(kinds >= 6 && longest_run <= 4, "{ideas:?}");
        }
    }

    #[test]
    fn a_solved_puzzle_stays_away_for_200_or_in_classic_for_18() {
        for (mode, gap) in [(Mode::Numerical, 200), (Mode::Classic, 18)] {
            let played = play(mode, 2 * gap, 1, |_| true);
            for stretch in played.windows(gap + 1) {
                assert!(stretch[1..].iter().all(|(_, later)| later.entry != stretch[0].1.entry));
            }
        }
    }

    #[test]
    fn most_puzzles_are_rich_at_any_strength() {
        for strength in [800, 1000, 1200, 1600] {
            let played = play(Mode::Numerical, 100, 5, |entry| entry.rating < strength);
            let with_many_moves =
                played.iter().filter(|(_, puzzle)| has_many_moves(&puzzle.position)).count();
            assert!(with_many_moves > 66, "{strength}: {with_many_moves}");
        }
    }

    #[test]
    fn every_idea_of_every_mode_can_be_practised() {
        for (&mode, idea) in
            Mode::ALL.iter().flat_map(|mode| Idea::all(*mode).iter().map(move |&idea| (mode, idea)))
        {
            let mut skill = Skill::default();
            for seed in 0..4 {
                let puzzle = skill.puzzle_for(
                    PuzzleFilter { mode, idea: Some(idea), ..PuzzleFilter::default() },
                    seed,
                );
                assert_eq!(puzzle.entry.idea, idea);
                skill.note_shown(puzzle.entry);
            }
        }
    }

    #[test]
    fn the_rating_settles_where_the_player_starts_to_fail() {
        let played = play(Mode::Numerical, 100, 2, |entry| entry.rating < 1200);
        let mean = played[50..].iter().map(|&(own, _)| u32::from(own)).sum::<u32>() / 50;
        assert!(mean.abs_diff(1200) < 100, "{mean}");
    }

    #[test]
    fn a_failed_puzzle_comes_back_later_turned_round() {
        let first = play(Mode::Numerical, 1, 3, |_| false)[0].1;
        let played = play(Mode::Numerical, 45, 3, |entry| entry != first.entry);
        let again = played[1..].iter().position(|(_, it)| it.entry == first.entry).unwrap() + 1;
        assert!(again > 20);
        assert_ne!(played[again].1.position, first.position);
    }

    #[test]
    fn an_idea_that_was_failed_comes_more_often() {
        let forks = |skill: &Skill| {
            let mut random = Random::new(4, 0);
            let puzzles = (0..200).map(|_| {
                skill.puzzle_near(
                    PuzzleFilter { rating: Some(1100), ..PuzzleFilter::default() },
                    &mut random,
                )
            });
            puzzles.filter(|puzzle| puzzle.entry.idea == Idea::Fork).count()
        };
        let mut failing = Skill::default();
        failing.ideas.entry(Idea::Fork.name().into()).or_default().count(false);
        assert!(forks(&failing) > forks(&Skill::default()) * 3 / 2);
    }
}
