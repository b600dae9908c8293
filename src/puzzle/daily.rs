//! Chooses the daily five. They are the same for everybody, so a change here or in the 3×3
//! catalogue has to be marked in saved days: see `DailyResult::had_other_puzzles`.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate};
use numtac::{Mode, Random};

use super::catalogue::{CatalogueEntry, RatedPuzzle, entries_rated, has_many_moves};
use crate::coach::Idea;

pub const FIVE: usize = 5;
/// The highest rating of the first of the five, which alone is a win in one.
const EASIEST_UP_TO: u16 = 799;
/// The ratings of each of the five. Each band holds more than a year of puzzles, and gives one a
/// day, round and round.
const BANDS: [RangeInclusive<u16>; FIVE] =
    [0..=EASIEST_UP_TO, 800..=999, 1000..=1199, 1200..=1449, 1450..=u16::MAX];

const SHORTEST_ROUND: usize = 367;

static ROUNDS: LazyLock<[Vec<CatalogueEntry>; FIVE]> = LazyLock::new(|| BANDS.map(round));

/// Returns the five puzzles of `date`, the easiest first.
pub fn daily_five(date: NaiveDate) -> [RatedPuzzle; FIVE] {
    let day = date.num_days_from_ce();
    let mut turns = Random::new(day.unsigned_abs().into(), 0);
    ROUNDS.each_ref().map(|round| {
        let place = day.rem_euclid(round.len() as i32) as usize;
        round[place].oriented(|count| turns.below(count))
    })
}

/// Returns a band's puzzles that have many moves, with as many others as a year takes, in the order
/// in which they come.
fn round(band: RangeInclusive<u16>) -> Vec<CatalogueEntry> {
    let fits =
        |entry: &CatalogueEntry| entry.idea != Idea::Complete || entry.rating <= EASIEST_UP_TO;
    let mut round: Vec<CatalogueEntry> =
        entries_rated(Mode::Numerical, band).filter(fits).collect();
    Random::new(0, 0).shuffle(&mut round);
    let (with_many_moves, with_few_moves): (Vec<CatalogueEntry>, Vec<CatalogueEntry>) =
        round.into_iter().partition(|entry| has_many_moves(&entry.position()));
    let lacking = SHORTEST_ROUND.saturating_sub(with_many_moves.len());
    let mut round = [with_many_moves, with_few_moves.into_iter().take(lacking).collect()].concat();
    Random::new(0, 0).shuffle(&mut round);
    round
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    const YEAR: usize = 365;

    fn days(count: usize) -> impl Iterator<Item = [RatedPuzzle; FIVE]> {
        NaiveDate::from_ymd_opt(2026, 12, 1).unwrap().iter_days().take(count).map(daily_five)
    }

    fn longest_round() -> usize {
        ROUNDS.iter().map(Vec::len).max().unwrap()
    }

    #[test]
    fn the_five_rise_and_none_comes_twice_in_a_year() {
        let mut last_seen = HashMap::new();
        for (day, five) in days(longest_round() + YEAR).enumerate() {
            assert!(five.is_sorted_by(|one, next| one.entry.rating < next.entry.rating));
            for puzzle in five {
                let earlier = last_seen.insert(puzzle.entry.code, day);
                assert!(earlier.is_none_or(|earlier| day - earlier > YEAR), "{puzzle:?}");
            }
        }
    }

    /// The digest covers a whole round of every band.
    #[test]
    fn every_date_keeps_the_five_that_it_was_released_with() {
        let text: String =
            days(longest_round()).flatten().map(|it| it.position.to_string()).collect();
        let digest = text.bytes().fold(0, |digest, byte| Random::new(digest, byte.into()).bits());
        assert_eq!(digest, 17_121_895_714_817_714_937);
    }
}
