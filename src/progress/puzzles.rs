//! What the puzzles have come to.

use std::collections::HashMap;
use std::sync::LazyLock;

use numtac::Mode;

use super::dailies::Dailies;
use super::skill::{Skill, Success};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles {
    /// Of every kind of puzzle, rated or not.
    pub totals: Success,
    pub skills: HashMap<Mode, Skill>,
    pub dailies: Dailies,
}

impl Puzzles {
    pub fn skill(&self, mode: Mode) -> &Skill {
        static BEGINNER: LazyLock<Skill> = LazyLock::new(Skill::default);
        self.skills.get(&mode).unwrap_or(&BEGINNER)
    }

    pub fn rating(&self, mode: Mode) -> u16 {
        self.skill(mode).rating
    }

    pub(super) fn skill_mut(&mut self, mode: Mode) -> &mut Skill {
        self.skills.entry(mode).or_default()
    }
}
