//! Describes the classes that students are asked for, and their members.

/// A class that students are asked to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Numerical,
    Classic,
    /// The same as [`Self::Classic`], in Dutch.
    Dutch,
}

/// An attribute or a method that is checked. They are in the order of the exercises' texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Member {
    /// The attributes `board` and `size`.
    Board,
    DrawBoard,
    SquareIsEmpty,
    Update,
    BoardFull,
    IsWinner,
    Grid,
    Text,
    Winner,
}

impl Exercise {
    /// All the exercises. A file with several of these classes counts as the first.
    pub const ALL: [Self; 3] = [Self::Numerical, Self::Classic, Self::Dutch];

    pub fn class(self) -> &'static str {
        match self {
            Self::Numerical => "NumTicTacToe",
            Self::Classic => "TicTacToe",
            Self::Dutch => "BoterKaasEieren",
        }
    }

    /// Returns the members to check. Those that others are apt to call come first.
    pub fn members(self) -> &'static [Member] {
        use Member::*;
        match self {
            Self::Numerical => &[Board, SquareIsEmpty, BoardFull, IsWinner, DrawBoard, Update],
            Self::Classic | Self::Dutch => &[Grid, Text, Winner],
        }
    }

    pub fn name_of(self, member: Member) -> &'static str {
        match member {
            Member::Board => "board",
            Member::DrawBoard => "drawBoard",
            Member::SquareIsEmpty => "squareIsEmpty",
            Member::Update => "update",
            Member::BoardFull => "boardFull",
            Member::IsWinner => "isWinner",
            Member::Grid if self == Self::Dutch => "bord",
            Member::Grid => "grid",
            Member::Text => "__str__",
            Member::Winner if self == Self::Dutch => "winnaar",
            Member::Winner => "winner",
        }
    }
}
