//! Where everything goes on the screens that show a board.

use numtac::{Mode, Player, Square};
use ratatui::layout::{Rect, Size};

use super::font::{self, Font};
use super::panel::Sidebar;

pub const MIN_SIZE: Size = Size::new(40, 14);
/// The header, the status and the key bar are this wide where the window allows.
pub const PAGE_WIDTH: u16 = 78;
/// The header, a gap, two lines of status and the key bar.
const OTHER_ROWS: u16 = 5;
const MAX_STATUS_ROWS: u16 = 4;
const BOXED_MIN_HEIGHT: u16 = 13;

/// A square's height, and the font and scale of its mark. From the largest to the smallest.
type SquareKind = (u16, Option<(Font, u16)>);

const SQUARES: &[SquareKind] = &[
    (19, Some((font::LARGE, 4))),
    (15, Some((font::LARGE, 3))),
    (9, Some((font::LARGE, 2))),
    (7, Some((font::LARGE, 1))),
    (5, Some((font::LARGE, 1))),
    (3, Some((font::SMALL, 1))),
];
/// ASCII has no half blocks, so a pixel must fill whole lines.
const ASCII_SQUARES: &[SquareKind] = &[
    (19, Some((font::SMALL, 6))),
    (12, Some((font::SMALL, 4))),
    (7, Some((font::SMALL, 2))),
    (5, Some((font::SMALL, 2))),
    (3, None),
];
const LARGE_SQUARE_MIN_WIDTH: u16 = 9;
const TEXT_SQUARE_WIDTHS: [u16; 2] = [5, 4];

/// What stands beside the board: room for what the lines need, then the panels.
#[derive(Clone, Copy)]
struct Side {
    margin: u16,
    width: u16,
    boxed: bool,
}

const SIDES: [Side; 5] = [
    Side { margin: 11, width: 30, boxed: true },
    Side { margin: 7, width: 30, boxed: true },
    Side { margin: 5, width: 18, boxed: true },
    Side { margin: 5, width: 15, boxed: false },
    Side { margin: 4, width: 14, boxed: false },
];

/// The size and place of the board's squares.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The board with its outer lines.
    pub area: Rect,
    square: Size,
    /// The font and its scale; without one a mark is plain text.
    pub font: Option<(Font, u16)>,
}

impl Grid {
    fn new(mode: Mode, square: Size, font: Option<(Font, u16)>) -> Self {
        let span = |inner: u16| (inner + 1) * mode.size() as u16 + 1;
        Self { area: Rect::new(0, 0, span(square.width), span(square.height)), square, font }
    }

    /// A square with the lines around it, which it shares with its neighbours.
    pub fn frame(&self, square: Square) -> Rect {
        let Size { width, height } = self.square;
        let x = self.area.x + square.col() as u16 * (width + 1);
        let y = self.area.y + square.row() as u16 * (height + 1);
        Rect::new(x, y, width + 2, height + 2)
    }

    /// The first of `wordings` that a square holds with room to spare, or else the last.
    pub fn fitting<const N: usize>(&self, wordings: [String; N]) -> String {
        let fits = |text: &&String| self.square.height > 1 && text.len() < self.square.width.into();
        wordings.iter().find(fits).or(wordings.last()).cloned().unwrap_or_default()
    }

    /// Row numbers stand on the board's edge, but off it where they could pass for marks.
    pub fn gutter(&self) -> u16 {
        u16::from(self.square.height == 1)
    }
}

pub struct Layout {
    pub header: Rect,
    pub grid: Grid,
    /// Right of the board, for labels on its rows and diagonals.
    pub margin: Rect,
    pub sidebar: Sidebar,
    pub status: Rect,
    pub key_bar: Rect,
}

impl Layout {
    /// The roomiest layout that fits `window`, which has at least [`MIN_SIZE`].
    pub fn new(window: Rect, mode: Mode, ascii: bool) -> Self {
        let mut choices = grids(mode, ascii).flat_map(|grid| SIDES.map(|side| (grid, side)));
        choices
            .find_map(|(grid, side)| Self::arrange(window, grid, side))
            .expect("the smallest layout fits")
    }

    fn arrange(window: Rect, mut grid: Grid, side: Side) -> Option<Self> {
        let board = grid.area.as_size();
        let body_width = grid.gutter() + board.width + side.margin + side.width;
        // The gap under the header is the first thing to go.
        let spare = window.height.checked_sub(board.height + OTHER_ROWS - 1)?;
        if body_width > window.width || (side.boxed && board.height < BOXED_MIN_HEIGHT) {
            return None;
        }
        let gap = spare.min(1);
        let status_rows = (2 + spare - gap).min(MAX_STATUS_ROWS);
        let page =
            centred(window, body_width.max(PAGE_WIDTH), board.height + gap + status_rows + 2);
        let body = centred(page, body_width, page.height);
        grid.area = Rect::new(body.x + grid.gutter(), page.y + 1 + gap, board.width, board.height);
        let margin = Rect { x: grid.area.right(), width: side.margin, ..grid.area };
        let rise = if side.boxed { 0 } else { gap };
        let area = Rect::new(margin.right(), margin.y - rise, side.width, board.height + rise);
        Some(Self {
            header: Rect { height: 1, ..page },
            grid,
            margin,
            sidebar: Sidebar { area, boxed: side.boxed },
            status: Rect { y: margin.bottom(), height: status_rows, ..page },
            key_bar: last_line(page),
        })
    }
}

fn grids(mode: Mode, ascii: bool) -> impl Iterator<Item = Grid> {
    let widest_mark =
        mode.marks(Player::One).last().map(|mark| mark.to_string()).unwrap_or_default();
    let large = if ascii { ASCII_SQUARES } else { SQUARES }.iter().map(move |&(height, font)| {
        let padded_mark =
            font.map_or(0, |(font, scale)| font.width(&widest_mark) as u16 * scale + 2);
        let width = padded_mark.max(2 * height + 1).max(LARGE_SQUARE_MIN_WIDTH);
        Grid::new(mode, Size::new(width, height), font)
    });
    large.chain(TEXT_SQUARE_WIDTHS.map(|width| Grid::new(mode, Size::new(width, 1), None)))
}

/// A `width` by `height` area in the middle of `outer`, cut down to fit.
pub fn centred(outer: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(outer.width), height.min(outer.height));
    Rect::new(
        outer.x + (outer.width - width) / 2,
        outer.y + (outer.height - height) / 2,
        width,
        height,
    )
}

pub fn last_line(area: Rect) -> Rect {
    Rect { y: area.bottom().saturating_sub(1), height: 1, ..area }
}
