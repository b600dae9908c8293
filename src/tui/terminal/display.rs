//! Puts frames on the terminal, sending only what has changed.
//!
//! ratatui's `Terminal` is not used: it trusts a size of zero, shows the cursor wherever it is put,
//! and on a dead terminal its drop aborts the process.

use std::env;
use std::io::{self, BufWriter, Stdout};

use crossterm::terminal::{Clear, ClearType};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use unicode_width::UnicodeWidthStr;

/// Large enough that a frame goes out in one write.
const OUTPUT_BUFFER: usize = 64 * 1024;
const DEFAULT_SIZE: Size = Size::new(80, 24);
/// Whatever the environment says, a frame stays within reason.
const MAX_GUESSED_SIZE: u16 = 1000;

pub struct Display {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    /// What the terminal shows. `None` when that is not known.
    shown: Option<Shown>,
}

struct Shown {
    frame: Buffer,
    cursor: Option<Position>,
}

impl Display {
    pub fn new() -> Self {
        Self {
            backend: CrosstermBackend::new(BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout())),
            shown: None,
        }
    }

    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// `render` fills the frame in, and says where the selection is. The real cursor goes there,
    /// hidden, since braille displays and magnifiers follow it. Returns the window.
    pub fn draw(&mut self, render: impl FnOnce(&mut Buffer) -> Position) -> io::Result<Rect> {
        let mut frame = Buffer::empty(window_size().into());
        let selection = render(&mut frame);
        let before = match self.shown.take() {
            Some(shown) if shown.frame.area == frame.area => shown,
            Some(_) | None => self.clear(frame.area)?,
        };
        let mut changes = before.frame.diff(&frame);
        put_covered_cells_first(&mut changes);
        if !changes.is_empty() || before.cursor != Some(selection) {
            self.backend.draw(changes.into_iter())?;
            self.backend.set_cursor_position(selection)?;
        }
        let window = frame.area;
        self.shown = Some(Shown { frame, cursor: Some(selection) });
        Ok(window)
    }

    fn clear(&mut self, window: Rect) -> io::Result<Shown> {
        crossterm::queue!(self.backend, Clear(ClearType::All))?;
        Ok(Shown { frame: Buffer::empty(window), cursor: None })
    }
}

/// A serial line, or a terminal in a container, may not know its size.
fn window_size() -> Size {
    #[cfg(unix)]
    let reported = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
    #[cfg(not(unix))]
    let reported = crossterm::terminal::size();
    let (columns, rows) = reported.unwrap_or_default();
    let or_guess = |reported: u16, variable: &str, usual: u16| {
        let given = || {
            env::var(variable).ok()?.parse().ok().filter(|it| (1..=MAX_GUESSED_SIZE).contains(it))
        };
        if reported > 0 { reported } else { given().unwrap_or(usual) }
    };
    Size::new(
        or_guess(columns, "COLUMNS", DEFAULT_SIZE.width),
        or_guess(rows, "LINES", DEFAULT_SIZE.height),
    )
}

/// After an emoji such as ❤️, ratatui writes the cell that it covers, without saying where. That
/// shifts the row wherever the emoji is two cells wide. Written before it, the cell does no harm.
fn put_covered_cells_first(changes: &mut [(u16, u16, &Cell)]) {
    for index in 1..changes.len() {
        let (x, y, cell) = changes[index - 1];
        let (next_x, next_y, _) = changes[index];
        if cell.symbol().width() > 1 && (next_x, next_y) == (x + 1, y) {
            changes.swap(index - 1, index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_follows_a_wide_emoji_is_put_in_its_place() {
        let before = Buffer::with_lines(["abcde"]);
        let after = Buffer::with_lines(["x❤️yz"]);
        let mut changes = before.diff(&after);
        put_covered_cells_first(&mut changes);
        // The backend moves the cursor to each cell that does not follow the one before.
        assert_eq!(changes.iter().map(|&(x, ..)| x).collect::<Vec<_>>(), [0, 2, 1, 3, 4]);
    }
}
