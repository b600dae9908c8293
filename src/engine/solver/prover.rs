//! Answers questions about a position on one thread.

use super::book;
use super::classic::Classic;
use super::depth_first::Searcher;
use super::limit::{Limit, ProofResult, SearchAborted};
use super::numerical::Numerical;
use super::proof_number::{self, Aim};
use super::rating::{Rating, Solution, Value};
use super::size::{empty_squares, is_small};
use super::state::SearchState;
use super::table::Table;
use crate::engine::rules::{Mode, Move, Outcome, Position};

const SMALL_TABLE_BITS: u32 = 12;
/// The size of the large table, as a power of two. Its 256 KB stay in the processor's cache, which
/// gains more than a larger table's extra hits.
const LARGE_TABLE_BITS: u32 = 14;
/// The plies of a move that wins, or that lets the reply win.
const AT_ONCE: u8 = 2;

/// Evaluates `$body` with `$state` bound to the position in its mode's own form.
macro_rules! with_state {
    ($position:expr, |$state:ident| $body:expr) => {
        match $position.mode() {
            Mode::Classic => {
                let $state = &Classic::new($position);
                $body
            }
            Mode::Numerical => {
                let $state = &Numerical::<3>::new($position);
                $body
            }
            Mode::Numerical4 => {
                let $state = &Numerical::<4>::new($position);
                $body
            }
        }
    };
}

/// A search that answers questions about the unfinished positions of one game.
// Those of a team lie side by side, and must not share a line of the processor's cache.
#[repr(align(128))]
pub struct Prover<'a> {
    searcher: Searcher<'a>,
    allows_book: bool,
}

impl<'a> Prover<'a> {
    /// Makes a prover for `position` and those that follow from it.
    pub fn new(position: &Position, limit: Limit<'a>) -> Self {
        let bits = if is_small(position) { SMALL_TABLE_BITS } else { LARGE_TABLE_BITS };
        Self { searcher: Searcher::new(limit, Table::new(bits)), allows_book: limit.allows_book }
    }

    #[cfg(feature = "book-maker")]
    pub fn steps(&self) -> u64 {
        self.searcher.steps
    }

    fn book_rating(&self, position: &Position) -> Option<Rating> {
        self.allows_book.then(|| book::rating(position)).flatten()
    }

    fn book_value(&self, position: &Position) -> Option<Value> {
        self.book_rating(position).map(Rating::value)
    }

    /// Returns a move that achieves `value` or better, if there is one.
    pub fn move_for(&mut self, position: &Position, value: Value) -> ProofResult<Option<Move>> {
        let aim = match value {
            Value::Loss => return Ok(position.legal_moves().next()),
            Value::Draw => Aim::Hold,
            Value::Win => Aim::Win,
        };
        if is_small(position) {
            return self.within(position, aim, empty_squares(position));
        }
        if self.book_value(position).is_some_and(|known| known < value) {
            return Ok(None);
        }
        let found =
            with_state!(position, |state| proof_number::search(&mut self.searcher, state, aim))?;
        Ok(found.and_then(|found| found.unpack(position)))
    }

    /// Returns whether `played` achieves `value` or better.
    pub fn achieves(
        &mut self,
        position: &Position,
        played: Move,
        value: Value,
    ) -> ProofResult<bool> {
        let next = match unfinished_after(position, played) {
            Ok(next) => next,
            Err(rating) => return Ok(rating.value >= value),
        };
        if let Some(known) = self.book_value(&next) {
            return Ok(known.for_opponent() >= value);
        }
        Ok(match value {
            _ if self.book_value(position).is_some_and(|best| best < value) => false,
            Value::Loss => true,
            Value::Draw => self.move_for(&next, Value::Win)?.is_none(),
            Value::Win => self.move_for(&next, Value::Draw)?.is_none(),
        })
    }

    pub fn rate(&mut self, position: &Position, played: Move) -> ProofResult<Rating> {
        if let Some(rating) =
            self.allows_book.then(|| book::rating_of_move(position, played)).flatten()
        {
            return Ok(rating);
        }
        let value = self.value_of(position, played)?;
        self.rate_knowing(position, played, value)
    }

    /// Returns the value of `played`, with its distance only where that takes no further search.
    pub fn rate_without_distance(
        &mut self,
        position: &Position,
        played: Move,
    ) -> ProofResult<Rating> {
        if let Some(rating) = self.rate_within(position, played, AT_ONCE)? {
            return Ok(rating);
        }
        match self.value_of(position, played)? {
            Value::Draw => self.rate_knowing(position, played, Value::Draw),
            value => Ok(Rating { value, plies: None }),
        }
    }

    fn value_of(&mut self, position: &Position, played: Move) -> ProofResult<Value> {
        let achieves = |value| Ok(self.achieves(position, played, value)?.then_some(played));
        Ok(best_value(position, achieves)?.0)
    }

    /// Rates `played`, whose `value` is known already.
    pub fn rate_knowing(
        &mut self,
        position: &Position,
        played: Move,
        value: Value,
    ) -> ProofResult<Rating> {
        match unfinished_after(position, played) {
            Ok(next) => Ok(self.distance(&next, value.for_opponent(), drop)?.one_move_earlier()),
            Err(rating) => Ok(rating),
        }
    }

    /// Returns whether `played` wins within `plies`.
    pub fn wins_within(
        &mut self,
        position: &Position,
        played: Move,
        plies: u8,
    ) -> ProofResult<bool> {
        match unfinished_after(position, played) {
            Err(rating) => Ok(rating.value == Value::Win),
            // Any win will do, and that has a quicker proof.
            Ok(_) if is_longest(position, plies) => self.achieves(position, played, Value::Win),
            Ok(next) => Ok(plies > 1 && self.within(&next, Aim::Hold, plies - 1)?.is_none()),
        }
    }

