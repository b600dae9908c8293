//! Plain alpha-beta search, sharing nothing with the solver: the tests' referee and the
//! benchmark's baseline.

use numtac::{Mark, Mode, Move, Player, Position};

/// The score of a win on the spot. Each further move of either player takes one off.
pub const WIN: i32 = 100;

/// A bit for each number.
type Hand = u64;

pub struct PlainSearch {
    /// 0 is empty; X is 1 and O is 2.
    squares: Vec<u8>,
    lines: Vec<Vec<usize>>,
    target: Option<u8>,
    /// The mover's numbers, and the opponent's.
    hands: [Hand; 2],
    /// A game that has no winner after so many moves counts as a draw.
    horizon: usize,
}

impl PlainSearch {
    pub fn new(position: &Position) -> Self {
        let (mode, turn): (Mode, Player) = (position.mode(), position.turn().unwrap());
        let number = |mark: Mark| mark.number().unwrap_or(mark.player().number());
        let indices = |line: &[numtac::Square]| {
            line.iter().map(|at| at.row() * mode.size() + at.col()).collect()
        };
        Self {
            horizon: mode.squares().filter(|&square| position.board().is_empty(square)).count(),
            squares: mode
                .squares()
                .map(|square| position.board().get(square).map_or(0, number))
                .collect(),
            lines: mode.lines().map(indices).collect(),
            target: mode.target(),
            hands: [turn, turn.other()]
                .map(|player| position.hand(player).map(|mark| 1 << number(mark)).sum()),
        }
    }

    /// Positive for a win of the mover, negative for a loss, 0 for a draw.
    pub fn score(position: &Position) -> i32 {
        Self::new(position).search(0, -WIN, WIN)
    }

    /// The score, if the game ends within `plies`, and otherwise 0.
    pub fn score_within(position: &Position, plies: u8) -> i32 {
        let mut search = Self::new(position);
        search.horizon = search.horizon.min(plies.into());
        search.search(0, -WIN, WIN)
    }

    /// Only the sign of the score, which takes less searching.
    pub fn sign(position: &Position) -> i32 {
        Self::new(position).search(0, -1, 1).signum()
    }

    pub fn score_of(position: &Position, played: Move) -> i32 {
        let next = position.play(played).unwrap();
        match next.outcome() {
            Some(outcome) => outcome.winner().map_or(0, |_| WIN - 1),
            None => {
                let score = -Self::score(&next);
                score - score.signum()
            }
        }
    }

    /// Whether the player with `hand` can fill the only gap of `line`, and win by it.
    fn completes(&self, line: &[usize], hand: Hand) -> bool {
        let numbers = || line.iter().map(|&at| self.squares[at]);
        if numbers().filter(|&number| number == 0).count() != 1 {
            return false;
        }
        match self.target {
            Some(target) => {
                target.checked_sub(numbers().sum()).is_some_and(|need| holds(hand, need))
            }
            None => numbers().all(|number| number == 0 || holds(hand, number)),
        }
    }

    fn search(&mut self, depth: usize, mut alpha: i32, beta: i32) -> i32 {
        let side = depth % 2;
        let hand = self.hands[side];
        if depth == self.horizon {
            return 0;
        }
        if self.lines.iter().any(|line| self.completes(line, hand)) {
            return WIN - 1 - depth as i32;
        }
        for square in 0..self.squares.len() {
            if self.squares[square] != 0 {
                continue;
            }
            for number in numbers_in(hand) {
                self.squares[square] = number;
                if self.target.is_some() {
                    self.hands[side] = hand & !(1 << number);
                }
                alpha = alpha.max(-self.search(depth + 1, -beta, -alpha));
                self.hands[side] = hand;
                self.squares[square] = 0;
                if alpha >= beta {
                    return alpha;
                }
            }
        }
        alpha
    }
}

fn holds(hand: Hand, number: u8) -> bool {
    hand >> number & 1 == 1
}

/// The lowest first.
fn numbers_in(mut hand: Hand) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (hand != 0).then(|| hand.trailing_zeros() as u8)?;
        hand &= !(1 << lowest);
        Some(lowest)
    })
}
