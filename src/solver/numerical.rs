//! The numerical game of either size, as line sums and bit masks.

use super::lines::{Lines, MOST_LINES};
use super::moves::{MOST_SQUARES, MoveSet, PackedMove, bits, bits_to_bytes, slot_of};
use super::pairing::{Need, Reversed, SUMS};
use super::state::{Options, State};
use crate::{Mark, Player, Position};

/// Repeats a 16-bit mask in all four quarters of a `u64`.
const QUARTERS: u64 = u64::MAX / 0xFFFF;

#[derive(Clone, Copy)]
pub struct Numerical<const SIDE: usize> {
    /// What each line adds up to so far.
    ///
    /// ```text
    /// [line 9] … [line 1][line 0]     a byte each
    /// ```
    sums: u128,
    /// Every move on an empty square.
    open: MoveSet,
    /// The lines, by how many gaps (empty squares) they have. A move shifts its lines one part down.
    ///
    /// ```text
    /// [four gaps][three gaps][two gaps][one gap]     16 bits each, a bit per line
    /// ```
    by_gaps: u64,
    empty: u16,
    /// The hands, as in [`super::pairing`].
    mover: u8,
    opponent: u8,
    /// The lowest number that the mover starts with: 1 or 2.
    lowest: u8,
}

impl<const SIDE: usize> Numerical<SIDE> {
    const LINES: &'static Lines = &Lines::new(SIDE);
    const TARGET: usize = SIDE * (SIDE * SIDE + 1) / 2;
    const NEEDS: &'static [[Need; SUMS]; 2] = &Need::table(Self::TARGET);

    fn lines_with(&self, gaps: u32) -> u16 {
        (self.by_gaps >> (u16::BITS * (gaps - 1))) as u16
    }

    fn sum(&self, line: usize) -> usize {
        usize::from(self.sums.to_le_bytes()[line % MOST_LINES]) % SUMS
    }

    /// What the line needs of the mover, and of the opponent.
    fn needs(&self, line: usize) -> [Need; 2] {
        [self.lowest - 1, self.lowest]
            .map(|side| Self::NEEDS[usize::from(side % 2)][self.sum(line)])
    }

    fn put(&mut self, square: usize, number: u8) {
        let touched = self.by_gaps & (u64::from(Self::LINES.through[square]) * QUARTERS);
        self.by_gaps = self.by_gaps ^ touched | touched >> u16::BITS;
        self.sums += Self::LINES.bytes_through[square] * u128::from(number);
        self.open = self.open & !MoveSet::on_squares(1 << square);
        self.empty &= !(1 << square);
    }

    /// The sums of the lines that can still be completed, and whether there are any. Lines of
    /// three or more gaps are taken to be alive: checking costs more than it saves.
    fn live_sums(&self) -> (u128, bool) {
        let mut live = self.lines_with(3) | self.lines_with(4);
        for line in bits(self.lines_with(1)) {
            let [mine, theirs] = self.needs(line);
            live |=
                u16::from(mine.single & self.mover | theirs.single & self.opponent != 0) << line;
        }
        let (my_view, their_view) =
            (Reversed::new(self.mover, self.opponent), Reversed::new(self.opponent, self.mover));
        for line in bits(self.lines_with(2)) {
            let [mine, theirs] = self.needs(line);
            let ((mixed, my_pairs), (_, their_pairs)) =
                (mine.pairs(my_view), theirs.pairs(their_view));
            live |= u16::from((mixed | my_pairs) & self.mover | their_pairs & self.opponent != 0)
                << line;
        }
        (self.sums & bits_to_bytes(live), live != 0)
    }
}

impl<const SIDE: usize> State for Numerical<SIDE> {
    const SIDE: usize = SIDE;

    fn new(position: &Position) -> Self {
        let turn = position.turn().unwrap_or(Player::One);
        let hand = |player| {
            position.hand(player).filter_map(|mark| Some(1 << slot_of(mark.number()?))).sum()
        };
        let empty = u16::MAX >> (MOST_SQUARES - SIDE * SIDE);
        let mut state = Self {
            sums: 0,
            open: MoveSet::on_squares(empty),
            by_gaps: ((1 << Self::LINES.count) - 1) << (u16::BITS as usize * (SIDE - 1)),
            empty,
            mover: hand(turn),
            opponent: hand(turn.other()),
            lowest: turn.number(),
        };
        for (index, square) in position.mode().squares().enumerate() {
            if let Some(number) = position.board().get(square).and_then(Mark::number) {
                state.put(index, number);
            }
        }
        state
    }

    fn empty(&self) -> u16 {
        self.empty
    }

    #[inline(always)]
    fn play(&self, played: PackedMove) -> Self {
        let (mover, opponent) = (self.opponent, self.mover & !(1 << played.slot()));
        let mut next = Self { mover, opponent, lowest: 3 - self.lowest, ..*self };
        next.put(played.square(), 2 * played.slot() as u8 + self.lowest);
        next
    }

    #[inline(always)]
    fn options(&self) -> Options {
        let (mut wins, mut safe) = (MoveSet::NONE, MoveSet::of_marks(self.mover) & self.open);
        for line in bits(self.lines_with(1)) {
            let (on_line, [mine, theirs]) =
                (Self::LINES.moves[line % MOST_LINES], self.needs(line));
            wins = wins | MoveSet::of_marks(mine.single & self.mover) & on_line;
            safe = safe & (on_line | MoveSet::all_if(theirs.single & self.opponent == 0));
        }
        let (mut threats, mut forks) = (MoveSet::NONE, MoveSet::NONE);
        let hands = Reversed::new(self.mover, self.opponent);
        for line in bits(self.lines_with(2)) {
            let (on_line, (gifts, own_pairs)) =
                (Self::LINES.moves[line % MOST_LINES], self.needs(line)[0].pairs(hands));
            safe = safe & !(MoveSet::of_marks(gifts) & on_line);
            forks = forks | threats & MoveSet::of_marks(own_pairs) & on_line;
            threats = threats | MoveSet::of_marks(own_pairs) & on_line;
        }
        Options { wins: wins & self.open, safe, threats: threats & safe, forks: forks & safe }
    }

    /// Leaves out the sums of lines that cannot be completed, which merges many positions.
    fn key(&self) -> Option<u128> {
        let (sums, is_alive) = self.live_sums();
        let rest =
            u32::from(self.empty) << 16 | u32::from(self.mover) << 8 | u32::from(self.opponent);
        is_alive.then_some(sums << 32 | u128::from(rest))
    }

    /// The opponent has one number left. It loses only if a line through both of the last two
    /// squares needs just that number and the mover's last.
    fn wins_endgame(&self, safe: MoveSet) -> bool {
        let indices = [self.mover.trailing_zeros(), self.mover.ilog2()].map(|index| index as u8);
        let [low, high] = indices.map(|index| 2 * index + self.lowest);
        let theirs = 2 * self.opponent.trailing_zeros() as u8 + 3 - self.lowest;
        let needs =
            |line, numbers: u8| self.sum(line) + usize::from(theirs + numbers) == Self::TARGET;
        let waits = |line: usize| {
            let can_spend = |index: u8| {
                !(safe & !Self::LINES.moves[line % MOST_LINES] & MoveSet::of_marks(1 << index))
                    .is_empty()
            };
            (needs(line, high) && can_spend(indices[0]))
                || (needs(line, low) && can_spend(indices[1]))
        };
        bits(self.lines_with(2)).any(waits)
            || bits(self.lines_with(3)).any(|line| needs(line, low + high))
    }
}
