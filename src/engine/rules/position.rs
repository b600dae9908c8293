use super::{Board, Mark, Mode, Move, MoveError, Outcome, Player, PositionError, reach};

/// A board that a legal game has reached. It enforces turns, parity and single use.
///
/// ```
/// use numtac::{Mark, Mode, Move, Player, Position, Square};
///
/// let start = Position::new(Mode::Numerical);
/// let next = start.play(Move::new(Square::new(1, 1), Mark::Number(5)))?;
/// assert_eq!(next.turn(), Some(Player::Two));
///
/// let refused = next.play(Move::new(Square::new(0, 0), Mark::Number(3))).unwrap_err();
/// assert_eq!(refused.to_string(), "Player 2 plays even numbers: 2, 4, 6 or 8");
/// # Ok::<(), numtac::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// How the game ended. It follows from the board, but nearly every question about a position
    /// starts with it.
    outcome: Option<Outcome>,
}

impl Position {
    /// Returns the start of a game.
    pub const fn new(mode: Mode) -> Self {
        Self { board: Board::new(mode), outcome: None }
    }

    /// Returns the marks played so far.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Returns the game being played.
    pub const fn mode(&self) -> Mode {
        self.board.mode()
    }

    /// Returns the player to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Player> {
        self.outcome.is_none().then(|| last_mover(&self.board).other())
    }

    /// Returns how the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Returns the marks that `player` has left, in ascending order. X and O never run out.
    pub fn hand(&self, player: Player) -> impl Iterator<Item = Mark> + use<> {
        let position = *self;
        self.mode().marks(player).filter(move |&mark| !position.is_used(mark))
    }

    /// Returns every legal move, square by square. There are none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let hand: Vec<Mark> = self.turn().map_or_else(Vec::new, |turn| self.hand(turn).collect());
        let mut moves = Vec::with_capacity(self.board.empty_count() * hand.len());
        for square in self.mode().squares().filter(|&square| self.board.is_empty(square)) {
            moves.extend(hand.iter().map(|&mark| Move::new(square, mark)));
        }
        moves.into_iter()
    }

    /// Returns the position after `next`.
    ///
    /// # Errors
    ///
    /// The reason why the move is illegal. The mark is checked before the square.
    pub fn play(&self, next: Move) -> Result<Self, MoveError> {
        let player = self.turn().ok_or(MoveError::GameOver)?;
        let mark = next.mark();
        if mark.player() != player || !self.mode().has_mark(mark) {
            return Err(MoveError::NotInHand { player, hand: self.hand(player).collect() });
        }
        if self.is_used(mark) {
            return Err(MoveError::Used { mark });
        }
        let mut board = self.board;
        board.put(next.square(), mark)?;
        Ok(Self::reached(board, board.has_winning_line()))
    }

    fn reached(board: Board, is_won: bool) -> Self {
        let outcome = if is_won {
            Some(Outcome::Win(last_mover(&board)))
        } else {
            board.is_full().then_some(Outcome::Draw)
        };
        Self { board, outcome }
    }

    fn is_used(&self, mark: Mark) -> bool {
        mark.number().is_some() && self.board.has(mark)
    }
}

fn last_mover(board: &Board) -> Player {
    if board.mark_count() % 2 == 1 { Player::One } else { Player::Two }
}

/// Accepts exactly the boards that some legal game reaches.
///
/// ```
/// use numtac::{Board, Player, Position};
///
/// let board: Board = "7 8 . / . . . / . . .".parse()?;
/// assert_eq!(Position::try_from(board)?.turn(), Some(Player::One));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl TryFrom<Board> for Position {
    type Error = PositionError;

    fn try_from(board: Board) -> Result<Self, PositionError> {
        let lines: Vec<_> = board.winning_lines().collect();
        reach::check(&board, &lines)?;
        Ok(Self::reached(board, !lines.is_empty()))
    }
}
