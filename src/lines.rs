//! Reads lines of a bounded length, whatever ends them.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

/// A reader of lines that never holds more of one than its limit.
pub struct LineReader<R> {
    input: BufReader<R>,
    /// The limit in bytes, without the line's end.
    longest: usize,
    line: Vec<u8>,
    state: ReaderState,
    is_after_return: bool,
}

/// What has become of the latest line.
#[derive(PartialEq, Eq)]
enum ReaderState {
    Reading,
    HandedOut,
    /// It was too long, and the rest of it is still to come.
    Skipping,
}

/// A line as a [`LineReader`] gives it.
pub struct BoundedLine<'a> {
    /// The line, cut off one byte past the limit.
    pub bytes: &'a [u8],
    pub is_too_long: bool,
}

/// A line as owned text, which can go to another thread.
pub struct TextLine {
    /// The line, trimmed.
    pub text: String,
    pub is_too_long: bool,
}

impl From<BoundedLine<'_>> for TextLine {
    fn from(line: BoundedLine) -> Self {
        let (text, _, _) = encoding_rs::UTF_8.decode(line.bytes);
        Self { text: text.trim().into(), is_too_long: line.is_too_long }
    }
}

impl<R: Read> LineReader<R> {
    pub fn new(input: R, longest: usize) -> Self {
        Self {
            input: BufReader::new(input),
            longest,
            line: Vec::new(),
            state: ReaderState::Reading,
            is_after_return: false,
        }
    }

    /// Returns whether the next line may have to be waited for.
    pub fn is_drained(&self) -> bool {
        let waiting = self.input.buffer();
        let unread = waiting.strip_prefix(b"\n").unwrap_or(waiting);
        !unread.iter().any(is_an_end)
    }

    /// Reads the next line. One that is too long comes as soon as that is known, and the next call
    /// passes over its rest. After an error such as `WouldBlock`, the next call goes on with the
    /// same line.
    pub fn next_line(&mut self) -> io::Result<Option<BoundedLine<'_>>> {
        while self.state != ReaderState::Reading {
            if self.state == ReaderState::Skipping {
                self.line.clear();
                self.read_on()?;
            }
            if self.line.len() <= self.longest {
                self.line.clear();
                self.state = ReaderState::Reading;
            }
        }
        let has_an_end = self.read_on()?;
        let is_too_long = self.line.len() > self.longest;
        self.state = if is_too_long { ReaderState::Skipping } else { ReaderState::HandedOut };
        let line = BoundedLine { bytes: &self.line, is_too_long };
        Ok((has_an_end || !line.bytes.is_empty()).then_some(line))
    }

    /// Reads up to a line's end, the limit or the end of the input. Returns whether it was a line's end.
    fn read_on(&mut self) -> io::Result<bool> {
        while self.line.len() <= self.longest {
            let waiting = match self.input.fill_buf() {
                Ok([]) => break,
                Ok(waiting) => waiting,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            let start = usize::from(self.is_after_return && waiting[0] == b'\n');
            let room = self.longest + 1 - self.line.len();
            let part = &waiting[start..waiting.len().min(start + room)];
            let end = part.iter().position(is_an_end);
            self.line.extend(&part[..end.unwrap_or(part.len())]);
            self.is_after_return = end.is_some_and(|end| part[end] == b'\r');
            let taken = start + end.map_or(part.len(), |end| end + 1);
            self.input.consume(taken);
            if end.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn is_an_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

#[test]
fn every_line_end_counts_once_and_a_long_line_costs_only_itself() {
    let mut reader = LineReader::new(&b"a\r\n\nfour\rfive!\r\nmuch too long\nlast"[..], 4);
    let mut lines = Vec::new();
    while let Some(line) = reader.next_line().unwrap() {
        lines.push((!line.is_too_long).then(|| String::from_utf8(line.bytes.into()).unwrap()));
    }
    let expected = [Some("a"), Some(""), Some("four"), None, None, Some("last")];
    assert_eq!(lines, expected.map(|line| line.map(String::from)));
}
