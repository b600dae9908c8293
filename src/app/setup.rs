use numtac::{Mode, Player};

use super::action::cycle;

/// The choices that a game is started with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
}

impl Setup {
    pub fn is_classic(self) -> bool {
        self.mode == Mode::Classic
    }

    pub fn next_mode(self) -> Mode {
        cycle(Mode::ALL, self.mode, 1)
    }

    /// What the screen calls `player`.
    pub fn name(self, player: Player) -> &'static str {
        self.mode.player_name(player)
    }
}
