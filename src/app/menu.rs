//! The menu screen.

use numtac::Mode;

use super::action::cycle;
use super::{Action, App, Direction, Game, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Resume,
    Start,
    Mode,
    HowToPlay,
}

impl App {
    pub fn menu_items(&self) -> Vec<MenuItem> {
        use MenuItem::{HowToPlay, Mode, Resume, Start};
        let applies = |item: &MenuItem| *item != Resume || self.resumable().is_some();
        [Resume, Start, Mode, HowToPlay].into_iter().filter(applies).collect()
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
            Action::Go(direction) => self.change(direction),
            Action::NextMode => self.change(Direction::Right),
            Action::Choose(MenuItem::Mode) => {
                self.screen = Screen::Menu(MenuItem::Mode);
                self.change(Direction::Right);
            }
            Action::Choose(item) => self.activate(item),
            Action::Confirm => self.activate(focus),
            _ => {}
        }
    }

    fn change(&mut self, direction: Direction) {
        self.setup.mode = cycle(Mode::ALL, self.setup.mode, direction.sign());
    }

    fn activate(&mut self, item: MenuItem) {
        match (item, self.resumable()) {
            (MenuItem::HowToPlay, _) => self.help_page = Some(0),
            (MenuItem::Resume, Some(game)) => self.open_game(game.clone()),
            _ => self.open_game(Game::new(self.setup)),
        }
    }
}
