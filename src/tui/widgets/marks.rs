//! A day's five as a row of squares.

use crate::puzzle::{FIVE, Sheet, square};
use crate::tui::row::Row;
use crate::tui::theme::{BAD, FAINT, GOOD};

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
