//! Asks one running bot for moves, and reads its answers.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use numtac::{Move, Position, Record};

use super::LONG_WAIT;
use super::child::{Child, NoOutput};
use super::command::{BotCommand, StartError};
use super::forfeit::BotFault;
use super::protocol;
use crate::lines::TextLine;

/// The most lines that are read after a bot's input has ended. One that prints more is taken to
/// print for ever.
const MAX_LAST_LINES: usize = 100;

/// A running bot, with what it was last asked.
pub struct Conversation {
    child: Child,
    /// The game that the bot is thinking about, and since when.
    open: Option<(Record, Instant)>,
    last_answered: Option<Record>,
    /// Whether an answer has taken longer than [`LONG_WAIT`].
    has_been_slow: bool,
}

impl Conversation {
    pub fn start(command: &BotCommand) -> Result<Self, StartError> {
        let child = Child::start(command.to_process()?).map_err(|error| command.explain(&error))?;
        Ok(Self { child, open: None, last_answered: None, has_been_slow: false })
    }

    pub fn open_question(&self) -> Option<&Record> {
        self.open.as_ref().map(|(game, _)| game)
    }

    pub fn last_answered(&self) -> Option<&Record> {
        self.last_answered.as_ref()
    }

    /// Asks for a move and waits for it. Returns `None` once `cancelled` is set; the question then
    /// stays open, and may be asked again. `on_long_wait` is called the first time that the bot is slow.
    pub fn ask(
        &mut self,
        game: &Record,
        time_limit: Duration,
        cancelled: &AtomicBool,
        on_long_wait: impl FnOnce(),
    ) -> Option<Result<Move, BotFault>> {
        if self.open.is_none() {
            if let Some(line) = self.unasked_line() {
                return Some(Err(BotFault::LineTooMany(line.text)));
            }
            self.child.send(protocol::question(game));
            self.open = Some((game.clone(), Instant::now()));
        }
        let &(_, asked_at) = self.open.as_ref()?;
        let mut line =
            self.child.wait_for_a_line(asked_at, time_limit.min(LONG_WAIT), cancelled)?;
        if matches!(line, Err(NoOutput::TimedOut)) && time_limit > LONG_WAIT {
            if !self.has_been_slow {
                on_long_wait();
            }
            self.has_been_slow = true;
            line = self.child.wait_for_a_line(asked_at, time_limit, cancelled)?;
        }
        let line = line.map_err(|no_output| self.fault_of(no_output, time_limit));
        let (asked, _) = self.open.take()?;
        let answer = line.and_then(|line| legal_move(line, &game.position()));
        if answer.is_ok() {
            self.last_answered = Some(asked);
        }
        Some(answer)
    }

    /// Returns a line that the bot has written since its last answer, if there is one.
    fn unasked_line(&self) -> Option<TextLine> {
        self.last_answered.as_ref().and_then(|_| self.child.try_read_line())
    }

    fn fault_of(&self, no_output: NoOutput, time_limit: Duration) -> BotFault {
        match no_output {
            NoOutput::Ended(status) => BotFault::Ended(status),
            NoOutput::TimedOut if self.last_answered.is_some() => BotFault::Slow(time_limit),
            NoOutput::TimedOut => BotFault::Silent(time_limit),
        }
    }

    /// Ends its input, waits up to `time` for it to exit, and returns the lines that it prints.
    pub fn end_input(&mut self, time: Duration, cancelled: &AtomicBool) -> Vec<String> {
        self.child.end_input();
        let since = Instant::now();
        let lines = std::iter::from_fn(|| self.child.wait_for_a_line(since, time, cancelled)?.ok());
        lines.take(MAX_LAST_LINES).map(|line| line.text).collect()
    }

    /// Kills the bot, and returns the last lines of its standard error.
    pub fn kill(self) -> Vec<String> {
        self.child.kill()
    }
}

fn legal_move(line: TextLine, position: &Position) -> Result<Move, BotFault> {
    if line.is_too_long {
        return Err(BotFault::TooLong(line.text));
    }
    let Some(next) = protocol::read_answer(&line.text, position) else {
        return Err(BotFault::NotAMove(line.text));
    };
    match position.play(next) {
        Ok(_) => Ok(next),
        Err(reason) => Err(BotFault::Illegal { answer: line.text, reason }),
    }
}