    /// Returns the rating of `played`, if it wins or loses within `horizon` plies.
    pub fn rate_within(
        &mut self,
        position: &Position,
        played: Move,
        horizon: u8,
    ) -> ProofResult<Option<Rating>> {
        let next = match unfinished_after(position, played) {
            Ok(next) => next,
            Err(rating) => return Ok(Some(rating).filter(|rating| rating.value == Value::Win)),
        };
        for plies in 1..horizon {
            // The opponent wins after an odd number of plies, and loses after an even one.
            let value = match plies % 2 {
                1 if self.within(&next, Aim::Win, plies)?.is_some() => Value::Loss,
                0 if self.within(&next, Aim::Hold, plies)?.is_none() => Value::Win,
                _ => continue,
            };
            return Ok(Some(Rating { value, plies: Some(plies + 1) }));
        }
        Ok(None)
    }

    /// Completes a solution from a `value` and a move that is `proved` to achieve it.
    pub fn solution(
        &mut self,
        position: &Position,
        value: Value,
        proved: Move,
    ) -> ProofResult<Solution> {
        let mut best = proved;
        let rating = match self.distance(position, value, |better| best = better) {
            // The value stands without its distance.
            Err(SearchAborted::OutOfTime) if !is_small(position) => Rating { value, plies: None },
            rating => rating?,
        };
        Ok(Solution { rating, best })
    }

    /// Finds how far off a win or a loss is, by looking two plies further each time. `on_better`
    /// hears the quickest win, or each defence that lasts longer.
    pub fn distance(
        &mut self,
        position: &Position,
        value: Value,
        mut on_better: impl FnMut(Move),
    ) -> ProofResult<Rating> {
        let (aim, mut plies) = match value {
            Value::Win => {
                (Aim::Win, self.book_rating(position).and_then(Rating::plies).unwrap_or(1))
            }
            // The book would be no short cut: the best defence comes from the search before the last.
            Value::Loss => (Aim::Hold, 2),
            Value::Draw => return Ok(Rating { value, plies: Some(empty_squares(position)) }),
        };
        // The longest distance needs no search: the value has been proved already.
        while !is_longest(position, plies) {
            let found = self.within(position, aim, plies)?.inspect(|&found| on_better(found));
            if found.is_some() == (aim == Aim::Win) {
                break;
            }
            plies += 2;
        }
        Ok(Rating { value, plies: Some(plies) })
    }

    /// Returns a move that wins within `plies`, or that does not lose within them.
    fn within(&mut self, position: &Position, aim: Aim, plies: u8) -> ProofResult<Option<Move>> {
        let plies = u32::from(plies.min(empty_squares(position)));
        let found = with_state!(position, |state| {
            let options = state.options();
            match aim {
                Aim::Win if plies < 3 => Ok(options.wins.iter().next()),
                _ if options.wins_outright() => Ok(options.outright_win()),
                Aim::Win => self.searcher.winning_move(state, options, plies),
                Aim::Hold => self.searcher.first_defence(state, options.threats_first(), plies),
            }
        })?;
        Ok(found.and_then(|found| found.unpack(position)))
    }
}

/// Returns whether there is no room for a later end than after `plies`. The winner moves at every
/// other ply.
fn is_longest(position: &Position, plies: u8) -> bool {
    plies + 2 > empty_squares(position)
}

/// Returns the best value for which `move_for` finds a move, and that move.
pub fn best_value(
    position: &Position,
    mut move_for: impl FnMut(Value) -> ProofResult<Option<Move>>,
) -> ProofResult<(Value, Move)> {
    // Whoever would fill the last square is the likelier winner, so ask about them first.
    let mover_is_favourite = empty_squares(position) % 2 == 1;
    if mover_is_favourite && let Some(win) = move_for(Value::Win)? {
        return Ok((Value::Win, win));
    }
    let Some(holding) = move_for(Value::Draw)? else {
        return Ok((Value::Loss, move_for(Value::Loss)?.expect("the game is not over")));
    };
    if !mover_is_favourite && let Some(win) = move_for(Value::Win)? {
        return Ok((Value::Win, win));
    }
    Ok((Value::Draw, holding))
}

/// Returns the position after a legal move, or the move's rating if it ends the game.
pub fn unfinished_after(position: &Position, played: Move) -> Result<Position, Rating> {
    let next = position.play(played).expect("the solver is asked about legal moves only");
    match next.outcome() {
        None => Ok(next),
        Some(Outcome::Win(_)) => Err(Rating { value: Value::Win, plies: Some(1) }),
        Some(Outcome::Draw) => Err(Rating { value: Value::Draw, plies: Some(1) }),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;

    #[test]
    fn the_best_defence_so_far_stands_when_time_runs_out() {
        let lost: Position = "numerical4 from 1 4 3 . / . . 14 . / .... / ....".parse().unwrap();
        let mut patient = Prover::new(&lost, Limit::default());
        let mut loses_at_once =
            |played| patient.rate_within(&lost, played, AT_ONCE).unwrap().is_some();
        let blunder = lost.legal_moves().find(|&played| loses_at_once(played)).unwrap();

        let mut hurried =
            Prover::new(&lost, Limit { deadline: Some(Instant::now()), ..Limit::default() });
        // It has just looked at the clock, and goes on until it looks again.
        hurried.searcher.steps = 1;
        let solution = hurried.solution(&lost, Value::Loss, blunder).unwrap();
        assert_eq!(solution.rating, Rating { value: Value::Loss, plies: None });
        assert!(!loses_at_once(solution.best));
    }
}
