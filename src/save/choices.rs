//! What the player has chosen.

use numtac::{Level, Mode, Player};

use crate::game::{Names, Seats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    pub mode: Mode,
    /// Whether the last game started from the menu was against the computer.
    pub against_computer: bool,
    pub level: Level,
    /// The person's side against the computer.
    pub side: Player,
    pub names: Option<Names>,
    /// Whether lines say what they need.
    pub shows_needs: bool,
}

/// A new value for one of the [`Choices`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Mode(Mode),
    AgainstComputer(bool),
    Level(Level),
    Side(Player),
    Names(Option<Names>),
    ShowsNeeds(bool),
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            against_computer: false,
            level: Level::Easy,
            side: Player::One,
            names: None,
            shows_needs: true,
        }
    }
}

impl Choices {
    /// At the level and on the side that the menu shows.
    pub fn against_the_computer(&self) -> Seats {
        Seats::against(self.level, self.side)
    }

    pub fn set(&mut self, choice: Choice) {
        match choice {
            Choice::Mode(mode) => self.mode = mode,
            Choice::AgainstComputer(is_so) => self.against_computer = is_so,
            Choice::Level(level) => self.level = level,
            Choice::Side(side) => self.side = side,
            Choice::Names(names) => self.names = names,
            Choice::ShowsNeeds(is_so) => self.shows_needs = is_so,
        }
    }

    /// Whether `choice` has been made already.
    pub fn include(&self, choice: &Choice) -> bool {
        let mut after = self.clone();
        after.set(choice.clone());
        after == *self
    }
}
