//! Gives bots and numtac's own players one interface, for examinations and tournaments.

use std::ffi::OsStr;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use numtac::{Level, Mode, Move, Position, Random, Record, SolveError, Solver};

use crate::bot::{Bot, BotCommand, CommandError, Forfeit, Reply, StartError};
use crate::game::move_number;

/// One of numtac's own players.
#[derive(Clone, Copy)]
pub enum BuiltIn {
    /// It picks evenly among the legal moves.
    Random,
    Level(Level),
}

impl BuiltIn {
    pub fn all() -> Vec<Self> {
        [Self::Random].into_iter().chain(Level::ALL.iter().copied().map(Self::Level)).collect()
    }

    /// Chooses a move. The same position and seed give the same move.
    pub fn choose(self, solver: &Solver, at: &Position, seed: u64) -> Result<Move, SolveError> {
        match self {
            Self::Level(level) => solver.choose(at, level, seed),
            Self::Random => {
                let moves: Vec<Move> = at.legal_moves().collect();
                let index = Random::new(seed, move_number(at) as u64).below(moves.len());
                moves.get(index).copied().ok_or(SolveError::GameOver)
            }
        }
    }
}

impl fmt::Display for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.pad("random"),
            Self::Level(level) => level.fmt(f),
        }
    }
}

/// A player as the command line names it.
#[derive(Clone)]
pub enum Entrant {
    BuiltIn(BuiltIn),
    Bot(BotCommand),
}

impl Entrant {
    pub fn new(argument: &OsStr) -> Result<Self, CommandError> {
        let is_named = |own: &BuiltIn| argument.eq_ignore_ascii_case(own.to_string());
        match BuiltIn::all().into_iter().find(is_named) {
            Some(own) => Ok(Self::BuiltIn(own)),
            None => BotCommand::new(argument).map(Self::Bot),
        }
    }

    pub fn command(&self) -> Option<&BotCommand> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Bot(command) => Some(command),
        }
    }

    /// Checks that a bot can be started, and ends it at once.
    pub fn check(&self, settings: &MatchSettings) -> Result<(), StartError> {
        match self.enter(settings) {
            Contestant::BuiltIn(_) => Ok(()),
            Contestant::Bot(bot) => bot.start(),
        }
    }

    /// Makes a contestant of the entrant. A bot is started afresh by its first question.
    pub(super) fn enter(&self, settings: &MatchSettings) -> Contestant {
        match self {
            Self::BuiltIn(own) => Contestant::BuiltIn(*own),
            Self::Bot(command) => Contestant::Bot(Bot::new(command.clone(), settings.time_limit)),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(own) => own.fmt(f),
            Self::Bot(command) => command.fmt(f),
        }
    }
}

/// The settings that hold for every entrant.
pub struct MatchSettings {
    pub mode: Mode,
    /// The time limit for each answer of a bot.
    pub time_limit: Duration,
    /// The flag that stops the work. Once it is set, nobody is asked or waited for.
    pub stop: Arc<AtomicBool>,
}

impl MatchSettings {
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

/// An entrant that is ready to be asked for moves.
pub(super) enum Contestant {
    BuiltIn(BuiltIn),
    Bot(Bot),
}

impl Contestant {
    /// Asks for a move, and returns `None` once the work is stopped. A bot is not told the `seed`.
    pub fn ask(&self, game: &Record, seed: u64, settings: &MatchSettings) -> Option<Reply> {
        let reply = match self {
            Self::BuiltIn(own) => {
                let solver = Solver::new().cancel_flag(Arc::clone(&settings.stop));
                Ok(own.choose(&solver, &game.position(), seed).ok()?)
            }
            Self::Bot(bot) => bot.ask(game, &settings.stop)?,
        };
        // On Windows Ctrl-C also ends the bots, which is no fault of theirs.
        (!settings.is_stopped()).then_some(reply)
    }

    /// Ends a bot's process. Returns its forfeit if it printed a line too many after its last
    /// answer.
    pub fn dismiss(&self, settings: &MatchSettings) -> Option<Forfeit> {
        let Self::Bot(bot) = self else { return None };
        bot.dismiss(&settings.stop).err().filter(|_| !settings.is_stopped()).map(|forfeit| *forfeit)
    }
}
