//! A day's five as a row of squares.

use crate::progress::{Sheet, square};
use crate::puzzle::FIVE;
use crate::ui::row::Row;
use crate::ui::theme::{BAD, FAINT, GOOD};

pub fn row(sheet: &Sheet) -> Row {
    (0..FIVE).map(|index| mark(sheet.marks.get(index).copied()).then(" ", FAINT)).collect()
}

/// `None` is a puzzle that is still to come.
pub fn mark(is_solved: Option<bool>) -> Row {
    match is_solved {
        Some(is_solved) => Row::new(square(is_solved), if is_solved { GOOD } else { BAD }),
        None => Row::new("·", FAINT),
    }
}
