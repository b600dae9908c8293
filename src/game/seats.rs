//! Says who plays each side, and what that allows.

use std::fmt;

use numtac::{Level, Player};

use super::by_player::ByPlayer;
use super::name::{Name, Names};

/// Who plays one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Somebody at this keyboard.
    Person(Option<Name>),
    Computer(Level),
    /// A program that the command line has named.
    Bot,
    /// Somebody on another machine.
    Remote(Name),
}

/// What a game offers only if both of its seats allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    /// Hints, cues and analysis.
    Help,
    Undo,
    /// Putting the game aside, for the menu's Resume. Where that is not possible, it can be resigned.
    Resume,
    /// Keeping it for Resume beyond this window. A game on two machines is kept with the friend.
    Save,
    /// Starting another game without asking the other seat.
    Restart,
    /// Counting the result in the score.
    Score,
}

impl Seat {
    pub fn allows(&self, permission: Permission) -> bool {
        match self {
            Self::Person(_) | Self::Computer(_) => true,
            Self::Bot => !matches!(permission, Permission::Save | Permission::Score),
            Self::Remote(_) => permission == Permission::Score,
        }
    }

    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Person(name) => name.as_ref(),
            Self::Remote(name) => Some(name),
            Self::Computer(_) | Self::Bot => None,
        }
    }
}

/// The two seats of a game, at least one of which is a person's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats(ByPlayer<Seat>);

impl Seats {
    /// Makes the seats from Player 1's and Player 2's. Returns `None` if neither is a person's.
    pub fn new(seats: [Seat; 2]) -> Option<Self> {
        let has_a_person = seats.iter().any(|seat| matches!(seat, Seat::Person(_)));
        has_a_person.then_some(Self(ByPlayer(seats)))
    }

    pub fn two_people(names: Option<&Names>) -> Self {
        let names = match names {
            Some(names) => names.both().clone().map(Some),
            None => [None, None],
        };
        Self(ByPlayer(names.map(Seat::Person)))
    }

    /// Returns the seats with a person on `side`, and the computer on the other.
    pub fn against(level: Level, side: Player) -> Self {
        Self::facing(None, side, Seat::Computer(level))
    }

    /// Returns the seats with a person of this `name` on `side`, and `other` on the other.
    pub fn facing(name: Option<Name>, side: Player, other: Seat) -> Self {
        let seats = Self(ByPlayer([Seat::Person(name), other]));
        if side == Player::One { seats } else { seats.swapped() }
    }

    pub fn allow(&self, permission: Permission) -> bool {
        self.both().iter().all(|seat| seat.allows(permission))
    }

    pub fn both(&self) -> &[Seat; 2] {
        &self.0.0
    }

    pub fn of(&self, player: Player) -> &Seat {
        &self.0[player]
    }

    /// Returns the seat across from [`Self::own_side`].
    pub fn opposite(&self) -> &Seat {
        self.of(self.own_side().other())
    }

    /// Returns whether `player` sits at this keyboard.
    pub fn is_here(&self, player: Player) -> bool {
        matches!(self.of(player), Seat::Person(_))
    }

    pub fn are_both_here(&self) -> bool {
        self.is_here(Player::One) && self.is_here(Player::Two)
    }

    pub fn swapped(&self) -> Self {
        Self(ByPlayer::from_fn(|player| self.of(player.other()).clone()))
    }

    /// Returns the computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        match self.opposite() {
            Seat::Computer(level) => Some(*level),
            Seat::Person(_) | Seat::Bot | Seat::Remote(_) => None,
        }
    }

    pub fn opponent(&self) -> Opponent {
        match self.opposite() {
            Seat::Computer(level) => Opponent::Computer(*level),
            Seat::Person(_) | Seat::Bot | Seat::Remote(_) => Opponent::Human,
        }
    }

    /// Returns both names, if two people with names play. Those play a series.
    pub fn names(&self) -> Option<Names> {
        let [first, second] = self.both();
        Names::new(first.name()?.clone(), second.name()?.clone()).ok()
    }

    /// Returns the side of the person at this keyboard, or Player 1 if both are.
    pub fn own_side(&self) -> Player {
        if self.is_here(Player::One) { Player::One } else { Player::Two }
    }
}

/// The kind of opponent that `--vs` names, and that the all-time score is kept by.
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
