//! Draws the number picker.

use numtac::{Mark, Player, Position};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::clickable_line::ClickableLine;
use super::key_bar;
use super::label::Label;
use super::piece::{Piece, PieceSize, PieceState};
use super::sidebar_block::SidebarBlock;
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::layout::{Sidebar, last_line};
use crate::tui::move_input::MoveInput;
use crate::tui::theme::{self, FAINT};
use crate::tui::{text, words};

/// The height of two rows of framed pieces, which are allowed if they take half the sidebar at most.
const MIN_PIECES_HEIGHT: u16 = 6;
/// The rows that the pieces leave to the picker's frame, the other hand, the score and the moves.
const OTHER_ROWS: u16 = 18;
/// The width of `Player 1: `.
const MIN_LABEL_WIDTH: usize = 10;

/// The odd/even number picker: the mover's numbers as pieces, and a line for the opponent's.
pub struct NumberPicker<'a> {
    pub position: Position,
    /// The mover's name, and the opponent's.
    pub names: [&'a str; 2],
    /// The move that is being made, or `None` when the mover is not at this keyboard.
    pub input: Option<&'a MoveInput>,
    /// The whole sidebar, whose size decides that of the pieces.
    pub sidebar: Sidebar,
}

/// How the pieces of a hand are set out in rows.
struct Arrangement {
    piece: PieceSize,
    columns: u16,
    rows: u16,
    /// The cells between two pieces of a row.
    gap: u16,
}

impl StatefulWidget for NumberPicker<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let block = self.block();
        let content = block.centred_content(area, self.content_height());
        block.render(area, buf);

        let arrangement = self.arrangement();
        for (mark, index) in self.position.mode().marks(self.mover()).zip(0..) {
            let place = arrangement.place(index, content);
            let piece = self.piece(mark, arrangement.piece);
            if piece.state != PieceState::Played && self.input.is_some() {
                clicks.add(place, Action::Pick(mark));
            }
            piece.render(place, buf);
        }
        let taken = arrangement.height();
        let below =
            Rect { y: content.y + taken, height: content.height.saturating_sub(taken), ..content };
        Label::centred(self.other_hand()).render(below, buf);

        let keys = self.keys();
        let bottom_edge = last_line(area).inner(Margin::new(1, 0));
        if self.sidebar.boxed && self.input.is_some() && keys.width() <= bottom_edge.width {
            keys.centred().render(bottom_edge, buf, clicks);
        }
    }
}

impl NumberPicker<'_> {
    /// Returns the rows that the picker needs, with its box.
    pub fn height(&self) -> u16 {
        self.block().edges() + self.content_height()
    }

    fn content_height(&self) -> u16 {
        self.arrangement().height() + self.other_hand().len() as u16
    }

    fn mover(&self) -> Player {
        self.position.turn().unwrap_or(Player::One)
    }

    /// Returns the box, titled with the longest wording that fits. The name is cut last.
    fn block(&self) -> SidebarBlock {
        let name = self.names[0];
        let marks = words::marks(self.position.mode(), self.mover());
        let side = if name == marks { String::new() } else { format!(" · {marks}") };
        let wordings = [format!("{name} to play{side}"), format!("{name}{side}")];
        let title = wordings.into_iter().find(|it| it.width() < self.sidebar.area.width.into());
        SidebarBlock::with_banner(
            title.unwrap_or(name.into()),
            theme::player(self.mover()),
            self.sidebar,
        )
    }

    /// Sets the pieces out. Player 1's hand decides their size, so nothing moves between turns.
    fn arrangement(&self) -> Arrangement {
        let mode = self.position.mode();
        let width = self.sidebar.inner_width();
        let largest_hand = mode.marks(Player::One).count() as u16;
        let rows_for = |size: Size| largest_hand.div_ceil((width / size.width).max(1));
        let room = self.sidebar.area.height.saturating_sub(OTHER_ROWS).max(MIN_PIECES_HEIGHT);
        let fits = |size: Size| {
            self.sidebar.area.height >= 2 * MIN_PIECES_HEIGHT
                && size.width <= width
                && rows_for(size) * size.height <= room
        };
        let piece = PieceSize::largest(mode, self.sidebar.ascii, fits);
        let hand = mode.marks(self.mover()).count() as u16;
        let columns = hand.div_ceil(rows_for(piece.outer));
        let gap = u16::from(columns * (piece.outer.width + 1) <= width);
        Arrangement { piece, columns, rows: hand.div_ceil(columns), gap }
    }

    fn piece(&self, mark: Mark, size: PieceSize) -> Piece {
        let is_held = self.position.hand(mark.player()).any(|held| held == mark);
        let picked =
            self.input.filter(|it| !it.awaits_digit).and_then(|it| it.picked(&self.position));
        let (state, style) = match (is_held, picked == Some(mark)) {
            (false, _) => (PieceState::Played, FAINT),
            (true, false) => (PieceState::InHand, theme::player(mark.player())),
            (true, true) => (PieceState::Picked, theme::player(mark.player())),
        };
        Piece { size, text: mark.to_string(), state, style, caption: "" }
    }

    /// Lists the opponent's numbers, in as many lines as a full hand takes, so the score stays put.
    fn other_hand(&self) -> Vec<Line<'static>> {
        let mode = self.position.mode();
        let opponent = self.mover().other();
        let held = listed(self.position.hand(opponent));
        if mode.target().is_none() || held.is_empty() {
            return Vec::new();
        }
        let width = usize::from(self.sidebar.inner_width()) - 1;
        let full_width =
            listed(mode.marks(Player::One)).len().max(listed(mode.marks(Player::Two)).len());
        let label =
            |room: usize| Span::styled(format!("{}: ", text::cut(self.names[1], room - 2)), FAINT);
        let style = theme::player(opponent).not_bold();
        let mut lines = match width.checked_sub(full_width) {
            Some(room @ MIN_LABEL_WIDTH..) => {
                vec![Line::from(vec![label(room), Span::styled(held, style)])]
            }
            Some(_) if self.sidebar.boxed => vec![label(width).into(), Line::styled(held, style)],
            _ => text::wrap(&held, width as u16, style.dim()),
        };
        lines.resize(lines.len().max(full_width.div_ceil(width)), Line::default());
        lines
    }

    /// Returns the keys for the bottom edge of the box.
    fn keys(&self) -> ClickableLine {
        let keys: &[_] = match self.position.mode().target() {
            Some(_) => &[MoveInput::PICK, MoveInput::PLACE],
            None => &[MoveInput::PLACE],
        };
        let mut line = ClickableLine::default();
        line.push(" ");
        line.append(key_bar::entries(keys));
        line.push(" ");
        line
    }
}

impl Arrangement {
    fn height(&self) -> u16 {
        self.rows * self.piece.outer.height
    }

    /// Returns the place of the piece at `index`, when the hand is centred at the top of `area`.
    fn place(&self, index: u16, area: Rect) -> Rect {
        let Size { width, height } = self.piece.outer;
        let row_width = self.columns * (width + self.gap) - self.gap;
        let left = area.x + area.width.saturating_sub(row_width) / 2;
        let x = left + index % self.columns * (width + self.gap);
        let y = area.y + index / self.columns * height;
        Rect::new(x, y, width, height)
    }
}

fn listed(marks: impl Iterator<Item = Mark>) -> String {
    marks.map(|mark| mark.to_string()).collect::<Vec<_>>().join(" ")
}
