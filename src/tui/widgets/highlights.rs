//! Shows on the board what the coach has to say.

use numtac::Move;

use super::board::{BoardView, Hover, Note};
use crate::coach::{BoardLine, Highlight, LineDirection};
use crate::tui::layout::Grid;
use crate::tui::theme::{self, PLAIN};

impl BoardView {
    pub fn show(&mut self, highlights: &[Highlight]) {
        for highlight in highlights {
            match highlight {
                &Highlight::Line(line, owner) => self.marked.push((line, theme::player(owner))),
                &Highlight::Reply(reply) => {
                    self.hover = Some(Hover { tag: "reply", ..Hover::of(reply) })
                }
                &Highlight::Threat(winning) => self.note_winning_moves(&[winning]),
                Highlight::LosingMoves(losing_moves) => {
                    let by_square =
                        losing_moves.chunk_by(|one, other| one.0.square() == other.0.square());
                    self.notes.extend(
                        by_square.flat_map(|losing_moves| trap_notes(losing_moves, &self.grid)),
                    );
                }
            }
        }
    }
}

/// `gives away` over `row 1`, or where the numbers give different lines, `2 4: row 1` for each.
fn trap_notes(losing_moves: &[(Move, BoardLine)], grid: &Grid) -> Vec<Note> {
    let (reply, _) = losing_moves[0];
    let style = theme::player(reply.mark().player().other()).not_bold();
    let note = |text: String, style| Note::new(reply.square(), text, style);
    let mut lines: Vec<BoardLine> = Vec::new();
    for &(_, line) in losing_moves {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    if grid.square.height == 1 {
        return vec![note(lines.iter().map(|line| names(line).1).collect(), style)];
    }
    let entry = |&line: &BoardLine| {
        let giving = losing_moves
            .iter()
            .filter(|losing_move| losing_move.1 == line)
            .map(|(reply, _)| reply.mark().to_string());
        let marks = giving.collect::<Vec<_>>().join(" ");
        let (name, sign) = names(line);
        let wordings = match lines.len() {
            1 => vec![name, "diagonal".into()],
            _ => vec![format!("{marks}: {name}"), format!("{marks}: {sign}"), name, sign.into()],
        };
        note(grid.fitting(&wordings), style)
    };
    let heading = (lines.len() < grid.square.height.into())
        .then(|| note(grid.fitting(&["gives away".into(), "loses to".into()]), PLAIN));
    heading.into_iter().chain(lines.iter().map(entry)).collect()
}

/// A short name for `line`, and a sign for its direction.
fn names(line: BoardLine) -> (String, &'static str) {
    match LineDirection::of(line) {
        LineDirection::Row(row) => (format!("row {row}"), "─"),
        LineDirection::Column(col) => (format!("column {col}"), "│"),
        LineDirection::Falling => ("diagonal ╲".into(), "╲"),
        LineDirection::Rising => ("diagonal ╱".into(), "╱"),
    }
}
