use numtac::{Move, MoveError, Position};

use super::Setup;

/// A game and its undo history. Every stored move is legal in its turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    start: Position,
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

    /// The moves played, then those that redo would play.
    pub fn history(&self) -> &[Move] {
        &self.moves
    }

    pub fn rewound_to(self, played: usize) -> Option<Self> {
        (played <= self.moves.len()).then_some(Self { played, ..self })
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

    /// What the `step`th move here is called: a practice game counts the marks it started with.
    pub fn move_number(&self, step: usize) -> usize {
        self.start.board().marks().count() + step
    }

    /// The start, and the position after each move played.
    pub fn positions(&self) -> Vec<Position> {
        (0..=self.played).map(|count| self.position_after(count)).collect()
    }

    /// Whether there is anything to lose by dropping this game.
    pub fn is_begun(&self) -> bool {
        self.moves.iter().any(|played| self.is_by_human(played))
    }

    pub fn play(&mut self, next: Move) -> Result<(), MoveError> {
        self.position().play(next)?;
        self.moves.truncate(self.played);
        self.moves.push(next);
        self.played += 1;
        Ok(())
    }

    /// Goes back to before a person's last move, and reports whether there was one.
    pub fn undo(&mut self) -> bool {
        let last = self.played().iter().rposition(|played| self.is_by_human(played));
        self.played = last.unwrap_or(self.played);
        last.is_some()
    }

    /// Plays the next move again, with the computer's reply, and reports whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(later) = self.moves.get(self.played + 1..) else { return false };
        self.played += 1 + later.iter().take_while(|played| !self.is_by_human(played)).count();
        true
    }

    fn is_by_human(&self, played: &Move) -> bool {
        !self.setup.is_computer(played.mark().player())
    }

    /// Games in the same slot replace each other on the shelf. Practice has slots of its own.
    pub fn shares_slot(&self, other: &Self) -> bool {
        (self.setup.mode, self.is_practice) == (other.setup.mode, other.is_practice)
    }
}
