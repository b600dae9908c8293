//! Shows on the board what the coach has to say.

use numtac::{Move, Player};
use ratatui::style::Style;

use super::board::{BoardView, Note};
use crate::coach::{Fact, Line, Slant};
use crate::ui::layout::Grid;
use crate::ui::theme::{self, PLAIN};

impl BoardView {
    /// Marks the lines of what a move by `mover` does.
    pub fn mark_facts(&mut self, facts: &[Fact], mover: Player) {
        for fact in facts {
            let owner = if matches!(fact, Fact::Blocks(_) | Fact::Allows(_)) {
                mover.other()
            } else {
                mover
            };
            self.mark_lines(&fact.lines(), theme::player(owner));
        }
    }

    pub fn mark_lines(&mut self, lines: &[Line], style: Style) {
        self.marked.extend(lines.iter().map(|&line| (line, style)));
    }

    /// For the position after a move with these facts: the line that each reply gives away.
    pub fn note_traps(&mut self, facts: &[Fact]) {
        let Some(Fact::Traps(gifts)) = facts.last() else { return };
        // The notes name the lines, and strokes through them would only be in the way.
        self.marked.retain(|(line, _)| gifts.iter().all(|(_, win)| win.line == *line));
        let gifts: Vec<(Move, Line)> =
            gifts.iter().map(|(reply, win)| (*reply, win.line)).collect();
        for on_square in gifts.chunk_by(|one, other| one.0.square() == other.0.square()) {
            self.notes.extend(trap_notes(on_square, &self.grid));
        }
    }
}

/// `gives row 1`, or where the numbers give different lines, `2 4: row 1` for each.
fn trap_notes(gifts: &[(Move, Line)], grid: &Grid) -> Vec<Note> {
    let (reply, _) = gifts[0];
    let style = theme::player(reply.mark().player().other()).not_bold();
    let note = |text: String, style| Note::new(reply.square(), text, style);
    let mut lines: Vec<Line> = Vec::new();
    for &(_, line) in gifts {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    if grid.square.height == 1 {
        return vec![note(lines.iter().map(|line| names(line).1).collect(), style)];
    }
    let entry = |&line: &Line| {
        let giving =
            gifts.iter().filter(|gift| gift.1 == line).map(|(reply, _)| reply.mark().to_string());
        let marks = giving.collect::<Vec<_>>().join(" ");
        let (name, sign) = names(line);
        if lines.len() == 1 {
            return note(name, style);
        }
        note(
            grid.fitting([
                format!("{marks}: {name}"),
                format!("{marks}: {sign}"),
                format!("…: {name}"),
            ]),
            style,
        )
    };
    let heading = (lines.len() < grid.square.height.into()).then(|| note("gives".into(), PLAIN));
    heading.into_iter().chain(lines.iter().map(entry)).collect()
}

/// A short name for `line`, and a sign for its direction.
fn names(line: Line) -> (String, &'static str) {
    match Slant::of(line) {
        Slant::Row(row) => (format!("row {row}"), "─"),
        Slant::Column(col) => (format!("col {col}"), "│"),
        Slant::Falling => ("diag ╲".into(), "╲"),
        Slant::Rising => ("diag ╱".into(), "╱"),
    }
}
