//! The numerical game of either size, as line sums and bit masks.
//!
//! A hand is a byte: bit `i` is the number `2i + 1` for Player 1, and `2i + 2` for Player 2.

use numtac::{Player, Position};

use super::geometry::{Lines, SLOTS};
use super::state::{self, Options, Plies, Ply, State, bits};

/// Repeats a 16-bit mask in all four quarters of a `u64`.
const QUARTERS: u64 = u64::MAX / 0xFFFF;
const REVERSED: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        table[byte] = (byte as u8).reverse_bits();
        byte += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub struct Numerical<const SIDE: usize> {
    /// A byte per line.
    sums: u128,
    /// Every move on an empty square.
    open: Plies,
    /// Four masks of lines: those with one, two, three and four empty squares.
    by_gaps: u64,
    empty: u16,
    mover: u8,
    opponent: u8,
    /// The lowest number that the mover starts with: 1 or 2.
    lowest: u8,
}

impl<const SIDE: usize> Numerical<SIDE> {
    const LINES: &'static Lines = &Lines::new(SIDE);
    const TARGET: u8 = (SIDE * (SIDE * SIDE + 1) / 2) as u8;

    fn lines_with(&self, gaps: u32) -> u16 {
        (self.by_gaps >> (16 * (gaps - 1))) as u16
    }

    /// What the line lacks. It wraps round to a number that nobody holds if the line is over.
    fn need(&self, line: usize) -> u8 {
        Self::TARGET.wrapping_sub(self.sums.to_le_bytes()[line % SLOTS])
    }

    fn put(&mut self, square: usize, number: u8) {
        let touched = self.by_gaps & (u64::from(Self::LINES.through[square]) * QUARTERS);
        self.by_gaps = self.by_gaps ^ touched | touched >> 16;
        self.sums += Self::LINES.bytes_through[square] * u128::from(number);
        self.open = self.open & !SQUARE_PLIES[square];
        self.empty &= !(1 << square);
    }

    /// `number` as a bit of the mover's hand and of the opponent's, where they hold it.
    fn holders(&self, number: u8) -> (u8, u8) {
        let index = number.wrapping_sub(1) / 2;
        let bit = 1u8.checked_shl(index.into()).unwrap_or(0);
        if number % 2 == self.lowest % 2 { (bit & self.mover, 0) } else { (0, bit & self.opponent) }
    }

    /// The mover's numbers that make `need` with one of the opponent's, and with another of their own.
    fn pairs(&self, need: u8) -> (u8, u8) {
        if need % 2 == 1 {
            (self.mover & partners(self.opponent, (need - 3) / 2), 0)
        } else {
            (0, pairs_within(self.mover, need / 2 - self.lowest))
        }
    }

    /// Lines of three or more gaps are taken to be alive: checking costs more than it saves.
    fn live_lines(&self) -> u16 {
        let mut live = self.lines_with(3) | self.lines_with(4);
        for line in bits(self.lines_with(1)) {
            live |= u16::from(self.holders(self.need(line)) != (0, 0)) << line;
        }
        for line in bits(self.lines_with(2)) {
            let need = self.need(line);
            let opponents_pair = need.is_multiple_of(2)
                && pairs_within(self.opponent, need / 2 + self.lowest - 3) != 0;
            live |= u16::from((self.pairs(need) != (0, 0)) | opponents_pair) << line;
        }
        live
    }
}

const SQUARE_PLIES: [Plies; SLOTS] = {
    let (mut table, mut square) = ([Plies::NONE; SLOTS], 0);
    while square < SLOTS {
        table[square] = Plies::on(1 << square);
        square += 1;
    }
    table
};

/// The bits `i` for which `hand` has bit `total - i`.
fn partners(hand: u8, total: u8) -> u8 {
    (u32::from(REVERSED[usize::from(hand)]) << total >> 7) as u8
}

