//! The questions that one thread can answer about a position.

use super::classic::Classic;
use super::depth_first::Searcher;
use super::limit::{Limit, Search};
use super::numerical::Numerical;
use super::proof_number::successful_move;
use super::rating::{Rating, Solution, Value};
use super::state::State;
use super::table::Table;
use crate::{Mode, Move, Outcome, Position};

/// With this many squares left or fewer, everything is worked out exactly in milliseconds.
const SMALL_FROM_EMPTY: u8 = 9;
/// What an open position may spend on the length of a win or a loss.
const DISTANCE_STEPS: u64 = 50_000;
const SMALL_TABLE_BITS: u32 = 12;
/// 256 KB stays in the processor's cache, which gains more than a larger table's extra hits.
const LARGE_TABLE_BITS: u32 = 14;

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

pub fn empty_squares(position: &Position) -> u8 {
    (position.board().size().pow(2) - position.board().marks().count()) as u8
}

pub fn is_small(position: &Position) -> bool {
    empty_squares(position) <= SMALL_FROM_EMPTY
}

/// Answers questions about the unfinished positions of one game.
pub struct Prover<'a> {
    searcher: Searcher<'a>,
    /// Decides between moves that look alike.
    pub shuffle: usize,
}

impl<'a> Prover<'a> {
    /// For `position` and those that follow from it.
    pub fn new(position: &Position, limit: Limit<'a>) -> Self {
        let table =
            Table::new(if is_small(position) { SMALL_TABLE_BITS } else { LARGE_TABLE_BITS });
        Self { searcher: Searcher::new(limit, table), shuffle: 0 }
    }

    /// Gives up on `ask` after `steps` moves have been looked at.
    pub fn spending<T>(&mut self, steps: u64, ask: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.searcher.steps_left.saturating_sub(steps);
        self.searcher.steps_left -= kept;
        let answer = ask(self);
        self.searcher.steps_left += kept;
        answer
    }

    /// A move that forces a win.
    pub fn winning_move(&mut self, position: &Position) -> Search<Option<Move>> {
        self.successful_move(position, true)
    }

    /// A move after which the opponent cannot force a win.
    pub fn holding_move(&mut self, position: &Position) -> Search<Option<Move>> {
        self.successful_move(position, false)
    }

    /// Whether the opponent cannot force a win after `played`.
    pub fn holds(&mut self, position: &Position, played: Move) -> Search<bool> {
        match unfinished_after(position, played) {
            Ok(next) => Ok(self.winning_move(&next)?.is_none()),
            Err(_) => Ok(true),
        }
    }

    pub fn solve(&mut self, position: &Position) -> Search<Solution> {
        self.solve_with(position, Self::holding_move)
    }

    /// As [`Self::solve`], with another way to find a holding move.
    pub(super) fn solve_with(
        &mut self,
        position: &Position,
        holding_move: impl FnOnce(&mut Self, &Position) -> Search<Option<Move>>,
    ) -> Search<Solution> {
        // Whoever would fill the last square is the likelier winner, so ask about them first.
        let mover_is_favourite = empty_squares(position) % 2 == 1;
        if mover_is_favourite && let Some(best) = self.winning_move(position)? {
            return self.with_distance(position, Value::Win, Some(best));
        }
        let Some(holding) = holding_move(self, position)? else {
            return self.with_distance(position, Value::Loss, None);
        };
        if !mover_is_favourite && let Some(best) = self.winning_move(position)? {
            return self.with_distance(position, Value::Win, Some(best));
        }
        Ok(Solution {
            rating: Rating { value: Value::Draw, plies: Some(empty_squares(position)) },
            best: holding,
        })
    }

    pub fn rate(&mut self, position: &Position, played: Move) -> Search<Rating> {
        match unfinished_after(position, played) {
            Ok(next) => Ok(self.solve(&next)?.rating.one_move_earlier()),
            Err(rating) => Ok(rating),
        }
    }

    /// The rating of `played`, if it wins or loses within `horizon` plies.
    pub fn rate_within(
        &mut self,
        position: &Position,
        played: Move,
        horizon: u8,
    ) -> Search<Option<Rating>> {
        let next = match unfinished_after(position, played) {
            Ok(next) => next,
            Err(rating) => return Ok(Some(rating).filter(|rating| rating.value == Value::Win)),
        };
        for plies in 1..horizon {
            if self.within(&next, plies)?.is_some() == (plies % 2 == 1) {
                let value = if plies % 2 == 1 { Value::Loss } else { Value::Win };
                return Ok(Some(Rating { value, plies: Some(plies + 1) }));
            }
        }
        Ok(None)
    }

    fn successful_move(&mut self, position: &Position, attacks: bool) -> Search<Option<Move>> {
        let found = with_state!(position, |state| successful_move(
            &mut self.searcher,
            state,
            attacks,
            self.shuffle
        ))?;
        Ok(found.and_then(|found| found.unpack(position)))
    }

    /// For odd `plies`, a move that wins within them. For even, one that does not lose within them.
    fn within(&mut self, position: &Position, plies: u8) -> Search<Option<Move>> {
        let plies = u32::from(plies);
        let found = with_state!(position, |state| match state.options() {
            options if plies == 1 || options.wins_outright() => {
                Ok(options.wins.iter().chain(options.forks.iter().filter(|_| plies > 1)).next())
            }
            options if plies.is_multiple_of(2) => self.searcher.defence(state, options, plies),
            _ if empty_squares(position) < 3 => Ok(None),
            options => self.searcher.winning_move(state, options, plies),
        })?;
        Ok(found.and_then(|found| found.unpack(position)))
    }

    /// Looks two plies further each time, until the end comes into view.
    fn with_distance(
        &mut self,
        position: &Position,
        value: Value,
        proved: Option<Move>,
    ) -> Search<Solution> {
        let mut best =
            proved.or_else(|| position.legal_moves().next()).expect("the game is not over");
        let steps = if is_small(position) { u64::MAX } else { DISTANCE_STEPS };
        let shortest = if value == Value::Win { 1 } else { 2 };
        let plies = self.spending(steps, |prover| {
            for plies in (shortest..=empty_squares(position)).step_by(2) {
                // No need to search again for what has been proved already.
                if plies + 2 > empty_squares(position) {
                    return Ok(plies);
                }
                let found = prover.within(position, plies)?;
                best = found.unwrap_or(best);
                if found.is_some() == (value == Value::Win) {
                    return Ok(plies);
                }
            }
            Err(super::GaveUp::OutOfSteps)
        });
        // A small position promises its distance, so there an interruption leaves it unsolved.
        let plies = if is_small(position) { Some(plies?) } else { plies.ok() };
        Ok(Solution { rating: Rating { value, plies }, best })
    }
}

/// The position after a legal move, or the move's rating if it ends the game.
fn unfinished_after(position: &Position, played: Move) -> Result<Position, Rating> {
    let next = position.play(played).expect("the prover is asked about legal moves only");
    final_rating(&next).map_or(Ok(next), Err)
}

/// The rating of the move that led to `position`, if that ended the game.
pub fn final_rating(position: &Position) -> Option<Rating> {
    let value = if position.outcome()? == Outcome::Draw { Value::Draw } else { Value::Win };
    Some(Rating { value, plies: Some(1) })
}
