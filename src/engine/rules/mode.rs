use std::fmt;
use std::sync::LazyLock;

use super::{Mark, Player, Square};

pub(super) const MAX_SIDE: usize = 4;

/// Which game is played.
///
/// ```
/// use numtac::{Mark, Mode, Player};
///
/// assert_eq!(Mode::Numerical.target(), Some(15));
/// assert_eq!(Mode::Numerical.lines().count(), 8);
/// assert!(Mode::Classic.marks(Player::Two).eq([Mark::O]));
/// assert_eq!(Mode::Classic.player_name(Player::One), "X");
/// assert_eq!(Mode::Classic.to_string(), "classic");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// 3×3 with the numbers 1 to 9. A full line that adds up to 15 wins.
    #[default]
    Numerical,
    /// 3×3 with X and O. A line of one mark wins.
    Classic,
    /// 4×4 with the numbers 1 to 16. A full line that adds up to 34 wins.
    Numerical4,
}

impl Mode {
    /// Every mode. Later releases may add more.
    pub const ALL: &'static [Self] = &[Self::Numerical, Self::Classic, Self::Numerical4];

    /// Returns the number of rows, and of columns.
    pub const fn size(self) -> usize {
        match self {
            Self::Numerical | Self::Classic => 3,
            Self::Numerical4 => 4,
        }
    }

    /// Returns what a winning line adds up to, or `None` in the classic game.
    pub const fn target(self) -> Option<u8> {
        let side = self.size() as u8;
        match self {
            Self::Classic => None,
            _ => Some(side * (side * side + 1) / 2),
        }
    }

    /// Returns every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        // The first lines are the rows.
        self.squares_of_all_lines()[..self.size().pow(2)].iter().copied()
    }

    /// Returns the rows, the columns and the two diagonals.
    pub fn lines(self) -> impl Iterator<Item = &'static [Square]> {
        self.squares_of_all_lines().chunks(self.size())
    }

    /// Returns the marks that `player` starts with, in ascending order.
    pub fn marks(self, player: Player) -> impl Iterator<Item = Mark> {
        let count = match self {
            Self::Classic => 1,
            _ => (self.size().pow(2) as u8 - player.number()) / 2 + 1,
        };
        (0..count).map(move |index| match (self, player) {
            (Self::Classic, Player::One) => Mark::X,
            (Self::Classic, Player::Two) => Mark::O,
            _ => Mark::Number(player.number() + 2 * index),
        })
    }

    /// Returns what this mode calls `player`: `X` or `O`, `Player 1` or `Player 2`.
    pub const fn player_name(self, player: Player) -> &'static str {
        match (self, player) {
            (Self::Classic, Player::One) => "X",
            (Self::Classic, Player::Two) => "O",
            (_, Player::One) => "Player 1",
            (_, Player::Two) => "Player 2",
        }
    }

    fn squares_of_all_lines(self) -> &'static [Square] {
        static BY_SIDE: LazyLock<[Vec<Square>; MAX_SIDE + 1]> =
            LazyLock::new(|| std::array::from_fn(lines_end_to_end));
        &BY_SIDE[self.size()]
    }

    pub(crate) fn has_mark(self, mark: Mark) -> bool {
        match mark.number() {
            Some(number) => {
                self != Self::Classic && (1..=self.size().pow(2)).contains(&number.into())
            }
            None => self == Self::Classic,
        }
    }
}

/// Writes the name used on the command line.
impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Numerical => "numerical",
            Self::Classic => "classic",
            Self::Numerical4 => "numerical4",
        })
    }
}

fn lines_end_to_end(side: usize) -> Vec<Square> {
    let rows = (0..side * side).map(|i| Square::new(i / side, i % side));
    let columns = (0..side * side).map(|i| Square::new(i % side, i / side));
    let falling = (0..side).map(|i| Square::new(i, i));
    let rising = (0..side).map(|i| Square::new(i, side - 1 - i));
    rows.chain(columns).chain(falling).chain(rising).collect()
}
