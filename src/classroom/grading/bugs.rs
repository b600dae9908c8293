//! Names the bug that explains a member's failures, where one does.

use std::fmt;

use numtac::{Board, Mode, Player, Square};

use super::cases::{Case, winner};
use super::exercise::Member;
use crate::classroom::boards::CommonBug;
use crate::coach::LineDirection;

/// How many times as many cases as really failed a bug may predict, if it takes many forms.
const LOOSEST_FIT: usize = 3;

/// A known bug in a student's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    Common(CommonBug),
    ForgottenRows,
    ForgottenColumns,
    ForgottenDiagonals,
    ForgottenPlayer(Player),
    OverFifteen,
    OnlyWhenFull,
    SharedRows,
    SharedBoard,
    SwappedIndices,
    Overwrites,
    ZeroDrawn,
    StrippedSpaces,
    // The rest are known by what came, and not by the cases that fail.
    SideEffect,
    NoReturn,
    LineEnd,
}

impl Bug {
    /// Returns the bug that fails all of `failed`, and the fewest other cases.
    pub fn explaining(member: Member, cases: &[Case], failed: &[Case]) -> Option<Self> {
        let explains_all = |bug: &Self| failed.iter().all(|&case| bug.fails(member, case));
        let reach = |bug: &Self| cases.iter().filter(|&&case| bug.fails(member, case)).count();
        let closest = Self::suspects(member).into_iter().filter(explains_all).min_by_key(reach)?;
        let looseness = if closest.takes_many_forms() { LOOSEST_FIT } else { 1 };
        (reach(&closest) <= looseness * failed.len()).then_some(closest)
    }

    /// Returns whether the bug may fail only some of its cases. What is said of any other bug is
    /// true only if all of them fail.
    fn takes_many_forms(self) -> bool {
        matches!(
            self,
            Self::Common(CommonBug::BlankLine | CommonBug::EmptyAsZero | CommonBug::StrippedRow)
                | Self::StrippedSpaces
                | Self::SwappedIndices
                | Self::OverFifteen
        )
    }

    fn suspects(member: Member) -> Vec<Self> {
        let about_lines = |mode: Mode, others: &[Self]| {
            let lines = mode.lines().map(CommonBug::ForgottenLine);
            let common =
                lines.chain([CommonBug::LastSquareWin, CommonBug::TieAsWin, CommonBug::TwoLines]);
            let forgotten = [Self::ForgottenRows, Self::ForgottenColumns, Self::ForgottenDiagonals];
            common.map(Self::Common).chain(forgotten).chain(others.iter().copied()).collect()
        };
        match member {
            Member::Board => vec![Self::SharedRows, Self::SharedBoard],
            Member::DrawBoard => vec![Self::ZeroDrawn],
            Member::SquareIsEmpty => vec![Self::SwappedIndices],
            Member::Update => vec![Self::Overwrites, Self::SwappedIndices],
            Member::IsWinner => about_lines(
                Mode::Numerical,
                &[Self::Common(CommonBug::EmptyAsZero), Self::OverFifteen, Self::OnlyWhenFull],
            ),
            Member::Grid => vec![Self::StrippedSpaces],
            Member::Winner => about_lines(
                Mode::Classic,
                &[
                    Self::Common(CommonBug::BlankLine),
                    Self::Common(CommonBug::StrippedRow),
                    Self::ForgottenPlayer(Player::One),
                    Self::ForgottenPlayer(Player::Two),
                ],
            ),
            Member::BoardFull | Member::Text => Vec::new(),
        }
    }

    fn fails(self, member: Member, case: Case) -> bool {
        match (self, case) {
            (Self::SharedRows, Case::ChangedObject) | (Self::SharedBoard, Case::SecondObject) => {
                true
            }
            (Self::Overwrites, Case::At(board, square)) => !board.is_empty(square),
            (Self::SwappedIndices, Case::At(board, square)) => {
                let mirrored = Square::new(square.col(), square.row());
                let is_placed = member == Member::Update && board.is_empty(square);
                mirrored != square
                    && (is_placed || board.is_empty(mirrored) != board.is_empty(square))
            }
            (_, Case::Look(board)) => self.misjudges(&board),
            _ => false,
        }
    }

