//! Rates the moves of positions, and caches what has been proved.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use numtac::{Move, Outcome, Position, Rating, Record, Solver, Value, is_small};

use super::lines::completions;

/// The time limit of one analysis, which is ten times what the slowest positions need. On a machine
/// that slow, the rest stays unknown.
const TIME_LIMIT: Duration = Duration::from_secs(20);

/// The ratings of one position's moves, as far as they are known.
#[derive(Clone, Debug, Default)]
pub struct Analysis {
    ratings: HashMap<Move, Rating>,
    /// Whether the search has ended, with every move rated or out of time.
    is_finished: bool,
}

pub fn loses_at_once(rating: Rating) -> bool {
    (rating.value(), rating.plies()) == (Value::Loss, Some(2))
}

/// Returns `best`, unless every move loses at once. Then it returns the block that gives least
/// away, which shows why the attack works.
pub fn most_instructive_defence(position: &Position, best: Move, rating: Rating) -> Move {
    if !loses_at_once(rating) {
        return best;
    }
    let attacker = best.mark().player().other();
    let threats = completions(position, attacker);
    let badness = |&defence: &Move| {
        let blocks = threats.iter().any(|threat| threat.winning.square() == defence.square());
        (!blocks, position.play(defence).map_or(0, |after| completions(&after, attacker).len()))
    };
    position.legal_moves().min_by_key(badness).unwrap_or(best)
}

/// Rates every move, and reports each finding as it is made.
pub fn analyse(position: &Position, solver: &Solver, report: impl Fn(Analysis) + Sync) {
    let solver = solver.clone().time_limit(TIME_LIMIT);
    let mut last = Analysis { is_finished: true, ..Analysis::default() };
    if is_small(position) {
        // All at once, or the screen would flicker through the findings.
        last.ratings.extend(solver.rate_moves(position).unwrap_or_default());
    } else {
        let finding =
            |played, rating| Analysis { ratings: [(played, rating)].into(), is_finished: false };
        let _ = solver.rate_in_steps(position, |played, rating| report(finding(played, rating)));
    }
    report(last);
}

/// The analyses so far. They are keyed by position, so that a late result cannot be taken for
/// another's.
#[derive(Debug, Default)]
pub struct AnalysisCache(HashMap<Position, Analysis>);

impl AnalysisCache {
    pub fn merge(&mut self, position: Position, update: Analysis) {
        let known = self.0.entry(position).or_default();
        for (played, rating) in update.ratings {
            // A search that starts again reports the values again, at first without distances.
            if rating.plies().is_some() || !known.ratings.contains_key(&played) {
                known.ratings.insert(played, rating);
            }
        }
        known.is_finished |= update.is_finished;
    }

    pub fn keep_only(&mut self, position: &Position) {
        self.0.retain(|known, _| known == position);
    }

    /// Lets a search that ran out of time be tried again.
    pub fn allow_retry(&mut self, position: &Position) {
        if self.ratings(position).is_none() {
            self.0.entry(*position).and_modify(|known| known.is_finished = false);
        }
    }

    pub fn has_searched(&self, position: &Position) -> bool {
        position.turn().is_none() || self.0.get(position).is_some_and(|known| known.is_finished)
    }

    pub fn rating(&self, position: &Position, played: Move) -> Option<Rating> {
        self.0.get(position)?.ratings.get(&played).copied()
    }

    /// Returns every legal move with its rating, in order, once the search has ended with all their
    /// values and distances.
    pub fn ratings(&self, position: &Position) -> Option<Vec<(Move, Rating)>> {
        let rated = self.provisional_ratings(position)?;
        let has_distances = rated.iter().all(|(_, rating)| rating.plies().is_some());
        (has_distances && self.has_searched(position)).then_some(rated)
    }

    /// Does what [`Self::ratings`] does, but some distances may still be to come.
    pub fn provisional_ratings(&self, position: &Position) -> Option<Vec<(Move, Rating)>> {
        let known = &self.0.get(position)?.ratings;
        position.legal_moves().map(|played| Some((played, *known.get(&played)?))).collect()
    }

    pub fn best(&self, position: &Position) -> Option<(Move, Rating)> {
        let (best, rating) =
            self.ratings(position)?.into_iter().min_by_key(|&(_, rating)| Reverse(rating))?;
        Some((most_instructive_defence(position, best, rating), rating))
    }

    /// Returns how the game ends from `position` under best play.
    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        let Some(turn) = position.turn() else { return position.outcome() };
        Some(match self.best(position)?.1.value() {
            Value::Win => Outcome::Win(turn),
            Value::Draw => Outcome::Draw,
            Value::Loss => Outcome::Win(turn.other()),
        })
    }

    /// Returns the game of `first`, and then best play as far as it is known. Its last position is
    /// the one to search next.
    pub fn best_play_after(&self, start: Position, first: Move) -> Record {
        let mut record = Record::new(start);
        let mut next = Some(first);
        while next.is_some_and(|next| record.play(next).is_ok()) {
            next = self.best(&record.position()).map(|(best, _)| best);
        }
        record
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    #[test]
    fn values_alone_are_not_a_whole_analysis_and_erase_no_distance() {
        let position = "numerical4 from 1 4 3 . / . . 14 . / .... / ....".parse().unwrap();
        let findings = Mutex::new(Vec::new());
        analyse(&position, &Solver::new(), |finding| findings.lock().unwrap().push(finding));
        let findings = findings.into_inner().unwrap();
        let values = &findings[..position.legal_moves().count()];
        let the_end = &findings[findings.len() - 1..];
        let merge = |cache: &mut AnalysisCache, findings: &[Analysis]| {
            findings.iter().for_each(|finding| cache.merge(position, finding.clone()));
        };

        let mut cache = AnalysisCache::default();
        merge(&mut cache, values);
        merge(&mut cache, the_end);
        assert!(cache.provisional_ratings(&position).is_some());
        assert_eq!(cache.ratings(&position), None);
        cache.allow_retry(&position);
        assert!(!cache.has_searched(&position));

        merge(&mut cache, &findings);
        merge(&mut cache, values);
        assert_eq!(cache.ratings(&position), Solver::new().rate_moves(&position).ok());
    }
}
