//! The number picker: the mover's numbers as pieces in a hand, and a line for the other hand.

use numtac::{Mark, Player, Position};
use ratatui::layout::Size;
use unicode_width::UnicodeWidthStr;

use super::key_bar;
use super::panel::Panel;
use super::piece::{Look, Piece};
use crate::tui::action::Action;
use crate::tui::layout::Sidebar;
use crate::tui::move_input::MoveInput;
use crate::tui::row::{Row, wrap};
use crate::tui::theme::{self, FAINT, PLAIN};
use crate::tui::{text, words};

pub const WAITING_ONE: &str = "1_";
/// Two rows of framed pieces are allowed wherever they take half of the sidebar at most.
const MIN_HEIGHT: u16 = 6;
/// What the picker leaves to its own frame, the other hand, the score and the moves.
const OTHER_ROWS: u16 = 18;
/// Room for `Player 1: `.
const MIN_LABEL: usize = 10;

pub struct Hand<'a> {
    pub position: Position,
    /// The mover's name, and the opponent's.
    pub names: [&'a str; 2],
    /// `None` when the mover is not at this keyboard.
    pub input: Option<&'a MoveInput>,
}

impl Hand<'_> {
    pub fn panel(&self, sidebar: Sidebar) -> Panel {
        let mode = self.position.mode();
        let mover = self.position.turn().unwrap_or(Player::One);
        let mut rows = self.pieces(mover, sidebar);
        if mode.target().is_some() && self.position.hand(mover.other()).next().is_some() {
            rows.extend(self.other_hand(mover.other(), sidebar));
        }
        let keys = [MoveInput::PICK, MoveInput::PLACE];
        let keys =
            keys.iter().skip(mode.target().is_none().into()).filter(|_| self.input.is_some());
        Panel {
            title: self.title(mover, sidebar.area.width.into()),
            banner: Some(theme::player(mover)),
            rows,
            footer: padded(key_bar::entries(keys)),
            ..Panel::default()
        }
    }

    /// The longest wording that fits. The name is cut last.
    fn title(&self, mover: Player, width: usize) -> String {
        let name = self.names[0];
        let marks = words::marks(self.position.mode(), mover);
        let side = if name == marks { String::new() } else { format!(" · {marks}") };
        let wordings = [format!("{name} to play{side}"), format!("{name}{side}")];
        wordings.into_iter().find(|it| it.width() < width).unwrap_or_else(|| name.into())
    }

    /// Player 1's hand sets the size and the rows, so that nothing moves from turn to turn.
    fn pieces(&self, mover: Player, sidebar: Sidebar) -> Vec<Row> {
        let mode = self.position.mode();
        let width = sidebar.inner_width();
        let most = mode.marks(Player::One).count() as u16;
        let rows_for = |size: Size| most.div_ceil((width / size.width).max(1));
        let room = sidebar.area.height.saturating_sub(OTHER_ROWS).max(MIN_HEIGHT);
        let fits = |size: Size| {
            sidebar.area.height >= 2 * MIN_HEIGHT
                && size.width <= width
                && rows_for(size) * size.height <= room
        };
        let piece = Piece::largest(mode, sidebar.ascii, fits);
        let row_count = rows_for(piece.size);
        let marks: Vec<Mark> = mode.marks(mover).collect();
        let per_row = marks.len().div_ceil(row_count.into());
        let gap = if per_row as u16 * (piece.size.width + 1) <= width { " " } else { "" };
        let row_of = |marks: &[Mark]| {
            let pieces: Vec<Vec<Row>> = marks.iter().map(|&mark| self.piece(piece, mark)).collect();
            let line = |line: usize| {
                let parts = pieces.iter().map(|rows| rows[line].clone());
                let joined = parts.reduce(|left, right| left.then(gap, PLAIN).join(right));
                joined.unwrap_or_default()
            };
            (0..pieces[0].len()).map(line).collect::<Vec<_>>()
        };
        let rows: Vec<Row> = marks.chunks(per_row).flat_map(row_of).collect();
        // A last row that is not full keeps to the columns.
        let widest = rows.iter().map(Row::width).max().unwrap_or_default();
        let fill = |row: Row| {
            let rest = " ".repeat((widest - row.width()).into());
            sidebar.centre(row.then(rest, PLAIN))
        };
        rows.into_iter().map(fill).collect()
    }

    fn piece(&self, piece: Piece, mark: Mark) -> Vec<Row> {
        let is_held = self.position.hand(mark.player()).any(|held| held == mark);
        let picked =
            self.input.filter(|it| !it.awaits_digit).and_then(|it| it.picked(&self.position));
        let (look, style) = match (is_held, picked == Some(mark)) {
            (false, _) => (Look::Played, FAINT),
            (true, false) => (Look::InHand, theme::player(mark.player())),
            (true, true) => (Look::Picked, theme::player(mark.player())),
        };
        let rows = piece.rows(&mark.to_string(), look, style, "");
        let click = (is_held && self.input.is_some()).then_some(Action::Pick(mark));
        rows.into_iter().map(|row| row.on_click(click)).collect()
    }

    /// Its rows are those of a full hand, or a shrinking one would pull the score up.
    fn other_hand(&self, player: Player, sidebar: Sidebar) -> Vec<Row> {
        let width = usize::from(sidebar.inner_width()) - 1;
        let held = listed(self.position.hand(player));
        let full =
            [Player::One, Player::Two].map(|it| listed(self.position.mode().marks(it)).len());
        let full = full[0].max(full[1]);
        let label =
            |room: usize| Row::new(format!("{}: ", text::cut(self.names[1], room - 2)), FAINT);
        let style = theme::player(player).not_bold();
        let mut rows = match width.checked_sub(full) {
            Some(room @ MIN_LABEL..) => vec![label(room).then(held, style)],
            Some(_) if sidebar.boxed => vec![label(width), Row::new(held, style)],
            _ => wrap(&held, width as u16, style.dim()),
        };
        rows.resize(rows.len().max(full.div_ceil(width)), Row::default());
        rows.into_iter().map(|row| sidebar.centre(row)).collect()
    }
}

fn listed(marks: impl Iterator<Item = Mark>) -> String {
    marks.map(|mark| mark.to_string()).collect::<Vec<_>>().join(" ")
}

/// Keeps `row` clear of the line that it is drawn on.
fn padded(row: Row) -> Row {
    if row.width() == 0 { row } else { Row::new(" ", PLAIN).join(row).then(" ", PLAIN) }
}
