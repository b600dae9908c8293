//! The state machine: menu → game → result. No I/O.
//!
//! Each screen is one file here, with its state, its keys and what they do, and one file in `ui`.

mod action;
mod challenge;
mod copied;
mod game;
mod help;
pub mod keys;
mod lesson;
mod lobby;
mod menu;
mod names;
mod past;
mod picker;
mod result;
mod review;
mod screen;
mod shared;

use std::mem;

pub use action::{Action, Direction};
pub use challenge::ChallengeScreen;
pub use copied::Copied;
pub use game::GameScreen;
pub use help::{Help, Topic};
use keys::Binding;
pub use lesson::Lesson;
pub use lobby::{Lobby, Waiting};
pub use menu::{Menu, MenuItem};
pub use names::NameForm;
pub use past::PastGames;
pub use picker::Picker;
pub use result::ResultScreen;
pub use review::{Branch, Review};
use screen::Next;
pub use screen::Screen;
pub use shared::{Notice, Shared};

use crate::controller::{Answer, Moment, Question, Response, Seeds};
use crate::game::Game;
use crate::net::{Event, Plan, Remote};
use crate::progress::{Attempt, Choice, Progress};

/// What only the terminal can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Copy(String),
    /// The command that was given cannot be carried out.
    Fail(String),
    Repaint,
    Suspend,
    Quit,
}

/// What a command opens on.
pub enum Opening {
    Menu,
    Game(Game),
    Review(Game),
    Remote(Plan),
    /// If it `teaches`, a level that is new to the player starts with its lesson.
    Puzzle {
        attempt: Attempt,
        teaches: bool,
    },
}

pub struct App {
    pub screen: Screen,
    /// The screens that Esc goes back to, the nearest last.
    below: Vec<Screen>,
    pub shared: Shared,
}

impl App {
    /// Opens on the menu. `saved` is `None` when there is no save file to keep.
    pub fn new(saved: Option<Progress>, seeds: Seeds, now: Moment) -> Self {
        let shared = Shared::new(saved, seeds, now);
        Self { screen: Screen::Menu(Menu::new(&shared)), below: Vec::new(), shared }
    }

    pub fn open(&mut self, opening: Opening) {
        match opening {
            Opening::Menu => {}
            Opening::Review(game) => self.show(Screen::Review(Review::reopened(game))),
            Opening::Remote(plan) => {
                self.go(Next::Connect(plan));
                self.below.clear();
            }
            Opening::Game(game) => self.start(game),
            Opening::Puzzle { attempt, teaches } => {
                self.show(Screen::Challenge(ChallengeScreen::puzzle(attempt, teaches)))
            }
        }
    }

    fn start(&mut self, mut game: Game) {
        self.shared.seeds.next_game = game.seed;
        if let Some(names) = game.seats.names() {
            self.shared.choose(Choice::Names(Some(names)));
        }
        game.seats = self.shared.fair_seats(game.mode(), &game.seats);
        self.go(Next::Start(game));
    }

    pub fn set_time(&mut self, now: Moment) {
        self.shared.now = now;
    }

    pub fn keys(&self) -> Vec<Binding> {
        self.screen.component().keys(&self.shared)
    }

    pub fn takes_text(&self) -> bool {
        self.screen.component().takes_text()
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        self.shared.begin_action();
        let next = match action {
            Action::Quit => return Some(Effect::Quit),
            Action::Repaint => return Some(Effect::Repaint),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Copy => return self.copy(),
            Action::Help => Next::Open(Screen::Help(self.screen.component().help(&self.shared))),
            Action::Unbound(key) => self.shared.refuse(keys::does_nothing(key, &self.keys())),
            _ => self.screen.component_mut().update(action, &mut self.shared),
        };
        self.go(next);
        self.follow_the_remote_game();
        None
    }

    pub fn on_network_event(&mut self, event: Event) -> Option<Effect> {
        // With nothing under the wait, a command asked for it, and the shell is the place to say why not.
        if let (Event::Failed(cause), Screen::Waiting(_), []) =
            (&event, &self.screen, &self.below[..])
        {
            return Some(Effect::Fail(cause.to_string()));
        }
        self.shared.hear_from_elsewhere(event);
        self.follow_the_remote_game();
        if let Screen::Review(_) = self.screen
            && let Some(news) = self.shared.remote.as_ref().and_then(Remote::replay_news)
        {
            self.shared.remark(news);
        }
        None
    }

    /// Brings the screen up to date with what the two sides have agreed on.
    fn follow_the_remote_game(&mut self) {
        let Some(game) = self.shared.remote.as_ref().and_then(|remote| remote.game.clone()) else {
            return;
        };
        match self.below.first_mut().unwrap_or(&mut self.screen) {
            Screen::Result(finished) if finished.game.id == game.id => return,
            Screen::Game(play) if play.game == game => return,
            Screen::Game(play) if play.game.id == game.id && !game.is_over() => play.game = game,
            _ if game.is_over() => {
                self.shared.keep(&game);
                self.show(Screen::Result(ResultScreen::new(game, &self.shared)));
            }
            _ => self.go(Next::Visit(game)),
        }
        self.shared.forget_refusal();
    }

    fn copy(&mut self) -> Option<Effect> {
        let record = self.screen.component().game()?.record().to_string();
        self.go(Next::Open(Screen::Copied(Copied { record: record.clone() })));
        Some(Effect::Copy(record))
    }

    pub fn paste(&mut self, text: &str) {
        self.shared.begin_action();
        if !text.is_empty() {
            let next = self.screen.component_mut().paste(text, &mut self.shared);
            self.go(next);
        }
    }

    /// What the app wants worked out. It follows from the state alone, so work that is no longer
    /// wanted is simply no longer asked for.
    pub fn question(&self) -> Option<Question> {
        self.screen.component().question(&self.shared)
    }

    pub fn on_answer(&mut self, answer: Answer) {
        let response = match answer {
            Answer::Finding(position, analysis) => {
                self.shared.knowledge.learn(position, analysis);
                Response::Proof
            }
            Answer::To(question, response) if self.question() == Some(question) => response,
            Answer::To(..) => return,
        };
        let next = self.screen.component_mut().on_response(response, &mut self.shared);
        self.go(next);
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Menu => {
                self.shared.remote = None;
                self.show(Screen::Menu(Menu::new(&self.shared)));
            }
            Next::Connect(plan) => {
                self.shared.remote = Some(Remote::new(plan));
                self.shared.shows_analysis = false;
                self.go(Next::Open(Screen::Waiting(Waiting)));
            }
            Next::Start(game) => {
                self.shared.seats = game.seats.clone();
                self.shared.just_left = None;
                self.go(Next::Visit(game));
            }
            Next::Visit(game) => {
                let play = GameScreen::open(game, &mut self.shared);
                self.show(Screen::Game(play));
            }
            Next::Show(screen) => self.show(screen),
            Next::Open(screen) => self.below.push(mem::replace(&mut self.screen, screen)),
            Next::Back => match self.below.pop() {
                Some(screen) => self.screen = screen,
                None => self.go(Next::Menu),
            },
            Next::BackAnd(action) => {
                self.go(Next::Back);
                self.update(action);
            }
        }
    }

    fn show(&mut self, screen: Screen) {
        self.below.clear();
        self.screen = screen;
    }
}
