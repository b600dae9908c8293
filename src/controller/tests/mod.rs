//! The controller alone, with no terminal, for every kind of seat.

mod bot;
mod computer;
mod full_disk;
mod machines;
mod meetings;
mod people;
mod referee;
mod simulation;

use std::time::Instant;

use chrono::NaiveDate;
use numtac::Mode;

use super::{Controller, Refusal, Seeds, Timestamp};
use crate::game::{Seats, Setup};
use crate::save::SaveData;

const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 11).unwrap();
const X_WINS: [&str; 5] = ["X at 0,0", "O at 1,0", "X at 0,1", "O at 1,1", "X at 0,2"];

/// `launch` tells its games from those of other controllers.
fn launch(saved: SaveData, launch: u64) -> Controller {
    let now = Timestamp { instant: Instant::now(), date: TODAY };
    Controller::new(Some(saved), Seeds::new(1, launch), now)
}

fn classic_between(seats: Seats) -> Controller {
    let mut controller = launch(SaveData::default(), 0);
    controller.start(Setup::new(Mode::Classic, seats, 1));
    controller
}

fn play(controller: &mut Controller, next: &str) -> Result<(), Refusal> {
    controller.play(next.parse().unwrap())
}

fn kept(controller: &Controller) -> Vec<String> {
    let games = controller.saved.data().unfinished.games().iter();
    games.map(|game| game.record().to_string()).collect()
}

/// Each past game as its record and verdict.
fn finished(controller: &Controller) -> Vec<String> {
    let games = controller.saved.data().results.past.iter().map(|past| past.game().unwrap());
    games.map(|game| format!("{} ({})", game.record(), game.verdict())).collect()
}

fn score(controller: &Controller) -> [u32; 3] {
    let tally = controller.standing();
    [tally.wins, tally.draws, tally.losses]
}
