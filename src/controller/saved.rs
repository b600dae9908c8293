//! Holds this window's copy of the save, and the changes that have yet to be written.

use std::mem;

use chrono::NaiveDate;

use crate::game::Game;
use crate::puzzle::PuzzleHistory;
use crate::save::{
    Friends, LadderResult, Matchup, SaveChange, SaveData, Scores, Setting, Settings,
};

/// The saved data as this window knows it.
pub struct SavedState {
    data: SaveData,
    /// Whether `data` is kept in a file, and so holds more than this window's games.
    is_saved: bool,
    new_changes: Vec<SaveChange>,
    /// The ids of the finished games that the file does not have yet.
    unwritten_games: Vec<u64>,
    since_launch: Scores,
    /// What the latest game did for the ladder, with that game's id.
    latest_ladder_result: Option<(u64, LadderResult)>,
}

impl SavedState {
    pub(super) fn new(saved: Option<SaveData>) -> Self {
        Self {
            is_saved: saved.is_some(),
            data: saved.unwrap_or_default(),
            new_changes: Vec::new(),
            unwritten_games: Vec::new(),
            since_launch: Scores::default(),
            latest_ladder_result: None,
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

    /// Returns what the game that has just `finished` did for the ladder.
    pub fn ladder_result(&self, finished: &Game) -> Option<LadderResult> {
        let (id, result) = self.latest_ladder_result?;
        (id == finished.id).then_some(result)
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
        self.note_written();
    }

    /// Notes that the file has every change.
    pub(super) fn note_written(&mut self) {
        self.unwritten_games.clear();
    }

    /// Returns whether the finished game with this id still waits for a write to succeed.
    pub(super) fn is_unwritten(&self, id: u64) -> bool {
        self.is_saved && self.unwritten_games.contains(&id)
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
        self.unwritten_games.push(finished.id);
        self.record(SaveChange::GameFinished(finished.clone(), today));
        self.award_tick(finished);
    }

    /// Scores `game` again, after all the others, if it is part of the score.
    pub(super) fn make_latest(&mut self, game: &Game) {
        let results = &self.data.results;
        let past =
            results.find(game.id).filter(|past| past.is_counted && results.has_finished(game));
        if let Some(date) = past.map(|past| past.date) {
            self.record(SaveChange::GameTakenBack(game.clone()));
            self.record(SaveChange::GameFinished(game.clone(), date));
        }
    }

    /// Ticks the ladder if the `finished` game has earned it. A new tick also moves the menu on to
    /// the next level.
    fn award_tick(&mut self, finished: &Game) {
        let Some(result) = LadderResult::of(finished, &self.data.results.ladder) else { return };
        self.latest_ladder_result = Some((finished.id, result));
        let LadderResult::Passed(matchup) = result else { return };
        self.record(SaveChange::Tick(matchup));
        if let Some(next) = result.next() {
            self.choose_matchup(next);
        }
    }

    /// Sets the menu's level and side.
    pub(super) fn choose_matchup(&mut self, matchup: Matchup) {
        self.change_setting(Setting::Level(matchup.level));
        self.change_setting(Setting::Side(matchup.side));
    }

    pub(super) fn take_back(&mut self, finished: &Game) {
        self.latest_ladder_result = None;
        self.since_launch.take_back(finished);
        self.record(SaveChange::GameTakenBack(finished.clone()));
    }

    pub(super) fn record(&mut self, change: SaveChange) {
        self.data.apply(&change);
        self.new_changes.push(change);
    }
}
