//! Where everything goes on the screens that show a board.

use numtac::{Mode, Player, Square};
use ratatui::layout::{Margin, Rect, Size};

use super::area::{centred, last_line};
use super::font::{LARGE, Lettering, SMALL};
use super::text;

pub const MIN_SIZE: Size = Size::new(40, 14);
/// The header, the status and the key bar are this wide where the window allows.
pub const PAGE_WIDTH: u16 = 76;
const HEADER_AND_KEY_BAR: u16 = 2;
const MIN_STATUS_ROWS: u16 = 2;
const NARROW_MIN_STATUS_ROWS: u16 = 3;
const MAX_STATUS_ROWS: u16 = 4;
/// Beside a shorter board the boxes grow to this, if the window allows, to leave the moves room.
const BOXED_FULL_HEIGHT: u16 = 19;
const BOXED_MIN_HEIGHT: u16 = 13;
/// The sidebar is at least this tall, and where the window allows at least this wide.
const SIDEBAR: Size = Size::new(29, 8);
/// A narrower window is used up to its edges, and needs a taller status.
const NARROW_BELOW: u16 = 60;
const INSETS: u16 = 3;

/// A square's height, and how its mark is drawn. From the largest to the smallest.
const SQUARES: &[(u16, Option<Lettering>)] = &[
    (19, Some(LARGE.times(4))),
    (13, Some(LARGE.times(3))),
    (9, Some(LARGE.times(2))),
    (9, Some(SMALL.times(3))),
    (7, Some(LARGE)),
    (5, Some(LARGE)),
    (5, Some(SMALL)),
    (3, Some(SMALL)),
];
/// ASCII has no half blocks, so a pixel must fill whole lines.
const ASCII_SQUARES: &[(u16, Option<Lettering>)] = &[
    (19, Some(SMALL.times(6))),
    (12, Some(SMALL.times(4))),
    (9, Some(LARGE.times(2))),
    (7, Some(SMALL.times(2))),
    (5, Some(SMALL.times(2))),
    (3, None),
];
const LARGE_SQUARE_MIN_WIDTH: u16 = 9;
const TEXT_SQUARE_WIDTHS: [u16; 2] = [5, 4];

/// What stands beside the board: room for what the lines need, then the panels.
#[derive(Clone, Copy)]
struct Side {
    margin: u16,
    least_width: u16,
    boxed: bool,
}

/// A margin this wide holds `╲ sum 22`.
pub const LONG_MARGIN: u16 = 10;
const SIDES: [Side; 5] = [
    Side { margin: LONG_MARGIN, least_width: 26, boxed: true },
    Side { margin: 6, least_width: 26, boxed: true },
    Side { margin: 6, least_width: 15, boxed: false },
    Side { margin: 5, least_width: 15, boxed: false },
    Side { margin: 6, least_width: 12, boxed: false },
];

/// The size and place of the board's squares.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The board with its outer lines.
    pub area: Rect,
    pub square: Size,
    /// Without one, a mark is plain text.
    pub lettering: Option<Lettering>,
    pub ascii: bool,
}

impl Grid {
    /// The largest that fits `area`, or else the smallest, in its middle.
    pub fn within(area: Rect, mode: Mode, ascii: bool) -> Self {
        let all = grids(mode, ascii);
        let fits = |grid: &&Self| {
            grid.gutter() + grid.area.width <= area.width && grid.area.height <= area.height
        };
        let grid = *all.iter().find(fits).unwrap_or(&all[all.len() - 1]);
        let place = centred(area, grid.gutter() + grid.area.width, grid.area.height);
        Self { area: Rect { x: place.x + grid.gutter(), y: place.y, ..grid.area }, ..grid }
    }

    /// A square with the lines around it, which it shares with its neighbours.
    pub fn frame(&self, square: Square) -> Rect {
        let Size { width, height } = self.square;
        let x = self.area.x + square.col() as u16 * (width + 1);
        let y = self.area.y + square.row() as u16 * (height + 1);
        Rect::new(x, y, width + 2, height + 2)
    }

