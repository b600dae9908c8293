use numtac::{Level, Mode, Player, Position};

use super::Pairing;
use super::action::cycle;
use crate::coach::Opponent;

/// The choices that a game is started with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub opponent: Opponent,
    /// The human's side against the computer.
    pub side: Player,
}

impl Default for Setup {
    fn default() -> Self {
        Self { mode: Mode::default(), opponent: Opponent::Human, side: Player::One }
    }
}

impl Setup {
    pub fn is_classic(self) -> bool {
        self.mode == Mode::Classic
    }

    pub fn has_two_digits(self) -> bool {
        self.mode == Mode::Numerical4
    }

    pub fn has_computer(self) -> bool {
        self.opponent != Opponent::Human
    }

    pub fn is_computer(self, player: Player) -> bool {
        self.has_computer() && player != self.side
    }

    /// The computer's level, if it is to move in `position`.
    pub fn computer_to_move(self, position: &Position) -> Option<Level> {
        match self.opponent {
            Opponent::Computer(level) if position.turn() == Some(self.side.other()) => Some(level),
            _ => None,
        }
    }

    /// Whose wins the score counts as wins.
    pub fn viewpoint(self) -> Player {
        if self.has_computer() { self.side } else { Player::One }
    }

    pub fn pairing(self) -> Pairing {
        (self.mode, self.opponent)
    }

    pub fn next_mode(self) -> Mode {
        cycle(Mode::ALL, self.mode, 1)
    }

    /// What the screen calls `player`.
    pub fn name(self, player: Player) -> &'static str {
        match (self.has_computer(), self.is_computer(player)) {
            (false, _) => self.mode.player_name(player),
            (true, false) => "You",
            (true, true) => "Computer",
        }
    }
}
