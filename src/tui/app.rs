//! The state machine: menu → game → result. No I/O.
//!
//! The game itself is the controller's: a screen passes on what the player wants, and the
//! controller's news decides when the game or the result is shown.

use std::any::Any;
use std::mem;

use numtac::Imported;

use super::action::Action;
use super::keys::{self, Binding};
use super::screen::{Screen, Transition};
use super::screens::copied::CopiedScreen;
use super::screens::daily_result::DailyResultScreen;
use super::screens::game::GameScreen;
use super::screens::help::HelpScreen;
use super::screens::learn::LearnScreen;
use super::screens::lobby::WaitingScreen;
use super::screens::menu::MenuScreen;
use super::screens::puzzle::PuzzleScreen;
use super::screens::result::{ResultScreen, replay_remark};
use super::screens::review::ReviewScreen;
use super::shared::SharedState;
use crate::coach::AnalysisCache;
use crate::controller::{
    Controller, GameEvent, PuzzleDriver, PuzzleTask, SearchRequest, SearchResult, WorkerMessage,
};
use crate::game::{Game, Seats, Setup};
use crate::net::{ConnectionPlan, LinkError, LinkEvent};
use crate::puzzle::PuzzleRequest;
use crate::save::Setting;
use crate::tui::sentences;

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
pub enum StartScreen {
    Menu,
    Game(Setup),
    Review(Game),
    Remote(ConnectionPlan),
    Puzzle(PuzzleRequest),
    Learn,
}

pub struct App {
    pub screen: Box<dyn Screen>,
    /// The screens that Esc goes back to, the nearest last.
    below: Vec<Box<dyn Screen>>,
    pub shared: SharedState,
}

impl App {
    /// Opens on the menu.
    pub fn new(controller: Controller) -> Self {
        let shared = SharedState::new(controller);
        Self { screen: Box::new(MenuScreen::new(&shared)), below: Vec::new(), shared }
    }

    pub fn open(&mut self, start_screen: StartScreen) {
        match start_screen {
            StartScreen::Menu => {}
            StartScreen::Review(game) => self.show(Box::new(ReviewScreen::reopened(game))),
            StartScreen::Remote(plan) => {
                self.shared.controller.connect(plan);
                self.show(Box::new(WaitingScreen));
            }
            StartScreen::Game(setup) => self.shared.controller.start(setup),
            StartScreen::Puzzle(request) => self.start_puzzle(PuzzleTask::Puzzle(request)),
            StartScreen::Learn => self.go(Transition::open(LearnScreen::new(&self.shared))),
        }
        self.handle_game_events();
    }

    /// The screen on show, if it is of this kind.
    pub fn on_show<S: Screen>(&self) -> Option<&S> {
        (&*self.screen as &dyn Any).downcast_ref()
    }

    pub fn keys(&self) -> Vec<Binding> {
        self.screen.keys(&self.shared)
    }

    pub fn takes_text(&self) -> bool {
        self.screen.takes_text()
    }

    pub fn wants_clicks(&self) -> bool {
        !self.screen.has_text_to_select()
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        self.shared.begin_action(Some(action));
        let next = match action {
            Action::Quit
                if self.shared.controller.must_confirm_leaving() && !self.shared.is_repeated =>
            {
                Transition::ConfirmLeaving(sentences::Q_AGAIN)
            }
            Action::Quit => return Some(Effect::Quit),
            Action::Repaint => return Some(Effect::Repaint),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Copy => return self.copy(),
            Action::Help => Transition::open(HelpScreen::new(self.screen.help(&self.shared))),
            Action::Unbound(key) => Transition::refuse(keys::does_nothing(key, &self.keys())),
            _ => self.screen.update(action, &mut self.shared),
        };
        self.go(next);
        None
    }

    pub fn on_network_event(&mut self, event: LinkEvent) -> Option<Effect> {
        // With nothing under the wait, a command asked for it, and the shell is the place to say why not.
        let was_asked_by_command =
            self.on_show::<WaitingScreen>().is_some() && self.below.is_empty();
        match event {
            LinkEvent::Failed(error) if was_asked_by_command => return Some(Effect::Fail(error)),
            event => self.shared.controller.receive_event(event),
        }
        let effect = self.handle_game_events();
        if self.on_show::<ReviewScreen>().is_some()
            && let Some(remark) = self.shared.controller.remote().and_then(replay_remark)
        {
            self.go(Transition::remark(remark));
        }
        effect
    }

