//! Decides when a bot that hangs or does not move is out of a tournament.
//!
//! That goes by the order of its games, whichever job plays them first.

use std::collections::HashMap;

use crate::game::Cause;

pub const FAILURES_TO_BE_OUT: u64 = 3;

/// The games that one entrant has failed to play, which are numbered from 0.
#[derive(Default)]
pub struct Absences {
    /// The recent games that it failed on time, or without a move.
    failed: HashMap<u64, Cause>,
    /// The failure that put it out.
    last_game: Option<(u64, Cause)>,
}

impl Absences {
    pub fn note(&mut self, game: u64, cause: Cause) {
        self.failed.insert(game, cause);
        let ends_a_run = |last: &u64| {
            let first = (last + 1).checked_sub(FAILURES_TO_BE_OUT);
            first.is_some_and(|first| (first..=*last).all(|game| self.failed.contains_key(&game)))
        };
        if let Some(last) = (game..game + FAILURES_TO_BE_OUT).find(ends_a_run)
            && self.why_out(last).is_none()
        {
            self.last_game = Some((last, self.failed[&last]));
        }
    }

    /// Returns why the entrant is out before `game`. `None` means that it is in, once all its
    /// earlier games have been noted.
    pub fn why_out(&self, game: u64) -> Option<Cause> {
        self.last_game.filter(|&(last, _)| last < game).map(|(_, cause)| cause)
    }

    /// Drops what is no longer needed once all games up to this one have been noted.
    pub fn forget_before(&mut self, game: u64) {
        self.failed.retain(|&failed, _| failed + FAILURES_TO_BE_OUT > game);
    }
}

#[test]
fn the_earliest_three_in_a_row_count_in_whatever_order_they_come() {
    let mut absences = Absences::default();
    for game in [0, 1, 50, 51, 52, 4, 6] {
        absences.note(game, Cause::Crash);
    }
    assert_eq!([absences.why_out(52), absences.why_out(53)], [None, Some(Cause::Crash)]);
    absences.note(5, Cause::Timeout);
    assert_eq!([absences.why_out(6), absences.why_out(7)], [None, Some(Cause::Crash)]);
}
