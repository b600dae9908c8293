//! Labels at the ends of lines: what a nearly full line needs, and what a winning one makes.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::BoardView;
use crate::coach::{Line, Need, Slant, needs};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{LONG_MARGIN, Layout, last_line};
use crate::ui::row::Row;
use crate::ui::theme::{self, FAINT, GOOD};

/// The narrowest square that holds `needs 16` in its edge.
const LONG_SQUARE: u16 = 9;

struct Label {
    line: Line,
    text: String,
    style: Style,
}

/// Draws the board with its labels.
pub fn render(mut board: BoardView, shows_needs: bool, layout: &Layout, canvas: &mut Canvas) {
    let position = board.position;
    let is_long = layout.margin.width >= LONG_MARGIN && layout.grid.square.width >= LONG_SQUARE;
    let target = position.mode().target();
    let sum = |line| {
        let text = if is_long { format!("= {}", target?) } else { format!("={}", target?) };
        Some(Label { line, text, style: GOOD })
    };
    let need = |Need { line, mark, .. }| {
        let text =
            mark.map(|mark| if is_long { format!("needs {mark}") } else { format!("+{mark}") });
        let style = mark.map_or(FAINT, |mark| theme::player(mark.player()));
        // In classic a blocked line is plain to see.
        Some(Label { line, text: text.or(target.map(|_| "dead".into()))?, style })
    };
    let labels: Vec<Label> = match position.outcome() {
        Some(_) => position.board().winning_lines().filter_map(sum).collect(),
        None => needs(&position).into_iter().filter(|_| shows_needs).filter_map(need).collect(),
    };
    let diagonals = labels
        .iter()
        .filter(|label| matches!(Slant::of(label.line), Slant::Falling | Slant::Rising));
    board.traced.extend(diagonals.map(|label| (label.line, label.style)));
    board.render(canvas);
    for label in &labels {
        place(label, layout, canvas);
    }
}

fn place(label: &Label, layout: &Layout, canvas: &mut Canvas) {
    let frame = layout.grid.frame(label.line[label.line.len() - 1]);
    let margin = layout.margin;
    let y = match Slant::of(label.line) {
        Slant::Row(_) => frame.y + frame.height / 2,
        Slant::Falling => margin.bottom() - 1,
        Slant::Rising => margin.y,
        Slant::Column(_) => {
            let padding = if label.text.len() + 3 < frame.width.into() { " " } else { "" };
            let row = Row::new(format!("{padding}{}{padding}", label.text), label.style);
            return canvas.centre(&row, last_line(frame));
        }
    };
    let indent = if label.text.len() + 1 < margin.width.into() { " " } else { "" };
    canvas.put(
        &Row::new(format!("{indent}{}", label.text), label.style),
        Rect { y, height: 1, ..margin },
    );
}
