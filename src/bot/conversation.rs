//! Questions to one running bot, and its answers.

use std::io;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use numtac::{Move, Position, Record};

use super::command::{BotCommand, StartError};
use super::forfeit::Fault;
use super::process::Process;
use super::protocol;
use super::streams::{ErrorTail, Line, read_lines, write_lines};

/// How often a wait looks whether it is cancelled, or the bot has exited.
const GLANCE: Duration = Duration::from_millis(20);
/// How long a bot has to exit, once its input or its output has ended.
const EXIT_TIME: Duration = Duration::from_secs(1);
const EXIT_GLANCE: Duration = Duration::from_millis(1);

pub struct Conversation {
    process: Process,
    questions: SyncSender<String>,
    answers: Receiver<Line>,
    errors: ErrorTail,
    has_answered: bool,
}

impl Conversation {
    pub fn start(command: &BotCommand) -> Result<Self, StartError> {
        Self::connect(command).map_err(|error| command.explain(&error))
    }

    fn connect(command: &BotCommand) -> io::Result<Self> {
        let (process, pipes) = Process::start(command.to_process())?;
        Ok(Self {
            process,
            questions: write_lines(pipes.input)?,
            answers: read_lines(pipes.output)?,
            errors: ErrorTail::follow(pipes.errors)?,
            has_answered: false,
        })
    }

    /// `None` once `cancelled` is set.
    pub fn ask(
        &mut self,
        game: &Record,
        time_limit: Duration,
        cancelled: &AtomicBool,
    ) -> Option<Result<Move, Fault>> {
        if let Some(surplus) = self.surplus_line() {
            let fault = match read(&surplus) {
                Ok(_) => Fault::SecondAnswer(surplus.text),
                Err(no_move) => no_move,
            };
            return Some(Err(fault));
        }
        // A bot that does not read gets no more questions, and shows it by its answer or its silence.
        let _ = self.questions.try_send(protocol::question(game) + "\n");
        let line = self.wait_for_a_line(time_limit, cancelled)?;
        Some(line.and_then(|line| self.accept(line, &game.position())))
    }

    /// What it has written since its last answer.
    fn surplus_line(&self) -> Option<Line> {
        if self.has_answered { self.answers.try_recv().ok() } else { None }
    }

    fn wait_for_a_line(
        &self,
        time_limit: Duration,
        cancelled: &AtomicBool,
    ) -> Option<Result<Line, Fault>> {
        // Counted in glances, so that the time in which numtac is stopped is not the bot's.
        let mut time_left = time_limit;
        let mut exit = None;
        while !cancelled.load(Ordering::Relaxed) {
            let fault = match self.answers.recv_timeout(time_left.min(GLANCE)) {
                Ok(line) => return Some(Ok(line)),
                Err(RecvTimeoutError::Disconnected) => Fault::Ended(wait_for_exit(&self.process)),
                // Its children may keep the output open. Its own last line has had a glance's time.
                Err(RecvTimeoutError::Timeout) if exit.is_some() => Fault::Ended(exit),
                Err(RecvTimeoutError::Timeout) if time_left.is_zero() => Fault::Silent(time_limit),
                Err(RecvTimeoutError::Timeout) => {
                    time_left = time_left.saturating_sub(GLANCE);
                    exit = self.process.exit_status();
                    continue;
                }
            };
            return Some(Err(fault));
        }
        None
    }

    fn accept(&mut self, line: Line, position: &Position) -> Result<Move, Fault> {
        let next = read(&line)?;
        self.has_answered = true;
        match position.play(next) {
            Ok(_) => Ok(next),
            Err(reason) => Err(Fault::Illegal { answer: line.text, reason }),
        }
    }

    /// Kills the bot, and returns the last lines of its standard error.
    pub fn end(self) -> Vec<String> {
        drop(self.process);
        self.errors.last_lines()
    }

    pub fn say_goodbye(self) {
        drop(self.questions);
        wait_for_exit(&self.process);
    }
}

fn read(line: &Line) -> Result<Move, Fault> {
    if line.is_too_long {
        return Err(Fault::TooLong(line.text.clone()));
    }
    protocol::read_answer(&line.text).ok_or_else(|| Fault::NotAMove(line.text.clone()))
}

fn wait_for_exit(process: &Process) -> Option<ExitStatus> {
    let start = Instant::now();
    while process.exit_status().is_none() && start.elapsed() < EXIT_TIME {
        thread::sleep(EXIT_GLANCE);
    }
    process.exit_status()
}
