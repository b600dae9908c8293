//! Whether line mode is read by eye or by ear.

use numtac::Record;

use super::speech;
use crate::coach::{MoveDescriber, SquareNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardStyle {
    Drawn,
    /// Nothing rests on punctuation or on where it stands in its line.
    Spoken,
}

impl BoardStyle {
    /// Line mode asks for rows and columns in every game, so it never names a square by its digit.
    pub(super) fn describer(self, describer: MoveDescriber) -> MoveDescriber {
        describer.with_square_names(match self {
            Self::Drawn => SquareNames::Pairs,
            Self::Spoken => SquareNames::Words,
        })
    }

    /// After an empty line.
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
