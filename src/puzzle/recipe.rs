//! Puzzles, made from a seed by trying random positions until one fits.
//!
//! Which one that is depends only on the generator and on proved values, so it stays the same in
//! every release as long as nothing here changes the order of the tries.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use numtac::{
    Mark, Mode, Move, Player, Position, Random, Rating, SolveError, Solver, Square, Value,
};

use crate::coach::loses_at_once;

pub const FIRST_LEVEL: u8 = 1;
pub const LAST_LEVEL: u8 = 5;
/// The one level whose goal is a draw.
const DRAW_LEVEL: u8 = 2;
const MOST_SOLUTIONS: usize = 2;
/// So many moves for each solution must survive the reply, or elimination alone would find it.
const SAFE_MOVES_PER_SOLUTION: usize = 3;
/// The daily puzzle goes round these levels.
const DAILY_LEVELS: [u8; 3] = [2, 3, 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub mode: Mode,
    pub level: u8,
    pub seed: u64,
}

/// Classic has no win that takes seven moves.
pub fn last_level(mode: Mode) -> u8 {
    if mode == Mode::Classic { LAST_LEVEL - 1 } else { LAST_LEVEL }
}

/// The level nearest to `level` that the mode has.
fn nearest_level(mode: Mode, level: u8) -> u8 {
    level.clamp(FIRST_LEVEL, last_level(mode))
}

impl Recipe {
    pub fn new(mode: Mode, level: u8, seed: u64) -> Self {
        Self { mode, level: nearest_level(mode, level), seed }
    }

    /// Its seed is the date as a number, such as 20261225.
    pub fn daily(mode: Mode, date: NaiveDate) -> Self {
        let seed = u64::from(date.year().unsigned_abs()) * 10_000
            + u64::from(date.month() * 100 + date.day());
        let turn = date.num_days_from_ce().unsigned_abs() as usize % DAILY_LEVELS.len();
        Self::new(mode, DAILY_LEVELS[turn], seed)
    }

    pub fn make(self, solver: &Solver) -> Result<Position, SolveError> {
        for position in
            random_positions(self.mode, self.marks(), Random::new(self.seed, self.level.into()))
        {
            // The value alone rules most positions out, and costs far less than every move's.
            let goal = solver.solve(&position)?.rating();
            if self.is_goal(goal) && self.has_few_solutions(goal, &solver.rate_moves(&position)?) {
                return Ok(position);
            }
        }
        unreachable!("there is no end to the random positions")
    }

    /// On 4×4, from seven marks on every distance is exact.
    fn marks(self) -> RangeInclusive<usize> {
        match (self.mode.size(), self.level) {
            (3, 1) => 3..=6,
            (3, 2) => 1..=5,
            (3, 3) => 2..=5,
            (3, 4) => 2..=4,
            (3, _) => 2..=2,
            (_, 1..=3) => 7..=10,
            (_, _) => 7..=9,
        }
    }

    fn is_goal(self, rating: Rating) -> bool {
        let plies = match self.level {
            DRAW_LEVEL => return rating.value() == Value::Draw,
            FIRST_LEVEL => 1,
            level => 2 * level - 3,
        };
        (rating.value(), rating.plies()) == (Value::Win, Some(plies))
    }

    /// Whether the moves that reach the goal are few enough among those that seem possible.
    fn has_few_solutions(self, goal: Rating, ratings: &[(Move, Rating)]) -> bool {
        let solutions = ratings.iter().filter(|it| it.1 == goal).count();
        let safe = ratings.iter().filter(|it| !loses_at_once(it.1)).count();
        let is_hidden = self.level == FIRST_LEVEL || safe >= SAFE_MOVES_PER_SOLUTION * solutions;
        solutions <= MOST_SOLUTIONS && is_hidden
    }
}

/// Unfinished positions with a number of `marks` in that range, without end.
pub fn random_positions(
    mode: Mode,
    marks: RangeInclusive<usize>,
    mut random: Random,
) -> impl Iterator<Item = Position> {
    let mut squares: Vec<Square> = mode.squares().collect();
    let mut hands =
        [Player::One, Player::Two].map(|player| mode.marks(player).collect::<Vec<Mark>>());
    let attempt = move || {
        let count = marks.start() + random.below(marks.clone().count());
        random.shuffle(&mut squares);
        for hand in &mut hands {
            random.shuffle(hand);
        }
        let mut moves = squares[..count].iter().enumerate().map(|(index, &square)| {
            let hand = &hands[index % 2];
            Move::new(square, hand[index / 2 % hand.len()])
        });
        moves.try_fold(Position::new(mode), |position, next| position.play(next)).ok()
    };
    std::iter::repeat_with(attempt).flatten().filter(|position| position.turn().is_some())
}
