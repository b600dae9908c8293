//! Holds the state of the full screen, and updates it for each event. It does no I/O.

use crossterm::event::{Event, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use numtac::Imported;
use ratatui::layout::{Position, Rect};

use super::action::Action;
use super::event::AppEvent;
use super::keys::{self, Binding};
use super::screens::{
    CopiedScreen, HelpScreen, LearnScreen, MenuScreen, ReviewScreen, Screen, WaitingScreen,
    replay_remark,
};
use super::shared::SharedState;
use super::theme::Theme;
use super::transition::Transition;
use super::{layout, sentences};
use crate::controller::{Controller, SearchRequest, SearchResult, Timestamp, WorkerMessage};
use crate::game::{Game, Setup};
use crate::net::{ConnectionPlan, LinkError, LinkEvent};
use crate::puzzle::PuzzleRequest;

/// All the state of the full screen.
pub struct App {
    /// The current screen.
    pub screen: Screen,
    /// The screens that Esc goes back to, with the nearest last.
    pub(super) below: Vec<Screen>,
    pub shared: SharedState,
    pub theme: Theme,
    /// The terminal's area when the latest frame was drawn.
    pub window: Rect,
    /// Whether a mouse button is down, so that the report of its release is still to come.
    pub is_button_down: bool,
}

/// Something for the event loop to do to the terminal or the process.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub enum Effect {
    /// Puts this text on the clipboard.
    Copy(String),
    Bell,
    /// Draws the next frame in full.
    Repaint,
    /// Stops the job, as Ctrl-Z does.
    Suspend,
    /// Takes the terminal back after the job was stopped.
    Resume,
    Quit,
    /// Quits with an error, since the command could not host or join.
    Fail(LinkError),
    /// Quits, and then dies of this signal.
    Terminate(i32),
}

/// The screen that a command starts on.
pub enum StartScreen {
    Menu,
    Game(Setup),
    Review(Game),
    /// The wait for a friend on another machine.
    Remote(ConnectionPlan),
    Puzzle(PuzzleRequest),
    Learn,
}

impl App {
    /// Creates the app on the menu.
    pub fn new(controller: Controller, theme: Theme) -> Self {
        let shared = SharedState::new(controller);
        let screen = Screen::Menu(MenuScreen::new(&shared));
        Self { screen, below: Vec::new(), shared, theme, window: Rect::ZERO, is_button_down: false }
    }

    /// Goes to the screen that the command line has asked for.
    pub fn open(&mut self, start_screen: StartScreen) {
        match start_screen {
            StartScreen::Menu => {}
            StartScreen::Game(setup) => self.shared.controller.start(setup),
            StartScreen::Review(game) => self.show(Screen::Review(ReviewScreen::reopened(game))),
            StartScreen::Remote(plan) => {
                self.shared.controller.connect(plan);
                self.show(Screen::Waiting(WaitingScreen));
            }
            StartScreen::Puzzle(request) => self.transition(Transition::puzzle(request)),
            StartScreen::Learn => {
                let learn = Screen::Learn(LearnScreen::default());
                self.transition(Transition::open(learn));
            }
        }
        self.handle_game_events();
    }

    /// Applies an event that happened at `time`, and returns what is left for the event loop to do.
    pub fn update(&mut self, event: AppEvent, time: Timestamp) -> Option<Effect> {
        self.shared.controller.set_time(time);
        match event {
            AppEvent::Input(Event::Key(key)) => return self.on_key(key),
            AppEvent::Input(Event::Mouse(mouse)) => return self.on_mouse(mouse),
            AppEvent::Input(Event::Paste(text)) => self.on_paste(&text),
            AppEvent::Search(message) => self.on_worker_message(*message),
            AppEvent::Network(event) => return self.on_network_event(*event),
            AppEvent::Signal(effect) => return Some(effect),
            AppEvent::Input(_) | AppEvent::Wake => {}
        }
        None
    }

    /// Returns the keys of the current screen.
    pub fn keys(&self) -> Vec<Binding> {
        self.screen.component().keys(&self.shared)
    }

    /// Returns the search that the current screen is waiting for, if any.
    ///
    /// It follows from the state alone, so a search is cancelled by no longer being asked for.
    pub fn search_request(&self) -> Option<SearchRequest> {
        self.screen.component().search_request(&self.shared)
    }