    fn misjudges(self, board: &Board) -> bool {
        let is_won = board.has_winning_line();
        let wins_only_by = |kind: fn(LineDirection) -> bool| {
            is_won && board.winning_lines().map(LineDirection::of).all(kind)
        };
        let sum = |line: &[Square]| {
            line.iter().map(|&square| board.get(square)?.number()).sum::<Option<u8>>()
        };
        match self {
            // Which blank line is met first depends on the order of the student's tests.
            Self::Common(CommonBug::BlankLine) => {
                board.mode().lines().any(|line| line.iter().all(|&at| board.is_empty(at)))
            }
            Self::Common(bug) => bug.is_exposed_by(board),
            Self::ForgottenRows => wins_only_by(|slant| matches!(slant, LineDirection::Row(_))),
            Self::ForgottenColumns => {
                wins_only_by(|slant| matches!(slant, LineDirection::Column(_)))
            }
            Self::ForgottenDiagonals => wins_only_by(|slant| {
                matches!(slant, LineDirection::Falling | LineDirection::Rising)
            }),
            Self::ForgottenPlayer(player) => winner(board) == Some(player),
            Self::OverFifteen => {
                !is_won && board.mode().lines().any(|line| sum(line) > board.mode().target())
            }
            Self::OnlyWhenFull => is_won && !board.is_full(),
            Self::ZeroDrawn => !board.is_full(),
            Self::StrippedSpaces => board.rows().iter().any(|row| row.trim() != row),
            _ => false,
        }
    }

    pub fn explanation(self) -> String {
        let never_wins = |what: &str| format!("{what} is never counted as a win");
        match self {
            Self::Common(CommonBug::ForgottenLine(line)) => {
                never_wins(&match LineDirection::of(line) {
                    LineDirection::Row(row) => format!("row {row}"),
                    LineDirection::Column(col) => format!("column {col}"),
                    LineDirection::Falling => "the diagonal from the top left".into(),
                    LineDirection::Rising => "the diagonal from the top right".into(),
                })
            }
            Self::Common(CommonBug::EmptyAsZero) => {
                "a line with an empty square wins, if its sum is 15".into()
            }
            Self::Common(CommonBug::BlankLine) => "three empty squares are taken for a line".into(),
            Self::Common(CommonBug::LastSquareWin) => {
                "a full board is a tie before its lines are looked at".into()
            }
            Self::Common(CommonBug::TieAsWin) => {
                "a full board without a line gets the wrong verdict".into()
            }
            Self::Common(CommonBug::TwoLines) => "two winning lines at once upset it".into(),
            Self::Common(CommonBug::StrippedRow) | Self::StrippedSpaces => {
                "a row loses its spaces, as with strip()".into()
            }
            Self::ForgottenRows => never_wins("a row"),
            Self::ForgottenColumns => never_wins("a column"),
            Self::ForgottenDiagonals => never_wins("a diagonal"),
            Self::ForgottenPlayer(player) => {
                format!("a line of {} gets the wrong verdict", Mode::Classic.player_name(player))
            }
            Self::OverFifteen => "a line of more than 15 wins too".into(),
            Self::OnlyWhenFull => "only a full board can win".into(),
            Self::SharedRows => "the rows are one list, as [[0] * 3] * 3 makes them".into(),
            Self::SharedBoard => "all objects share one list; make a new one for each".into(),
            Self::SwappedIndices => "the row and the column are swapped".into(),
            Self::Overwrites => "a square that is taken is not refused".into(),
            Self::ZeroDrawn => "an empty square is not drawn as a blank".into(),
            Self::NoReturn => {
                "it returns None, so a return is missing, or it prints instead".into()
            }
            Self::SideEffect => "it changes the object, although it should only look".into(),
            Self::LineEnd => "a line end is left over".into(),
        }
    }
}

/// Writes its name in the JSON.
impl fmt::Display for Bug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Common(bug) => return bug.fmt(f),
            Self::StrippedSpaces => return CommonBug::StrippedRow.fmt(f),
            Self::ForgottenRows => "forgotten-rows",
            Self::ForgottenColumns => "forgotten-columns",
            Self::ForgottenDiagonals => "forgotten-diagonals",
            Self::ForgottenPlayer(_) => "forgotten-player",
            Self::OverFifteen => "over-fifteen",
            Self::OnlyWhenFull => "only-when-full",
            Self::SharedRows => "shared-rows",
            Self::SharedBoard => "shared-board",
            Self::SwappedIndices => "swapped-indices",
            Self::Overwrites => "overwrites",
            Self::ZeroDrawn => "zero-drawn",
            Self::NoReturn => "no-return",
            Self::SideEffect => "side-effect",
            Self::LineEnd => "line-end",
        })
    }
}

#[test]
fn each_suspect_is_exposed_and_told_from_the_others() {
    use super::cases::cases;
    use super::exercise::Exercise;

    for &member in [Exercise::Numerical, Exercise::Classic].iter().flat_map(|it| it.members()) {
        let cases = cases(member);
        for bug in Bug::suspects(member) {
            let failed: Vec<Case> =
                cases.iter().copied().filter(|&case| bug.fails(member, case)).collect();
            assert!(!failed.is_empty(), "{member:?} {bug}");
            assert_eq!(Bug::explaining(member, &cases, &failed), Some(bug), "{member:?}");
        }
    }
}
