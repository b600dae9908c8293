//! The state machine: menu → game → result. No I/O.
//!
//! Each screen is one file here, with its state, its keys and what they do, and one in `ui/screens`.
//! The game itself is the controller's: a screen passes on what the player wants, and the
//! controller's news decides when the game or the result is shown.

mod action;
mod challenge;
mod copied;
mod five_done;
mod game;
mod help;
pub mod keys;
mod lesson;
mod lobby;
mod menu;
mod names;
mod past;
mod picker;
mod progress;
mod result;
mod review;
mod screen;
mod shared;

use std::mem;

pub use action::{Action, Direction};
pub use challenge::ChallengeScreen;
pub use copied::Copied;
pub use five_done::FiveDone;
pub use game::GameScreen;
pub use help::{Help, Topic};
use keys::Binding;
pub use lesson::Lesson;
pub use lobby::{Lobby, Waiting};
pub use menu::{Menu, MenuItem};
pub use names::{NameForm, Purpose};
use numtac::{Imported, Mode};
pub use past::PastGames;
pub use picker::Picker;
pub use progress::{Part, ProgressScreen};
pub use result::{ResultScreen, next_level, replay_remark};
pub use review::{Branch, Review};
use screen::Next;
pub use screen::Screen;
pub use shared::{Notice, Shared};

use crate::coach::Knowledge;
use crate::controller::{Answer, Controller, News, Question, Response};
use crate::game::{Game, Setup};
use crate::net::{Event, LinkError, Plan};
use crate::progress::{Choice, Request};
use crate::puzzle::Idea;

/// What only the terminal can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Copy(String),
    /// The command that was given cannot be carried out.
    Fail(LinkError),
    Bell,
    Repaint,
    Suspend,
    Quit,
}

/// What a command opens on.
pub enum Opening {
    Menu,
    Game(Setup),
    Review(Game),
    Remote(Plan),
    /// If it `teaches`, a lesson that is new to the player comes first.
    Puzzle {
        request: Request,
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
    /// Opens on the menu.
    pub fn new(controller: Controller) -> Self {
        let shared = Shared::new(controller);
        Self { screen: Screen::Menu(Menu::new(&shared)), below: Vec::new(), shared }
    }

    pub fn open(&mut self, opening: Opening) {
        match opening {
            Opening::Menu => {}
            Opening::Review(game) => self.show(Screen::Review(Review::reopened(game))),
            Opening::Remote(plan) => {
                self.shared.controller.connect(plan);
                self.show(Screen::Waiting(Waiting));
            }
            Opening::Game(setup) => self.shared.controller.start(setup),
            Opening::Puzzle { request, teaches } => self.pose(request, teaches),
        }
        self.follow_the_news();
    }

    pub fn keys(&self) -> Vec<Binding> {
        self.screen.component().keys(&self.shared)
    }

    pub fn takes_text(&self) -> bool {
        self.screen.component().takes_text()
    }

    pub fn wants_clicks(&self) -> bool {
        !self.screen.component().has_text_to_select()
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        self.shared.begin_action(Some(action));
        let next = match action {
            Action::Quit
                if self.shared.controller.is_leaving_rash() && !self.shared.is_repeated =>
            {
                self.shared.ask_twice("q again quits.")
            }
            Action::Quit => return Some(Effect::Quit),
            Action::Repaint => return Some(Effect::Repaint),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Copy => return self.copy(),
            Action::Help => Next::Open(Screen::Help(self.screen.component().help(&self.shared))),
            Action::Unbound(key) => self.shared.refuse(keys::does_nothing(key, &self.keys())),
            _ => self.screen.component_mut().update(action, &mut self.shared),
        };
        self.go(next);
        None
    }

    pub fn on_network_event(&mut self, event: Event) -> Option<Effect> {
        // With nothing under the wait, a command asked for it, and the shell is the place to say why not.
        let was_asked_by_command =
            matches!(self.screen, Screen::Waiting(_)) && self.below.is_empty();
        match event {
            Event::Failed(error) if was_asked_by_command => return Some(Effect::Fail(error)),
            event => self.shared.controller.receive_event(event),
        }
        let effect = self.follow_the_news();
        if let Screen::Review(_) = self.screen
            && let Some(remark) = self.shared.controller.remote().and_then(replay_remark)
        {
            self.shared.remark(remark);
        }
        effect
    }

    fn copy(&mut self) -> Option<Effect> {
        let copied = self.screen.component().to_copy(&self.shared)?;
        let effect = Effect::Copy(copied.text.clone());
        self.go(Next::Open(Screen::Copied(copied)));
        Some(effect)
    }

    fn pose(&mut self, request: Request, teaches: bool) {
        self.shared.knowledge = Knowledge::default();
        let attempt = self.shared.controller.pose(request);
        let screen = match (attempt, request) {
            (Some(attempt), _) => Screen::Challenge(ChallengeScreen::puzzle(attempt)),
            (None, Request::Five(date)) => Screen::FiveDone(FiveDone { date }),
            (None, _) => return,
        };
        // One puzzle takes the place of another, and Esc leads back to where they were opened.
        let previous = mem::replace(&mut self.screen, screen);
        if !matches!(previous, Screen::Challenge(_)) {
            self.below.push(previous);
        }
        if let Some(attempt) = attempt.filter(|it| teaches && !it.is_of_the_five()) {
            self.teach(attempt.puzzle.entry.idea, request.mode());
        }
    }

    fn teach(&mut self, idea: Idea, mode: Mode) {
        if !self.shared.choices().lessons_seen.contains(&idea) {
            self.shared.choose(Choice::LessonSeen(idea));
            self.go(Next::Open(Screen::Lesson(Lesson::for_a_puzzle(idea, mode))));
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.shared.begin_action(None);
        if text.len() > Imported::MAX_BYTES {
            self.shared
                .refuse(format!("That paste is longer than {} KiB", Imported::MAX_BYTES / 1024));
        } else if !text.is_empty() {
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
            Answer::To(question, response) if self.question().as_ref() == Some(&question) => {
                response
            }
            Answer::To(..) => return,
        };
        let next = self.screen.component_mut().on_response(response, &mut self.shared);
        self.go(next);
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Menu => {
                if let Some(loss) = self.shared.controller.cost_of_leaving() {
                    self.shared.remark(loss);
                }
                self.shared.controller.leave();
                self.show(Screen::Menu(Menu::new(&self.shared)));
            }
            Next::Show(screen) => self.show(screen),
            Next::Puzzle(request) => self.pose(request, true),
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
        self.follow_the_news();
    }

    fn follow_the_news(&mut self) -> Option<Effect> {
        let mut effect = None;
        for news in self.shared.controller.take_news() {
            match news {
                News::Started => {
                    let screen = GameScreen::open(&mut self.shared);
                    self.show(Screen::Game(screen));
                }
                News::Ended => {
                    self.shared.forget_the_last_action();
                    self.show(Screen::Result(ResultScreen::new(&self.shared)));
                }
                News::Moved(_) => self.shared.forget_refusal(),
                // An answer to an earlier key would hide it, or no longer be true.
                News::SeatFailed | News::Connected(_) => self.shared.forget_the_last_action(),
                News::WaitIsOver => effect = Some(Effect::Bell),
                News::AwaitsHost | News::Listening(_) => {}
            }
        }
        effect
    }

    fn show(&mut self, screen: Screen) {
        self.below.clear();
        self.screen = screen;
    }
}
