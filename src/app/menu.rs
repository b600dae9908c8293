//! The menu screen. Its choices are its own: they do not follow the game that was last on screen.

use crossterm::event::KeyCode::Char;
use numtac::{Level, Mode};

use super::action::{cycle, next_mode};
use super::keys::{ARROWS, Binding, CONFIRM, HELP, MODE, QUIT, bind};
use super::screen::{Component, Next};
use super::{
    Action, ChallengeScreen, Direction, GameScreen, Help, Lobby, NameForm, PastGames, Review,
    Screen, Shared,
};
use crate::game::import::Imported;
use crate::game::{Game, Kind, Seats};
use crate::net::Invitation;
use crate::progress::{Attempt, Choice, Choices};
use crate::puzzle::{FIRST_LEVEL, Recipe, last_level, nearest_level};

const SIDE: Binding = bind(&[(Char('s'), Action::SwapSides)], "s", "side", "play the other side");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Resume,
    TwoPlayers,
    Computer,
    Puzzles,
    Daily,
    PastGames,
    AnotherMachine,
    HowToPlay,
}

impl MenuItem {
    pub const ALL: [Self; 8] = [
        Self::Resume,
        Self::TwoPlayers,
        Self::Computer,
        Self::Puzzles,
        Self::Daily,
        Self::PastGames,
        Self::AnotherMachine,
        Self::HowToPlay,
    ];
}

pub struct Menu {
    pub focus: MenuItem,
    /// What Resume can continue, starting with the game that it shows.
    pub unfinished: Vec<Game>,
}

impl Menu {
    pub(super) fn new(shared: &Shared) -> Self {
        // An empty board between two people is what the next row gives anyway.
        let is_blank = |game: &Game| {
            !game.is_begun() && game.kind == Kind::Scored && game.seats.level().is_none()
        };
        let left = shared.just_left.as_ref().filter(|game| !is_blank(game));
        let shelved = shared.progress().shelf.games().iter().rev();
        let others = shelved.filter(|game| left.is_none_or(|left| left.id != game.id));
        let unfinished: Vec<Game> = left.into_iter().chain(others).cloned().collect();
        let focus = match (unfinished.is_empty(), shared.choices().against_computer) {
            (false, _) => MenuItem::Resume,
            (true, false) => MenuItem::TwoPlayers,
            (true, true) => MenuItem::Computer,
        };
        Self { focus, unfinished }
    }

    pub fn items(&self) -> Vec<MenuItem> {
        let applies = |&item: &MenuItem| item != MenuItem::Resume || !self.unfinished.is_empty();
        MenuItem::ALL.into_iter().filter(applies).collect()
    }

    /// Left and right change what the row offers, or else the mode.
    fn change(&mut self, direction: Direction, shared: &mut Shared) {
        let steps = direction.sign();
        let count = self.unfinished.len();
        match self.focus {
            MenuItem::Computer => {
                shared.choose(Choice::Level(cycle(Level::ALL, shared.choices().level, steps)))
            }
            MenuItem::Puzzles => {
                let Choices { mode, puzzle_level, .. } = *shared.choices();
                let levels: Vec<u8> = (FIRST_LEVEL..=last_level(mode)).collect();
                let level = cycle(&levels, nearest_level(mode, puzzle_level), steps);
                shared.choose(Choice::PuzzleLevel(level));
            }
            MenuItem::Resume if count > 1 => {
                self.unfinished.rotate_left(steps.rem_euclid(count as isize) as usize);
            }
            _ => self.choose_mode(cycle(Mode::ALL, shared.choices().mode, steps), shared),
        }
    }

    /// Resume follows, if that mode has a game.
    fn choose_mode(&mut self, mode: Mode, shared: &mut Shared) {
        shared.choose(Choice::Mode(mode));
        let id = shared.progress().shelf.in_mode(mode).map(|game| game.id);
        let place = self.unfinished.iter().position(|game| Some(game.id) == id);
        self.unfinished.rotate_left(place.unwrap_or(0));
    }

