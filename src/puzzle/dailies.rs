//! Records how each day's five puzzles went, and the streak.

use chrono::NaiveDate;

use super::skill::push_bounded;
use super::streak::Streak;
use crate::puzzle::FIVE;

/// How many days' results are kept, which is more than the year that the calendar shows.
const DAYS_KEPT: usize = 400;

/// The results of the daily five.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    /// The days that were begun, in the order in which they were.
    pub results: Vec<DailyResult>,
    pub streak: Streak,
}

/// The result of one day's five puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub date: NaiveDate,
    /// Whether each was solved, for those that have had their try.
    pub marks: Vec<bool>,

    /// Whether it was begun in a release whose five for that date were others.
    pub had_other_puzzles: bool,
}

impl Dailies {
    /// Returns the result of `date`, which is blank if that day has not been begun.
    pub fn result_of(&self, date: NaiveDate) -> DailyResult {
        let found = self.results.iter().rfind(|result| result.date == date).cloned();
        found.unwrap_or(DailyResult { date, marks: Vec::new(), had_other_puzzles: false })
    }

    /// Records a try, and returns whether it was the puzzle's first. Another window may have had
    /// one.
    pub fn mark(&mut self, date: NaiveDate, index: usize, is_solved: bool) -> bool {
        let is_first_try = self.result_of(date).marks.len() == index;
        if is_first_try {
            let mut result = self.result_of(date);
            result.marks.push(is_solved);
            match self.results.iter_mut().rfind(|kept| kept.date == date) {
                Some(kept) => *kept = result,
                None => push_bounded(&mut self.results, result, DAYS_KEPT),
            }
        }
        is_first_try
    }
}

impl DailyResult {
    pub fn is_finished(&self) -> bool {
        self.marks.len() == FIVE
    }

    /// Returns whether finishing it `today` grows the streak. The next day counts too, so that one day
    /// with a wrong clock can be made up for.
    pub fn counts_on(&self, today: NaiveDate) -> bool {
        today == self.date || today.pred_opt() == Some(self.date)
    }

    pub fn solved(&self) -> usize {
        self.marks.iter().filter(|&&is_solved| is_solved).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(day: u32) -> NaiveDate {
        NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
    }

    #[test]
    fn only_so_many_days_are_kept_and_the_one_in_play_is_among_them() {
        let mut dailies = Dailies::default();
        for date in day(1).iter_days().rev().take(2 * DAYS_KEPT) {
            dailies.mark(date, 0, true);
            assert_eq!(dailies.result_of(date).marks, [true]);
        }
        assert_eq!(dailies.results.len(), DAYS_KEPT);
    }
}
