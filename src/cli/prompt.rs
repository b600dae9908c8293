//! Questions and answers on standard input and output.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};

use crate::printable::printable;

/// No real answer is longer. The rest of a longer line is skipped, not stored.
const LONGEST_ANSWER: u64 = 256;

/// Asks until `accept` takes the answer; each refusal is printed as the reason.
///
/// The end of input is an [`ErrorKind::UnexpectedEof`].
pub fn ask<T>(question: &str, accept: impl Fn(&str) -> Result<T, String>) -> io::Result<T> {
    let mut out = io::stdout();
    loop {
        write!(out, "{question}")?;
        out.flush()?;
        let (line, is_whole) = read_line()?;
        let answer = line.trim_start_matches('\u{feff}').trim();
        if !io::stdin().is_terminal() {
            writeln!(out, "{}", printable(answer))?;
        }
        match if is_whole {
            accept(&answer.to_lowercase())
        } else {
            Err("That answer is too long.".into())
        } {
            Ok(value) => return Ok(value),
            Err(reason) => writeln!(out, "{}", printable(reason))?,
        }
    }
}

/// The start of the next line, and whether that is all of it.
fn read_line() -> io::Result<(String, bool)> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    let length = input.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut bytes)?;
    if length == 0 {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    let is_whole = bytes.ends_with(b"\n") || (length as u64) < LONGEST_ANSWER;
    if !is_whole {
        input.skip_until(b'\n')?;
    }
    Ok((String::from_utf8_lossy(&bytes).into_owned(), is_whole))
}
