//! Holds one game as data: its moves, its seats, undo, and whose turn it is.

mod by_player;
mod ending;
mod name;
mod seats;

pub use by_player::ByPlayer;
pub use ending::{Cause, Ending};
pub use name::{MAX_NAME_WIDTH, Name, NameError, Names};
use numtac::{Mode, Move, MoveError, Player, Position, Record};
pub use seats::{Opponent, Permission, Seat, Seats};

/// Whether a game counts in the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Scored,
    /// It starts from a given board, and does not count.
    Practice,
}

/// A game between two seats, with the moves that can be undone and redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The number that tells this game from others with the same moves, in every window.
    pub id: u64,
    pub seats: Seats,
    pub kind: GameKind,
    /// The seed of the computer's choices.
    pub seed: u64,
    /// Whether cues, a hint, the analysis or undo have been used.
    pub had_help: bool,
    /// An ending that the board does not show.
    early_ending: Option<Ending>,
    record: Record,
    /// What redo would play, the next move last.
    undone: Vec<Move>,
}

/// What it takes to start a game.
#[derive(Clone, Debug)]
pub struct Setup {
    pub record: Record,
    pub seats: Seats,
    pub kind: GameKind,
    pub seed: u64,
}

impl Setup {
    /// Returns a scored game from the empty board.
    pub fn new(mode: Mode, seats: Seats, seed: u64) -> Self {
        Self { record: Record::new(Position::new(mode)), seats, kind: GameKind::Scored, seed }
    }
}

impl Game {
    pub fn new(id: u64, Setup { record, seats, kind, seed }: Setup) -> Self {
        Self {
            id,
            seats,
            kind,
            seed,
            had_help: false,
            early_ending: None,
            record,
            undone: Vec::new(),
        }
    }

    /// Returns a game to look at. The controller never has it, so it is never scored or kept.
    pub fn reopened(record: Record, seats: Seats) -> Self {
        Self::new(0, Setup { record, seats, kind: GameKind::Practice, seed: 0 })
    }

    /// Returns a game to look at, whose players are not known.
    pub fn anonymous(record: Record) -> Self {
        Self::reopened(record, Seats::two_people(None))
    }

    /// Returns the setup of a game from the same start, with the next seed.
    pub fn restart(&self) -> Setup {
        Setup {
            record: Record::new(self.record.start()),
            seats: self.seats.clone(),
            kind: self.kind,
            seed: self.seed.wrapping_add(1),
        }
    }

    /// Returns the game that follows this one. In a series the other person opens it.
    pub fn rematch(&self) -> Setup {
        let mut next = self.restart();
        if self.seats.names().is_some() {
            next.seats = self.seats.swapped();
        }
        next
    }

    /// Returns the moves that are on the board.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Returns the moves that are on the board, then those that redo would play.
    pub fn whole_record(&self) -> Record {
        let mut whole = self.clone();
        while whole.redo() {}
        whole.record
    }

    pub fn mode(&self) -> Mode {
        self.position().mode()
    }

    pub fn position(&self) -> Position {
        self.record.position()
    }

    pub fn last_move(&self) -> Option<Move> {
        self.record.moves().last().copied()
    }

    /// Returns whether its result counts in the score.
    pub fn is_scored(&self) -> bool {
        self.kind == GameKind::Scored && self.seats.allow(Permission::Score)
    }

    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.early_ending.or(self.position().outcome().map(Ending::from))
    }

    pub fn early_ending(&self) -> Option<Ending> {
        self.early_ending
    }

    pub fn winner(&self) -> Option<Player> {
        self.ending()?.winner()
    }

    pub fn resigned(&self) -> Option<Player> {
        match self.early_ending? {
            Ending::Resignation { loser } => Some(loser),
            _ => None,
        }
    }

    /// Returns the verdict as [`Position::verdict`] does, but it knows of early endings.
    pub fn verdict(&self) -> String {
        let winner = |loser: Player| self.mode().player_name(loser.other());
        match self.early_ending {
            Some(Ending::Resignation { loser }) => format!("{} wins by resignation", winner(loser)),
            Some(Ending::Forfeit { loser, cause }) => {
                format!("{} wins by forfeit ({cause})", winner(loser))
            }
            _ => self.position().verdict(),
        }
    }

    /// Ends the game by resignation or forfeit, unless it is over already.
    pub fn end_early(&mut self, ending: Ending) {
        if !self.is_over() {
            self.early_ending = Some(ending);
        }
    }

    pub fn resign(&mut self, loser: Player) {
        self.end_early(Ending::Resignation { loser });
    }

    /// Returns the player to move, or `None` once the game is over, even by resignation.
    pub fn turn(&self) -> Option<Player> {
        if self.early_ending.is_some() { None } else { self.position().turn() }
    }

    /// Returns the seat that is to move, unless it is at this keyboard.
    pub fn awaited_seat(&self) -> Option<&Seat> {
        let awaited = self.turn().filter(|&player| !self.seats.is_here(player))?;
        Some(self.seats.of(awaited))
    }

    /// Returns what the screen calls `player`.
    pub fn name(&self, player: Player) -> &str {
        match self.seats.of(player) {
            Seat::Person(Some(name)) | Seat::Remote(name) => name.as_str(),
            Seat::Person(None) if self.is_you(player) => "You",
            Seat::Person(None) => self.mode().player_name(player),
            Seat::Computer(_) => "Computer",
            Seat::Bot => "Bot",
        }
    }

    /// Returns the name with the computer's level, for where nothing else says it.
    pub fn full_name(&self, player: Player) -> String {
        match self.seats.of(player) {
            Seat::Computer(level) => format!("{} ({level})", self.name(player)),
            Seat::Person(_) | Seat::Bot | Seat::Remote(_) => self.name(player).into(),
        }
    }

    /// Returns whether `player` is the one person at this keyboard.
    pub fn is_you(&self, player: Player) -> bool {
        self.seats.is_here(player) && !self.seats.is_here(player.other())
    }

    /// Returns whether there is anything to lose by dropping this game.
    pub fn is_begun(&self) -> bool {
        self.record.moves().iter().chain(&self.undone).any(|&played| self.is_from_here(played))
    }

    pub fn has_move_by(&self, player: Player) -> bool {
        self.record.moves().iter().any(|played| played.mark().player() == player)
    }

    pub fn play(&mut self, next: Move) -> Result<(), MoveError> {
        if self.early_ending.is_some() {
            return Err(MoveError::GameOver);
        }
        self.record.play(next)?;
        self.undone.clear();
        Ok(())
    }

    /// Goes back to before a person's last move, and returns that move.
    pub fn undo(&mut self) -> Option<Move> {
        let index = self.record.moves().iter().rposition(|&played| self.is_from_here(played))?;
        self.rewind_to(index);
        self.early_ending = None;
        self.had_help = true;
        self.undone.last().copied()
    }

    /// Leaves `count` moves on the board, and the rest for redo.
    pub fn rewind_to(&mut self, count: usize) {
        while self.record.moves().len() > count {
            self.undone.extend(self.record.undo());
        }
    }

    /// Plays the next move again, with the other seat's reply, and returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let had_move = self.redo_one();
        while self.awaited_seat().is_some() && self.redo_one() {}
        had_move
    }

    fn redo_one(&mut self) -> bool {
        self.undone.pop().is_some_and(|next| self.record.play(next).is_ok())
    }

    fn is_from_here(&self, played: Move) -> bool {
        self.seats.is_here(played.mark().player())
    }
}

/// Returns the number of the move that led to `position`. Every screen counts moves in this way.
pub fn move_number(position: &Position) -> usize {
    position.board().marks().count()
}
