use std::error::Error;
use std::fmt;

use crate::engine::levels::Level;
use crate::engine::rules::{Mode, MoveError, PositionError};

const MAX_QUOTE_LENGTH: usize = 24;

/// Why a text is not a mode, a level, a mark, a square, a move, a position or a record. `Display`
/// names the cause, and escapes control characters.
///
/// ```
/// let error = "numerical: 5 at 1,1; 3 at 0,0".parse::<numtac::Record>().unwrap_err();
/// assert_eq!(error.to_string(), "move 2: Player 2 plays even numbers: 2, 4, 6 or 8");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError(pub(super) NotationErrorKind);

/// The cause of a [`NotationError`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum NotationErrorKind {
    NotAMode(String),
    NotALevel(String),
    NotAMark(String),
    NotASquare(String),
    NotAMove(String),
    NoColon,
    WrongSize(Mode),
    Illegal(MoveError),
    Unreachable(PositionError),
    InMove(usize, Box<NotationErrorKind>),
}

impl fmt::Display for NotationErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAMode(text) => {
                write!(f, "{} is not a mode: the modes are {}", quote(text), names(Mode::ALL))
            }
            Self::NotALevel(text) => {
                write!(f, "{} is not a level: the levels are {}", quote(text), names(Level::ALL))
            }
            Self::NotASquare(text) => write!(f, "{} is not a square such as 0,2", quote(text)),
            Self::NotAMark(text) => write!(f, "{} is not a number, X or O", quote(text)),
            Self::NotAMove(text) => write!(f, "{} is not a move such as 5 at 1,1", quote(text)),
            Self::NoColon => {
                write!(f, "a record starts with its mode and a colon, as in numerical: 5 at 1,1")
            }
            Self::WrongSize(mode) => {
                write!(f, "a {mode} board has {0} rows of {0}, with / between them", mode.size())
            }
            Self::Illegal(reason) => reason.fmt(f),
            Self::Unreachable(reason) => reason.fmt(f),
            Self::InMove(number, fault) => write!(f, "move {number}: {fault}"),
        }
    }
}

fn names(options: &[impl ToString]) -> String {
    options.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

fn quote(text: &str) -> String {
    let start: String = text.chars().take(MAX_QUOTE_LENGTH).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Error for NotationError {}
