//! Holds the state that outlives a screen.

use std::time::{Duration, Instant};

use chrono::NaiveDate;

use crate::coach::AnalysisCache;
use crate::controller::Controller;
use crate::game::Game;
use crate::puzzle::PuzzleHistory;
use crate::save::{SaveData, Setting, Settings};
use crate::tui::action::Action;

const WARNING_TIME: Duration = Duration::from_secs(2);

/// A message that takes over the status line until the next action.
#[derive(Clone, Debug)]
pub enum Notice {
    Remark(String),
    Refusal(String),
}

/// A message that comes unasked, and so stays for a moment even if keys follow.
struct Warning {
    notice: Notice,
    stays_until: Instant,
}

/// The state that all screens share.
pub struct SharedState {
    pub controller: Controller,
    pub cache: AnalysisCache,
    /// Whether the action in hand is the same as the one before. What cannot be taken back waits
    /// for that.
    pub is_repeated: bool,
    previous_action: Option<Action>,
    pub notice: Option<Notice>,
    warning: Option<Warning>,
}

impl SharedState {
    pub fn new(controller: Controller) -> Self {
        let cache = AnalysisCache::default();
        Self {
            controller,
            cache,
            is_repeated: false,
            previous_action: None,
            notice: None,
            warning: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    pub fn save_data(&self) -> &SaveData {
        self.controller.saved.data()
    }

    pub fn settings(&self) -> &Settings {
        self.controller.saved.settings()
    }

    pub fn puzzles(&self) -> &PuzzleHistory {
        self.controller.saved.puzzles()
    }

    pub fn today(&self) -> NaiveDate {
        self.controller.now().date
    }

    /// Returns when the latest action or search result arrived.
    pub fn now(&self) -> Instant {
        self.controller.now().instant
    }

    pub fn change_setting(&mut self, setting: Setting) {
        self.controller.saved.change_setting(setting);
    }

    pub fn toggle_cues(&mut self) {
        self.change_setting(Setting::ShowsCues(!self.settings().shows_cues));
    }

    /// Returns whether leaving would lose something, and the player has not yet asked twice.
    pub fn must_confirm_leaving(&self) -> bool {
        self.controller.must_confirm_leaving() && !self.is_repeated
    }

    pub fn notice_on_show(&self) -> Option<&Notice> {
        match &self.warning {
            Some(warning) => Some(&warning.notice),
            None => self.notice.as_ref(),
        }
    }

    pub fn warn(&mut self, text: impl ToString) {
        let notice = Notice::Refusal(text.to_string());
        self.warning = Some(Warning { notice, stays_until: self.now() + WARNING_TIME });
    }

    /// Notes that an action begins, and clears the notice. `None` stands for a paste.
    pub fn begin_action(&mut self, action: Option<Action>) {
        self.is_repeated = self.previous_action == action;
        self.previous_action = action;
        let now = self.now();
        self.notice = None;
        self.warning.take_if(|warning| now >= warning.stays_until);
    }

    /// Forgets the last action, so that a question which is no longer on show has to be asked
    /// again.
    pub fn forget_last_action(&mut self) {
        self.notice = None;
        self.previous_action = None;
    }

    /// Clears the notice of a refusal, when what was refused has become possible.
    pub fn forget_refusal(&mut self) {
        self.notice.take_if(|notice| matches!(notice, Notice::Refusal(_)));
    }
}
