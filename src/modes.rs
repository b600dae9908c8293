//! Lists the names and the data of each mode. A mode without a row does not compile.

use numtac::{Mode, Outcome, Player};

/// One mode's row of the table.
pub struct ModeInfo {
    mode: Mode,
    /// Its name on the screen.
    pub title: &'static str,
    /// Its name in line mode's `Starting new Numerical Tic Tac Toe game`.
    pub family: &'static str,
    /// How a whole game ends under best play. A test solves it, so that the menu need not.
    pub best_outcome: Outcome,
    /// Whether squares are marked and named by the keys 1 to 9, and not by row and column.
    pub has_square_keys: bool,
    pub tree_size: TreeSize,
    /// Its puzzles, in the format that `puzzle/catalogue.rs` reads.
    pub catalogue: &'static str,
    /// The number from which every number can be taken without changing the game: with 10, a 3
    /// becomes a 7.
    pub mirror_sum: Option<u8>,
    /// The help's example: the moves of a game that is won, and a caption.
    pub example: (&'static str, &'static str),
}

/// How many positions a mode has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TreeSize {
    /// Random games would soon run out of new ones.
    Tiny,
    Listable,
    /// They can only be sampled.
    Vast,
}

const TABLE: [ModeInfo; Mode::ALL.len()] = [
    ModeInfo {
        mode: Mode::Numerical,
        title: "Numerical",
        family: "Numerical",
        best_outcome: Outcome::Win(Player::One),
        has_square_keys: false,
        tree_size: TreeSize::Listable,
        catalogue: include_str!("../assets/puzzles/numerical.txt"),
        mirror_sum: Some(10),
        example: ("5 at 1,1; 2 at 1,0; 1 at 0,2; 8 at 1,2", "Player 2's 8 wins: 2 + 5 + 8 = 15"),
    },
    ModeInfo {
        mode: Mode::Classic,
        title: "Classic",
        family: "Classic",
        best_outcome: Outcome::Draw,
        has_square_keys: true,
        tree_size: TreeSize::Tiny,
        catalogue: include_str!("../assets/puzzles/classic.txt"),
        mirror_sum: None,
        example: ("X at 1,1; O at 0,1; X at 0,0; O at 2,0; X at 2,2", "X has three in a line"),
    },
    ModeInfo {
        mode: Mode::Numerical4,
        title: "4×4",
        family: "Numerical",
        best_outcome: Outcome::Win(Player::Two),
        has_square_keys: false,
        tree_size: TreeSize::Vast,
        catalogue: include_str!("../assets/puzzles/numerical4.txt"),
        // 17 less n would swap odd and even.
        mirror_sum: None,
        example: ("1 at 1,0; 4 at 1,1; 13 at 1,2; 16 at 1,3", "The 16 wins: 1 + 4 + 13 + 16 = 34"),
    },
];

pub fn info(mode: Mode) -> &'static ModeInfo {
    &TABLE[mode as usize]
}

const _: () = {
    let mut index = 0;
    while index < TABLE.len() {
        assert!(TABLE[index].mode as usize == index, "the rows are in the order of the modes");
        index += 1;
    }
};
