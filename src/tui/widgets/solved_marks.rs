//! Shows with squares which puzzles were solved, in a row or as a list.

use ratatui::text::{Line, Span};

use super::clickable_list::{ClickableItem, ClickableList};
use crate::puzzle::RatedPuzzle;
use crate::tui::action::Action;
use crate::tui::theme::{BAD, FAINT, GOOD, PLAIN, SELECTED};

/// Returns a square for each of `marks`, and then dots up to `count`.
pub fn in_a_row(marks: &[bool], count: usize) -> Line<'static> {
    let mark_at = |index| marks.get(index).map_or(Span::styled("·", FAINT), |&it| mark(it));
    (0..count).flat_map(|index| [mark_at(index), Span::raw(" ")]).collect()
}

/// Returns a list with each puzzle's square, its idea and its rating. The `selected` one has a
/// pointer if the list `has_focus`.
pub fn list(puzzles: &[(RatedPuzzle, bool)], selected: usize, has_focus: bool) -> ClickableList {
    let item = |(index, (puzzle, is_solved)): (usize, &(RatedPuzzle, bool))| {
        let is_chosen = has_focus && index == selected;
        let (pointer, style) = if is_chosen { ("▸ ", SELECTED) } else { ("  ", PLAIN) };
        let spans = vec![
            Span::raw(pointer),
            mark(*is_solved),
            Span::raw(" "),
            Span::styled(format!(" {:14}", puzzle.entry.idea.title()), style),
            Span::styled(format!("{:5}", puzzle.entry.rating), FAINT),
        ];
        ClickableItem::new(spans, Action::ChoosePuzzle(index))
    };
    ClickableList::new(puzzles.iter().enumerate().map(item), selected).with_cursor(has_focus)
}

fn mark(is_solved: bool) -> Span<'static> {
    if is_solved { Span::styled("■", GOOD) } else { Span::styled("□", BAD) }
}
