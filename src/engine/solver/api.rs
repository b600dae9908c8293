//! Offers the solver to users of the library.

use std::error::Error;
use std::fmt;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::limit::{Limit, SearchAborted};
use super::parallel;
use super::prover::Prover;
use super::rating::{Rating, Solution};
use crate::engine::rules::{Move, MoveError, Position};

/// Proves what positions and moves are worth, and plays as the computer does.
///
/// A 3×3 position takes a millisecond at most. Rating all moves of an early 4×4 position can
/// take a second, on up to four threads.
///
/// ```
/// use std::time::Duration;
/// use numtac::{Mode, Position, Solver, Value};
///
/// let solver = Solver::new().time_limit(Duration::from_secs(60));
/// let openings = solver.rate_moves(&Position::new(Mode::Numerical))?;
/// let wins = openings.iter().filter(|(_, rating)| rating.value() == Value::Win);
/// assert_eq!((wins.count(), openings.len()), (16, 45));
/// # Ok::<(), numtac::SolveError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    time_limit: Option<Duration>,
    cancelled: Option<Arc<AtomicBool>>,
    ignores_book: bool,
}

impl Solver {
    /// Returns a solver that takes as long as a proof needs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets a time limit. Each question fails with [`SolveError::OutOfTime`] once it has taken this
    /// long.
    #[must_use]
    pub fn time_limit(self, time: Duration) -> Self {
        Self { time_limit: Some(time), ..self }
    }

    /// Sets a flag that stops the solver. Questions fail with [`SolveError::Cancelled`] as soon as
    /// any thread sets it.
    #[must_use]
    pub fn cancel_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancelled: Some(flag), ..self }
    }

    /// Proves everything live, instead of looking up 4×4 positions of up to three marks in the
    /// opening book. The answers are the same.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self { ignores_book: true, ..self }
    }

    /// Returns what `position` is worth to the player to move, and a best move.
    ///
    /// # Errors
    ///
    /// The game is over, time ran out, or the search was cancelled.
    pub fn solve(&self, position: &Position) -> Result<Solution, SolveError> {
        Ok(parallel::solve(position, self.limit_for(position)?)?)
    }

    /// Returns what `next` is worth to the player who makes it.
    ///
    /// # Errors
    ///
    /// The move is illegal, or as for [`Solver::solve`].
    pub fn rate(&self, position: &Position, next: Move) -> Result<Rating, SolveError> {
        let limit = self.limit_for(position)?;
        position.play(next).map_err(SolveError::Illegal)?;
        Ok(Prover::new(position, limit).rate(position, next)?)
    }

    /// Returns every legal move with its rating, in the order of [`Position::legal_moves`].
    ///
    /// # Errors
    ///
    /// As for [`Solver::solve`].
    pub fn rate_moves(&self, position: &Position) -> Result<Vec<(Move, Rating)>, SolveError> {
        let rated = Mutex::new(Vec::new());
        self.rate_each(position, |next, rating| rated.lock().unwrap().push((next, rating)))?;
        let mut rated = rated.into_inner().unwrap();
        rated.sort_by_key(|(next, _)| {
            (next.square().row(), next.square().col(), next.mark().number())
        });
        Ok(rated)
    }

    /// Rates every move as [`Solver::rate_moves`] does, but `report` hears each rating as soon as
    /// it is proved, in any order and from any thread.
    ///
    /// # Errors
    ///
    /// As for [`Solver::solve`]. What has been reported by then stands.
    pub fn rate_each(
        &self,
        position: &Position,
        report: impl Fn(Move, Rating) + Sync,
    ) -> Result<(), SolveError> {
        self.rate_in_steps(position, |next, rating| {
            if rating.plies.is_some() {
                report(next, rating);
            }
        })
    }

    /// Rates every move as [`Solver::rate_each`] does, but `report` first hears the value of every
    /// move. It hears a move again if its distance took longer.
    ///
    /// # Errors
    ///
    /// As for [`Solver::rate_each`].
    pub fn rate_in_steps(
        &self,
        position: &Position,
        report: impl Fn(Move, Rating) + Sync,
    ) -> Result<(), SolveError> {
        Ok(parallel::rate_moves(position, self.limit_for(position)?, &report)?)
    }

    /// Starts the clock for one question about `position`.
    pub(crate) fn limit_for(&self, position: &Position) -> Result<Limit<'_>, SolveError> {
        position.turn().ok_or(SolveError::GameOver)?;
        let deadline = self.time_limit.and_then(|time| Instant::now().checked_add(time));
        let limit = Limit {
            deadline,
            cancelled: self.cancelled.as_deref(),
            allows_book: !self.ignores_book,
        };
        limit.check()?;
        Ok(limit)
    }
}

/// Why the solver has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The position has no moves. [`Position::outcome`] tells how the game ended.
    GameOver,
    /// The move that was asked about cannot be played.
    Illegal(MoveError),
    /// The time limit has passed.
    OutOfTime,
    /// The cancel flag is set.
    Cancelled,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => MoveError::GameOver.fmt(f),
            Self::Illegal(reason) => reason.fmt(f),
            Self::OutOfTime => write!(f, "The search ran out of time"),
            Self::Cancelled => write!(f, "The search was cancelled"),
        }
    }
}

impl Error for SolveError {}

#[doc(hidden)]
impl From<SearchAborted> for SolveError {
    fn from(reason: SearchAborted) -> Self {
        match reason {
            SearchAborted::Cancelled => Self::Cancelled,
            SearchAborted::OutOfTime => Self::OutOfTime,
        }
    }
}
