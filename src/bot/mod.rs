//! Lets other people's programs play.
//!
//! A [`Bot`] holds a `Conversation` with a `Child`, in the words of the [`protocol`]. Whatever
//! goes wrong becomes a [`Forfeit`], and the next question starts the program again.

pub mod child;
mod command;
mod conversation;
mod forfeit;
mod process;
pub mod protocol;
pub mod python;
mod signals;
mod streams;

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use child::EXIT_TIME;
pub use command::{BotCommand, BotKind, CommandError, StartError};
use conversation::Conversation;
pub use forfeit::{BotFault, Forfeit};
use numtac::{Move, Record};
pub use process::kill_all;
pub use signals::{die_of_ctrl_c, kill_all_on_a_signal, remove_on_a_signal, stop_flag_for_ctrl_c};

use crate::printable::print_error;

/// The time limit for each answer, unless the command line sets another.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(120);
/// The limit when a person plays a bot, and can see for themselves that it thinks.
pub const NO_TIME_LIMIT: Duration = Duration::MAX;
/// The wait after which a bot that has a time limit is reported as still thinking. It is also the
/// longest wait for what a bot prints at the end of its input.
const LONG_WAIT: Duration = Duration::from_secs(10);
/// How long to wait for an answer that was only held back until the input ended.
const FLUSH_TIME: Duration = Duration::from_millis(50);

/// A legal move, or why there is none.
pub type Reply = Result<Move, Box<Forfeit>>;

/// A handle to a bot, which starts its process when needed. Clones share that process.
#[derive(Clone)]
pub struct Bot {
    command: Arc<BotCommand>,
    time_limit: Duration,
    state: Arc<Mutex<BotState>>,
}

/// What the clones of a [`Bot`] share.
#[derive(Default)]
struct BotState {
    conversation: Option<Conversation>,
    last_forfeit: Option<Forfeit>,
}

impl Bot {
    /// Makes a bot, without starting it.
    pub fn new(command: BotCommand, time_limit: Duration) -> Self {
        Self { command: command.into(), time_limit, state: Arc::default() }
    }

    /// Starts the bot ahead of its first question, so that a wrong command is an error and not a
    /// forfeit.
    pub fn start(&self) -> Result<(), StartError> {
        self.state().conversation = Some(Conversation::start(&self.command)?);
        Ok(())
    }

    /// Asks for the bot's reply in the unfinished `game`. Returns `None` once `cancelled` is set;
    /// the bot then goes on thinking, in case the same is asked again.
    ///
    /// A [`BotFault::LineTooMany`] belongs to the question before this one.
    pub fn ask(&self, game: &Record, cancelled: &AtomicBool) -> Option<Reply> {
        let mut state = self.state();
        if cancelled.load(Ordering::Relaxed) {
            return None;
        }
        // Or its late answer would meet this question.
        state.conversation.take_if(|it| it.open_question().is_some_and(|open| open != game));
        let reply = self.ask_in(&mut state.conversation, game, cancelled)?;
        if let Err(forfeit) = &reply {
            state.last_forfeit = Some(Forfeit::clone(forfeit));
        }
        Some(reply)
    }

    /// Asks in the running conversation or a new one, and ends the conversation after a fault.
    fn ask_in(
        &self,
        running: &mut Option<Conversation>,
        game: &Record,
        cancelled: &AtomicBool,
    ) -> Option<Reply> {
        let conversation = match running {
            Some(conversation) => conversation,
            None => match Conversation::start(&self.command) {
                Ok(conversation) => running.insert(conversation),
                Err(error) => {
                    return Some(Err(self.forfeit(game, BotFault::NotStarted(error), Vec::new())));
                }
            },
        };
        match conversation.ask(game, self.time_limit, cancelled, || self.tell_of_the_wait())? {
            Ok(next) => Some(Ok(next)),
            Err(fault) => self.diagnose(fault, running.take()?, game, cancelled).map(Err),
        }
    }

    /// Turns `fault` into a forfeit. What the bot prints once its input has ended may show a more
    /// exact cause.
    fn diagnose(
        &self,
        fault: BotFault,
        mut conversation: Conversation,
        game: &Record,
        cancelled: &AtomicBool,
    ) -> Option<Box<Forfeit>> {
        let mut prints_more = |time| !conversation.end_input(time, cancelled).is_empty();
        let fault = match fault {
            BotFault::Silent(time) if prints_more(FLUSH_TIME) => BotFault::Unflushed(time),
            fault => fault,
        };
        let earlier = conversation.last_answered().cloned();
        let (Some(earlier), Some(line)) = (earlier, fault.answer()) else {
            return Some(self.forfeit(game, fault, conversation.kill()));
        };
        let is_one_too_many = matches!(fault, BotFault::LineTooMany(_))
            || self.is_more_than_a_goodbye(
                &conversation.end_input(self.time_limit.min(LONG_WAIT), cancelled),
                cancelled,
            );
        let errors = conversation.kill();
        if !is_one_too_many {
            return Some(self.forfeit(game, fault, errors));
        }
        // The line came after the earlier answer, unless a fresh start prints it before this one.
        let mut fresh = None;
        Some(match self.ask_in(&mut fresh, game, cancelled)? {
            Ok(_) => self.forfeit(&earlier, BotFault::LineTooMany(line.into()), errors),
            Err(forfeit) => forfeit,
        })
    }

    /// Ends the bot's input, and gives it a moment to finish.
    ///
    /// # Errors
    ///
    /// It printed a line too many after its last answer.
    pub fn dismiss(&self, cancelled: &AtomicBool) -> Result<(), Box<Forfeit>> {
        let conversation = self.state().conversation.take();
        let Some(mut conversation) = conversation.filter(|it| it.open_question().is_none()) else {
            return Ok(());
        };
        let lines = conversation.end_input(EXIT_TIME, cancelled);
        let game = conversation.last_answered().cloned();
        let Some(game) = game.filter(|_| self.is_more_than_a_goodbye(&lines, cancelled)) else {
            return Ok(());
        };
        Err(self.forfeit(&game, BotFault::LineTooMany(lines[0].clone()), conversation.kill()))
    }

    /// Returns whether these are more `lines` than the bot prints at the end of its input when it
    /// has been asked nothing.
    fn is_more_than_a_goodbye(&self, lines: &[String], cancelled: &AtomicBool) -> bool {
        let goodbye = |mut unasked: Conversation| {
            unasked.end_input(self.time_limit.min(LONG_WAIT), cancelled).len()
        };
        !lines.is_empty() && lines.len() > Conversation::start(&self.command).map_or(0, goodbye)
    }

    fn tell_of_the_wait(&self) {
        if self.time_limit == NO_TIME_LIMIT {
            return;
        }
        let advice = match self.command.form() {
            BotKind::Program => " If it has printed its move, it has to flush its output.",
            BotKind::PythonFile | BotKind::Function => "",
        };
        let limit = self.time_limit.as_secs_f64();
        print_error(format_args!(
            "{} is still thinking, and has {limit} s for a move.{advice}",
            self.command
        ));
    }

    pub fn last_forfeit(&self) -> Option<Forfeit> {
        self.state().last_forfeit.clone()
    }

    fn forfeit(&self, game: &Record, fault: BotFault, errors: Vec<String>) -> Box<Forfeit> {
        Box::new(Forfeit { game: game.clone(), fault, form: self.command.form(), errors })
    }

    fn state(&self) -> MutexGuard<'_, BotState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PartialEq for Bot {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.state, &other.state)
    }
}

impl Eq for Bot {}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Bot").field(&self.command).finish()
    }
}
