//! Prints line mode's boards for reading by eye or by ear.

use numtac::Record;

use super::speech;
use crate::coach::{MoveDescriber, SquareNames};

/// Whether boards are drawn or put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardStyle {
    Drawn,
    /// Nothing rests on punctuation or on where it stands in its line.
    Spoken,
}

impl BoardStyle {
    /// Adapts `describer` to line mode, which asks for rows and columns in every game, and so never
    /// names a square by its digit.
    pub(super) fn describer(self, describer: MoveDescriber) -> MoveDescriber {
        describer.with_square_names(match self {
            Self::Drawn => SquareNames::Pairs,
            Self::Spoken => SquareNames::Spoken,
        })
    }

    /// Returns the board in this style, after an empty line.
    pub(super) fn board(self, record: &Record, describer: &MoveDescriber) -> String {
        match self {
            Self::Drawn => format!("\n{}", record.position().board().drawing()),
            Self::Spoken => format!("\n{}", speech::board(record, describer)),
        }
    }

    pub(super) fn title(self, title: &str) -> String {
        let rule = "-".repeat(title.len());
        match self {
            Self::Drawn => format!("{rule}\n{title}\n{rule}"),
            Self::Spoken => title.into(),
        }
    }
}
