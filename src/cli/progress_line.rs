//! One line on standard error that is rewritten as long work goes on, and wiped after it.

use std::io::{self, IsTerminal, Write};

const WIDTH: usize = 40;

pub struct ProgressLine {
    is_visible: bool,
}

impl ProgressLine {
    /// It shows only on a terminal.
    pub fn new(is_wanted: bool) -> Self {
        Self { is_visible: is_wanted && io::stderr().is_terminal() }
    }

    pub fn show(&self, text: &str) {
        if self.is_visible {
            let _ = io::stderr().write_all(format!("\r{text:WIDTH$}\r").as_bytes());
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
