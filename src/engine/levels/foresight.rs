//! Decides what a level below `perfect` notices, which is drawn at random for each move.

use super::ranking::{LINE_HORIZON, TRAP_HORIZON, best_by, best_within};
use crate::engine::random::Random;
use crate::engine::rules::{Move, Position, Square};
use crate::engine::solver::{ProofResult, Prover};

/// How much a player notices. Each kind also notices all that the one before it does.
#[derive(Clone, Copy)]
pub enum Foresight {
    Nothing,
    OwnWin,
    /// A row or a column that the opponent could complete already. Diagonals are easy to overlook.
    Threats,
    /// Any line that the opponent could complete next, also one that its own move gives away.
    Replies,
    Traps,
}

/// How often a level has each foresight, as shares of the whole. `docs/playing.md` has what they
/// come to.
type Shares = &'static [(Foresight, usize)];

pub const EASY: Shares = &[(Foresight::Nothing, 1), (Foresight::OwnWin, 1)];
pub const MEDIUM: Shares = &[(Foresight::Threats, 48), (Foresight::Replies, 52)];
pub const HARD: Shares =
    &[(Foresight::Threats, 12), (Foresight::Replies, 28), (Foresight::Traps, 60)];

impl Foresight {
    pub fn pick_weighted(shares: Shares, random: &mut Random) -> Self {
        let lots: Vec<Self> =
            shares.iter().flat_map(|&(foresight, share)| vec![foresight; share]).collect();
        lots[random.below(lots.len())]
    }

    /// Returns the moves that look best, in their order.
    pub fn best(
        self,
        prover: &mut Prover,
        position: &Position,
        moves: &[Move],
    ) -> ProofResult<Vec<Move>> {
        match self {
            Self::Nothing => Ok(moves.to_vec()),
            Self::OwnWin => best_by(moves, |candidate| Ok(completes(position, candidate))),
            Self::Threats => best_by(moves, |candidate| {
                let is_straight = |line: &&[Square]| {
                    line[0].row() == line[1].row() || line[0].col() == line[1].col()
                };
                let blocks = lines_blocked_by(position, candidate).iter().any(is_straight);
                Ok((completes(position, candidate), blocks))
            }),
            Self::Replies => looking_ahead(prover, position, moves, LINE_HORIZON),
            Self::Traps => looking_ahead(prover, position, moves, TRAP_HORIZON),
        }
    }
}

/// Returns the moves that look best within `horizon` plies. Where every move loses at once it
/// blocks, as a person would.
fn looking_ahead(
    prover: &mut Prover,
    position: &Position,
    moves: &[Move],
    horizon: u8,
) -> ProofResult<Vec<Move>> {
    let best = best_within(prover, position, moves, horizon)?;
    best_by(&best, |candidate| Ok(!lines_blocked_by(position, candidate).is_empty()))
}

fn completes(position: &Position, played: Move) -> bool {
    !lines_won_by(position, played).is_empty()
}

fn lines_blocked_by(position: &Position, played: Move) -> Vec<&'static [Square]> {
    let opponents_marks = position.hand(played.mark().player().other());
    opponents_marks
        .flat_map(|mark| lines_won_by(position, Move::new(played.square(), mark)))
        .collect()
}

/// Returns the lines that `played` would complete, whoever's turn it is.
fn lines_won_by(position: &Position, played: Move) -> Vec<&'static [Square]> {
    let mut board = *position.board();
    board.put(played.square(), played.mark()).expect("the square is empty, and the mark in a hand");
    board.winning_lines().collect()
}
