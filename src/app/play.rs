//! The game screen.

use numtac::{Mark, Move, Square};

use super::action::cycle;
use super::{Action, App, Direction, Game, Notice, Screen};

const FIRST_CURSOR: Square = Square::new(1, 1);
const ONE: Mark = Mark::Number(1);
const TEN: u8 = 10;

/// An unfinished game, with the player's cursor and picker.
#[derive(Clone, Debug)]
pub struct Play {
    pub game: Game,
    pub cursor: Square,
    /// A hint has been asked for and is not ready yet.
    pub wants_hint: bool,
    /// A 1 has been typed that could still become 10 to 16.
    pub awaits_digit: bool,
    wanted: Option<Mark>,
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self { game, cursor: FIRST_CURSOR, wants_hint: false, awaits_digit: false, wanted: None }
    }

    /// The mark that Enter would place: always one that the mover holds, and none for the computer.
    pub fn picked(&self) -> Option<Mark> {
        let hand = self.hand();
        self.wanted.filter(|mark| hand.contains(mark)).or(hand.first().copied())
    }

    /// Puts the cursor and the picker on `target`.
    pub fn aim_at(&mut self, target: Move) {
        (self.cursor, self.wanted) = (target.square(), Some(target.mark()));
    }

    fn hand(&self) -> Vec<Mark> {
        let position = self.game.position();
        let human = position.turn().filter(|&turn| !self.game.setup().is_computer(turn));
        human.into_iter().flat_map(|turn| position.hand(turn)).collect()
    }

    fn pick_next(&mut self, steps: isize) {
        self.wanted = self.picked().map(|mark| cycle(&self.hand(), mark, steps));
    }

    fn move_cursor(&mut self, direction: Direction) {
        let last = self.game.setup().mode.size() - 1;
        let step = |index: usize| index.saturating_add_signed(direction.sign()).min(last);
        let (row, col) = (self.cursor.row(), self.cursor.col());
        self.cursor = if direction.is_vertical() {
            Square::new(step(row), col)
        } else {
            Square::new(row, step(col))
        };
    }
}

impl App {
    pub(super) fn on_game(&mut self, mut play: Play, action: Action) {
        play.wants_hint = false;
        let typed_one = std::mem::take(&mut play.awaits_digit);
        match action {
            Action::Digit(_) | Action::Confirm | Action::PlaceAt(_) | Action::Hint
                if play.picked().is_none() =>
            {
                self.refuse("Wait for the computer's move");
            }
            Action::Digit(digit) if typed_one => self.place(&mut play, Mark::Number(TEN + digit)),
            Action::Digit(digit) => self.type_digit(&mut play, digit),
            Action::Confirm => self.confirm(&mut play, typed_one),
            Action::PlaceAt(square) => {
                play.cursor = square;
                self.confirm(&mut play, typed_one);
            }
            Action::Hint => play.wants_hint = true,
            Action::ToggleAnalysis => self.shows_analysis = !self.shows_analysis,
            Action::Go(direction) => {
                play.move_cursor(direction);
                play.awaits_digit = typed_one;
            }
            Action::NextNumber => play.pick_next(1),
            Action::PreviousNumber => play.pick_next(-1),
            Action::Pick(mark) => play.wanted = Some(mark),
            Action::Undo => self.undo(&mut play),
            Action::Redo if !play.game.redo() => self.refuse("Nothing to redo"),
            Action::ToggleNeeds => self.shows_needs = !self.shows_needs,
            Action::Restart => return self.open_game(play.game.restarted()),
            Action::NextMode => return self.switch_mode(self.setup.next_mode()),
            Action::SwitchMode(mode) => return self.switch_mode(mode),
            Action::Back => return self.open_menu(),
            _ => {}
        }
        self.show(play);
    }

    /// Goes on with `play`: on the game screen, or on the result screen if it has ended.
    pub(super) fn show(&mut self, mut play: Play) {
        self.give_hint_if_ready(&mut play);
        self.setup = play.game.setup();
        self.shelf.track(&play.game);
        if play.game.position().turn().is_some() {
            self.screen = Screen::Game(play);
        } else {
            self.finish(play.game);
        }
    }

    fn type_digit(&mut self, play: &mut Play, digit: u8) {
        let setup = play.game.setup();
        if digit == 1 && play.hand().iter().any(|mark| mark.number() >= Some(TEN)) {
            (play.awaits_digit, play.wanted) = (true, Some(ONE));
            return;
        }
        if !setup.is_classic() {
            return self.place(play, Mark::Number(digit));
        }
        match digit.checked_sub(1).and_then(|index| setup.mode.squares().nth(index.into())) {
            Some(square) => {
                play.cursor = square;
                self.confirm(play, false);
            }
            None => self.refuse("The squares are numbered 1 to 9"),
        }
    }

    fn confirm(&mut self, play: &mut Play, typed_one: bool) {
        if let Some(mark) = typed_one.then_some(ONE).or(play.picked()) {
            self.place(play, mark);
        }
    }

    fn place(&mut self, play: &mut Play, mark: Mark) {
        match play.game.play(Move::new(play.cursor, mark)) {
            Ok(()) => play.wanted = None,
            Err(reason) => self.refuse(reason),
        }
    }

    fn undo(&mut self, play: &mut Play) {
        if let Some(earlier) = self.shelf.behind(&play.game) {
            play.game = earlier.clone();
            self.notice = Some(Notice::Remark("Back in your unfinished game.".into()));
        } else if !play.game.undo() {
            self.refuse("Nothing to undo");
        }
    }
}
