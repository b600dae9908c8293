//! Puts frames on the terminal, sending only what has changed.
//!
//! ratatui's `Terminal` is not used: it trusts a size of zero, shows the cursor wherever it is put,
//! and on a dead terminal its drop aborts the process.

use std::env;
use std::io::{self, BufWriter, Stdout};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::modes;
use crate::printable::BELL;
use crate::tui::app::App;

/// The size of the output buffer, which is large enough that a frame goes out in one write.
const OUTPUT_BUFFER: usize = 64 * 1024;
const DEFAULT_SIZE: Size = Size::new(80, 24);
/// The largest window size that is taken from the environment.
const MAX_GUESSED_SIZE: u16 = 1000;

/// The terminal's output.
pub struct Display {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    /// What the terminal shows, or `None` when that is not known.
    shown: Option<ShownFrame>,
    /// Whether the app may have changed since the latest frame.
    is_stale: bool,
    reports_clicks: bool,
}

/// The frame that was sent last.
struct ShownFrame {
    frame: Buffer,
    cursor: Option<Position>,
}

impl Display {
    pub fn new() -> Self {
        let output = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout());
        let backend = CrosstermBackend::new(output);
        Self { backend, shown: None, is_stale: true, reports_clicks: true }
    }

    /// Notes that the app may have changed, and has to be drawn again.
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Makes the next frame go out in full.
    pub fn forget_frame(&mut self) {
        self.shown = None;
    }

    /// Draws `app` if it may have changed, and tells it the size of the window.
    ///
    /// This takes the terminal over first, at the start and after the job was stopped.
    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if !modes::is_entered() {
            modes::enter()?;
            *self = Self::new();
        }
        if !std::mem::take(&mut self.is_stale) {
            return Ok(());
        }
        let wants_clicks = !app.screen.component().has_text_to_select();
        if wants_clicks != self.reports_clicks {
            modes::report_clicks(wants_clicks)?;
            self.reports_clicks = wants_clicks;
        }
        app.window = window_size().into();
        let (frame, cursor) = app.frame();
        self.send(frame, cursor)
    }

    /// Asks the terminal to copy `text`. Not every terminal can, so the screen shows the text too.
    pub fn copy_to_clipboard(&mut self, text: String) {
        let _ = execute!(self.backend, CopyToClipboard::to_clipboard_from(text));
    }

    pub fn ring_bell(&mut self) -> io::Result<()> {
        execute!(self.backend, Print(BELL))
    }

    /// Writes the cells of `frame` that have changed, and puts the terminal's cursor at `cursor`.
    ///
    /// The cursor stays hidden, but braille displays and magnifiers follow it.
    fn send(&mut self, frame: Buffer, cursor: Position) -> io::Result<()> {
        let before = match self.shown.take() {
            Some(shown) if shown.frame.area == frame.area => shown,
            Some(_) | None => self.clear(frame.area)?,
        };
        let mut changes = before.frame.diff(&frame);
        put_covered_cells_first(&mut changes);
        if !changes.is_empty() || before.cursor != Some(cursor) {
            self.backend.draw(changes.into_iter())?;
            self.backend.set_cursor_position(cursor)?;
        }

        self.shown = Some(ShownFrame { frame, cursor: Some(cursor) });
        Ok(())
    }

    fn clear(&mut self, window: Rect) -> io::Result<ShownFrame> {
        crossterm::queue!(self.backend, Clear(ClearType::All))?;
        Ok(ShownFrame { frame: Buffer::empty(window), cursor: None })
    }
}

/// Returns the window's size, or a guess where the terminal does not know it, as on a serial line
/// or in a container.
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

/// Moves each cell that an emoji such as ❤️ covers ahead of the emoji. ratatui writes it after,
/// without saying where, which shifts the row wherever the emoji is two cells wide.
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
