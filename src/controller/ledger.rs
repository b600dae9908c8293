//! A window's copy of what is saved, and the changes that the saver has yet to get.

use std::mem;

use chrono::NaiveDate;

use crate::coach::{Challenge, Knowledge};
use crate::game::Game;
use crate::progress::{Attempt, Change, Choice, Choices, Progress, Results, Scores};

pub struct Ledger {
    progress: Progress,
    /// Whether `progress` is kept in a file, and so holds more than this window's games.
    is_saved: bool,
    unsaved: Vec<Change>,
    since_launch: Scores,
}

impl Ledger {
    pub(super) fn new(saved: Option<Progress>) -> Self {
        Self {
            is_saved: saved.is_some(),
            progress: saved.unwrap_or_default(),
            unsaved: Vec::new(),
            since_launch: Scores::default(),
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn choices(&self) -> &Choices {
        &self.progress.choices
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    pub fn since_launch(&self) -> &Scores {
        &self.since_launch
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        mem::take(&mut self.unsaved)
    }

    /// Takes in what other windows have added. `saved` has every change that was taken so far.
    pub fn catch_up(&mut self, saved: Results) {
        if self.unsaved.is_empty() {
            self.progress.results = saved;
        }
    }

    pub fn choose(&mut self, choice: Choice) {
        if !self.choices().include(&choice) {
            self.record(Change::Choose(choice));
        }
    }

    /// Counts a puzzle once it is solved or failed. To be called whenever it may have moved on.
    pub fn follow_puzzle(
        &mut self,
        attempt: &mut Attempt,
        challenge: &Challenge,
        knowledge: &Knowledge,
        today: NaiveDate,
    ) {
        for change in attempt.follow(challenge, knowledge, self.choices(), today) {
            self.record(change);
        }
    }

    pub(super) fn shelve(&mut self, unfinished: &Game) {
        self.record(Change::Shelve(unfinished.clone()));
    }

    pub(super) fn file(&mut self, finished: &Game, today: NaiveDate) {
        // A guest who comes back is shown the last game again.
        if self.progress.results.has_filed(finished) {
            return;
        }
        self.since_launch.count(finished);
        self.record(Change::File(finished.clone(), today));
    }

    pub(super) fn unfile(&mut self, finished: &Game) {
        self.since_launch.take_back(finished);
        self.record(Change::Unfile(finished.clone()));
    }

    fn record(&mut self, change: Change) {
        self.progress.apply(&change);
        self.unsaved.push(change);
    }
}