    /// Returns whether the date at `now` differs from the one that the screen shows.
    pub fn is_new_day(&self, now: Timestamp) -> bool {
        now.date != self.shared.today()
    }

    fn on_key(&mut self, key: KeyEvent) -> Option<Effect> {
        let action = if layout::is_large_enough(self.window) {
            keys::action_for(key, &self.keys(), self.screen.component().takes_text())
        } else {
            keys::action_while_hidden(key)
        };
        self.on_action(action?)
    }

    fn on_mouse(&mut self, mouse: MouseEvent) -> Option<Effect> {
        self.is_button_down = matches!(mouse.kind, MouseEventKind::Down(_));
        if mouse.kind != MouseEventKind::Down(MouseButton::Left) {
            return None;
        }
        let point = Position::new(mouse.column, mouse.row);
        self.on_action(self.action_at(point)?)
    }

    /// Handles the actions that mean the same everywhere, and gives the others to the screen.
    pub(super) fn on_action(&mut self, action: Action) -> Option<Effect> {
        self.shared.begin_action(Some(action));
        let transition = match action {
            Action::Quit if self.shared.must_confirm_leaving() => {
                Transition::ConfirmLeaving(sentences::Q_AGAIN)
            }
            Action::Quit => match self.quit_warning().filter(|_| !self.shared.is_repeated) {
                Some(warning) => Transition::refuse(format!("{warning} {}", sentences::Q_AGAIN)),
                None => return Some(Effect::Quit),
            },
            Action::Repaint => return Some(Effect::Repaint),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Copy => return self.copy(),
            Action::Help => {
                let page = self.screen.component().help(&self.shared);
                Transition::open(Screen::Help(HelpScreen::new(page)))
            }
            Action::Press(key) => {
                self.transition(Transition::Back);
                return self.on_key(key.into());
            }
            Action::Unbound(key) => Transition::refuse(keys::does_nothing(key, &self.keys())),
            _ => self.screen.component_mut().update(action, &mut self.shared),
        };
        self.transition(transition);
        None
    }

    /// Returns the warning of the current screen, or of one that it has opened over.
    fn quit_warning(&self) -> Option<&'static str> {
        self.below.iter().chain([&self.screen]).find_map(|screen| screen.component().quit_warning())
    }

    fn copy(&mut self) -> Option<Effect> {
        let clip = self.screen.component().to_copy(&self.shared)?;
        let effect = Effect::Copy(clip.text.clone());
        self.transition(Transition::open(Screen::Copied(CopiedScreen(clip))));
        Some(effect)
    }

    fn on_paste(&mut self, text: &str) {
        if !layout::is_large_enough(self.window) {
            return;
        }
        self.shared.begin_action(None);
        let transition = match text.len() {
            0 => Transition::Stay,
            1..=Imported::MAX_BYTES => self.screen.component_mut().paste(text, &mut self.shared),
            _ => Transition::refuse(sentences::paste_too_long(Imported::MAX_BYTES / 1024)),
        };
        self.transition(transition);
    }

    fn on_worker_message(&mut self, message: WorkerMessage) {
        let result = match message {
            WorkerMessage::Analysis(position, analysis) => {
                self.shared.cache.merge(position, analysis);
                SearchResult::AnalysisUpdated
            }
            WorkerMessage::Finished(request, result)
                if self.search_request().as_ref() == Some(&request) =>
            {
                result
            }
            WorkerMessage::Finished(..) => return,
        };
        let transition = self.screen.component_mut().on_search_result(result, &mut self.shared);
        self.transition(transition);
    }

    fn on_network_event(&mut self, event: LinkEvent) -> Option<Effect> {
        // If a command asked for the link, the shell is the place to say why there is none.
        let is_from_command = matches!(self.screen, Screen::Waiting(_)) && self.below.is_empty();
        match event {
            LinkEvent::Failed(error) if is_from_command => return Some(Effect::Fail(error)),
            event => self.shared.controller.receive_event(event),
        }
        let effect = self.handle_game_events();
        if matches!(self.screen, Screen::Review(_))
            && let Some(remark) = self.shared.controller.remote().and_then(replay_remark)
        {
            self.transition(Transition::remark(remark));
        }
        effect
    }
}
