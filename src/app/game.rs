use numtac::{Move, MoveError, Position};

use super::Setup;

/// A game and its undo history. Every stored move is legal in its turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    start: Position,
    /// The moves played, then those that redo would play.
    moves: Vec<Move>,
    played: usize,
    is_practice: bool,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            start: Position::new(setup.mode),
            moves: Vec::new(),
            played: 0,
            is_practice: false,
        }
    }

    /// An unscored game that goes on from `start`.
    pub fn practice(mut setup: Setup, start: Position) -> Self {
        setup.mode = start.mode();
        Self { start, is_practice: true, ..Self::new(setup) }
    }

    pub fn restarted(&self) -> Self {
        Self { moves: Vec::new(), played: 0, ..*self }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    pub fn played(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    pub fn position(&self) -> Position {
        self.position_after(self.played)
    }

    /// The position after the first `count` moves.
    pub fn position_after(&self, count: usize) -> Position {
        let mut moves = self.moves.iter().take(count);
        moves
            .try_fold(self.start, |position, &next| position.play(next))
            .expect("stored moves are legal")
    }

    /// Whether there is anything to lose by dropping this game.
    pub fn is_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn play(&mut self, next: Move) -> Result<(), MoveError> {
        self.position().play(next)?;
        self.moves.truncate(self.played);
        self.moves.push(next);
        self.played += 1;
        Ok(())
    }

    /// Reports whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        let possible = self.played > 0;
        self.played -= usize::from(possible);
        possible
    }

    /// Reports whether there was a move to play again.
    pub fn redo(&mut self) -> bool {
        let possible = self.played < self.moves.len();
        self.played += usize::from(possible);
        possible
    }

    /// Games in the same slot replace each other on the shelf. Practice has slots of its own.
    pub fn shares_slot(&self, other: &Self) -> bool {
        (self.setup.mode, self.is_practice) == (other.setup.mode, other.is_practice)
    }
}