/// As [`partners`], within one hand, where a number cannot pair with itself.
fn pairs_within(hand: u8, total: u8) -> u8 {
    let own_half = (u16::from(total.is_multiple_of(2)) << (total / 2)) as u8;
    hand & partners(hand, total) & !own_half
}

impl<const SIDE: usize> State for Numerical<SIDE> {
    const SIDE: usize = SIDE;

    fn new(position: &Position) -> Self {
        let turn = position.turn().unwrap_or(Player::One);
        let hand = |player| {
            position.hand(player).filter_map(|mark| Some(1 << ((mark.number()? - 1) / 2))).sum()
        };
        let empty = u16::MAX >> (SLOTS - SIDE * SIDE);
        let mut state = Self {
            sums: 0,
            open: Plies::on(empty),
            by_gaps: ((1 << Self::LINES.count) - 1) << (16 * (SIDE - 1)),
            empty,
            mover: hand(turn),
            opponent: hand(turn.other()),
            lowest: turn.number(),
        };
        for (played, ply) in state::placed(position) {
            state.put(usize::from(ply / 8), played.mark().number().unwrap_or_default());
        }
        state
    }

    fn empty(&self) -> u16 {
        self.empty
    }

    #[inline(always)]
    fn play(&self, ply: Ply) -> Self {
        let (mover, opponent) = (self.opponent, self.mover & !(1 << (ply % 8)));
        let mut next = Self { mover, opponent, lowest: 3 - self.lowest, ..*self };
        next.put(usize::from(ply / 8) % SLOTS, 2 * (ply % 8) + self.lowest);
        next
    }

    #[inline(always)]
    fn options(&self) -> Options {
        let (mut wins, mut safe) = (Plies::NONE, Plies::of(self.mover) & self.open);
        for line in bits(self.lines_with(1)) {
            let (on_line, (mine, theirs)) =
                (Self::LINES.plies[line % SLOTS], self.holders(self.need(line)));
            wins = wins | Plies::of(mine) & on_line;
            safe = safe & (on_line | Plies::of(if theirs == 0 { u8::MAX } else { 0 }));
        }
        let (mut threats, mut forks) = (Plies::NONE, Plies::NONE);
        for line in bits(self.lines_with(2)) {
            let (on_line, (gifts, own_pairs)) =
                (Self::LINES.plies[line % SLOTS], self.pairs(self.need(line)));
            safe = safe & !(Plies::of(gifts) & on_line);
            forks = forks | threats & Plies::of(own_pairs) & on_line;
            threats = threats | Plies::of(own_pairs) & on_line;
        }
        Options { wins: wins & self.open, safe, threats: threats & safe, forks: forks & safe }
    }

    /// Leaves out the sums of lines that cannot be completed, which merges many positions.
    fn key(&self) -> Option<u128> {
        let live = self.live_lines();
        let sums = bits(live).fold(0, |mask, line| mask | 0xFF << (8 * line)) & self.sums;
        let rest =
            u32::from(self.empty) << 16 | u32::from(self.mover) << 8 | u32::from(self.opponent);
        (live != 0).then_some(sums << 32 | u128::from(rest))
    }

    /// The opponent has one number left. It loses only if a line through both of the last two
    /// squares needs just that number and the mover's last.
    fn wins_endgame(&self, safe: Plies) -> bool {
        let indices =
            [self.mover.trailing_zeros(), 7 - self.mover.leading_zeros()].map(|index| index as u8);
        let [low, high] = indices.map(|index| 2 * index + self.lowest);
        let theirs = 2 * self.opponent.trailing_zeros() as u8 + 3 - self.lowest;
        let waits = |line: usize| {
            let can_spend = |index: u8| {
                !(safe & !Self::LINES.plies[line % SLOTS] & Plies::of(1 << index)).is_empty()
            };
            (self.need(line) == theirs + high && can_spend(indices[0]))
                || (self.need(line) == theirs + low && can_spend(indices[1]))
        };
        bits(self.lines_with(2)).any(waits)
            || bits(self.lines_with(3)).any(|line| self.need(line) == theirs + low + high)
    }
}
