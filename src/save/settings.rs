//! Holds the settings that the player has chosen.

use numtac::{Level, Mode, Player};

use crate::game::{Names, Seats};

/// The menu's choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    /// Whether the last game started from the menu was against the computer.
    pub against_computer: bool,
    pub level: Level,
    /// The person's side against the computer.
    pub side: Player,
    pub names: Option<Names>,
    /// Whether the squares that complete a line say what they need.
    pub shows_cues: bool,
}

/// A new value for one of the [`Settings`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Mode(Mode),
    AgainstComputer(bool),
    Level(Level),
    Side(Player),
    Names(Option<Names>),
    ShowsCues(bool),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            against_computer: false,
            level: Level::Easy,
            side: Player::One,
            names: None,
            shows_cues: false,
        }
    }
}

impl Settings {
    /// Returns the seats for a game against the computer, at the level and on the side that the
    /// menu shows.
    pub fn against_the_computer(&self) -> Seats {
        Seats::against(self.level, self.side)
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Mode(mode) => self.mode = mode,
            Setting::AgainstComputer(is_so) => self.against_computer = is_so,
            Setting::Level(level) => self.level = level,
            Setting::Side(side) => self.side = side,
            Setting::Names(names) => self.names = names,
            Setting::ShowsCues(is_so) => self.shows_cues = is_so,
        }
    }

    /// Returns whether `setting` has been made already.
    pub fn include(&self, setting: &Setting) -> bool {
        let mut after = self.clone();
        after.set(setting.clone());
        after == *self
    }
}
