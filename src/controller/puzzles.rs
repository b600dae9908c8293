//! Posing puzzles and counting them. They touch no game.

use chrono::NaiveDate;

use super::Controller;
use crate::coach::{Challenge, Knowledge};
use crate::puzzle::{Attempt, PuzzleChange, Request};
use crate::save::Change;

impl Controller {
    /// `None` if it asks for five that are finished.
    pub fn pose(&mut self, request: Request) -> Option<Attempt> {
        let today = self.now.date;
        if request == Request::Five(today) {
            self.ledger.record(Change::Puzzle(PuzzleChange::FiveOpened(today)));
            // They may have been finished ahead of their day.
            self.count_for_the_streak(today);
        }
        let attempt = Attempt::new(request, self.ledger.puzzles(), today, self.seeds.puzzle())?;
        if let Some(change) = attempt.opening_change() {
            self.ledger.record(Change::Puzzle(change));
        }
        Some(attempt)
    }

    /// Counts a puzzle once it is solved or failed. To be called whenever it may have moved on.
    pub fn follow_puzzle(
        &mut self,
        attempt: &mut Attempt,
        challenge: &Challenge,
        knowledge: &Knowledge,
    ) {
        for change in attempt.follow(challenge, knowledge, self.ledger.puzzles()) {
            self.ledger.record(Change::Puzzle(change));
            if let PuzzleChange::FiveTried { date, .. } = change {
                self.count_for_the_streak(date);
            }
        }
    }

    fn count_for_the_streak(&mut self, date: NaiveDate) {
        let sheet = self.ledger.puzzles().dailies.sheet(date);
        if sheet.is_finished() && sheet.counts_on(self.now.date) {
            self.ledger
                .record(Change::Puzzle(PuzzleChange::DailyDone { date, today: self.now.date }));
        }
    }
}
