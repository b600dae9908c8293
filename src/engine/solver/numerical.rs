//! Represents the numerical game of either size for the search, as a byte for each line.
//!
//! The loops here visit every line, and the compiler unrolls them. Skipping lines would be slower:
//! the processor cannot guess which.

use super::lines::Lines;
use super::moves::{MAX_SQUARES, MoveSet, PackedMove, bits, bits_to_bytes, slot_of};
use super::prospects::{
    LineCode, Numbers, PER_NUMBER, Prospect, Prospects, Status, prospects, target,
};
use super::state::{Options, SearchState, TranspositionKey};
use crate::engine::rules::{Mark, Player, Position};

/// A numerical position, in the form that the search plays on.
#[derive(Clone, Copy)]
pub struct Numerical<const SIDE: usize> {
    /// A `LineCode` for each line, with line 0 in the lowest byte.
    codes: u128,
    empty: u16,
    left: Numbers,
    /// The table of prospects for the numbers that are `left`.
    prospects: &'static Prospects,
    /// The mover's hand, with a bit per slot. The opponent's is alike.
    mover: u8,
    opponent: u8,
    turn: Player,
}

impl<const SIDE: usize> Numerical<SIDE> {
    const LINES: &'static Lines = &Lines::new(SIDE);
    const EVERY_LINE: std::ops::Range<usize> = 0..Self::LINES.count;

    fn code(&self, line: usize) -> LineCode {
        self.codes.to_le_bytes()[line]
    }

    fn prospect(&self, line: usize) -> Prospect {
        self.prospects[usize::from(self.code(line))]
    }

    fn gaps(&self, line: usize) -> u16 {
        Self::LINES.squares[line] & self.empty
    }

    fn number_in(&self, slot: usize) -> u8 {
        2 * slot as u8 + self.turn.number()
    }

    fn left_without(&self, number: u8) -> Numbers {
        self.left & !(1 << (number - 1))
    }

    #[inline(always)]
    fn put(&mut self, square: usize, number: u8) {
        self.codes += Self::LINES.bytes_through[square] * u128::from(PER_NUMBER + number);
        self.empty &= !(1 << square);
        self.left = self.left_without(number);
    }

    /// Returns the moves that complete a line. There are some only where a search starts, since it
    /// plays no move that allows them.
    #[cold]
    fn wins(&self) -> MoveSet {
        let won =
            Self::EVERY_LINE.filter(|&line| self.prospect(line).status == Status::MoverCompletes);
        won.fold(MoveSet::NONE, |wins, line| {
            let need = target(SIDE) as u8 - self.code(line) % PER_NUMBER;
            wins | MoveSet::of_marks(1 << slot_of(need)) & MoveSet::on_squares(self.gaps(line))
        })
    }
}

impl<const SIDE: usize> SearchState for Numerical<SIDE> {
    const SIDE: usize = SIDE;

    fn new(position: &Position) -> Self {
        let turn = position.turn().unwrap_or(Player::One);
        let hand = |player| {
            position.hand(player).filter_map(|mark| Some(1 << slot_of(mark.number()?))).sum()
        };
        let all = u16::MAX >> (MAX_SQUARES - SIDE * SIDE);
        let mover = hand(turn);
        let opponent = hand(turn.other());
        let mut state = Self {
            codes: 0,
            empty: all,
            left: all,
            prospects: prospects(SIDE, all),
            mover,
            opponent,
            turn,
        };
        for (index, square) in position.mode().squares().enumerate() {
            if let Some(number) = position.board().get(square).and_then(Mark::number) {
                state.put(index, number);
            }
        }
        Self { prospects: prospects(SIDE, state.left), ..state }
    }

    fn empty(&self) -> u16 {
        self.empty
    }

    #[inline(always)]
    fn play(&self, played: PackedMove) -> Self {
        let mover = self.opponent;
        let opponent = self.mover & !(1 << played.slot());
        let mut next = Self { mover, opponent, turn: self.turn.other(), ..*self };
        next.put(played.square(), self.number_in(played.slot()));
        Self { prospects: prospects(SIDE, next.left), ..next }
    }

