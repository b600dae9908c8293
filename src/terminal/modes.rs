//! Takes the terminal over and gives it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::cursor::{Hide, Show};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

/// Clicks only (crossterm's capture reports every motion too), bracketed paste, numeric keypad.
const INPUT_MODES_ON: &str = "\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b>";
const INPUT_MODES_OFF: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";
const PANIC_STATUS: i32 = 101;

static ENTERED: AtomicBool = AtomicBool::new(false);

pub fn is_entered() -> bool {
    ENTERED.load(Ordering::SeqCst)
}

pub fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    let mut out = io::stdout();
    execute!(out, EnterAlternateScreen, Hide)?;
    out.write_all(INPUT_MODES_ON.as_bytes())?;
    out.flush()
}

/// The one way out, for quitting, errors, panics and signals alike.
pub fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        // The terminal may be gone, and then there is nobody to tell.
        let mut out = io::stdout();
        let _ = out.write_all(INPUT_MODES_OFF.as_bytes());
        let _ = execute!(out, SetAttribute(Attribute::Reset), Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// A panic on any thread restores the shell, then reports, then ends the process.
pub fn leave_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        leave();
        report(info);
        process::exit(PANIC_STATUS);
    }));
}