    fn start_game(&mut self, seats: Seats) {
        self.shared.change_setting(Setting::AgainstComputer(seats.level().is_some()));
        let seed = self.shared.controller.seeds.next_game;
        self.shared.controller.start(Setup::new(self.shared.settings().mode, seats, seed));
    }

    fn copy(&mut self) -> Option<Effect> {
        let copied = self.screen.to_copy(&self.shared)?;
        let effect = Effect::Copy(copied.text.clone());
        self.go(Transition::open(CopiedScreen(copied)));
        Some(effect)
    }

    fn start_puzzle(&mut self, task: PuzzleTask) {
        self.shared.cache = AnalysisCache::default();
        let screen: Box<dyn Screen> =
            match (PuzzleDriver::start(task, &mut self.shared.controller), task) {
                (Some(driver), _) => Box::new(PuzzleScreen::new(driver)),
                (None, PuzzleTask::Puzzle(PuzzleRequest::Daily(date))) => {
                    Box::new(DailyResultScreen { date })
                }
                (None, _) => return,
            };
        // One exercise takes the place of another, and Esc leads back to where they were opened.
        let follows_another = self.on_show::<PuzzleScreen>().is_some();
        let previous = mem::replace(&mut self.screen, screen);
        if !follows_another {
            self.below.push(previous);
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.shared.begin_action(None);
        if text.len() > Imported::MAX_BYTES {
            self.go(Transition::refuse(sentences::paste_too_long(Imported::MAX_BYTES / 1024)));
        } else if !text.is_empty() {
            let next = self.screen.paste(text, &mut self.shared);
            self.go(next);
        }
    }

    /// What the app wants worked out. It follows from the state alone, so work that is no longer
    /// wanted is simply no longer asked for.
    pub fn search_request(&self) -> Option<SearchRequest> {
        self.screen.search_request(&self.shared)
    }

    pub fn on_worker_message(&mut self, answer: WorkerMessage) {
        let response = match answer {
            WorkerMessage::Analysis(position, analysis) => {
                self.shared.cache.merge(position, analysis);
                SearchResult::AnalysisUpdated
            }
            WorkerMessage::Finished(request, response)
                if self.search_request().as_ref() == Some(&request) =>
            {
                response
            }
            WorkerMessage::Finished(..) => return,
        };
        let next = self.screen.on_search_result(response, &mut self.shared);
        self.go(next);
    }

    fn go(&mut self, next: Transition) {
        match next {
            Transition::Stay => {}
            Transition::Say(notice) => self.shared.notice = Some(notice),
            Transition::ConfirmLeaving(how_to_insist) => {
                if let Some(warning) = self.shared.controller.quit_warning() {
                    self.go(Transition::refuse(format!("{warning} {how_to_insist}")));
                }
            }
            Transition::Game(seats) => self.start_game(seats),
            Transition::Menu => {
                if let Some(warning) = self.shared.controller.quit_warning() {
                    self.go(Transition::remark(warning));
                }
                self.shared.controller.leave();
                self.show(Box::new(MenuScreen::new(&self.shared)));
            }
            Transition::Show(screen) => self.show(screen),
            Transition::Puzzle(task) => self.start_puzzle(task),
            Transition::Open(screen) => self.below.push(mem::replace(&mut self.screen, screen)),
            Transition::Back => match self.below.pop() {
                Some(screen) => self.screen = screen,
                None => self.go(Transition::Menu),
            },
            Transition::BackAnd(action) => {
                self.go(Transition::Back);
                self.update(action);
            }
        }
        self.handle_game_events();
    }

    fn handle_game_events(&mut self) -> Option<Effect> {
        let mut effect = None;
        for event in self.shared.controller.take_events() {
            match event {
                GameEvent::Started => {
                    let screen = GameScreen::open(&mut self.shared);
                    self.show(Box::new(screen));
                }
                GameEvent::Ended => {
                    self.shared.forget_the_last_action();
                    self.show(Box::new(ResultScreen::new(&self.shared)));
                }
                GameEvent::Moved(_) => self.shared.forget_refusal(),
                // An answer to an earlier key would hide it, or no longer be true.
                GameEvent::SeatFailed | GameEvent::Connected(_) => {
                    self.shared.forget_the_last_action()
                }
                GameEvent::CodeRenewed => self.shared.warn(sentences::CODE_RENEWED),
                GameEvent::NeedsAttention => effect = Some(Effect::Bell),
                GameEvent::AwaitsReferee | GameEvent::Listening(_) => {}
            }
        }
        effect
    }

    fn show(&mut self, screen: Box<dyn Screen>) {
        self.below.clear();
        self.screen = screen;
    }
}
