//! Other people's programs as players.
//!
//! A [`Bot`] holds a `Conversation` with a `Process`, in the words of the [`protocol`]. Whatever
//! goes wrong becomes a [`Forfeit`], and the next question starts the program again.

mod command;
mod conversation;
mod forfeit;
mod process;
pub mod protocol;
mod streams;

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use command::{BotCommand, StartError};
use conversation::Conversation;
pub use forfeit::{Fault, Forfeit};
use numtac::{Move, Record};
pub use process::{kill_all, kill_all_on_a_signal};

/// For each answer, unless the command line says otherwise.
pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);

/// Its clones are the same bot.
#[derive(Clone)]
pub struct Bot {
    command: BotCommand,
    time_limit: Duration,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    conversation: Option<Conversation>,
    last_forfeit: Option<Forfeit>,
}

impl Bot {
    /// Runs nothing yet.
    pub fn new(command: BotCommand, time_limit: Duration) -> Self {
        Self { command, time_limit, state: Arc::default() }
    }

    /// Starts it ahead of its first question, so that a wrong command is an error and no forfeit.
    pub fn start(&self) -> Result<(), StartError> {
        self.state().conversation = Some(Conversation::start(&self.command)?);
        Ok(())
    }

    /// Its legal move in the unfinished `game`.
    pub fn ask(&self, game: &Record) -> Result<Move, Box<Forfeit>> {
        let never = AtomicBool::new(false);
        self.ask_unless(&never, game).expect("nothing cancels it")
    }

    /// `None` once `cancelled` is set.
    pub fn ask_unless(
        &self,
        cancelled: &AtomicBool,
        game: &Record,
    ) -> Option<Result<Move, Box<Forfeit>>> {
        let mut state = self.state();
        if cancelled.load(Ordering::Relaxed) {
            return None;
        }
        let running = state.conversation.take();
        let forfeit = match running.map_or_else(|| Conversation::start(&self.command), Ok) {
            // A cancelled conversation is dropped, or its late answer would meet the next question.
            Ok(mut conversation) => match conversation.ask(game, self.time_limit, cancelled)? {
                Ok(next) => {
                    state.conversation = Some(conversation);
                    return Some(Ok(next));
                }
                Err(fault) => Forfeit::new(game, fault, conversation.end()),
            },
            Err(error) => Forfeit::new(game, Fault::NotStarted(error), Vec::new()),
        };
        state.last_forfeit = Some(forfeit.clone());
        Some(Err(forfeit.into()))
    }

    pub fn last_forfeit(&self) -> Option<Forfeit> {
        self.state().last_forfeit.clone()
    }

    /// Ends its input, and gives it a moment to finish.
    pub fn dismiss(&self) {
        if let Some(conversation) = self.state().conversation.take() {
            conversation.say_goodbye();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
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
