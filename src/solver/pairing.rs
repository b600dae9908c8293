//! Which numbers complete a line, looked up by its sum so that the search need not branch.
//!
//! A hand is a byte with a bit for each number that the player still holds:
//!
//! ```text
//! slot       7  6  5  4  3  2  1  0
//! Player 1  15 13 11  9  7  5  3  1
//! Player 2  16 14 12 10  8  6  4  2
//! ```

use super::moves::HAND_SIZE;

/// More than any line can add up to.
pub const SUMS: usize = 64;
/// Where each hand lies in [`Reversed`].
const MOVER_AT: usize = 24;
const OPPONENT_AT: usize = 8;

const REVERSED: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < table.len() {
        table[byte] = (byte as u8).reverse_bits();
        byte += 1;
    }
    table
};

/// Both hands, back to front, with room between them. One shift then lines up each of the mover's
/// numbers with the number that it needs as a partner.
///
/// ```text
/// bits 31…24            23…16   15…8                     7…0
/// [mover, slots 0…7]    [0]     [opponent, slots 0…7]    [0]
/// ```
#[derive(Clone, Copy)]
pub struct Reversed(u64);

impl Reversed {
    pub fn new(mover: u8, opponent: u8) -> Self {
        let reversed = |hand: u8| u64::from(REVERSED[usize::from(hand)]);
        Self(reversed(mover) << MOVER_AT | reversed(opponent) << OPPONENT_AT)
    }
}

/// What a line lacks, in terms of one player's hand.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub struct Need {
    /// The number that fills a last gap, if it is this player's.
    pub single: u8,
    shift: u8,
    /// The numbers whose partner for two gaps would be the opponent's.
    with_opponent: u8,
    /// The numbers whose partner would be another of the player's own.
    with_own: u8,
}

impl Need {
    /// By the player's lowest number less one, and by the line's sum.
    pub const fn table(target: usize) -> [[Self; SUMS]; 2] {
        let mut table = [[Self { single: 0, shift: 0, with_opponent: 0, with_own: 0 }; SUMS]; 2];
        let mut step = 0;
        while step < 2 * target {
            let (lowest, sum) = (step % 2 + 1, step / 2);
            table[lowest - 1][sum] = Self::new(target - sum, lowest);
            step += 1;
        }
        table
    }

    const fn new(need: usize, lowest: usize) -> Self {
        let mut this = Self { single: 0, shift: 0, with_opponent: 0, with_own: 0 };
        let mut index = 0;
        while index < HAND_SIZE && 2 * index + lowest <= need {
            let (number, bit) = (2 * index + lowest, 1 << index);
            let partner = need - number;
            if partner == 0 {
                this.single = bit;
            } else if partner != number && partner <= 2 * HAND_SIZE {
                let is_own = partner % 2 == lowest % 2;
                let partner_at =
                    if is_own { MOVER_AT } else { OPPONENT_AT } + HAND_SIZE - 1 - (partner - 1) / 2;
                this.shift = (partner_at - index) as u8;
                if is_own { this.with_own |= bit } else { this.with_opponent |= bit }
            }
            index += 1;
        }
        this
    }

    /// The numbers that fill two gaps with one that the opponent holds, and with one of their own.
    pub fn pairs(self, hands: Reversed) -> (u8, u8) {
        let partnered = (hands.0 >> self.shift) as u8;
        (partnered & self.with_opponent, partnered & self.with_own)
    }
}
