//! Turns keys and clicks into a move, with the cursor on the board and the number that is picked.
//!
//! A digit or Enter places at the cursor. A click places only once the player has chosen both the
//! square and the number, in either order, or has clicked the same square twice.
//! In classic there is no number to choose, so one click is enough.

use crossterm::event::KeyCode::{BackTab, Backspace, Tab};
use numtac::{Mark, Mode, Move, MoveError, Position, Square};

use crate::coach::MoveDescriber;
use crate::modes;
use crate::tui::action::{Action, Direction, cycle};
use crate::tui::keys::{ARROWS, Binding, CONFIRM, DIGITS, Keys, bind};
use crate::tui::sentences::{self, SECOND_DIGIT, SECOND_DIGIT_OR_ONE};

const FIRST_CURSOR: Square = Square::new(1, 1);
const ONE: Mark = Mark::Number(1);
const TEN: u8 = 10;

const TABS: Keys = &[(Tab, Action::NextNumber), (BackTab, Action::PreviousNumber)];

/// Why a key makes no move.
pub enum InputError {
    NoSuchSquare,
    Illegal(MoveError),
}

impl InputError {
    pub fn explain(&self, describer: &MoveDescriber) -> String {
        match self {
            Self::NoSuchSquare => "The squares are numbered 1 to 9".into(),
            Self::Illegal(reason) => describer.describe_error(reason),
        }
    }
}

/// A move that is being chosen.
#[derive(Clone, Copy, Debug)]
pub struct MoveInput {
    pub cursor: Square,
    /// Whether a 1 has been typed that could still become 10 to 16.
    pub awaits_digit: bool,
    wanted: Option<Mark>,
    /// How the player has chosen the cursor's square for this move, if they have.
    square_chosen_by: Option<Device>,
    /// Whether the player has chosen `wanted` for this move.
    is_number_chosen: bool,
}

/// What the player has used to choose a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Device {
    Keyboard,
    Mouse,
}

impl MoveInput {
    pub const PICK: Binding = bind(TABS, "Tab", "pick", "pick a number");
    pub const PLACE: Binding = bind(CONFIRM, "Enter", "place", "place at the cursor");

    pub fn new() -> Self {
        Self {
            cursor: FIRST_CURSOR,
            awaits_digit: false,
            wanted: None,
            square_chosen_by: None,
            is_number_chosen: false,
        }
    }

    pub fn on_an_empty_square(position: &Position) -> Self {
        let mut squares = [FIRST_CURSOR].into_iter().chain(position.mode().squares());
        let cursor = squares.find(|&square| position.board().is_empty(square));
        Self { cursor: cursor.unwrap_or(FIRST_CURSOR), ..Self::new() }
    }

    /// Returns the arrows and the digits, which come first in a key bar.
    pub fn main_keys(mode: Mode) -> Vec<Binding> {
        let digits = match mode.target() {
            None => bind(DIGITS, "1-9", "mark", "mark that square"),
            Some(_) if has_two_digits(mode) => {
                bind(DIGITS, "1-16", "place", "place it; 1 needs Enter")
            }
            Some(_) => bind(DIGITS, "1-9", "place", "place that number"),
        };
        vec![digits, bind(ARROWS, "←↑↓→", "move", "move; or h j k l")]
    }

    pub fn other_keys(mode: Mode) -> Vec<Binding> {
        let erase =
            bind(&[(Backspace, Action::Erase)], "Backspace", "erase", "take back a waiting 1");
        let keys = [
            mode.target().map(|_| Self::PICK),
            Some(Self::PLACE),
            has_two_digits(mode).then_some(erase),
        ];
        keys.into_iter().flatten().collect()
    }

    /// Returns the mark that Enter would place: always one that the player to move holds.
    pub fn picked(&self, position: &Position) -> Option<Mark> {
        let hand = hand(position);
        self.wanted.filter(|mark| hand.contains(mark)).or(hand.first().copied())
    }

