//! Holds this window's copy of the save, and the changes that have yet to be written.

use std::mem;

use chrono::NaiveDate;

use crate::game::Game;
use crate::puzzle::PuzzleHistory;
use crate::save::{Friends, Matchup, SaveChange, SaveData, Scores, Setting, Settings};

/// The saved data as this window knows it.
pub struct SavedState {
    data: SaveData,
    /// Whether `data` is kept in a file, and so holds more than this window's games.
    is_saved: bool,
    new_changes: Vec<SaveChange>,
    since_launch: Scores,
    /// The ladder's latest new tick, with the id of the game that earned it.
    latest_tick: Option<(u64, Matchup)>,
}

impl SavedState {
    pub(super) fn new(saved: Option<SaveData>) -> Self {
        Self {
            is_saved: saved.is_some(),
            data: saved.unwrap_or_default(),
            new_changes: Vec::new(),
            since_launch: Scores::default(),
            latest_tick: None,
        }
    }

    pub fn data(&self) -> &SaveData {
        &self.data
    }

    pub fn settings(&self) -> &Settings {
        &self.data.settings
    }

    pub fn friends(&self) -> &Friends {
        &self.data.friends
    }

    pub fn puzzles(&self) -> &PuzzleHistory {
        &self.data.results.puzzles
    }

    /// Returns the tick that this game has earned, if the ladder did not have it.
    pub fn new_tick(&self, finished: &Game) -> Option<Matchup> {
        let (earned_by, matchup) = self.latest_tick?;
        (earned_by == finished.id).then_some(matchup)
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    pub fn since_launch(&self) -> &Scores {
        &self.since_launch
    }

    pub fn take_changes(&mut self) -> Vec<SaveChange> {
        mem::take(&mut self.new_changes)
    }

    /// Takes in what other windows have added. `saved` has every change of this one's.
    pub fn catch_up(&mut self, saved: SaveData) {
        self.data.results = saved.results;
        self.data.friends = saved.friends;
    }

    pub fn change_setting(&mut self, setting: Setting) {
        if !self.settings().include(&setting) {
            self.record(SaveChange::Setting(setting));
        }
    }

    pub(super) fn keep_unfinished(&mut self, unfinished: &Game) {
        self.record(SaveChange::GameUnfinished(unfinished.clone()));
    }

    pub(super) fn add_finished(&mut self, finished: &Game, today: NaiveDate) {
        // A guest who comes back is shown the last game again.
        if self.data.results.has_finished(finished) {
            return;
        }
        self.since_launch.count(finished);
        self.record(SaveChange::GameFinished(finished.clone(), today));
        self.award_tick(finished);
    }

    /// Ticks the ladder if the `finished` game has earned it. A new tick also moves the menu on to
    /// the next level.
    fn award_tick(&mut self, finished: &Game) {
        let Some(matchup) = Matchup::reached_by(finished) else { return };
        if finished.had_help || self.data.results.ladder.contains(&matchup) {
            return;
        }
        self.record(SaveChange::Tick(matchup));
        self.latest_tick = Some((finished.id, matchup));
        if let Some(level) = matchup.next_level() {
            self.change_setting(Setting::Level(level));
        }
    }

    pub(super) fn take_back(&mut self, finished: &Game) {
        self.latest_tick = None;
        self.since_launch.take_back(finished);
        self.record(SaveChange::GameTakenBack(finished.clone()));
    }

    pub(super) fn record(&mut self, change: SaveChange) {
        self.data.apply(&change);
        self.new_changes.push(change);
    }
}
