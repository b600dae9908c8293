//! What outlives a screen.

use std::time::{Duration, Instant};

use chrono::NaiveDate;
use numtac::Mode;

use super::screen::Next;
use crate::coach::Knowledge;
use crate::controller::{Controller, Refusal};
use crate::game::Game;
use crate::progress::{Choice, Choices, Progress};

const WARNING_TIME: Duration = Duration::from_secs(2);

/// A message that takes over the status line until the next action.
#[derive(Clone, Debug)]
pub enum Notice {
    Remark(String),
    Refusal(String),
}

/// Comes unasked, so it stays for a moment even if keys follow.
struct Warning {
    notice: Notice,
    stays_until: Instant,
}

pub struct Shared {
    pub controller: Controller,
    pub knowledge: Knowledge,
    pub shows_analysis: bool,
    notice: Option<Notice>,
    warning: Option<Warning>,
}

impl Shared {
    pub(super) fn new(controller: Controller) -> Self {
        let knowledge = Knowledge::default();
        Self { controller, knowledge, shows_analysis: false, notice: None, warning: None }
    }

    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    pub fn progress(&self) -> &Progress {
        self.controller.ledger.progress()
    }

    pub fn choices(&self) -> &Choices {
        self.controller.ledger.choices()
    }

    pub fn today(&self) -> NaiveDate {
        self.controller.now().date
    }

    /// When the latest action or answer arrived.
    pub(super) fn now(&self) -> Instant {
        self.controller.now().instant
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        self.controller.ledger.choose(choice);
    }

    /// Gives the controller a command, and shows its reason if it refuses.
    pub(super) fn command(
        &mut self,
        command: impl FnOnce(&mut Controller) -> Result<(), Refusal>,
    ) -> Next {
        match command(&mut self.controller) {
            Ok(()) => Next::Stay,
            Err(reason) => self.refuse(reason),
        }
    }

    pub(super) fn switch_mode(&mut self, mode: Mode) -> Next {
        self.command(|controller| controller.switch_mode(mode))
    }

    pub fn notice(&self) -> Option<&Notice> {
        match &self.warning {
            Some(warning) => Some(&warning.notice),
            None => self.notice.as_ref(),
        }
    }

    pub fn warn(&mut self, text: impl ToString) {
        let notice = Notice::Refusal(text.to_string());
        self.warning = Some(Warning { notice, stays_until: self.now() + WARNING_TIME });
    }

    pub(super) fn begin_action(&mut self) {
        let now = self.now();
        self.clear_notice();
        self.warning.take_if(|warning| now >= warning.stays_until);
    }

    pub(super) fn remark(&mut self, text: impl ToString) -> Next {
        self.notice = Some(Notice::Remark(text.to_string()));
        Next::Stay
    }

    pub(super) fn refuse(&mut self, reason: impl ToString) -> Next {
        self.notice = Some(Notice::Refusal(reason.to_string()));
        Next::Stay
    }

    pub(super) fn clear_notice(&mut self) {
        self.notice = None;
    }

    /// For when what was refused has become possible.
    pub(super) fn forget_refusal(&mut self) {
        self.notice.take_if(|notice| matches!(notice, Notice::Refusal(_)));
    }
}
