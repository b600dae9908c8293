//! How each day's five went, and the streak.

use chrono::NaiveDate;

use super::skill::push_bounded;
use crate::puzzle::FIVE;

/// More than the year that the calendar shows.
const SHEETS_KEPT: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    /// The days that were begun, in the order of that.
    pub sheets: Vec<Sheet>,
    pub streak: Streak,
}

/// One day's five.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub date: NaiveDate,
    /// Whether each was solved, for those that have had their try.
    pub marks: Vec<bool>,
    /// It was opened on its own day.
    pub is_on_time: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The days in a row up to `last_day`.
    pub days: u32,
    pub best: u32,
    pub last_day: Option<NaiveDate>,
}

impl Dailies {
    /// A blank one if that day has not been begun.
    pub fn sheet(&self, date: NaiveDate) -> Sheet {
        let found = self.sheets.iter().rfind(|sheet| sheet.date == date).cloned();
        found.unwrap_or(Sheet { date, marks: Vec::new(), is_on_time: false })
    }

    /// Reports whether that was the puzzle's one try. Another window may have had it.
    pub fn mark(&mut self, date: NaiveDate, index: usize, is_solved: bool) -> bool {
        let is_first_try = self.sheet(date).marks.len() == index;
        if is_first_try {
            self.change(date, |sheet| sheet.marks.push(is_solved));
        }
        is_first_try
    }

    pub fn note_on_time(&mut self, date: NaiveDate) {
        self.change(date, |sheet| sheet.is_on_time = true);
    }

    /// `numtac 2027-01-11 ■■■□■ 4/5, streak 6`, which gives no puzzle away.
    pub fn text_to_share(&self, date: NaiveDate) -> String {
        let sheet = self.sheet(date);
        let squares: String = sheet.marks.iter().map(|&is_solved| square(is_solved)).collect();
        let result = format!("numtac {date} {squares} {}/{FIVE}", sheet.solved());
        if self.streak.last_day == Some(date) {
            format!("{result}, streak {}", self.streak.days)
        } else {
            result
        }
    }

    fn change(&mut self, date: NaiveDate, change: impl FnOnce(&mut Sheet)) {
        let mut sheet = self.sheet(date);
        change(&mut sheet);
        match self.sheets.iter_mut().rfind(|kept| kept.date == date) {
            Some(kept) => *kept = sheet,
            None => push_bounded(&mut self.sheets, sheet, SHEETS_KEPT),
        }
    }
}

/// The sign for a mark.
pub fn square(is_solved: bool) -> char {
    if is_solved { '■' } else { '□' }
}

impl Sheet {
    pub fn is_finished(&self) -> bool {
        self.marks.len() == FIVE
    }

    /// Whether finishing it `today` grows the streak. It may run into the next day, but no further.
    pub fn counts_on(&self, today: NaiveDate) -> bool {
        self.is_on_time && today.pred_opt() <= Some(self.date)
    }

    pub fn solved(&self) -> usize {
        self.marks.iter().filter(|&&is_solved| is_solved).count()
    }
}

impl Streak {
    /// It stands until a whole day has gone by without a daily.
    pub fn on(self, date: NaiveDate) -> u32 {
        if self.last_day >= date.pred_opt() { self.days } else { 0 }
    }

    /// Counts the daily of `date`, which is finished `today`.
    pub fn count(&mut self, date: NaiveDate, today: NaiveDate) {
        // A day after today came from a wrong clock or another time zone, and must not block this one.
        let is_covered = self.last_day.is_some_and(|last| (date..=today.max(date)).contains(&last));
        if !is_covered {
            self.days = self.on(date).saturating_add(1);
            self.best = self.best.max(self.days);
            self.last_day = Some(date);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(day: u32) -> NaiveDate {
        NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
    }

    fn after(days: &[u32]) -> Streak {
        let mut streak = Streak::default();
        for &date in days {
            streak.count(day(date), day(date));
        }
        streak
    }

    #[test]
    fn a_streak_ends_when_a_day_is_missed_and_the_best_stays() {
        assert_eq!([3, 4, 5].map(|date| after(&[1, 2, 2, 3]).on(day(date))), [3, 3, 0]);
        let Streak { days, best, .. } = after(&[1, 2, 3, 5]);
        assert_eq!((days, best), (1, 3));
    }

    #[test]
    fn a_last_day_in_the_future_does_not_freeze_it() {
        assert_eq!(after(&[30, 2, 3]), Streak { days: 3, best: 3, last_day: Some(day(3)) });
    }

    #[test]
    fn yesterdays_daily_does_not_undo_todays() {
        let mut streak = after(&[2, 4]);
        streak.count(day(3), day(4));
        assert_eq!(streak, after(&[2, 4]));
    }

    #[test]
    fn only_so_many_days_are_kept_and_the_one_in_play_is_among_them() {
        let mut dailies = Dailies::default();
        for date in day(1).iter_days().rev().take(2 * SHEETS_KEPT) {
            dailies.mark(date, 0, true);
            assert_eq!(dailies.sheet(date).marks, [true]);
        }
        assert_eq!(dailies.sheets.len(), SHEETS_KEPT);
    }
}
