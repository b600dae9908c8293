//! The menu screen. Its choices are its own: they do not follow the game that was last on screen.

use crossterm::event::KeyCode::Char;
use numtac::{Level, Mode};

use super::action::{cycle, next_mode};
use super::keys::{ARROWS, Binding, CONFIRM, HELP, MODE, QUIT, bind};
use super::screen::{Component, Next};
use super::{
    Action, Direction, GameScreen, Help, Lobby, NameForm, PastGames, ProgressScreen, Review,
    Screen, Shared,
};
use crate::game::{Game, Kind, Seats, Setup};
use crate::net::Invitation;
use crate::progress::{Choice, Choices, Request};
use numtac::{Imported, Record};

const SIDE: Binding = bind(&[(Char('s'), Action::SwapSides)], "s", "side", "play the other side");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Resume,
    TwoPlayers,
    Computer,
    Puzzles,
    Daily,
    Progress,
    PastGames,
    AnotherMachine,
    HowToPlay,
}

impl MenuItem {
    pub const ALL: [Self; 9] = [
        Self::Resume,
        Self::TwoPlayers,
        Self::Computer,
        Self::Puzzles,
        Self::Daily,
        Self::Progress,
        Self::PastGames,
        Self::AnotherMachine,
        Self::HowToPlay,
    ];
}

pub struct Menu {
    pub focus: MenuItem,
    /// Which of the controller's unfinished games Resume shows.
    resume_place: usize,
}

impl Menu {
    pub(super) fn new(shared: &Shared) -> Self {
        let focus = if !shared.controller.unfinished_games().is_empty() {
            MenuItem::Resume
        } else if shared.choices().against_computer {
            MenuItem::Computer
        } else {
            MenuItem::TwoPlayers
        };
        Self { focus, resume_place: 0 }
    }

    pub fn items(&self, shared: &Shared) -> Vec<MenuItem> {
        let can_resume = self.game_to_resume(shared).is_some();
        MenuItem::ALL.into_iter().filter(|&item| item != MenuItem::Resume || can_resume).collect()
    }

    pub fn game_to_resume<'a>(&self, shared: &'a Shared) -> Option<&'a Game> {
        shared.controller.unfinished_games().get(self.resume_place).copied()
    }

    /// Left and right change what the row offers, or else the mode.
    fn change(&mut self, direction: Direction, shared: &mut Shared) {
        let steps = direction.sign();
        let Choices { mode, level, .. } = *shared.choices();
        let places: Vec<usize> = (0..shared.controller.unfinished_games().len()).collect();
        match self.focus {
            MenuItem::Computer => shared.choose(Choice::Level(cycle(Level::ALL, level, steps))),
            MenuItem::Resume if places.len() > 1 => {
                self.resume_place = cycle(&places, self.resume_place, steps);
            }
            _ => self.choose_mode(cycle(Mode::ALL, mode, steps), shared),
        }
    }

    /// Resume follows, if that mode has a game.
    fn choose_mode(&mut self, mode: Mode, shared: &mut Shared) {
        shared.choose(Choice::Mode(mode));
        let Some(shelved) = shared.progress().shelf.in_mode(mode) else { return };
        let unfinished = shared.controller.unfinished_games();
        if let Some(place) = unfinished.iter().position(|game| game.id == shelved.id) {
            self.resume_place = place;
        }
    }

    fn activate(&self, shared: &mut Shared) -> Next {
        let choices = shared.choices().clone();
        match self.focus {
            MenuItem::Resume => {
                shared.controller.resume(self.resume_place);
                Next::Stay
            }
            MenuItem::TwoPlayers => new_game(Seats::two_people(choices.names.as_ref()), shared),
            MenuItem::Computer => game_against_the_computer(shared),
            MenuItem::Puzzles => Next::Puzzle(Request::Rated(choices.mode)),
            MenuItem::Daily => Next::Puzzle(Request::Five(shared.today())),
            MenuItem::Progress => Next::Open(Screen::Progress(ProgressScreen::new(shared))),
            MenuItem::PastGames => Next::Open(Screen::PastGames(PastGames::new(shared))),
            MenuItem::AnotherMachine => Next::Open(Screen::Lobby(Lobby::default())),
            MenuItem::HowToPlay => Next::Open(Screen::Help(self.help(shared))),
        }
    }

    fn ask_for_names(&mut self, shared: &Shared) -> Next {
        self.focus = MenuItem::TwoPlayers;
        let Choices { mode, names, .. } = shared.choices();
        let seats = shared.controller.fair_seats(*mode, &Seats::two_people(names.as_ref()));
        Next::Open(Screen::Names(NameForm::new(*mode, seats.names().as_ref())))
    }
}

/// At the level and on the side that the menu shows.
pub(super) fn game_against_the_computer(shared: &mut Shared) -> Next {
    let Choices { level, side, .. } = *shared.choices();
    new_game(Seats::against(level, side), shared)
}

fn new_game(seats: Seats, shared: &mut Shared) -> Next {
    shared.choose(Choice::AgainstComputer(seats.level().is_some()));
    let seed = shared.controller.seeds.next_game;
    shared.controller.start(Setup::new(shared.choices().mode, seats, seed));
    Next::Stay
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
        let record = match pasted_record(text) {
            Ok(record) => record,
            Err(reason) => return shared.refuse(format!("Cannot open that: {reason}")),
        };
        let seats = match record.position().turn() {
            None => {
                let game = Game::anonymous(record);
                return Next::Open(Screen::Review(Review::reopened(game)));
            }
            Some(turn) if self.focus == MenuItem::Computer => {
                Seats::against(shared.choices().level, turn)
            }
            Some(_) => Seats::two_people(None),
        };
        let seed = shared.controller.seeds.next_game;
        shared.controller.start(Setup { record, seats, kind: Kind::Practice, seed });
        Next::Stay
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Go(direction) if direction.is_vertical() => {
                self.focus = cycle(&self.items(shared), self.focus, direction.sign());
            }
            Action::Go(direction) => self.change(direction, shared),
            Action::Change(row, direction) => {
                self.focus = self.items(shared)[row];
                self.change(direction, shared);
            }
            Action::Choose(row) => {
                self.focus = self.items(shared)[row];
                return self.activate(shared);
            }
            Action::Confirm => return self.activate(shared),
            Action::NextMode => self.choose_mode(next_mode(shared.choices().mode), shared),
            Action::SwitchMode(mode) => self.choose_mode(mode, shared),
            Action::SwapSides => shared.choose(Choice::Side(shared.choices().side.other())),
            Action::Names => return self.ask_for_names(shared),
            _ => {}
        }
        Next::Stay
    }
}

fn pasted_record(text: &str) -> anyhow::Result<Record> {
    Ok(Imported::read(text.as_bytes(), None)?.into_record()?)
}
