//! Who plays each side.

use std::fmt;

use numtac::{Level, Player};

use super::name::{Name, Names};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Somebody at this keyboard.
    Person(Option<Name>),
    Computer(Level),
    /// Somebody on another machine.
    Remote(Name),
}

impl Seat {
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Person(name) => name.as_ref(),
            Self::Remote(name) => Some(name),
            Self::Computer(_) => None,
        }
    }
}

/// Player 1's seat, then Player 2's. At least one of them is a person's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats([Seat; 2]);

impl Seats {
    pub fn new(seats: [Seat; 2]) -> Option<Self> {
        seats.iter().any(|seat| matches!(seat, Seat::Person(_))).then_some(Self(seats))
    }

    pub fn two_people(names: Option<&Names>) -> Self {
        Self([0, 1].map(|index| Seat::Person(names.map(|names| names.both()[index].clone()))))
    }

    /// A person on `side`, and the computer on the other.
    pub fn against(level: Level, side: Player) -> Self {
        let seats = Self([Seat::Person(None), Seat::Computer(level)]);
        if side == Player::One { seats } else { seats.swapped() }
    }

    /// A person here on `side`, and one elsewhere on the other.
    pub fn apart(here: Name, elsewhere: Name, side: Player) -> Self {
        let seats = Self([Seat::Person(Some(here)), Seat::Remote(elsewhere)]);
        if side == Player::One { seats } else { seats.swapped() }
    }

    pub fn are_apart(&self) -> bool {
        self.0.iter().any(|seat| matches!(seat, Seat::Remote(_)))
    }

    pub fn both(&self) -> &[Seat; 2] {
        &self.0
    }

    pub fn of(&self, player: Player) -> &Seat {
        &self.0[usize::from(player == Player::Two)]
    }

    /// Whether `player` sits at this keyboard.
    pub fn is_here(&self, player: Player) -> bool {
        matches!(self.of(player), Seat::Person(_))
    }

    pub fn swapped(&self) -> Self {
        Self([self.0[1].clone(), self.0[0].clone()])
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.0.iter().find_map(|seat| match seat {
            Seat::Computer(level) => Some(*level),
            Seat::Person(_) | Seat::Remote(_) => None,
        })
    }

    pub fn opponent(&self) -> Opponent {
        self.level().map_or(Opponent::Human, Opponent::Computer)
    }

    /// Two people with names play a series.
    pub fn names(&self) -> Option<Names> {
        Names::new(self.0[0].name()?.clone(), self.0[1].name()?.clone()).ok()
    }

    /// The side of the person at this keyboard, or Player 1 if both are.
    pub fn own_side(&self) -> Player {
        if self.is_here(Player::One) { Player::One } else { Player::Two }
    }
}

/// What `--vs` names, and what the all-time score is kept by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Human,
    Computer(Level),
}

impl Opponent {
    pub fn all() -> Vec<Self> {
        [Self::Human].into_iter().chain(Level::ALL.iter().copied().map(Self::Computer)).collect()
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}
