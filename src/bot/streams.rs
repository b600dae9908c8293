//! Serves each of a bot's three streams on a thread, so that no bot can block numtac or fill its
//! memory.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crate::lines::{LineReader, TextLine};

/// The longest answer in bytes, without the line's end.
pub const MAX_ANSWER_BYTES: usize = 4 * 1024;
const KEPT_ERROR_BYTES: usize = 2 * 1024;
const KEPT_ERROR_LINES: usize = 8;
/// How long to wait for the end of standard error, which a process that could not be killed may
/// hold open.
const LAST_WORDS_TIME: Duration = Duration::from_millis(200);

/// Starts a thread that writes the lines it is sent. Dropping the sender ends the bot's input.
pub fn write_lines(mut input: impl Write + Send + 'static) -> io::Result<SyncSender<String>> {
    let (sender, lines) = mpsc::sync_channel::<String>(1);
    thread::Builder::new()
        .spawn(move || lines.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
    Ok(sender)
}

/// Starts a thread that passes on the lines that are not blank. It reads no further than the
/// receiver does.
pub fn read_lines(output: impl Read + Send + 'static) -> io::Result<Receiver<TextLine>> {
    let (sender, lines) = mpsc::sync_channel(1);
    let mut output = LineReader::new(output, MAX_ANSWER_BYTES);
    thread::Builder::new().spawn(move || {
        while let Ok(Some(line)) = output.next_line() {
            let line = TextLine::from(line);
            let is_blank = line.text.is_empty() && !line.is_too_long;
            if !is_blank && sender.send(line).is_err() {
                return;
            }
        }
    })?;
    Ok(lines)
}

/// The end of what a bot has written to its standard error.
pub struct ErrorTail {
    tail: Tail,
    has_ended: Receiver<()>,
}

impl ErrorTail {
    pub fn follow(mut errors: impl Read + Send + 'static) -> io::Result<Self> {
        let tail = Tail::default();
        let mut writer = tail.clone();
        let (ending, has_ended) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let _ = io::copy(&mut errors, &mut writer);
            ending.send(())
        })?;
        Ok(Self { tail, has_ended })
    }

    /// Returns the last lines, once the bot is dead.
    pub fn last_lines(self) -> Vec<String> {
        let _ = self.has_ended.recv_timeout(LAST_WORDS_TIME);
        let mut bytes = self.tail.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (text, _, _) = encoding_rs::UTF_8.decode(bytes.make_contiguous());
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let last = &lines[lines.len().saturating_sub(KEPT_ERROR_LINES)..];
        last.iter().map(|line| line.replace('\t', "    ")).collect()
    }
}

/// A shared buffer that keeps only the last bytes written to it.
#[derive(Clone, Default)]
struct Tail(Arc<Mutex<VecDeque<u8>>>);

impl Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut tail = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        tail.extend(bytes);
        let surplus = tail.len().saturating_sub(KEPT_ERROR_BYTES);
        tail.drain(..surplus);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
