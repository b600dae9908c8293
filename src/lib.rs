//! The rules of Numerical Tic-Tac-Toe and of classic X and O, and a solver for both.
//!
//! | Item | What it is |
//! |---|---|
//! | [`Board`] | A grid that takes marks in any order, and reads them from people's files |
//! | [`Position`] | A board that a legal game has reached. It enforces turns, parity and single use. |
//! | [`Record`] | A start and its moves, with a one-line notation |
//! | [`Solver`] | Values, best moves, and the moves of each computer [`Level`] |
//!
//! With `default-features = false` the library pulls in no terminal, command-line or JSON crate.
//!
//! # A bot
//!
//! This one plays the highest number among its best moves, and beats `hard` as Player 1.
//!
//! ```
//! use numtac::{Level, Mode, Move, Outcome, Player, Position, Record, SolveError, Solver};
//!
//! fn bot(solver: &Solver, position: &Position) -> Result<Move, SolveError> {
//!     let moves = solver.rate_moves(position)?.into_iter();
//!     let best = moves.max_by_key(|(next, rating)| (*rating, next.mark().number()));
//!     best.map(|(next, _)| next).ok_or(SolveError::GameOver)
//! }
//!
//! let (solver, seed) = (Solver::new(), 7);
//! let mut game = Record::new(Position::new(Mode::Numerical));
//! while let Some(turn) = game.position().turn() {
//!     game.play(match turn {
//!         Player::One => bot(&solver, &game.position())?,
//!         Player::Two => solver.choose(&game.position(), Level::Hard, seed)?,
//!     })?;
//! }
//! println!("{game}");
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Player::One)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod engine;
mod import;

pub use engine::levels::Level;
pub use engine::notation::NotationError;
// For the program's seeded puzzles. It is no part of the public library.
#[cfg(feature = "program")]
#[doc(hidden)]
pub use engine::random::Random;
pub use engine::rules::{
    Board, Mark, Mode, Move, MoveError, Outcome, Player, Position, PositionError, Record, Square,
};
#[cfg(feature = "book-maker")]
#[doc(hidden)]
pub use engine::solver::make_book;
pub use engine::solver::{Rating, Solution, SolveError, Solver, Value};
// For the program's coach and its catalogue of puzzles. It is no part of the public library.
#[cfg(feature = "program")]
#[doc(hidden)]
pub use engine::solver::{is_small, symmetric_positions};
// For the program's commands. It is no part of the public library.
#[doc(hidden)]
pub use import::Imported;
pub use import::ReadError;
