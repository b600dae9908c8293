//! Shows the progress of long work in one line on standard error, and wipes it afterwards.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const WIDTH: usize = 40;
const PAUSE: Duration = Duration::from_millis(100);

/// A line on standard error that is rewritten in place.
pub struct ProgressLine {
    is_visible: bool,
    shown_at: Instant,
}

impl ProgressLine {
    /// Makes a progress line, which shows only if standard error is a terminal.
    pub fn new(is_wanted: bool) -> Self {
        Self { is_visible: is_wanted && io::stderr().is_terminal(), shown_at: Instant::now() }
    }

    pub fn show(&self, text: &str) {
        if self.is_visible {
            let _ = io::stderr().write_all(format!("\r{text:WIDTH$}\r").as_bytes());
        }
    }

    /// Shows `text`, unless the line was rewritten only a moment ago.
    pub fn show_now_and_then(&mut self, text: impl Display) {
        if self.is_visible && self.shown_at.elapsed() >= PAUSE {
            self.shown_at = Instant::now();
            self.show(&text.to_string());
        }
    }

    pub fn wipe(&self) {
        self.show("");
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.wipe();
    }
}
