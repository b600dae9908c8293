//! Keeps the finished games, and the score that they have made.

use chrono::NaiveDate;
use numtac::NotationError;

use super::ladder::Ladder;
use super::scores::Scores;
use crate::game::{Ending, Game, Seats};
use crate::puzzle::PuzzleHistory;

/// How many finished games are kept.
const KEPT: usize = 200;

/// A finished game, as the list of past games has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub id: u64,
    pub date: NaiveDate,
    pub seats: Seats,
    /// The moves. They are kept as text, so that a record that cannot be read costs only its own
    /// game.
    pub record: String,
    pub early_ending: Option<Ending>,
    /// Whether it is part of the score, which practice is not, and no game is after a reset.
    pub is_counted: bool,
}

impl PastGame {
    pub fn game(&self) -> Result<Game, NotationError> {
        let mut game = Game::reopened(self.record.parse()?, self.seats.clone());
        if let Some(ending) = self.early_ending {
            game.end_early(ending);
        }
        Ok(game)
    }
}

/// Everything that the player has achieved in games and puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub scores: Scores,
    pub ladder: Ladder,
    pub puzzles: PuzzleHistory,
    /// The finished games, the oldest first.
    pub past: Vec<PastGame>,
}

impl Results {
    /// Scores and keeps a finished game. One that is finished in two windows counts once; if it
    /// ended in two ways, both are kept.
    pub fn add_finished(&mut self, game: &Game, date: NaiveDate) {
        if self.has_finished(game) {
            return;
        }
        let is_counted =
            game.is_scored() && !self.past.iter().any(|past| past.id == game.id && past.is_counted);
        if is_counted {
            self.scores.count(game);
        }

        // One more stays, so that an undo does not leave the list short.
        let surplus = self.past.len().saturating_sub(KEPT);
        self.past.drain(..surplus);
        let seats = game.seats.clone();
        let record = game.record().to_string();
        self.past.push(PastGame {
            id: game.id,
            date,
            seats,
            record,
            early_ending: game.early_ending(),
            is_counted,
        });
    }

    pub fn take_back(&mut self, game: &Game) {
        let Some(index) = self.place_of(game) else { return };
        let past = self.past.remove(index);
        if past.is_counted {
            let mut as_counted = game.clone();
            as_counted.seats = past.seats;
            self.scores.take_back(&as_counted);
        }
    }

    pub fn has_finished(&self, game: &Game) -> bool {
        self.place_of(game).is_some()
    }

    pub fn find(&self, id: u64) -> Option<&PastGame> {
        self.past.iter().find(|past| past.id == id)
    }

    /// Returns whether a game of that day may have been counted, and have left the list since.
    pub fn may_have_dropped(&self, date: NaiveDate) -> bool {
        self.past.len() > KEPT && date <= self.past[0].date
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &PastGame> {
        self.past.iter().rev().take(KEPT)
    }

    pub fn reset_score(&mut self) {
        self.scores = Scores::default();
        for past in &mut self.past {
            past.is_counted = false;
        }
    }

    fn place_of(&self, game: &Game) -> Option<usize> {
        let record = game.record().to_string();
        let is_the_same = |past: &PastGame| {
            past.id == game.id && past.record == record && past.early_ending == game.early_ending()
        };
        self.past.iter().position(is_the_same)
    }
}
