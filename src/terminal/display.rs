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

/// Large enough that a frame goes out in one write.
const OUTPUT_BUFFER: usize = 64 * 1024;
const USUAL_SIZE: Size = Size::new(80, 24);
/// Whatever the environment says, a frame stays within reason.
const LARGEST_GUESS: u16 = 1000;

pub struct Display {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    /// What the terminal shows. `None` when that is not known.
    shown: Option<(Buffer, Position)>,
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
        let (changes, cursor) = match self.shown.take() {
            Some((shown, cursor)) if shown.area == frame.area => (shown.diff(&frame), Some(cursor)),
            Some(_) | None => {
                crossterm::queue!(self.backend, Clear(ClearType::All))?;
                (filled_cells(&frame), None)
            }
        };
        if !changes.is_empty() || cursor != Some(selection) {
            self.backend.draw(changes.into_iter())?;
            self.backend.set_cursor_position(selection)?;
        }
        Ok(self.shown.insert((frame, selection)).0.area)
    }
}

/// What a cleared screen lacks. Comparing with a blank frame would delay the first one.
fn filled_cells(frame: &Buffer) -> Vec<(u16, u16, &Cell)> {
    let cells = frame.area.positions().zip(&frame.content);
    cells.filter(|(_, cell)| **cell != Cell::EMPTY).map(|(at, cell)| (at.x, at.y, cell)).collect()
}

/// A serial line, or a terminal in a container, may not know its size.
fn window_size() -> Size {
    #[cfg(unix)]
    let reported = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
    #[cfg(not(unix))]
    let reported = crossterm::terminal::size();
    let (columns, rows) = reported.unwrap_or_default();
    let or_guess = |reported: u16, variable: &str, usual: u16| {
        let given =
            || env::var(variable).ok()?.parse().ok().filter(|it| (1..=LARGEST_GUESS).contains(it));
        if reported > 0 { reported } else { given().unwrap_or(usual) }
    };
    Size::new(
        or_guess(columns, "COLUMNS", USUAL_SIZE.width),
        or_guess(rows, "LINES", USUAL_SIZE.height),
    )
}