    /// Returns what to say while a 1 waits for its second digit.
    pub fn digit_prompt(&self, position: &Position) -> Option<&'static str> {
        let holds_one = self.picked(position)? == ONE;
        let prompt = if holds_one { SECOND_DIGIT_OR_ONE } else { SECOND_DIGIT };
        self.awaits_digit.then_some(prompt)
    }

    /// Returns what to say while a square that has been clicked waits for its number.
    pub fn click_prompt(&self, position: &Position) -> Option<String> {
        let picked = self.picked(position)?;
        let is_waiting =
            self.square_chosen_by == Some(Device::Mouse) && position.board().is_empty(self.cursor);
        is_waiting.then(|| sentences::choose_a_number(picked))
    }

    /// Puts the cursor on `square`. That is no choice of the player's.
    pub fn point_at(&mut self, square: Square) {
        self.cursor = square;
        self.square_chosen_by = None;
    }

    /// Puts the cursor and the picker on `target`. That is no choice of the player's.
    pub fn aim_at(&mut self, target: Move) {
        *self = Self { cursor: target.square(), wanted: Some(target.mark()), ..Self::new() };
    }

    /// Applies `action`, and returns the legal move that it makes, if it makes one.
    pub fn update(
        &mut self,
        action: Action,
        position: &Position,
    ) -> Result<Option<Move>, InputError> {
        let Some(mark) = self.mark_to_place(action, position)? else { return Ok(None) };
        let next = Move::new(self.cursor, mark);
        if let Err(reason) = position.play(next) {
            // A number that is typed over a taken square still waits for a click on an empty one.
            if matches!(action, Action::Digit(_)) && hand(position).contains(&mark) {
                self.choose_number(mark);
            }
            return Err(InputError::Illegal(reason));
        }
        *self = Self { cursor: self.cursor, ..Self::new() };
        Ok(Some(next))
    }

    fn mark_to_place(
        &mut self,
        action: Action,
        position: &Position,
    ) -> Result<Option<Mark>, InputError> {
        let has_typed_one = std::mem::take(&mut self.awaits_digit);
        let ready = if has_typed_one { Some(ONE) } else { self.picked(position) };
        match action {
            Action::Digit(digit) if has_typed_one => return Ok(Some(Mark::Number(TEN + digit))),
            Action::Digit(digit) => return self.type_digit(digit, position),
            Action::Confirm => return Ok(ready),
            Action::ChooseSquare(square) if has_typed_one => {
                self.cursor = square;
                return Ok(ready);
            }
            Action::ChooseSquare(square) => return Ok(self.click_square(square, position)),
            Action::Pick(mark) => return Ok(self.click_number(mark, position)),
            Action::Go(direction) => {
                self.move_cursor(direction, position.mode());
                self.square_chosen_by = Some(Device::Keyboard);
                self.awaits_digit = has_typed_one;
            }
            Action::NextNumber => self.pick_next(1, position),
            Action::PreviousNumber => self.pick_next(-1, position),
            _ => {}
        }
        Ok(None)
    }

    /// Selects `square`, and returns the mark to place if the click has completed a move.
    fn click_square(&mut self, square: Square, position: &Position) -> Option<Mark> {
        let was_selected = self.square_chosen_by == Some(Device::Mouse) && self.cursor == square;
        let is_numerical = position.mode().target().is_some();
        // A click on a taken square is passed on, so that it is refused with its reason.
        let is_taken = !position.board().is_empty(square);
        self.cursor = square;
        self.square_chosen_by = Some(Device::Mouse);
        // After an undo, the number that was chosen may be the other player's.
        let has_number = self.is_number_chosen && self.wanted == self.picked(position);
        let completes_a_move = was_selected || has_number || !is_numerical;
        self.picked(position).filter(|_| completes_a_move || is_taken)
    }

    /// Picks `mark`, and returns it if the player has chosen an empty square for it.
    fn click_number(&mut self, mark: Mark, position: &Position) -> Option<Mark> {
        self.choose_number(mark);
        let has_square = self.square_chosen_by.is_some() && position.board().is_empty(self.cursor);
        has_square.then_some(mark)
    }

    fn choose_number(&mut self, mark: Mark) {
        self.wanted = Some(mark);
        self.is_number_chosen = true;
    }

    fn type_digit(&mut self, digit: u8, position: &Position) -> Result<Option<Mark>, InputError> {
        if modes::info(position.mode()).has_square_keys {
            let index = digit.checked_sub(1).ok_or(InputError::NoSuchSquare)?;
            self.cursor =
                position.mode().squares().nth(index.into()).ok_or(InputError::NoSuchSquare)?;
            return Ok(self.picked(position));
        }
        if digit == 1 && hand(position).iter().any(|mark| mark.number() >= Some(TEN)) {
            self.awaits_digit = true;
            self.wanted = Some(ONE);
            return Ok(None);
        }
        Ok(Some(Mark::Number(digit)))
    }

    fn pick_next(&mut self, steps: isize, position: &Position) {
        if let Some(picked) = self.picked(position) {
            self.choose_number(cycle(&hand(position), picked, steps));
        }
    }

    fn move_cursor(&mut self, direction: Direction, mode: Mode) {
        let step =
            |index: usize| index.saturating_add_signed(direction.sign()).min(mode.size() - 1);
        let row = self.cursor.row();
        let col = self.cursor.col();
        self.cursor = if direction.is_vertical() {
            Square::new(step(row), col)
        } else {
            Square::new(row, step(col))
        };
    }
}

fn hand(position: &Position) -> Vec<Mark> {
    position.turn().into_iter().flat_map(|turn| position.hand(turn)).collect()
}

fn has_two_digits(mode: Mode) -> bool {
    mode.squares().count() >= TEN.into()
}
