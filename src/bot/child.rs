//! Runs a child process that reads and writes lines, and can neither block numtac nor outlive it.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use super::process::Process;
use super::streams::{ErrorTail, read_lines, write_lines};
use crate::lines::TextLine;

/// How often a wait checks whether it is cancelled or the program has exited.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long a program has to exit, once its input or its output has ended.
pub const EXIT_TIME: Duration = Duration::from_secs(1);

/// A running program with its three standard streams.
pub struct Child {
    /// The sender of its input. It is dropped before the process, so that one which cannot be
    /// killed sees the end of its input.
    input: Option<SyncSender<String>>,
    process: Process,
    output: Receiver<TextLine>,
    errors: ErrorTail,
}

/// Why no line came.
pub enum NoOutput {
    /// The program has ended. Without a status, it has only closed its output.
    Ended(Option<ExitStatus>),
    TimedOut,
}

impl Child {
    pub fn start(command: Command) -> io::Result<Self> {
        let (process, pipes) = Process::start(command)?;
        Ok(Self {
            input: Some(write_lines(pipes.input)?),
            process,
            output: read_lines(pipes.output)?,
            errors: ErrorTail::follow(pipes.errors)?,
        })
    }

    /// Sends a line without waiting. If the program does not read it, its answer or its silence
    /// shows that.
    pub fn send(&self, line: String) {
        if let Some(input) = &self.input {
            let _ = input.try_send(line + "\n");
        }
    }

    pub fn end_input(&mut self) {
        self.input = None;
    }

    pub fn try_read_line(&self) -> Option<TextLine> {
        self.output.try_recv().ok()
    }

    /// Waits for the next line of output. Returns `None` once `cancelled` is set.
    pub fn wait_for_a_line(
        &self,
        since: Instant,
        time_limit: Duration,
        cancelled: &AtomicBool,
    ) -> Option<Result<TextLine, NoOutput>> {
        let mut exit = None;
        while !cancelled.load(Ordering::Relaxed) {
            let elapsed = since.elapsed();
            // Long past the limit numtac has been stopped, and needs a moment to see what came.
            let wait = time_limit.abs_diff(elapsed).min(POLL_INTERVAL);
            // On a busy machine, the last line of a program that has exited may still be on its way.
            let wait = if exit.is_some() { EXIT_TIME } else { wait };
            let no_output = match self.output.recv_timeout(wait) {
                Ok(line) => return Some(Ok(line)),
                Err(RecvTimeoutError::Disconnected) => {
                    NoOutput::Ended(self.process.wait_for_exit(EXIT_TIME))
                }
                // Its children may keep the output open.
                Err(RecvTimeoutError::Timeout) if exit.is_some() => NoOutput::Ended(exit),
                Err(RecvTimeoutError::Timeout) if elapsed < time_limit => {
                    exit = self.process.exit_status();
                    continue;
                }
                Err(RecvTimeoutError::Timeout) => NoOutput::TimedOut,
            };
            return Some(Err(no_output));
        }
        None
    }

    /// Kills the program, and returns the last lines of its standard error.
    pub fn kill(self) -> Vec<String> {
        drop(self.input);
        drop(self.process);
        self.errors.last_lines()
    }
}