    fn activate(&self, shared: &mut Shared) -> Next {
        let choices = shared.choices().clone();
        let seats = match self.focus {
            MenuItem::Resume => return Next::Start(self.unfinished[0].clone()),
            MenuItem::PastGames => return Next::Open(Screen::PastGames(PastGames::new(shared))),
            MenuItem::AnotherMachine => return Next::Open(Screen::Lobby(Lobby::default())),
            MenuItem::HowToPlay => return Next::Open(Screen::Help(self.help(shared))),
            MenuItem::Puzzles => {
                let recipe = Recipe::new(choices.mode, choices.puzzle_level, shared.seeds.puzzle());
                return Next::Show(Screen::Challenge(ChallengeScreen::puzzle(
                    Attempt::new(recipe, None),
                    true,
                )));
            }
            MenuItem::Daily => {
                let attempt = Attempt::new(
                    Recipe::daily(choices.mode, shared.now.date),
                    Some(shared.now.date),
                );
                return Next::Show(Screen::Challenge(ChallengeScreen::puzzle(attempt, false)));
            }
            MenuItem::TwoPlayers => Seats::two_people(choices.names.as_ref()),
            MenuItem::Computer => Seats::against(choices.level, choices.side),
        };
        shared.choose(Choice::AgainstComputer(seats.level().is_some()));
        Next::Start(shared.new_game(choices.mode, &seats))
    }
}

impl Component for Menu {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        vec![
            bind(CONFIRM, "Enter", "start", "start"),
            if self.focus == MenuItem::Computer { SIDE } else { NameForm::OPEN },
            bind(ARROWS, "←↑↓→", "choose", "choose and change"),
            MODE,
            HELP,
            QUIT,
        ]
    }

    fn help(&self, shared: &Shared) -> Help {
        GameScreen::rules(shared.choices().mode)
    }

    /// A finished game opens in the review. Any other is practice, against the computer from its row.
    fn paste(&mut self, text: &str, shared: &mut Shared) -> Next {
        if text.parse::<Invitation>().is_ok() {
            return Next::Open(Screen::Lobby(Lobby::with_command(text)));
        }
        let record = match Imported::read(text.as_bytes(), None).and_then(Imported::into_record) {
            Ok(record) => record,
            Err(reason) => return shared.refuse(format!("Cannot open that: {reason}")),
        };
        let seats = match record.position().turn() {
            None => {
                return Next::Open(Screen::Review(Review::reopened(Game::reopened(
                    record,
                    Seats::two_people(None),
                ))));
            }
            Some(turn) if self.focus == MenuItem::Computer => {
                Seats::against(shared.choices().level, turn)
            }
            Some(_) => Seats::two_people(None),
        };
        Next::Start(Game::from_record(record, seats, Kind::Practice, shared.seeds.next_game))
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Go(direction) if direction.is_vertical() => {
                self.focus = cycle(&self.items(), self.focus, direction.sign());
            }
            Action::Go(direction) => self.change(direction, shared),
            Action::Change(row, direction) => {
                self.focus = self.items()[row];
                self.change(direction, shared);
            }
            Action::Choose(row) => {
                self.focus = self.items()[row];
                return self.activate(shared);
            }
            Action::Confirm => return self.activate(shared),
            Action::NextMode => self.choose_mode(next_mode(shared.choices().mode), shared),
            Action::SwitchMode(mode) => self.choose_mode(mode, shared),
            Action::SwapSides => shared.choose(Choice::Side(shared.choices().side.other())),
            Action::Names => {
                self.focus = MenuItem::TwoPlayers;
                let mode = shared.choices().mode;
                let names = shared.choices().names.as_ref();
                let form = NameForm::new(
                    mode,
                    shared.fair_seats(mode, &Seats::two_people(names)).names().as_ref(),
                );
                return Next::Open(Screen::Names(form));
            }
            _ => {}
        }
        Next::Stay
    }
}