    #[inline(always)]
    fn options(&self) -> Options {
        let mut losing_moves = MoveSet::NONE;
        let mut threats = MoveSet::NONE;
        let mut forks = MoveSet::NONE;
        let mut allowed = self.empty;
        let mut can_win = false;
        for line in Self::EVERY_LINE {
            let on_line = Self::LINES.moves[line];
            let prospect = self.prospect(line);
            let threats_here = MoveSet::of_marks(prospect.threats) & on_line;
            losing_moves = losing_moves | MoveSet::of_marks(prospect.losing_moves) & on_line;
            forks = forks | threats & threats_here;
            threats = threats | threats_here;
            let must_block = prospect.status == Status::OpponentCompletes;
            allowed &= if must_block { Self::LINES.squares[line] } else { u16::MAX };
            can_win |= prospect.status == Status::MoverCompletes;
        }
        let wins = if can_win { self.wins() } else { MoveSet::NONE };
        let safe = MoveSet::on_squares(allowed) & MoveSet::of_marks(self.mover) & !losing_moves;
        Options { wins, safe, threats: threats & safe, forks: forks & safe }
    }

    /// Returns the key for the table. Dead lines do not matter, and an empty square only by the
    /// live lines through it. The key is laid out like this:
    ///
    /// ```text
    /// bits 111…32                          31…16                               15…0
    /// [the codes, 0xFF for a dead line]    [the gaps where live lines cross]   [the numbers left]
    /// ```
    #[inline(always)]
    fn transposition_key(&self) -> Option<TranspositionKey> {
        if Self::EVERY_LINE.fold(0, |any, line| any | self.prospect(line).promise) == 0 {
            return None;
        }
        let is_dead = |line| self.prospect(line).status == Status::Dead;
        let live_gaps = |line| if is_dead(line) { 0 } else { self.gaps(line) };
        let mut dead_lines = 0;
        let mut on_a_line = 0;
        let mut crossings = 0;
        for line in Self::EVERY_LINE {
            dead_lines |= u16::from(is_dead(line)) << line;
            crossings |= on_a_line & live_gaps(line);
            on_a_line |= live_gaps(line);
        }
        let first_of = |squares: u16| squares & squares.wrapping_neg();
        let squares = Self::EVERY_LINE
            .fold(crossings | first_of(self.empty & !on_a_line), |squares, line| {
                squares | first_of(live_gaps(line) & !crossings)
            });
        let rest = u32::from(crossings) << Numbers::BITS | u32::from(self.left);
        let key = (self.codes | bits_to_bytes(dead_lines)) << u32::BITS | u128::from(rest);
        Some(TranspositionKey { key, squares })
    }

    #[inline(always)]
    fn dangers(
        &self,
        moves: MoveSet,
        mut report: impl FnMut(PackedMove, u32),
    ) -> Option<PackedMove> {
        for slot in bits(self.mover.into()) {
            let moves = moves & MoveSet::of_marks(1 << slot);
            let number = self.number_in(slot);
            if moves.is_empty() {
                continue;
            }
            let prospects = prospects(SIDE, self.left_without(number));
            let promise = |code: LineCode| i32::from(prospects[usize::from(code)].promise);
            let mut untouched = 0;
            let mut change = [0; MAX_SQUARES];
            for line in Self::EVERY_LINE {
                let before = promise(self.code(line));
                // A full line wraps round, but no move lies on it.
                let after = promise(self.code(line).wrapping_add(PER_NUMBER + number));
                untouched += before;
                for square in &Self::LINES.members[line][..SIDE] {
                    change[*square] += after - before;
                }
            }
            for next in moves.iter() {
                match untouched + change[next.square()] {
                    0 => return Some(next),
                    danger => report(next, danger as u32),
                }
            }
        }
        None
    }
}
