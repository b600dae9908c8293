//! Decides where everything goes on the screens that show a board.
//!
//! The board is as large as the window allows, and the sidebar gets what is left.

use numtac::{Mode, Player, Square};
use ratatui::layout::{Margin, Rect, Size};

use super::font::{LARGE, Lettering, SMALL};
use super::text;

/// The smallest window in which the game is shown.
pub const MIN_SIZE: Size = Size::new(40, 14);
/// The width of the header, the status and the key bar, where the window allows.
pub const PAGE_WIDTH: u16 = 76;
const HEADER_AND_KEY_BAR: u16 = 2;
const MIN_STATUS_ROWS: u16 = 2;
const NARROW_MIN_STATUS_ROWS: u16 = 3;
const MAX_STATUS_ROWS: u16 = 4;
/// The height that a boxed sidebar grows to beside a shorter board, to leave the moves room.
const BOXED_FULL_HEIGHT: u16 = 19;
const BOXED_MIN_HEIGHT: u16 = 13;
/// The least height of the sidebar, and the width that it has where the window allows.
const SIDEBAR: Size = Size::new(33, 8);
/// The width below which a window is used up to its edges, and needs a taller status.
const NARROW_BELOW: u16 = 60;
/// The columns that a wider window leaves empty, on both sides together.
const INSETS: u16 = 3;

/// The heights that a square may have, each with the font of its mark, from the largest down.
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
/// The heights and fonts for ASCII, which has no half blocks, so that a pixel must fill whole
/// lines.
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

/// The rows that a box needs to show anything: its edges and one more.
const MIN_BOX_HEIGHT: u16 = 3;

/// One way to use the room beside the board: a margin for a winning sum, and then the sidebar.
#[derive(Clone, Copy)]
struct SidebarStyle {
    margin: u16,
    least_width: u16,
    boxed: bool,
}

/// The ways to use the room beside the board, from the roomiest to the tightest.
const SIDEBAR_STYLES: [SidebarStyle; 4] = [
    SidebarStyle { margin: 6, least_width: 26, boxed: true },
    SidebarStyle { margin: 6, least_width: 15, boxed: false },
    SidebarStyle { margin: 5, least_width: 15, boxed: false },
    SidebarStyle { margin: 6, least_width: 12, boxed: false },
];

/// The areas of a screen that shows a board.
pub struct GameLayout {
    pub header: Rect,
    /// The area for the board, with the margin on its right.
    pub board: Rect,
    pub grid: Grid,
    pub sidebar: Sidebar,
    pub status: Rect,
    pub key_bar: Rect,
}

impl GameLayout {
    /// Returns the roomiest layout that fits `window`, which has at least [`MIN_SIZE`].
    pub fn new(window: Rect, mode: Mode, ascii: bool) -> Self {
        let with_each_style = |grid| SIDEBAR_STYLES.map(|style| (grid, style));
        let mut candidates = grids(mode, ascii).into_iter().flat_map(with_each_style);
        candidates
            .find_map(|(grid, style)| Self::arrange(window, grid, style))
            .expect("the smallest layout fits")
    }

    /// Returns the layout with this grid and sidebar, or `None` if they do not fit `window`.
    fn arrange(window: Rect, grid: Grid, style: SidebarStyle) -> Option<Self> {
        let is_narrow = window.width < NARROW_BELOW;
        let insets = if is_narrow { 0 } else { INSETS };
        let least_status = if is_narrow { NARROW_MIN_STATUS_ROWS } else { MIN_STATUS_ROWS };
        let board_width = grid.width_with_gutter() + style.margin;
        let room = window.width.checked_sub(insets + board_width)?;
        let mut height = grid.size.height.max(SIDEBAR.height);
        let mut spare = window.height.checked_sub(height + least_status + HEADER_AND_KEY_BAR)?;
        // The boxes grow with the board, so a large board needs more than the least beside it.
        if room < style.least_width.max(grid.size.width * 2 / 5)
            || (style.boxed && height < BOXED_MIN_HEIGHT)
        {
            return None;
        }
        let sidebar_width = room.min(SIDEBAR.width.max(grid.size.width * 3 / 4));
        // The gap under the header is the first thing to go.
        let gap = spare.min(1);
        spare -= gap;
        if style.boxed {
            let growth = BOXED_FULL_HEIGHT.saturating_sub(height).min(spare);
            height += growth;
            spare -= growth;
        }
        let status_rows = (least_status + spare).min(MAX_STATUS_ROWS);
        let body_width = board_width + sidebar_width;
        let page_height = height + gap + status_rows + HEADER_AND_KEY_BAR;
        let page = centred(window, body_width.max(PAGE_WIDTH), page_height);
        let body = Rect { y: page.y + 1 + gap, ..centred(page, body_width, height) };
        let board = Rect { width: board_width, height: grid.size.height, ..body };
        let sidebar = Rect { x: board.right(), width: sidebar_width, ..body };
        Some(Self {
            header: Rect { height: 1, ..page },
            board,
            grid,
            sidebar: Sidebar { area: sidebar, boxed: style.boxed, ascii: grid.ascii },
            status: Rect { y: body.bottom(), height: status_rows, ..page },
            key_bar: last_line(page),
        })
    }
}

