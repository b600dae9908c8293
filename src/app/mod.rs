//! The state machine: menu → game → result. No I/O.

mod action;
mod game;
pub mod keys;
mod menu;
mod play;
mod result;
mod score;
mod setup;
mod shelf;

use std::time::Instant;

use numtac::Mode;

pub use action::{Action, Direction};
pub use game::Game;
use keys::Place;
pub use menu::MenuItem;
pub use play::Play;
pub use result::Finished;
pub use score::Scores;
pub use setup::Setup;
use shelf::Shelf;

#[derive(Clone, Debug)]
pub enum Screen {
    Menu(MenuItem),
    Game(Play),
    Result(Finished),
}

/// A message that takes over the status line until the next action.
#[derive(Clone, Debug)]
pub enum Notice {
    Remark(String),
    Refusal(String),
}

/// What only the terminal can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Suspend,
    Quit,
}

#[derive(Debug)]
pub struct App {
    pub screen: Screen,
    /// The menu's choices, which follow the game on screen.
    pub setup: Setup,
    /// Open over the screen. The number wraps round the pages that the window needs.
    pub help_page: Option<isize>,
    pub notice: Option<Notice>,
    pub shows_needs: bool,
    /// The score since launch.
    pub session: Scores,
    shelf: Shelf,
    /// When the latest action arrived.
    now: Instant,
}

impl App {
    pub fn new(now: Instant) -> Self {
        Self {
            screen: Screen::Menu(MenuItem::Start),
            setup: Setup::default(),
            help_page: None,
            notice: None,
            shows_needs: true,
            session: Scores::default(),
            shelf: Shelf::default(),
            now,
        }
    }

    pub fn place_of_keys(&self) -> Place {
        match self.screen {
            _ if self.help_page.is_some() => Place::Help,
            Screen::Menu(_) => Place::Menu,
            Screen::Game(_) => Place::Game,
            Screen::Result(_) => Place::Result,
        }
    }

    pub fn update(&mut self, action: Action, now: Instant) -> Option<Effect> {
        self.now = now;
        self.notice = None;
        match (action, self.help_page, self.screen.clone()) {
            (Action::Quit, ..) => return Some(Effect::Quit),
            (Action::Suspend, ..) => return Some(Effect::Suspend),
            (Action::Go(direction), Some(page), _) => {
                self.help_page = Some(page + direction.sign())
            }
            (_, Some(_), _) => self.help_page = None,
            (Action::Help, ..) => self.help_page = Some(0),
            (.., Screen::Menu(focus)) => self.on_menu(focus, action),
            (.., Screen::Game(play)) => self.on_game(play, action),
            (.., Screen::Result(finished)) => self.on_result(finished, action),
        }
        None
    }

    pub fn open_game(&mut self, game: Game) {
        if self.shelf.behind(&game).is_some() {
            let remark = "New game. Until you move, u brings back the unfinished one.";
            self.notice = Some(Notice::Remark(remark.into()));
        }
        self.show(Play::new(game));
    }

    fn switch_mode(&mut self, mode: Mode) {
        let unfinished = self.shelf.latest_in(mode).cloned();
        self.open_game(unfinished.unwrap_or_else(|| Game::new(Setup { mode })));
    }

    fn refuse(&mut self, reason: impl ToString) {
        self.notice = Some(Notice::Refusal(reason.to_string()));
    }
}
