//! Decides when a bot that hangs or does not move is out of a tournament.
//!
//! That goes by the order of its games, whichever job plays them first.

use std::collections::BTreeMap;

use crate::game::Cause;

pub const FAILURES_TO_BE_OUT: usize = 3;

/// The games that one entrant has failed to play, which are numbered from 0.
#[derive(Default)]
pub struct Absences {
    /// The recent games that it failed on time or without a move, and with no cause those in which
    /// its opponent did. Those prove nothing, and so do not end a run of failures.
    failed: BTreeMap<u64, Option<Cause>>,
    /// The failure that put it out.
    last_game: Option<(u64, Cause)>,
}

impl Absences {
    pub fn note(&mut self, game: u64, cause: Option<Cause>) {
        self.failed.insert(game, cause);
        let run =
            (self.start_of_run(game)..).map_while(|game| Some((game, *self.failed.get(&game)?)));
        let mut failures = run.filter_map(|(game, cause)| Some((game, cause?)));
        if let Some((last, cause)) = failures.nth(FAILURES_TO_BE_OUT - 1)
            && self.why_out(last).is_none()
        {
            self.last_game = Some((last, cause));
        }
    }

    /// Returns why the entrant is out before `game`. `None` means that it is in, once all its
    /// earlier games have been noted.
    pub fn why_out(&self, game: u64) -> Option<Cause> {
        self.last_game.filter(|&(last, _)| last < game).map(|(_, cause)| cause)
    }

    /// Drops what is no longer needed once all games up to this one have been noted.
    pub fn forget_before(&mut self, game: u64) {
        self.failed = self.failed.split_off(&self.start_of_run(game));
    }

    /// Returns the first of the noted games that lead up to `game` without a gap.
    fn start_of_run(&self, game: u64) -> u64 {
        (0..game)
            .rev()
            .take_while(|earlier| self.failed.contains_key(earlier))
            .last()
            .unwrap_or(game)
    }
}

#[test]
fn the_earliest_three_in_a_row_count_in_whatever_order_they_come() {
    let mut absences = Absences::default();
    for game in [0, 1, 50, 51, 52, 4, 6] {
        absences.note(game, Some(Cause::Crash));
    }
    assert_eq!([absences.why_out(52), absences.why_out(53)], [None, Some(Cause::Crash)]);
    absences.note(5, Some(Cause::Timeout));
    assert_eq!([absences.why_out(6), absences.why_out(7)], [None, Some(Cause::Crash)]);
}

#[test]
fn a_win_because_the_opponent_hung_first_does_not_end_the_run() {
    let mut absences = Absences::default();
    for game in 0..5 {
        absences.forget_before(game);
        absences.note(game, (game % 2 == 0).then_some(Cause::Timeout));
    }
    assert_eq!([absences.why_out(4), absences.why_out(5)], [None, Some(Cause::Timeout)]);
}