    pub fn inside(&self, square: Square) -> Rect {
        self.frame(square).inner(Margin::new(1, 1))
    }

    /// The first of `wordings` that one line of a square holds, or else the last.
    pub fn fitting(&self, wordings: &[String]) -> String {
        text::fitting(wordings, Size::new(self.square.width, 1))
    }

    /// Row numbers stand on the board's edge, but off it where they could pass for marks.
    pub fn gutter(&self) -> u16 {
        u16::from(self.square.height == 1)
    }
}

/// The column that panels are stacked in. A small window has no room for their boxes.
#[derive(Clone, Copy)]
pub struct Sidebar {
    pub area: Rect,
    pub boxed: bool,
    pub ascii: bool,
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
        let mut settings =
            grids(mode, ascii).into_iter().flat_map(|grid| SIDES.map(|side| (grid, side)));
        settings
            .find_map(|(grid, side)| Self::arrange(window, grid, side))
            .expect("the smallest layout fits")
    }

    fn arrange(window: Rect, mut grid: Grid, side: Side) -> Option<Self> {
        let board = grid.area.as_size();
        let is_narrow = window.width < NARROW_BELOW;
        let insets = if is_narrow { 0 } else { INSETS };
        let least_status = if is_narrow { NARROW_MIN_STATUS_ROWS } else { MIN_STATUS_ROWS };
        let left_part = grid.gutter() + board.width + side.margin;
        let room = window.width.checked_sub(insets + left_part)?;
        let mut height = board.height.max(SIDEBAR.height);
        let mut spare = window.height.checked_sub(height + least_status + HEADER_AND_KEY_BAR)?;
        // The panels grow with the board, so a large board needs more than the least beside it.
        if room < side.least_width.max(board.width * 2 / 5)
            || (side.boxed && height < BOXED_MIN_HEIGHT)
        {
            return None;
        }
        let width = room.min(SIDEBAR.width.max(board.width * 3 / 4));
        // The gap under the header is the first thing to go.
        let gap = spare.min(1);
        spare -= gap;
        if side.boxed {
            let growth = BOXED_FULL_HEIGHT.saturating_sub(height).min(spare);
            height += growth;
            spare -= growth;
        }
        let status_rows = (least_status + spare).min(MAX_STATUS_ROWS);
        let page = centred(
            window,
            (left_part + width).max(PAGE_WIDTH),
            height + gap + status_rows + HEADER_AND_KEY_BAR,
        );
        let body = Rect { y: page.y + 1 + gap, height, ..centred(page, left_part + width, height) };
        grid.area = Rect::new(body.x + grid.gutter(), body.y, board.width, board.height);
        let margin = Rect { x: grid.area.right(), width: side.margin, ..grid.area };
        let area = Rect { x: margin.right(), width, ..body };
        Some(Self {
            header: Rect { height: 1, ..page },
            grid,
            margin,
            sidebar: Sidebar { area, boxed: side.boxed, ascii: grid.ascii },
            status: Rect { y: body.bottom(), height: status_rows, ..page },
            key_bar: last_line(page),
        })
    }
}

pub fn widest_mark(mode: Mode) -> String {
    mode.marks(Player::One).last().map(|mark| mark.to_string()).unwrap_or_default()
}

/// From the largest to the smallest.
fn grids(mode: Mode, ascii: bool) -> Vec<Grid> {
    let grid = |square: Size, lettering| {
        let span = |inner: u16| (inner + 1) * mode.size() as u16 + 1;
        Grid {
            area: Rect::new(0, 0, span(square.width), span(square.height)),
            square,
            lettering,
            ascii,
        }
    };
    let large = if ascii { ASCII_SQUARES } else { SQUARES }.iter().map(|&(height, lettering)| {
        let padded_mark = lettering.map_or(0, |it| it.size(&widest_mark(mode)).width + 2);
        let width = padded_mark.max(2 * height + 1).max(LARGE_SQUARE_MIN_WIDTH);
        grid(Size::new(width, height), lettering)
    });
    large.chain(TEXT_SQUARE_WIDTHS.map(|width| grid(Size::new(width, 1), None))).collect()
}
