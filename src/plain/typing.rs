//! Reads a line key by key, since a terminal's own echo spells arrow keys out, and a screen reader
//! would speak that.

use std::io::{self, ErrorKind, Write};
use std::mem;
use std::sync::{Mutex, PoisonError};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use libc::{STDIN_FILENO, TCSANOW, termios};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::lines::TextLine;

const RUB_OUT: &str = "\x08 \x08";

/// The terminal's settings, while they are changed.
static USUAL: Mutex<Option<termios>> = Mutex::new(None);

/// Reads a line of at most `longest` bytes from standard input, which is a terminal.
pub fn read_line(longest: usize) -> io::Result<TextLine> {
    take_over()?;
    let text = type_line(longest);
    give_back();
    text.map(|text| TextLine { is_too_long: text.len() > longest, text: text.trim().into() })
}

/// Restores the terminal's settings. It is also called when the program ends while a line is
/// awaited.
pub fn give_back() {
    if let Some(usual) = USUAL.lock().unwrap_or_else(PoisonError::into_inner).take() {
        // SAFETY: the settings came from the terminal, and the call only reads them.
        unsafe { libc::tcsetattr(STDIN_FILENO, TCSANOW, &usual) };
    }
}

fn take_over() -> io::Result<()> {
    // SAFETY: all zeroes are valid settings, and the calls only fill them in and read them.
    unsafe {
        let mut settings: termios = mem::zeroed();
        if libc::tcgetattr(STDIN_FILENO, &mut settings) != 0 {
            return Err(io::Error::last_os_error());
        }
        *USUAL.lock().unwrap_or_else(PoisonError::into_inner) = Some(settings);
        settings.c_lflag &= !(libc::ICANON | libc::ECHO | libc::ISIG);
        settings.c_cc[libc::VMIN] = 1;
        libc::tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    }
    Ok(())
}

fn type_line(longest: usize) -> io::Result<String> {
    let mut text = String::new();
    loop {
        let Event::Key(key) = event::read()? else { continue };
        match (key.modifiers - KeyModifiers::SHIFT, key.code) {
            (_, KeyCode::Enter) => return echo("\n").map(|()| text),
            (_, KeyCode::Backspace) | (KeyModifiers::CONTROL, KeyCode::Char('h')) => {
                echo(&RUB_OUT.repeat(text.pop().and_then(char::width).unwrap_or(0)))?;
            }
            (KeyModifiers::CONTROL, KeyCode::Char('u' | 'w')) => {
                echo(&RUB_OUT.repeat(mem::take(&mut text).width()))?
            }
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => {
                signal(libc::SIGINT);
                // If the signal is ignored, the line counts as not given.
                return Err(ErrorKind::UnexpectedEof.into());
            }
            (KeyModifiers::CONTROL, KeyCode::Char('z')) => {
                signal(libc::SIGTSTP);
                take_over()?;
                echo(&text)?;
            }
            (KeyModifiers::CONTROL, KeyCode::Char('d')) if text.is_empty() => {
                return Err(ErrorKind::UnexpectedEof.into());
            }
            (KeyModifiers::NONE, KeyCode::Char(letter))
                if text.len() <= longest && !letter.is_control() =>
            {
                text.push(letter);
                echo(&letter.to_string())?;
            }
            _ => {}
        }
    }
}

/// Raises the signal that the terminal would have raised.
fn signal(number: libc::c_int) {
    const OWN_GROUP: libc::pid_t = 0;
    give_back();
    // SAFETY: it takes no pointer.
    unsafe { libc::kill(OWN_GROUP, number) };
}

fn echo(text: &str) -> io::Result<()> {
    write!(io::stdout(), "{text}")?;
    io::stdout().flush()
}
