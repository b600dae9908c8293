//! Questions to one running bot, and its answers.

use std::io;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use numtac::{Move, Position, Record};

use super::command::{BotCommand, StartError};
use super::forfeit::Fault;
use super::process::Process;
use super::protocol;
use super::streams::{ErrorTail, read_lines, write_lines};
use crate::lines::TextLine;

/// How often a wait looks whether it is cancelled, or the bot has exited.
const GLANCE: Duration = Duration::from_millis(20);
/// How long a bot has to exit, once its input or its output has ended.
pub const EXIT_TIME: Duration = Duration::from_secs(1);
/// A bot that prints more after the end of its input is taken to print for ever.
const MOST_LAST_LINES: usize = 100;

pub struct Conversation {
    /// It is dropped before the process, so a bot that cannot be killed sees the end of its input.
    questions: Option<SyncSender<String>>,
    process: Process,
    answers: Receiver<TextLine>,
    errors: ErrorTail,
    /// The question that it is thinking about, and since when.
    open: Option<(Record, Instant)>,
    last_answered: Option<Record>,
}

impl Conversation {
    pub fn start(command: &BotCommand) -> Result<Self, StartError> {
        Self::connect(command.to_process()?).map_err(|error| command.explain(&error))
    }

    fn connect(command: Command) -> io::Result<Self> {
        let (process, pipes) = Process::start(command)?;
        Ok(Self {
            questions: Some(write_lines(pipes.input)?),
            process,
            answers: read_lines(pipes.output)?,
            errors: ErrorTail::follow(pipes.errors)?,
            open: None,
            last_answered: None,
        })
    }

    pub fn open_question(&self) -> Option<&Record> {
        self.open.as_ref().map(|(game, _)| game)
    }

    pub fn last_answered(&self) -> Option<&Record> {
        self.last_answered.as_ref()
    }

    /// `None` once `cancelled` is set. The question stays open then, and may be asked again.
    pub fn ask(
        &mut self,
        game: &Record,
        time_limit: Duration,
        cancelled: &AtomicBool,
    ) -> Option<Result<Move, Fault>> {
        if self.open.is_none() {
            if let Some(line) = self.unasked_line() {
                return Some(Err(Fault::LineTooMany(line.text)));
            }
            self.send(game);
        }
        let &(_, asked_at) = self.open.as_ref()?;
        let line = self.wait_for_a_line(asked_at, time_limit, cancelled)?;
        let (asked, _) = self.open.take()?;
        let answer = line.and_then(|line| legal_move(line, &game.position()));
        if answer.is_ok() {
            self.last_answered = Some(asked);
        }
        Some(answer)
    }

    /// What it has written since its last answer.
    fn unasked_line(&self) -> Option<TextLine> {
        self.last_answered.as_ref().and_then(|_| self.answers.try_recv().ok())
    }

    fn send(&mut self, game: &Record) {
        if let Some(questions) = &self.questions {
            // A bot that does not read shows it by its answer or its silence.
            let _ = questions.try_send(protocol::question(game) + "\n");
        }
        self.open = Some((game.clone(), Instant::now()));
    }

    fn wait_for_a_line(
        &self,
        since: Instant,
        time_limit: Duration,
        cancelled: &AtomicBool,
    ) -> Option<Result<TextLine, Fault>> {
        let mut exit = None;
        while !cancelled.load(Ordering::Relaxed) {
            let elapsed = since.elapsed();
            // Long past the limit numtac has been stopped, and needs a moment to see what came.
            let wait = time_limit.abs_diff(elapsed).min(GLANCE);
            let fault = match self.answers.recv_timeout(wait) {
                Ok(line) => return Some(Ok(line)),
                Err(RecvTimeoutError::Disconnected) => {
                    Fault::Ended(self.process.wait_for_exit(EXIT_TIME))
                }
                // Its children may keep the output open. Its own last line has had a glance's time.
                Err(RecvTimeoutError::Timeout) if exit.is_some() => Fault::Ended(exit),
                Err(RecvTimeoutError::Timeout) if elapsed < time_limit => {
                    exit = self.process.exit_status();
                    continue;
                }
                Err(RecvTimeoutError::Timeout) if self.last_answered.is_some() => {
                    Fault::Slow(time_limit)
                }
                Err(RecvTimeoutError::Timeout) => Fault::Silent(time_limit),
            };
            return Some(Err(fault));
        }
        None
    }

    /// Ends its input, waits up to `time` for it to exit, and returns the lines that it prints.
    pub fn end_input(&mut self, time: Duration, cancelled: &AtomicBool) -> Vec<String> {
        self.questions = None;
        let since = Instant::now();
        let lines = std::iter::from_fn(|| self.wait_for_a_line(since, time, cancelled)?.ok());
        lines.take(MOST_LAST_LINES).map(|line| line.text).collect()
    }

    /// Kills the bot, and returns the last lines of its standard error.
    pub fn kill(self) -> Vec<String> {
        drop(self.questions);
        drop(self.process);
        self.errors.last_lines()
    }
}

fn legal_move(line: TextLine, position: &Position) -> Result<Move, Fault> {
    if line.is_too_long {
        return Err(Fault::TooLong(line.text));
    }
    let Some(next) = protocol::read_answer(&line.text, position) else {
        return Err(Fault::NotAMove(line.text));
    };
    match position.play(next) {
        Ok(_) => Ok(next),
        Err(reason) => Err(Fault::Illegal { answer: line.text, reason }),
    }
}
