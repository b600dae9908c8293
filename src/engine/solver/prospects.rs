//! Tabulates what a line offers the player to move, so that the search need not branch.
//!
//! That depends only on the line's [`LineCode`] and on the numbers that are left. So there is one
//! table for each set of numbers, made when a search first needs it.

use std::sync::{LazyLock, OnceLock};

use super::moves::{MAX_SQUARES, bits, slot_of};

/// A line in one byte: its sum, plus [`PER_NUMBER`] for each number on it.
///
/// ```text
/// 0       49…64        99…127        150…189         202…250
/// empty   one number   two numbers   three numbers   four numbers
/// ```
pub type LineCode = u8;
/// What each number on a line adds to its code, which is more than three numbers can add up to.
pub const PER_NUMBER: u8 = 48;

/// The numbers that are left in both hands together.
///
/// ```text
/// bit     15 14  …  1  0
/// number  16 15  …  2  1
/// ```
pub type Numbers = u16;

/// The prospect of a line for each [`LineCode`].
pub type Prospects = [Prospect; 1 << LineCode::BITS];

const MAX_GAPS: usize = 4;
const HIGHEST_TARGET: usize = 34;

/// What one way to fill a line counts for, by the line's gaps and then by how many of the numbers
/// are the mover's. These and [`ANY_WAY`] only order moves, and were tuned on node counts.
const WAY_WEIGHTS: [[u16; MAX_GAPS + 1]; MAX_GAPS + 1] =
    [[0; 5], [0, 60, 0, 0, 0], [0, 8, 6, 0, 0], [0, 1, 5, 4, 0], [0, 3, 3, 3, 3]];
/// What a line counts for as soon as there is a way at all.
const ANY_WAY: u16 = 8;

/// What one line offers the mover. Its sets of numbers have a bit per slot, as in
/// [`super::moves::MoveSet`].
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct Prospect {
    /// The numbers that, put on this line, let the opponent complete it.
    pub losing_moves: u8,
    /// The numbers that, put on this line, threaten to complete it.
    pub threats: u8,
    /// How much the line promises the mover. Zero only if the mover can never complete it.
    pub promise: u8,
    pub status: Status,
}

/// Whether a line can be completed, and by whom at once.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Status {
    /// The numbers that are left cannot complete it.
    #[default]
    Dead,
    Open,
    MoverCompletes,
    OpponentCompletes,
}

pub const fn target(side: usize) -> usize {
    side * (side * side + 1) / 2
}

#[inline(always)]
pub fn prospects(side: usize, left: Numbers) -> &'static Prospects {
    type Tables = LazyLock<Vec<OnceLock<Box<Prospects>>>>;
    static THREE: Tables = LazyLock::new(|| vec![OnceLock::new(); 1 << 9]);
    static FOUR: Tables = LazyLock::new(|| vec![OnceLock::new(); 1 << MAX_SQUARES]);
    let tables = if side == 3 { &THREE } else { &FOUR };
    tables[usize::from(left)].get_or_init(|| Hands::new(side, left).prospects(side))
}

/// The numbers that both players have left, with the sums that they can make.
struct Hands {
    left: Numbers,
    mover_is_odd: bool,
    /// How many sets of numbers there are, by size, by how many are the mover's, and by sum.
    sets: [[[u16; HIGHEST_TARGET + 1]; MAX_GAPS + 1]; MAX_GAPS + 1],
}

impl Hands {
    #[cold]
    fn new(side: usize, left: Numbers) -> Self {
        let mover_is_odd = (side * side - left.count_ones() as usize).is_multiple_of(2);
        let mut hands = Self { left, mover_is_odd, sets: [[[0; _]; _]; _] };
        hands.sets[0][0][0] = 1;
        for number in hands.numbers() {
            let own = usize::from(hands.has_movers_parity(number));
            // Larger sets first, so that no set takes this number twice.
            for size in (1..=side).rev() {
                for movers in own..=size {
                    let without = hands.sets[size - 1][movers - own];
                    let with = hands.sets[size][movers].iter_mut().skip(number);
                    for (count, more) in with.zip(without) {
                        *count += more;
                    }
                }
            }
        }
        hands
    }

    fn numbers(&self) -> impl Iterator<Item = usize> + use<> {
        bits(self.left).map(|bit| bit + 1)
    }

    fn has_movers_parity(&self, number: usize) -> bool {
        (number % 2 == 1) == self.mover_is_odd
    }

    fn prospects(&self, side: usize) -> Box<Prospects> {
        let mut table = Box::new([Prospect::default(); _]);
        for gaps in 1..=side {
            for need in 1..=target(side) {
                let code = (side - gaps) * usize::from(PER_NUMBER) + target(side) - need;
                table[code] = self.prospect(gaps, need);
            }
        }
        table
    }

    fn prospect(&self, gaps: usize, need: usize) -> Prospect {
        let ways = self.sets[gaps].each_ref().map(|by_sum| by_sum[need]);
        let status = match gaps {
            _ if ways == [0; _] => return Prospect::default(),
            1 if self.has_movers_parity(need) => Status::MoverCompletes,
            1 => Status::OpponentCompletes,
            _ => Status::Open,
        };
        let weighed: u16 = ways.iter().zip(WAY_WEIGHTS[gaps]).map(|(ways, each)| ways * each).sum();
        let promise =
            if weighed == 0 { 0 } else { (ANY_WAY + weighed).try_into().unwrap_or(u8::MAX) };
        let paired = if gaps == 2 { self.with_partner(need) } else { 0 };
        // A number and its partner belong to the same player just when their sum is even.
        let (threats, losing_moves) =
            if need.is_multiple_of(2) { (paired, 0) } else { (0, paired) };
        Prospect { losing_moves, threats, promise, status }
    }

    /// Returns the mover's numbers that add up to `need` with another number that is left.
    fn with_partner(&self, need: usize) -> u8 {
        let has_partner = |&number: &usize| {
            2 * number != need && self.numbers().any(|partner| number + partner == need)
        };
        let own = self.numbers().filter(|&number| self.has_movers_parity(number));
        own.filter(has_partner).map(|number| 1 << slot_of(number as u8)).sum()
    }
}
