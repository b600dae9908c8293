//! Runs a tournament in which everybody plays everybody.

mod absences;
mod batch;
mod played;
pub mod report;
mod schedule;
mod standings;

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use absences::Absences;
use numtac::Player;
pub use played::PlayedGame;
use played::{GameFailure, SIDES};
use schedule::Fixture;
pub use schedule::{Schedule, openings};
pub use standings::Standings;

use super::{Entrant, Jobs, MatchSettings, Update};
use crate::game::Cause;

/// A tournament's entrants and schedule, and what its jobs share.
pub struct Tournament {
    pub entrants: Vec<Entrant>,
    pub settings: MatchSettings,
    pub schedule: Schedule,
    /// The seed of numtac's own players.
    pub seed: u64,
    /// Each entrant's absences, in the order of the entrants.
    absences: Vec<Mutex<Absences>>,
    games_played: AtomicU64,
}

impl Tournament {
    pub fn new(
        entrants: Vec<Entrant>,
        settings: MatchSettings,
        schedule: Schedule,
        seed: u64,
    ) -> Self {
        let absences = entrants.iter().map(|_| Mutex::default()).collect();
        Self { entrants, settings, schedule, seed, absences, games_played: AtomicU64::new(0) }
    }

    /// Plays all the games. `follow` gets them in the order of the schedule, however many jobs play
    /// them.
    pub fn play(
        &self,
        jobs: &Jobs,
        mut follow: impl FnMut(Update<&PlayedGame>) -> io::Result<()>,
    ) -> io::Result<Standings> {
        let mut standings = Standings::new(self.entrants.len());
        let take = |update: Update<Vec<PlayedGame>>| {
            let Update::Done(games) = update else { return follow(Update::Waiting) };
            games.into_iter().try_for_each(|mut game| {
                self.settle(&mut game);
                standings.count(&game);
                follow(Update::Done(&game))
            })
        };
        jobs.run(self.schedule.batches(), |fixtures| batch::play(self, fixtures), take)?;
        Ok(standings)
    }

    /// Returns how many games all jobs have played, including those that have not been reported
    /// yet.
    pub fn games_played(&self) -> u64 {
        self.games_played.load(Ordering::Relaxed)
    }

    /// Notes the absences in a `game` that a job has just played.
    fn note(&self, game: &PlayedGame) {
        self.games_played.fetch_add(1, Ordering::Relaxed);
        let absence = |side| {
            let Some(GameFailure::Forfeit(forfeit)) = &game.failures[side] else { return None };
            Some(forfeit.fault.cause())
                .filter(|&cause| cause == Cause::Timeout || game.moves_by(side) == 0)
        };
        for side in SIDES {
            let is_excused = absence(side.other()).is_some() && game.failures[side].is_none();
            if absence(side).is_some() || is_excused {
                let own_number = game.fixture.earlier_games[side];
                self.absences_of(&game.fixture, side).note(own_number, absence(side));
            }
        }
    }

    /// Strikes `game` off if a player was out before it. A job that was ahead may have played it
    /// before that was known.
    fn settle(&self, game: &mut PlayedGame) {
        let fixture = game.fixture;
        for side in SIDES {
            if let Some(cause) = self.why_out(&fixture, side) {
                game.strike_off(side, cause);
            }
            self.absences_of(&fixture, side).forget_before(fixture.earlier_games[side]);
        }
    }

    fn why_out(&self, fixture: &Fixture, side: Player) -> Option<Cause> {
        self.absences_of(fixture, side).why_out(fixture.earlier_games[side])
    }

    fn absences_of(&self, fixture: &Fixture, side: Player) -> MutexGuard<'_, Absences> {
        self.absences[fixture.players[side]].lock().unwrap_or_else(PoisonError::into_inner)
    }
}
