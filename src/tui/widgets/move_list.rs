//! Draws the list of moves.

use numtac::Record;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use super::sidebar_block::titled_block;
use crate::coach::{MoveDescriber, SquareNames};
use crate::game::move_number;
use crate::modes;
use crate::tui::layout::Sidebar;
use crate::tui::text;
use crate::tui::theme::{self, FAINT};

const MAX_COLUMNS: usize = 2;

/// A widget for the moves of a game, in two columns if one would not hold them all.
#[derive(Clone, Copy)]
pub struct MoveList<'a> {
    pub record: &'a Record,
}

impl Widget for MoveList<'_> {
    /// Renders the latest moves, unless there is no room for even one.
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = titled_block("Moves");
        let inner = block.inner(area);
        if inner.is_empty() {
            return;
        }
        let columns = self.columns(inner);
        let column_width = usize::from(inner.width) / columns;
        let is_numbered = columns == 1 || column_width >= self.number_width() + self.move_width();
        let steps: Vec<usize> = (1..=self.record.moves().len()).collect();
        let line = |steps: &[usize]| -> Line {
            steps.iter().flat_map(|&step| self.entry(step, is_numbered)).collect()
        };
        let list = List::new(steps.chunks(columns).map(line)).block(block);
        let mut at_the_end = ListState::default().with_selected(list.len().checked_sub(1));
        StatefulWidget::render(list, area, buf, &mut at_the_end);
    }
}

impl MoveList<'_> {
    /// Divides `sidebar` into areas for a top box, the scoreboard and this list, given the heights
    /// of the first two. What the longest possible list would leave empty goes to the top box.
    pub fn areas_under(self, top_height: u16, score_height: u16, sidebar: Sidebar) -> [Rect; 3] {
        if !sidebar.boxed {
            let (top, rest) = sidebar.split(top_height);
            return [top, rest.area, Rect::ZERO];
        }
        let free = sidebar.area.height.saturating_sub(top_height + score_height + 2);
        let inner = Rect::new(0, 0, sidebar.inner_width(), free);
        let longest = self.most_moves().div_ceil(self.columns(inner)) as u16;
        let padding = free.saturating_sub(longest) / 2;
        let (top, rest) = sidebar.split(top_height + 2 * padding);
        let (score, rest) = rest.split(score_height);
        [top, score, rest.area]
    }

    /// Returns the move at `step`, counted from 1, and before it its number if `is_numbered`.
    /// All entries are equally wide.
    pub fn entry(self, step: usize, is_numbered: bool) -> Line<'static> {
        let mut entry = Line::default();
        if is_numbered {
            let number = format!("{}.", move_number(&self.record.positions()[step]));
            entry.push_span(Span::styled(format!("{number:>0$}", self.number_width()), FAINT));
        }
        let played = self.record.moves()[step - 1];
        let mode = self.record.start().mode();
        let has_digits = modes::info(mode).has_square_keys;
        let squares = if has_digits { SquareNames::Digits } else { SquareNames::Pairs };
        let words = MoveDescriber::new(mode).with_square_names(squares).describe_move(played);
        let style = theme::player(played.mark().player()).not_bold();
        entry.push_span(Span::styled(text::pad(&format!(" {words}"), self.move_width()), style));
        entry
    }

    fn columns(self, inner: Rect) -> usize {
        let holds_all = usize::from(inner.height) >= self.most_moves();
        let is_narrow = usize::from(inner.width) / MAX_COLUMNS < self.move_width();
        if holds_all || is_narrow { 1 } else { MAX_COLUMNS }
    }

    /// Returns the length of the longest game, which is also the highest number to place.
    fn most_moves(self) -> usize {
        self.record.start().mode().squares().count()
    }

    fn number_width(self) -> usize {
        format!(" {}.", self.most_moves()).len()
    }

    fn move_width(self) -> usize {
        format!(" {} at 0,0 ", self.most_moves()).len()
    }
}
