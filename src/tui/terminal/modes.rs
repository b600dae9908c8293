//! Takes the terminal over and gives it back.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic, process};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::quirks;
use crate::bot;

const PANIC_STATUS: i32 = 101;

static ENTERED: AtomicBool = AtomicBool::new(false);

pub fn is_entered() -> bool {
    ENTERED.load(Ordering::SeqCst)
}

pub fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    quirks::adjust_raw_mode();
    queue!(io::stdout(), EnterAlternateScreen, Hide)?;
    queue_paste_and_keypad(true)?;
    report_clicks(true)
}

/// Turns bracketed paste on or off, and on the way in the numeric keypad on.
fn queue_paste_and_keypad(is_on: bool) -> io::Result<()> {
    if cfg!(unix) {
        queue!(io::stdout(), Print(if is_on { "\x1b[?2004h\x1b>" } else { "\x1b[?2004l" }))?;
    }
    Ok(())
}

/// Turns the reports of clicks on or off. crossterm's capture would report every motion too.
#[cfg(unix)]
pub fn report_clicks(is_on: bool) -> io::Result<()> {
    let codes = if is_on { "\x1b[?1000h\x1b[?1006h" } else { "\x1b[?1006l\x1b[?1000l" };
    execute!(io::stdout(), Print(codes))
}

/// Turns the reports of clicks on or off. The Windows console takes a call for this, not escape
/// codes.
#[cfg(not(unix))]
pub fn report_clicks(is_on: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    if is_on {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// Turns all reports off. Errors are ignored: the terminal may be gone, and then there is nobody to
/// tell.
pub fn stop_reports() {
    if is_entered() {
        let _ = queue_paste_and_keypad(false);
        let _ = report_clicks(false);
    }
}

/// Gives the terminal back. This is the one way out, for quitting, errors, panics and signals
/// alike.
pub fn leave() {
    stop_reports();
    if ENTERED.swap(false, Ordering::SeqCst) {
        // Without an alternate screen, the shell would write into the board.
        let _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            Clear(ClearType::All),
            MoveTo(0, 0)
        );
        let _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// Makes a panic on any thread restore the shell, then report, then end the process.
pub fn leave_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        // No other thread may draw over the report.
        let _stdout = io::stdout().lock();
        leave();
        report(info);
        let _no_more_bots = bot::kill_all();
        process::exit(PANIC_STATUS);
    }));
}
