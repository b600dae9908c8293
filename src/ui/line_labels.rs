//! Labels at the ends of lines: what a nearly full line needs, and what a winning one makes.

use numtac::{Mark, Player, Position, Square};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::layout::{Layout, last_line};
use super::row::Row;
use super::theme::{self, FAINT, GOOD};

/// The narrowest margin and square that hold the long wording.
const LONG_MARGIN: u16 = 11;
const LONG_FRAME: u16 = 11;

struct Label {
    long: String,
    short: String,
    style: Style,
}

pub fn render(position: &Position, shows_needs: bool, layout: &Layout, canvas: &mut Canvas) {
    for line in position.mode().lines() {
        let label = match position.outcome() {
            Some(_) => sum(position, line),
            None => need(position, line).filter(|_| shows_needs),
        };
        if let Some(label) = label {
            place(&label, line, layout, canvas);
        }
    }
}

fn sum(position: &Position, line: &[Square]) -> Option<Label> {
    let wins = position.board().winning_lines().any(|winning| winning == line);
    let target = position.mode().target().filter(|_| wins)?;
    Some(Label { long: format!("= {target}"), short: format!("={target}"), style: GOOD })
}

fn need(position: &Position, line: &[Square]) -> Option<Label> {
    let board = *position.board();
    let [gap] =
        line.iter().copied().filter(|&square| board.is_empty(square)).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let completes = |mark: &Mark| {
        let mut filled = board;
        filled.put(gap, *mark).is_ok() && filled.winning_lines().any(|winning| winning == line)
    };
    let mut unused = position.hand(Player::One).chain(position.hand(Player::Two));
    match unused.find(completes) {
        Some(mark) => Some(Label {
            long: format!("needs {mark}"),
            short: format!("+{mark}"),
            style: theme::player(mark.player()),
        }),
        // In classic a blocked line is plain to see.
        None => position.mode().target().map(|_| Label {
            long: "dead".into(),
            short: "×".into(),
            style: FAINT,
        }),
    }
}

fn place(label: &Label, line: &[Square], layout: &Layout, canvas: &mut Canvas) {
    let (first, last) = (line[0], line[line.len() - 1]);
    let (frame, margin) = (layout.grid.frame(last), layout.margin);
    if first.col() == last.col() {
        let text = if frame.width >= LONG_FRAME { &label.long } else { &label.short };
        let padding = if text.len() + 3 < frame.width.into() { " " } else { "" };
        let row = Row::new(format!("{padding}{text}{padding}"), label.style);
        return canvas.centre(&row, last_line(frame));
    }
    let (y, pointer) = if first.row() == last.row() {
        (frame.y + frame.height / 2, "")
    } else if first.col() < last.col() {
        (margin.bottom() - 1, "↘")
    } else {
        (margin.y, "↗")
    };
    let text = match (margin.width >= LONG_MARGIN, pointer) {
        (true, _) => format!("{pointer} {}", label.long),
        (false, "") => format!(" {}", label.short),
        (false, _) => format!("{pointer}{}", label.short),
    };
    canvas.put(&Row::new(text, label.style), Rect { y, height: 1, ..margin });
}
