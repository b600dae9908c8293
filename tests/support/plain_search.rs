//! Plain alpha-beta search, sharing nothing with the solver: the tests' referee and the
//! benchmark's baseline.

use numtac::{Mark, Mode, Move, Player, Position};

/// The score of a win on the spot. Each further move of either player takes one off.
pub const WIN: i32 = 100;

pub struct PlainSearch {
    /// 0 is empty; X is 1 and O is 2.
    squares: Vec<u8>,
    lines_through: Vec<Vec<Vec<usize>>>,
    target: Option<u8>,
    /// The mover's numbers, and the opponent's.
    hands: [Vec<u8>; 2],
    /// A game that lasts longer counts as a draw.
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
            horizon: usize::MAX,
            squares: mode
                .squares()
                .map(|square| position.board().get(square).map_or(0, number))
                .collect(),
            lines_through: mode
                .squares()
                .map(|at| mode.lines().filter(|line| line.contains(&at)).map(indices).collect())
                .collect(),
            target: mode.target(),
            hands: [turn, turn.other()].map(|player| position.hand(player).map(number).collect()),
        }
    }

    /// Positive for a win of the mover, negative for a loss, 0 for a draw.
    pub fn score(position: &Position) -> i32 {
        Self::new(position).search(0, -WIN, WIN)
    }

    /// The score, if the game ends within `plies`, and otherwise 0.
    pub fn score_within(position: &Position, plies: u8) -> i32 {
        Self { horizon: plies.into(), ..Self::new(position) }.search(0, -WIN, WIN)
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

    fn completes(&self, square: usize, number: u8) -> bool {
        self.lines_through[square].iter().any(|line| {
            let mut others = line.iter().filter(|&&at| at != square).map(|&at| self.squares[at]);
            match self.target {
                Some(target) => {
                    others.clone().all(|other| other != 0) && others.sum::<u8>() + number == target
                }
                None => others.all(|other| other == number),
            }
        })
    }

    fn search(&mut self, depth: usize, mut alpha: i32, beta: i32) -> i32 {
        let side = depth % 2;
        let count = self.squares.len();
        let mut empty = (0..count).filter(|&square| self.squares[square] == 0).peekable();
        if empty.peek().is_none() || depth == self.horizon {
            return 0;
        }
        if empty.any(|square| self.hands[side].iter().any(|&number| self.completes(square, number)))
        {
            return WIN - 1 - depth as i32;
        }
        for (square, place) in
            (0..count).flat_map(|square| (0..8).map(move |place| (square, place)))
        {
            let Some(&number) = self.hands[side].get(place).filter(|_| self.squares[square] == 0)
            else {
                continue;
            };
            self.squares[square] = number;
            let spent = self.target.map(|_| self.hands[side].remove(place));
            alpha = alpha.max(-self.search(depth + 1, -beta, -alpha));
            self.hands[side].splice(place..place, spent);
            self.squares[square] = 0;
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}
