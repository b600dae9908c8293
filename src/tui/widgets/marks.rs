//! Whether puzzles were solved, as squares.

use ratatui::style::Style;

use crate::puzzle::{DailyResult, FIVE, RatedPuzzle, result_symbol};
use crate::tui::row::Row;
use crate::tui::theme::{BAD, FAINT, GOOD, PLAIN};

pub fn row(result: &DailyResult) -> Row {
    (0..FIVE).map(|index| mark(result.marks.get(index).copied()).then(" ", FAINT)).collect()
}

/// With its idea, in `style`, and its rating.
pub fn puzzle(puzzle: &RatedPuzzle, is_solved: bool, style: Style) -> Row {
    let idea = format!(" {:14}", puzzle.entry.idea.title());
    mark(Some(is_solved))
        .then(" ", PLAIN)
        .then(idea, style)
        .then(format!("{:5}", puzzle.entry.rating), FAINT)
}

/// `None` is a puzzle that is still to come.
fn mark(is_solved: Option<bool>) -> Row {
    match is_solved {
        Some(is_solved) => Row::new(result_symbol(is_solved), if is_solved { GOOD } else { BAD }),
        None => Row::new("·", FAINT),
    }
}
