//! Turns what the coach has to say into notes and marks on the board.

use numtac::{Move, Square};
use ratatui::style::Style;
use ratatui::text::Line;

use super::board::BoardWidget;
use crate::coach::{BoardLine, Highlight, LineDirection, MoveDescriber, winning_moves};
use crate::tui::layout::Grid;
use crate::tui::theme::{self, PLAIN};

/// A line of text in an empty square. A square shows as many of its notes as it has room for.
pub struct Note {
    pub square: Square,
    pub line: Line<'static>,
}

impl Note {
    pub fn new(square: Square, text: impl Into<String>, style: Style) -> Self {
        Self { square, line: Line::styled(text.into(), style) }
    }
}

/// A move that has not been played, shown as a dashed piece over its square.
#[derive(Clone, Copy)]
pub struct Preview {
    pub next: Move,
    /// Whether a 1 has been typed that could still become 10 to 16.
    pub awaits_digit: bool,
    /// A word in the piece's bottom edge.
    pub caption: &'static str,
}

impl Preview {
    pub fn of(next: Move) -> Self {
        Self { next, awaits_digit: false, caption: "" }
    }
}

impl BoardWidget {
    /// Marks the lines, replies and threats that a sentence of the coach speaks of.
    pub fn show_highlights(&mut self, highlights: &[Highlight]) {
        for highlight in highlights {
            match highlight {
                &Highlight::Line(line, owner) => {
                    self.marked_lines.push((line, theme::player(owner)))
                }
                &Highlight::Reply(reply) => {
                    self.preview = Some(Preview { caption: "reply", ..Preview::of(reply) })
                }
                &Highlight::LaterReply(reply) => {
                    let text = self.grid.fitting(&[format!("then {}", reply.mark()), "!".into()]);
                    let style = theme::player(reply.mark().player());
                    self.notes.retain(|note| note.square != reply.square());
                    self.notes.push(Note::new(reply.square(), text, style));
                }
                &Highlight::Threat(winning) => self.show_winning_moves(&[winning]),
                Highlight::LosingMoves(moves) => {
                    let describer = MoveDescriber::new(self.position.mode());
                    for on_one_square in moves.chunk_by(|a, b| a.0.square() == b.0.square()) {
                        self.notes.extend(trap_notes(on_one_square, &self.grid, &describer));
                    }
                }
            }
        }
    }

    /// Labels each square that completes a line with the number that it needs.
    pub fn show_cues(&mut self) {
        self.show_winning_moves(&winning_moves(&self.position));
    }

    fn show_winning_moves(&mut self, moves: &[Move]) {
        for square in self.position.mode().squares() {
            let here: Vec<Move> =
                moves.iter().copied().filter(|win| win.square() == square).collect();
            self.notes.extend(needs_notes(square, &here, &self.grid));
        }
    }
}

/// Returns `needs 8` for each of `wins`. A square of one line gets only a `!`, since a digit there
/// would pass for a placed number.
fn needs_notes(square: Square, wins: &[Move], grid: &Grid) -> Vec<Note> {
    let note = |win: &Move| {
        let text =
            if grid.square.height > 1 { format!("needs {}", win.mark()) } else { "!".into() };
        Note::new(square, text, theme::player(win.mark().player()))
    };
    wins.iter().map(note).collect()
}

/// Returns the notes for a square on which moves give lines away: `gives away` over `top row`, or,
/// where the numbers give different lines, `2 4: top row` for each.
fn trap_notes(
    losing_moves: &[(Move, BoardLine)],
    grid: &Grid,
    describer: &MoveDescriber,
) -> Vec<Note> {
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
        return vec![note(lines.iter().map(|line| sign(line)).collect(), style)];
    }
    let entry = |&line: &BoardLine| {
        let giving = losing_moves
            .iter()
            .filter(|losing_move| losing_move.1 == line)
            .map(|(reply, _)| reply.mark().to_string());
        let marks = giving.collect::<Vec<_>>().join(" ");
        let [name, kind] = names(line, describer);
        let sign = sign(line);
        let wordings = match lines.len() {
            1 => vec![name, kind],
            _ => vec![format!("{marks}: {name}"), format!("{marks}: {sign}"), name, sign.into()],
        };
        note(grid.fitting(&wordings), style)
    };
    let heading = (lines.len() < grid.square.height.into())
        .then(|| note(grid.fitting(&["gives away".into(), "loses to".into()]), PLAIN));
    heading.into_iter().chain(lines.iter().map(entry)).collect()
}

/// Returns a short name for `line`, and a shorter one for its kind.
fn names(line: BoardLine, describer: &MoveDescriber) -> [String; 2] {
    let kind = match LineDirection::of(line) {
        LineDirection::Row(_) => "row",
        LineDirection::Column(_) => "column",
        LineDirection::Falling | LineDirection::Rising => {
            return [format!("diagonal {}", sign(line)), "diagonal".into()];
        }
    };
    [describer.describe_line(line).trim_start_matches("the ").into(), format!("this {kind}")]
}

fn sign(line: BoardLine) -> &'static str {
    match LineDirection::of(line) {
        LineDirection::Row(_) => "─",
        LineDirection::Column(_) => "│",
        LineDirection::Falling => "╲",
        LineDirection::Rising => "╱",
    }
}
