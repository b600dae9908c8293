//! The questions that one thread can answer about a position.

use numtac::{Mode, Move, Outcome, Position};

use super::classic::Classic;
use super::depth_first::Searcher;
use super::geometry::symmetries;
use super::limit::{Limit, Search};
use super::numerical::Numerical;
use super::proof_number::successful_ply;
use super::state::{self, Ply, State};
use super::table::Table;
use super::value::{Solution, Value, Worth};

/// With this many squares left or fewer, everything is worked out exactly in milliseconds.
const SMALL_GAPS: u8 = 9;
/// What an open position may spend on the length of a win or a loss.
const DISTANCE_STEPS: u64 = 50_000;
const SMALL_TABLE_BITS: u32 = 12;
/// 256 KB stays in the processor's cache, which gains more than a larger table's extra hits.
const LARGE_TABLE_BITS: u32 = 14;

/// Evaluates `$body` with `$state` bound to the position in its mode's own form.
macro_rules! with_state {
    ($position:expr, |$state:ident| $body:expr) => {
        match ($position.mode(), $position.board().size()) {
            (Mode::Classic, _) => {
                let $state = &Classic::new($position);
                $body
            }
            (_, 3) => {
                let $state = &Numerical::<3>::new($position);
                $body
            }
            _ => {
                let $state = &Numerical::<4>::new($position);
                $body
            }
        }
    };
}

pub fn gaps(position: &Position) -> u8 {
    (position.board().size().pow(2) - position.board().marks().count()) as u8
}

pub fn is_small(position: &Position) -> bool {
    gaps(position) <= SMALL_GAPS
}

/// `played` and the moves that the board's symmetries make equal to it, earliest square first.
pub fn twins(position: &Position, played: Move) -> Vec<Move> {
    let (ply, empty) = (state::ply(position, played), with_state!(position, |state| state.empty()));
    let images = symmetries(position.board().size(), empty)
        .map(|symmetry| symmetry.image[usize::from(ply / 8)]);
    let mut plies: Vec<Ply> = images.map(|square| square * 8 + ply % 8).collect();
    plies.sort_unstable();
    plies.dedup();
    plies.into_iter().filter_map(|ply| state::to_move(position, ply)).collect()
}

/// Answers questions about the unfinished positions of one game.
pub struct Solver<'a> {
    searcher: Searcher<'a>,
    /// Decides between moves that look alike.
    pub shuffle: usize,
}

impl<'a> Solver<'a> {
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
        let mover_is_favourite = gaps(position) % 2 == 1;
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
            worth: Worth { value: Value::Draw, plies: Some(gaps(position)) },
            best: holding,
        })
    }

    pub fn worth_of(&mut self, position: &Position, played: Move) -> Search<Worth> {
        match unfinished_after(position, played) {
            Ok(next) => Ok(self.solve(&next)?.worth.one_move_earlier()),
            Err(worth) => Ok(worth),
        }
    }

    /// The worth of `played`, if it wins or loses within `horizon` plies.
    pub fn glance(
        &mut self,
        position: &Position,
        played: Move,
        horizon: u8,
    ) -> Search<Option<Worth>> {
        let next = match unfinished_after(position, played) {
            Ok(next) => next,
            Err(worth) => return Ok(Some(worth).filter(|worth| worth.value == Value::Win)),
        };
        for plies in 1..horizon {
            if self.within(&next, plies)?.is_some() == (plies % 2 == 1) {
                let value = if plies % 2 == 1 { Value::Loss } else { Value::Win };
                return Ok(Some(Worth { value, plies: Some(plies + 1) }));
            }
        }
        Ok(None)
    }

    fn successful_move(&mut self, position: &Position, attacks: bool) -> Search<Option<Move>> {
        let ply = with_state!(position, |state| successful_ply(
            &mut self.searcher,
            state,
            attacks,
            self.shuffle
        ))?;
        Ok(ply.and_then(|ply| state::to_move(position, ply)))
    }

    /// For odd `plies`, a move that wins within them. For even, one that does not lose within them.
    fn within(&mut self, position: &Position, plies: u8) -> Search<Option<Move>> {
        let plies = u32::from(plies);
        let ply = with_state!(position, |state| match state.options() {
            options if plies == 1 || options.wins_outright() => {
                Ok(options.wins.iter().chain(options.forks.iter().filter(|_| plies > 1)).next())
            }
            options if plies.is_multiple_of(2) => self.searcher.defence(state, options, plies),
            _ if gaps(position) < 3 => Ok(None),
            options => self.searcher.winning_ply(state, options, plies),
        })?;
        Ok(ply.and_then(|ply| state::to_move(position, ply)))
    }

    /// Looks two plies further each time, until the end comes into view.
    fn with_distance(
        &mut self,
        position: &Position,
        value: Value,
        proved: Option<Move>,
    ) -> Search<Solution> {
        let mut best = proved.or_else(|| position.legal_moves().next()).ok_or(super::GaveUp)?;
        let steps = if is_small(position) { u64::MAX } else { DISTANCE_STEPS };
        let shortest = if value == Value::Win { 1 } else { 2 };
        let plies = self.spending(steps, |solver| {
            for plies in (shortest..=gaps(position)).step_by(2) {
                // No need to search again for what has been proved already.
                if plies + 2 > gaps(position) {
                    return Ok(plies);
                }
                let found = solver.within(position, plies)?;
                best = found.unwrap_or(best);
                if found.is_some() == (value == Value::Win) {
                    return Ok(plies);
                }
            }
            Err(super::GaveUp)
        });
        // A small position promises its distance, so there an interruption leaves it unsolved.
        let plies = if is_small(position) { Some(plies?) } else { plies.ok() };
        Ok(Solution { worth: Worth { value, plies }, best })
    }
}

/// The position after a legal move, or the move's worth if it ends the game.
fn unfinished_after(position: &Position, played: Move) -> Result<Position, Worth> {
    let next = position.play(played).expect("the solver is asked about legal moves only");
    match next.outcome() {
        None => Ok(next),
        Some(Outcome::Win(_)) => Err(Worth { value: Value::Win, plies: Some(1) }),
        Some(Outcome::Draw) => Err(Worth { value: Value::Draw, plies: Some(1) }),
    }
}
