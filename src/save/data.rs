//! Defines all that is saved, and each change to it.

use chrono::NaiveDate;

use super::friends::{FriendChange, Friends};
use super::ladder::Matchup;
use super::results::Results;
use super::settings::{Setting, Settings};
use super::unfinished::UnfinishedGames;
use crate::game::Game;
use crate::puzzle::PuzzleChange;

/// Everything in the save file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveData {
    pub settings: Settings,
    pub unfinished: UnfinishedGames,
    pub results: Results,
    pub friends: Friends,
}

/// One change to the save. It names one fact, and leaves all the others as the file has them.
#[derive(Clone, Debug)]
pub enum SaveChange {
    Setting(Setting),
    /// A move, an undo or a redo has left this game unfinished.
    GameUnfinished(Game),
    /// A move has ended this game.
    GameFinished(Game, NaiveDate),
    /// The end of this game has been taken back.
    GameTakenBack(Game),
    Tick(Matchup),
    Puzzle(PuzzleChange),
    Friend(FriendChange),
}

impl SaveChange {
    /// Returns the words for what is lost if this change cannot be saved.
    pub fn subject(&self) -> &'static str {
        match self {
            Self::Setting(_) => "your settings",
            Self::GameUnfinished(_) | Self::Friend(FriendChange::OpenGame(..)) => {
                "the state of your game"
            }
            Self::GameFinished(..) | Self::GameTakenBack(_) | Self::Tick(_) => "your results",
            Self::Puzzle(_) => "your puzzles",
            Self::Friend(_) => "who you have met",
        }
    }
}

impl SaveData {
    /// Returns whether nothing has been played yet.
    pub fn is_fresh(&self) -> bool {
        self.results == Results::default() && self.unfinished.games().is_empty()
    }

    pub fn apply(&mut self, change: &SaveChange) {
        match change {
            SaveChange::Setting(setting) => self.settings.set(setting.clone()),
            SaveChange::GameUnfinished(game) => self.unfinished.put(game.clone()),
            SaveChange::GameFinished(game, date) => {
                self.unfinished.remove(game);
                self.results.add_finished(game, *date);
            }
            SaveChange::GameTakenBack(game) => self.results.take_back(game),
            &SaveChange::Tick(matchup) => _ = self.results.ladder.insert(matchup),
            SaveChange::Friend(change) => self.friends.apply(change.clone()),
            &SaveChange::Puzzle(change) => self.results.puzzles.apply(change),
        }
    }
}
