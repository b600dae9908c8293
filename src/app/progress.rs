//! What outlasts the program.

use super::{App, Scores, Setup, Shelf};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub setup: Setup,
    pub shelf: Shelf,
    pub scores: Scores,
}

impl Progress {
    /// Does to this what one window did between `before` and `after`, and leaves the rest as the
    /// other windows made it.
    pub fn apply_change(&mut self, before: &Self, after: &Self) {
        if before.setup != after.setup {
            self.setup = after.setup;
        }
        self.shelf.apply_change(&before.shelf, &after.shelf);
        self.scores.add_all(&after.scores, 1);
        self.scores.add_all(&before.scores, -1);
        // The score may have been reset before this window took a game back.
        self.scores.drop_negatives();
    }
}

impl App {
    /// This window's progress: its scores are those since launch.
    pub fn progress(&self) -> Progress {
        Progress { setup: self.setup, shelf: self.shelf.clone(), scores: self.since_launch.clone() }
    }

    pub fn restore(&mut self, saved: Progress) {
        (self.setup, self.shelf, self.elsewhere) = (saved.setup, saved.shelf, Some(saved.scores));
        self.open_menu();
    }

    /// `None` when nothing is saved.
    pub fn all_time(&self) -> Option<Scores> {
        let mut scores = self.elsewhere.clone()?;
        scores.add_all(&self.since_launch, 1);
        scores.drop_negatives();
        Some(scores)
    }
}
