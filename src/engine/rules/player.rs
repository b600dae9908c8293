/// One of the two sides.
///
/// ```
/// use numtac::Player;
///
/// assert_eq!(Player::One.other(), Player::Two);
/// assert_eq!(Player::Two.number(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves first, with X or the odd numbers.
    One,
    /// Moves second, with O or the even numbers.
    Two,
}

impl Player {
    /// Returns the opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// Returns 1 or 2.
    pub const fn number(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Two => 2,
        }
    }
}

/// How a game ended.
///
/// ```
/// use numtac::{Outcome, Player};
///
/// assert_eq!(Outcome::Win(Player::One).winner(), Some(Player::One));
/// assert_eq!(Outcome::Draw.winner(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player completed a winning line.
    Win(Player),
    /// The board is full and no line wins.
    Draw,
}

impl Outcome {
    /// Returns the winner, unless the game was drawn.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Win(player) => Some(player),
            Self::Draw => None,
        }
    }
}
