//! The classes that students are asked for, and their members.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Numerical,
    Classic,
    /// The same as [`Self::Classic`], in Dutch.
    Dutch,
}

/// In the order of the exercises' texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Member {
    /// With `size`.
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
    /// A file with several of these classes counts as the first.
    pub const ALL: [Self; 3] = [Self::Numerical, Self::Classic, Self::Dutch];

    pub fn class(self) -> &'static str {
        match self {
            Self::Numerical => "NumTicTacToe",
            Self::Classic => "TicTacToe",
            Self::Dutch => "BoterKaasEieren",
        }
    }

    /// Those that others are apt to call come first.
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