/// The measurements of the board's squares at one size.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The size of the whole board, with its outer lines.
    pub size: Size,
    /// The size of one square, without its lines.
    pub square: Size,
    /// The font of the marks, or `None` for plain text.
    pub lettering: Option<Lettering>,
    pub ascii: bool,
}

impl Grid {
    /// Returns the largest grid that fits `area`, or else the smallest, and its place in the middle.
    pub fn centred_in(area: Rect, mode: Mode, ascii: bool) -> (Self, Rect) {
        let all = grids(mode, ascii);
        let fits = |grid: &&Self| {
            grid.width_with_gutter() <= area.width && grid.size.height <= area.height
        };
        let grid = *all.iter().find(fits).unwrap_or(&all[all.len() - 1]);
        (grid, centred(area, grid.width_with_gutter(), grid.size.height))
    }

    /// Returns `square` with the lines around it, on a board that is drawn in `area`.
    pub fn frame(&self, area: Rect, square: Square) -> Rect {
        let Size { width, height } = self.square;
        let x = area.x + self.gutter() + square.col() as u16 * (width + 1);
        let y = area.y + square.row() as u16 * (height + 1);
        Rect::new(x, y, width + 2, height + 2)
    }

    /// Returns `square` without its lines, on a board that is drawn in `area`.
    pub fn inside(&self, area: Rect, square: Square) -> Rect {
        self.frame(area, square).inner(Margin::new(1, 1))
    }

    /// Returns the part of `area` to the right of the board.
    pub fn margin(&self, area: Rect) -> Rect {
        let taken = self.width_with_gutter();
        Rect { x: area.x + taken, width: area.width.saturating_sub(taken), ..area }
    }

    /// Returns the first of `wordings` that one line of a square holds, or else the last.
    pub fn fitting(&self, wordings: &[String]) -> String {
        text::fitting(wordings, Size::new(self.square.width, 1))
    }

    /// Returns the columns to the left of the board that are kept for the row numbers.
    ///
    /// Those stand on the board's edge, except where they could pass for marks.
    fn gutter(&self) -> u16 {
        u16::from(self.square.height == 1)
    }

    fn width_with_gutter(&self) -> u16 {
        self.gutter() + self.size.width
    }
}

/// The column beside the board, in which widgets are stacked.
#[derive(Clone, Copy)]
pub struct Sidebar {
    pub area: Rect,
    /// Whether its widgets have boxes. A small window has no room for them.
    pub boxed: bool,
    pub ascii: bool,
}

impl Sidebar {
    /// Returns the width inside a widget's box.
    pub fn inner_width(self) -> u16 {
        self.area.width - 2 * u16::from(self.boxed)
    }

    /// Returns the room for text in a box that fills the sidebar.
    pub fn room_for_text(self) -> Size {
        let indents = 2 * u16::from(self.boxed);
        let edges = 1 + u16::from(self.boxed);
        Size::new(self.inner_width() - indents, self.area.height.saturating_sub(edges))
    }

    /// Returns the area for a widget of this `height` at the top, and the sidebar that is left.
    ///
    /// If what is left would be too short for a box, the widget gets that too.
    pub fn split(self, height: u16) -> (Rect, Self) {
        let is_rest_useless = self.boxed && self.area.height < height + MIN_BOX_HEIGHT;
        let height = if is_rest_useless { self.area.height } else { height.min(self.area.height) };
        let top = Rect { height, ..self.area };
        let rest = Rect { y: top.bottom(), height: self.area.height - height, ..self.area };
        (top, Self { area: rest, ..self })
    }
}

/// Returns whether `window` is large enough to show the game.
pub fn is_large_enough(window: Rect) -> bool {
    window.width >= MIN_SIZE.width && window.height >= MIN_SIZE.height
}

/// Returns a `width` by `height` area in the middle of `outer`, cut down to fit.
pub fn centred(outer: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(outer.width);
    let x = outer.x + (outer.width - width).div_ceil(2);
    Rect { x, width, ..middle_rows(outer, height) }
}

/// Returns `height` rows in the middle of `outer`, or as many as it has.
pub fn middle_rows(outer: Rect, height: u16) -> Rect {
    let height = height.min(outer.height);
    Rect { y: outer.y + (outer.height - height) / 2, height, ..outer }
}

pub fn last_line(area: Rect) -> Rect {
    Rect { y: area.bottom().saturating_sub(1), height: 1, ..area }
}

/// Returns the mark of `mode` that takes the most room, as text.
pub fn widest_mark(mode: Mode) -> String {
    mode.marks(Player::One).last().map(|mark| mark.to_string()).unwrap_or_default()
}

/// Returns every grid for `mode`, from the largest to the smallest.
fn grids(mode: Mode, ascii: bool) -> Vec<Grid> {
    let span = |inner: u16| (inner + 1) * mode.size() as u16 + 1;
    let grid = |square: Size, lettering| {
        let size = Size::new(span(square.width), span(square.height));
        Grid { size, square, lettering, ascii }
    };
    let large = if ascii { ASCII_SQUARES } else { SQUARES }.iter().map(|&(height, lettering)| {
        let padded_mark = lettering.map_or(0, |it| it.size(&widest_mark(mode)).width + 2);
        let width = padded_mark.max(2 * height + 1).max(LARGE_SQUARE_MIN_WIDTH);
        grid(Size::new(width, height), lettering)
    });
    large.chain(TEXT_SQUARE_WIDTHS.map(|width| grid(Size::new(width, 1), None))).collect()
}
