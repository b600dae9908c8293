//! Random positions, to find puzzles among.

use std::ops::RangeInclusive;

use numtac::{Mark, Mode, Move, Player, Position, Random, Square};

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
