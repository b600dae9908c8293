//! Makes the lines that show, with squares, which puzzles were solved.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::puzzle::{DailyResult, FIVE, RatedPuzzle, result_symbol};
use crate::tui::theme::{BAD, FAINT, GOOD};

/// Returns a mark for each of a day's five, and a dot for those that are still to come.
pub fn of_the_day(result: &DailyResult) -> Line<'static> {
    let mark_at = |index| result.marks.get(index).map_or(Span::styled("·", FAINT), |&it| mark(it));
    (0..FIVE).flat_map(|index| [mark_at(index), Span::raw(" ")]).collect()
}

/// Returns the mark of one puzzle, followed by its idea in `style` and its rating.
pub fn of_a_puzzle(puzzle: &RatedPuzzle, is_solved: bool, style: Style) -> Line<'static> {
    Line::from(vec![
        mark(is_solved),
        Span::raw(" "),
        Span::styled(format!(" {:14}", puzzle.entry.idea.title()), style),
        Span::styled(format!("{:5}", puzzle.entry.rating), FAINT),
    ])
}

fn mark(is_solved: bool) -> Span<'static> {
    Span::styled(result_symbol(is_solved).to_string(), if is_solved { GOOD } else { BAD })
}
