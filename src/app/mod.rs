//! The state machine: menu → game → result. No I/O.

mod action;
mod game;
pub mod keys;
mod menu;
mod play;
mod progress;
mod result;
mod review;
mod score;
mod setup;
mod shelf;
mod thinking;

use std::time::{Duration, Instant};

pub use action::{Action, Direction};
pub use game::Game;
use keys::Place;
pub use menu::MenuItem;
use numtac::Mode;
pub use play::Play;
pub use progress::Progress;
pub use result::Finished;
pub use review::Review;
pub use score::{Pairing, Scores, Tally};
pub use setup::Setup;
use shelf::Shelf;

use crate::coach::Knowledge;

const WARNING_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub enum Screen {
    Menu(MenuItem),
    Game(Play),
    Result(Finished),
    Review(Review),
}

/// A message that takes over the status line until the next action.
#[derive(Clone, Debug)]
pub enum Notice {
    Remark(String),
    Refusal(String),
    /// Comes unasked, so it stays for a moment even if keys follow.
    Warning {
        text: String,
        since: Instant,
    },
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
    pub shows_analysis: bool,
    pub knowledge: Knowledge,
    pub since_launch: Scores,
    /// The all-time score less the score since launch, if there is a save file.
    pub elsewhere: Option<Scores>,
    shelf: Shelf,
    /// Decides the computer's choices. Each new game takes the next one.
    seed: u64,
    /// When the latest action arrived.
    now: Instant,
}

impl App {
    pub fn new(seed: u64, now: Instant) -> Self {
        Self {
            screen: Screen::Menu(MenuItem::Start),
            setup: Setup::default(),
            help_page: None,
            notice: None,
            shows_needs: true,
            shows_analysis: false,
            knowledge: Knowledge::default(),
            since_launch: Scores::default(),
            elsewhere: None,
            shelf: Shelf::default(),
            seed,
            now,
        }
    }

    pub fn place_of_keys(&self) -> Place {
        match self.screen {
            _ if self.help_page.is_some() => Place::Help,
            Screen::Menu(_) => Place::Menu,
            Screen::Game(_) => Place::Game,
            Screen::Result(_) => Place::Result,
            Screen::Review(_) => Place::Review,
        }
    }

    pub fn update(&mut self, action: Action, now: Instant) -> Option<Effect> {
        self.now = now;
        self.notice.take_if(|notice| !matches!(notice, Notice::Warning { since, .. } if now < *since + WARNING_TIME));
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
            (.., Screen::Review(review)) => self.on_review(review, action),
        }
        None
    }

    pub fn open_game(&mut self, game: Game) {
        if self.shelf.behind(&game).is_some() {
            let remark = "New game. Until you move, u brings back the unfinished one.";
            self.notice = Some(Notice::Remark(remark.into()));
        }
        self.seed = self.seed.wrapping_add(1);
        // A search of this very position may be half way, and will not report its findings again.
        self.knowledge.keep_only(&game.position());
        self.show(Play::new(game));
    }

    fn switch_mode(&mut self, mode: Mode) {
        let unfinished = self.shelf.latest_in(mode).cloned();
        self.open_game(unfinished.unwrap_or_else(|| Game::new(Setup { mode, ..self.setup })));
    }

    fn refuse(&mut self, reason: impl ToString) {
        self.notice = Some(Notice::Refusal(reason.to_string()));
    }
}
