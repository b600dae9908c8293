//! Holds the state machine: every way from one [`Screen`] to another.
//!
//! ```text
//!          NewGame            the game ends
//!   Menu ───────────▶ Game ─────────────────▶ Result
//!    ▲                 │ ◀─────────────────────  │
//!    │                 │    replay, or undo      │
//!    └─────────────────┴────────── Esc ──────────┘
//! ```
//!
//! Every other screen opens over one of these three, and [`Transition::Back`] closes it again.

use std::mem;

use numtac::Move;

use super::action::Action;
use super::app::{App, Effect};
use super::screens::{GameScreen, MenuScreen, PuzzleScreen, ResultScreen, Screen, SetResultScreen};
use super::sentences;
use super::shared::Notice;
use crate::coach::AnalysisCache;
use crate::controller::{GameEvent, PuzzleDriver, PuzzleTask, Refusal};
use crate::game::{Seats, Setup};
use crate::puzzle::{PuzzleRequest, PuzzleSet};
use crate::save::Setting;

/// What happens to the screen after an action.
pub enum Transition {
    /// Goes to the menu, and puts any game aside.
    Menu,
    /// Starts a game between these seats, in the menu's mode.
    NewGame(Seats),
    /// Goes to the controller's game, with the cursor and the picker on `undone` if there is one.
    Game {
        undone: Option<Move>,
    },
    /// Goes to the result of the controller's game.
    Result,
    /// Opens a screen over this one.
    Open(Box<Screen>),
    /// Opens a puzzle or a lesson over this screen, or in its place if this is one too.
    Puzzle(PuzzleTask),
    /// Opens the result of the daily five or of a run.
    SetResult(PuzzleSet),
    /// Returns to the screen below, or else to the menu.
    Back,
    /// Returns to the screen below, and hands it this action.
    BackAnd(Action),
    Stay,
    /// Stays, and shows a notice in the status line.
    Notify(Notice),
    /// Stays, and says what leaving would lose, followed by this way to leave anyway.
    ConfirmLeaving(&'static str),
}

impl App {
    /// Makes a transition, and then any that the controller's game calls for.
    pub(super) fn transition(&mut self, transition: Transition) {
        match transition {
            Transition::Menu => {
                self.leave_game();
                self.show(Screen::Menu(MenuScreen::new(&self.shared)));
            }
            // The controller answers with `GameEvent::Started`.
            Transition::NewGame(seats) => self.start_game(seats),
            Transition::Game { undone } => {
                let game = GameScreen::new(undone, &mut self.shared);
                self.show(Screen::Game(game));
            }
            Transition::Result => {
                self.shared.forget_last_action();
                self.show(Screen::Result(ResultScreen::new(&self.shared)));
            }
            Transition::Open(screen) => self.push(*screen),
            Transition::Puzzle(task) => self.start_puzzle(task),
            Transition::SetResult(set) => {
                let result = SetResultScreen::new(set, self.shared.puzzles(), self.theme.ascii);
                self.go_on_to(Screen::SetResult(result), false);
            }
            Transition::Back => match self.below.pop() {
                Some(screen) => self.screen = screen,
                None => self.transition(Transition::Menu),
            },
            Transition::BackAnd(action) => {
                self.transition(Transition::Back);
                self.on_action(action);
            }
            Transition::Stay => {}
            Transition::Notify(notice) => self.shared.notice = Some(notice),
            Transition::ConfirmLeaving(how) => self.warn_of_leaving(how),
        }
        self.handle_game_events();
    }

    /// Shows the game when one starts and the result when it ends, whoever caused that.
    /// Returns the bell if the player should be called back to this window.
    pub(super) fn handle_game_events(&mut self) -> Option<Effect> {
        let mut effect = None;
        for event in self.shared.controller.take_events() {
            match event {
                GameEvent::Started => self.transition(Transition::Game { undone: None }),
                GameEvent::Ended => self.transition(Transition::Result),
                GameEvent::Moved(_) => self.shared.forget_refusal(),
                // The notice about an earlier key would hide this, or no longer be true.
                GameEvent::SeatFailed | GameEvent::Connected(_) => self.shared.forget_last_action(),
                GameEvent::CodeRenewed => self.shared.warn(sentences::CODE_RENEWED),
                GameEvent::Recovered(friend) => self.shared.warn(sentences::recovered(friend)),
                GameEvent::NeedsAttention => effect = Some(Effect::Bell),
                GameEvent::AwaitsReferee | GameEvent::Listening(_) => {}
            }
        }
        effect
    }

    /// Replaces the current screen and all those below it.
    pub(super) fn show(&mut self, screen: Screen) {
        self.below.clear();
        self.screen = screen;
    }

    /// Opens `screen` over the current one.
    fn push(&mut self, screen: Screen) {
        let covered = mem::replace(&mut self.screen, screen);
        self.below.push(covered);
    }

    fn start_game(&mut self, seats: Seats) {
        self.shared.change_setting(Setting::AgainstComputer(seats.level().is_some()));
        let seed = self.shared.controller.seeds.next_game;
        self.shared.controller.start(Setup::new(self.shared.settings().mode, seats, seed));
    }

    fn leave_game(&mut self) {
        if let Some(warning) = self.shared.controller.quit_warning() {
            self.shared.notice = Some(Notice::Remark(warning.to_string()));
        }
        self.shared.controller.leave();
    }

    fn warn_of_leaving(&mut self, how: &str) {
        if let Some(warning) = self.shared.controller.quit_warning() {
            self.shared.notice = Some(Notice::Refusal(format!("{warning} {how}")));
        }
    }

    /// Opens the puzzle that `task` asks for, or the result of its set if that is over.
    fn start_puzzle(&mut self, task: PuzzleTask) {
        self.shared.cache = AnalysisCache::default();
        let is_a_replay = matches!(task, PuzzleTask::Puzzle(PuzzleRequest::Replay(_)));
        match (PuzzleDriver::start(task, &mut self.shared.controller), task) {
            (Some(driver), _) => {
                self.go_on_to(Screen::Puzzle(PuzzleScreen::new(driver)), is_a_replay)
            }
            (None, PuzzleTask::Puzzle(PuzzleRequest::Set(set))) => {
                self.transition(Transition::SetResult(set))
            }
            (None, _) => {}
        }
    }

    /// Opens `screen` in place of a puzzle or a set's result, so that Esc leads back to where those
    /// were opened. Only a puzzle that is played again opens over its result.
    fn go_on_to(&mut self, screen: Screen, is_a_replay: bool) {
        match self.screen {
            Screen::Puzzle(_) | Screen::SetResult(_) if !is_a_replay => self.screen = screen,
            _ => self.push(screen),
        }
    }
}

impl Transition {
    pub fn open(screen: Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn puzzle(request: PuzzleRequest) -> Self {
        Self::Puzzle(PuzzleTask::Puzzle(request))
    }

    /// Stays, and shows `text` in the status line.
    pub fn remark(text: impl ToString) -> Self {
        Self::Notify(Notice::Remark(text.to_string()))
    }

    /// Stays, and shows in red why the action was not carried out.
    pub fn refuse(reason: impl ToString) -> Self {
        Self::Notify(Notice::Refusal(reason.to_string()))
    }
}

impl From<Result<(), Refusal>> for Transition {
    fn from(outcome: Result<(), Refusal>) -> Self {
        outcome.map_or_else(Self::refuse, |()| Self::Stay)
    }
}
