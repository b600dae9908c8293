//! Records one game of a tournament.

use std::ops::Range;

use numtac::{Mode, Outcome, Player, Record};

use super::absences::FAILURES_TO_BE_OUT;
use super::schedule::Fixture;
use crate::bot::Forfeit;
use crate::classroom::blunder::Blunder;
use crate::game::{ByPlayer, Cause};

pub const SIDES: [Player; 2] = [Player::One, Player::Two];

/// Why a player loses whatever the board says.
pub enum GameFailure {
    Forfeit(Forfeit),
    /// The player was out, and was not asked. The cause is that of the failure that put it out.
    Out(Cause),
}

impl GameFailure {
    pub fn cause(&self) -> Cause {
        match self {
            Self::Forfeit(forfeit) => forfeit.fault.cause(),
            Self::Out(cause) => *cause,
        }
    }

    pub fn lines(&self) -> Vec<String> {
        match self {
            Self::Forfeit(forfeit) => forfeit.lines(),
            Self::Out(_) => vec![format!(
                "The bot is out: it failed {FAILURES_TO_BE_OUT} games in a row on time or without a move, \
                 and forfeits its other games."
            )],
        }
    }
}

/// A tournament's game, with its failures and blunders.
pub struct PlayedGame {
    pub fixture: Fixture,
    pub record: Record,
    /// How each player failed. If both fail, both lose.
    pub failures: ByPlayer<Option<GameFailure>>,
    /// The indices in the record of the moves that are blunders.
    pub blunders: Vec<usize>,
}

impl PlayedGame {
    /// Makes the game of `fixture` at its start.
    pub fn new(fixture: Fixture, mode: Mode) -> Self {
        let record = fixture.start(mode);
        Self { fixture, record, failures: ByPlayer::default(), blunders: Vec::new() }
    }

    pub fn has_a_failure(&self) -> bool {
        self.failures.0.iter().any(Option::is_some)
    }

    pub fn winner(&self) -> Option<Player> {
        if self.has_a_failure() {
            return SIDES.into_iter().find(|&side| self.failures[side].is_none());
        }
        self.record.position().outcome().and_then(Outcome::winner)
    }

    /// Returns the indices in the record of the moves that the players chose, and the opening did
    /// not.
    pub fn chosen(&self) -> Range<usize> {
        usize::from(self.fixture.opening.is_some())..self.record.moves().len()
    }

    pub fn moves_by(&self, side: Player) -> usize {
        self.chosen().filter(|&index| self.mover(index) == side).count()
    }

    pub fn blunders_by(&self, side: Player) -> impl Iterator<Item = Blunder> {
        let own = self.blunders.iter().filter(move |&&index| self.mover(index) == side);
        own.map(|&index| Blunder { game: self.record.clone(), index })
    }

    /// Makes it a game that was never played, since `side` is out.
    pub fn strike_off(&mut self, side: Player, cause: Cause) {
        if self.moves_by(side.other()) > 0 {
            self.failures[side.other()] = None;
        }
        self.failures[side] = Some(GameFailure::Out(cause));
        self.record = self.fixture.start(self.record.start().mode());
        self.blunders.clear();
    }

    fn mover(&self, index: usize) -> Player {
        self.record.moves()[index].mark().player()
    }
}
