//! The menu screen.

use numtac::Mode;

use super::action::cycle;
use super::{Action, App, Direction, Game, Screen};
use crate::coach::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Resume,
    Start,
    Mode,
    Opponent,
    Side,
    HowToPlay,
}

impl MenuItem {
    pub const ALL: [Self; 6] =
        [Self::Resume, Self::Start, Self::Mode, Self::Opponent, Self::Side, Self::HowToPlay];
}

impl App {
    pub fn menu_items(&self) -> Vec<MenuItem> {
        let applies = |item: &MenuItem| match item {
            MenuItem::Resume => self.resumable().is_some(),
            MenuItem::Side => self.setup.has_computer(),
            _ => true,
        };
        MenuItem::ALL.into_iter().filter(applies).collect()
    }

    /// The game that Resume continues: the chosen mode's if it has one.
    pub fn resumable(&self) -> Option<&Game> {
        self.shelf.latest_in(self.setup.mode).or(self.shelf.latest())
    }

    pub(super) fn open_menu(&mut self) {
        self.screen = Screen::Menu(self.menu_items()[0]);
    }

    pub(super) fn on_menu(&mut self, focus: MenuItem, action: Action) {
        match action {
            Action::Go(direction) if direction.is_vertical() => {
                self.screen = Screen::Menu(cycle(&self.menu_items(), focus, direction.sign()));
            }
            Action::Go(direction) => self.change(focus, direction),
            Action::NextMode => self.change(MenuItem::Mode, Direction::Right),
            Action::Change(item, direction) => {
                self.screen = Screen::Menu(item);
                self.change(item, direction);
            }
            Action::Choose(item) => self.activate(item),
            Action::Confirm => self.activate(focus),
            _ => {}
        }
    }

    fn change(&mut self, item: MenuItem, direction: Direction) {
        let setup = &mut self.setup;
        match item {
            MenuItem::Opponent => {
                setup.opponent = cycle(Opponent::ALL, setup.opponent, direction.sign())
            }
            MenuItem::Side => setup.side = setup.side.other(),
            _ => setup.mode = cycle(Mode::ALL, setup.mode, direction.sign()),
        }
    }

    fn activate(&mut self, item: MenuItem) {
        match (item, self.resumable()) {
            (MenuItem::HowToPlay, _) => self.help_page = Some(0),
            (MenuItem::Resume, Some(game)) => self.open_game(game.clone()),
            _ => self.open_game(Game::new(self.setup)),
        }
    }
}
