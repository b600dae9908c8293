//! Who plays the other side.

use std::fmt;

use numtac::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Human,
    Computer(Level),
}

impl Opponent {
    pub const ALL: &[Self] = &[
        Self::Human,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Perfect),
    ];
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}
