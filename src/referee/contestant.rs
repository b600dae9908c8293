//! A level or a bot, as the referee sees it.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use numtac::{Level, Move, Record, Solver};

use crate::bot::{Bot, BotCommand, Forfeit, StartError};

/// What the command line names.
#[derive(Clone)]
pub enum Entrant {
    Level(Level),
    Bot(BotCommand),
}

impl Entrant {
    pub fn start(&self, time_limit: Duration) -> Result<Contestant, StartError> {
        match self {
            Self::Level(level) => Ok(Contestant::Level(*level)),
            Self::Bot(command) => {
                let bot = Bot::new(command.clone(), time_limit);
                bot.start()?;
                Ok(Contestant::Bot(bot))
            }
        }
    }
}

impl FromStr for Entrant {
    type Err = <BotCommand as FromStr>::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(level) => Ok(Self::Level(level)),
            Err(_) => text.parse().map(Self::Bot),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Bot(command) => command.fmt(f),
        }
    }
}

/// An entrant that is ready to play. Dropping it says goodbye.
pub enum Contestant {
    Level(Level),
    Bot(Bot),
}

impl Contestant {
    /// Its legal move in the unfinished `game`. A bot is not told the `seed`.
    pub(super) fn choose(&self, game: &Record, seed: u64) -> Result<Move, Box<Forfeit>> {
        match self {
            Self::Level(level) => {
                let chosen = Solver::new().choose(&game.position(), *level, seed);
                Ok(chosen.expect("the game goes on, and the solver has no limit"))
            }
            Self::Bot(bot) => bot.ask(game),
        }
    }
}

impl Drop for Contestant {
    fn drop(&mut self) {
        if let Self::Bot(bot) = self {
            bot.dismiss();
        }
    }
}
