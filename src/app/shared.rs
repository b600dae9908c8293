//! What outlives a screen.

use std::mem;

use std::time::{Duration, Instant};

use numtac::{Mode, Position};

use super::screen::Next;
use crate::coach::Knowledge;
use crate::controller::{Moment, Seeds};
use crate::game::{Game, Kind, Permission, Seats};
use crate::net::{Event, Remote};
use crate::progress::{Change, Choice, Choices, Progress, Results, Scores};

const WARNING_TIME: Duration = Duration::from_secs(2);

/// A message that takes over the status line until the next action.
#[derive(Clone, Debug)]
pub enum Notice {
    Remark(String),
    Refusal(String),
}

pub struct Shared {
    progress: Progress,
    /// Whether `progress` is kept in a file, and so holds more than this window's games.
    pub is_saved: bool,
    /// What the saver has not been given yet.
    changes: Vec<Change>,
    pub since_launch: Scores,
    notice: Option<Notice>,
    /// Comes unasked, so it stays for a moment even if keys follow. With the time that it came.
    warning: Option<(Notice, Instant)>,
    pub shows_analysis: bool,
    pub knowledge: Knowledge,
    /// While there is one, the link to another machine is wanted.
    pub remote: Option<Remote>,
    /// Who plays a new game after a mode switch.
    pub(super) seats: Seats,
    /// The game that Esc has just left, or the practice that a mode switch has,
    /// even if it has no moves and so is not on the shelf.
    pub(super) just_left: Option<Game>,
    pub seeds: Seeds,
    /// When the latest action or answer arrived.
    pub now: Moment,
}

impl Shared {
    pub(super) fn new(saved: Option<Progress>, seeds: Seeds, now: Moment) -> Self {
        Self {
            is_saved: saved.is_some(),
            progress: saved.unwrap_or_default(),
            changes: Vec::new(),
            since_launch: Scores::default(),
            notice: None,
            warning: None,
            shows_analysis: false,
            knowledge: Knowledge::default(),
            remote: None,
            seats: Seats::two_people(None),
            just_left: None,
            seeds,
            now,
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn choices(&self) -> &Choices {
        &self.progress.choices
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        mem::take(&mut self.changes)
    }

    /// Takes in what other windows have added. `saved` has every change that was taken so far.
    pub fn catch_up(&mut self, saved: Results) {
        if self.changes.is_empty() {
            self.progress.results = saved;
        }
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.warning.as_ref().map(|(warning, _)| warning).or(self.notice.as_ref())
    }

    pub fn warn(&mut self, text: String) {
        self.warning = Some((Notice::Refusal(text), self.now.instant));
    }

    pub(super) fn begin_action(&mut self) {
        self.notice = None;
        self.warning.take_if(|(_, since)| self.now.instant >= *since + WARNING_TIME);
    }

    pub(super) fn remark(&mut self, text: impl ToString) -> Next {
        self.notice = Some(Notice::Remark(text.to_string()));
        Next::Stay
    }

    pub(super) fn refuse(&mut self, reason: impl ToString) -> Next {
        self.notice = Some(Notice::Refusal(reason.to_string()));
        Next::Stay
    }

    /// For when what was refused has become possible.
    pub(super) fn forget_refusal(&mut self) {
        self.notice.take_if(|notice| matches!(notice, Notice::Refusal(_)));
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        if !self.choices().include(&choice) {
            self.change(Change::Choose(choice));
        }
    }

    pub(super) fn fair_seats(&self, mode: Mode, seats: &Seats) -> Seats {
        self.progress.results.scores.fair_seats(mode, seats)
    }

    pub(super) fn new_game(&self, mode: Mode, seats: &Seats) -> Game {
        Game::new(
            Position::new(mode),
            self.fair_seats(mode, seats),
            Kind::Scored,
            self.seeds.next_game,
        )
    }

    /// To the mode's unfinished game, or to a new one between the same seats.
    pub(super) fn switch_mode(&mut self, from: &Game, mode: Mode) -> Next {
        if from.kind == Kind::Practice && !from.is_over() {
            self.just_left = Some(from.clone());
        }
        let practice = self.just_left.take_if(|left| left.mode() == mode);
        let unfinished = practice.or_else(|| self.progress.shelf.in_mode(mode).cloned());
        Next::Visit(unfinished.unwrap_or_else(|| self.new_game(mode, &self.seats)))
    }

    /// A move has been made or taken back: shelves the game, or scores and files it.
    pub(super) fn keep(&mut self, game: &Game) {
        let is_resumable = game.is_begun() && game.seats.allow(Permission::Resume);
        if let Some(remote) = self.remote.as_mut().filter(|_| !game.seats.allow(Permission::Resume))
        {
            remote.game = Some(game.clone());
        }
        if is_resumable {
            self.seats = game.seats.clone();
            self.seeds.next_game =
                self.seeds.next_game.wrapping_add(u64::from(game.seed == self.seeds.next_game));
        }
        if game.is_over() {
            self.since_launch.count(game);
            self.change(Change::File(game.clone(), self.now.date));
        } else if is_resumable {
            self.change(Change::Shelve(game.clone()));
        }
    }

    pub(super) fn hear_from_elsewhere(&mut self, event: Event) {
        let scores = &self.progress.results.scores;
        if let Some(remote) = &mut self.remote {
            let before = remote.trouble.clone();
            remote.hear(event, |mode, seats| scores.fair_seats(mode, seats));
            // An answer to an earlier key must not hide it.
            self.notice.take_if(|_| remote.trouble != before);
        }
    }

    pub(super) fn take_back(&mut self, finished: &Game) {
        self.since_launch.take_back(finished);
        self.change(Change::Unfile(finished.clone()));
    }

    pub(super) fn change(&mut self, change: Change) {
        self.progress.apply(&change);
        self.changes.push(change);
    }
}
