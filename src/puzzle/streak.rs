//! Works out the streak on a given day, from the days whose five count.
//!
//! Days after that one make no difference, so a clock that was wrong for a while does no harm.

use std::collections::BTreeMap;

use chrono::NaiveDate;

/// The days whose five were finished in time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The first and the last day of each span of days. No two touch.
    spans: BTreeMap<NaiveDate, NaiveDate>,
    /// The best streak from a save that did not say which days those were.
    pub earlier_best: u32,
}

impl Streak {
    pub fn add_days(&mut self, mut first: NaiveDate, mut last: NaiveDate) {
        let day_after = last.succ_opt().unwrap_or(last);
        while let Some((start, end)) = self.latest_span(day_after)
            && (first - end).num_days() <= 1
        {
            self.spans.remove(&start);
            first = first.min(start);
            last = last.max(end);
        }
        self.spans.insert(first, last);
    }

    pub fn spans(&self) -> impl Iterator<Item = (NaiveDate, NaiveDate)> {
        self.spans.iter().map(|(&first, &last)| (first, last))
    }

    pub fn includes(&self, date: NaiveDate) -> bool {
        self.latest_span(date).is_some_and(|(_, last)| last >= date)
    }

    /// Returns the length of the streak `today`. It stands until a whole day has gone by without
    /// its five.
    pub fn on(&self, today: NaiveDate) -> u32 {
        let alive = self.latest_span(today).filter(|&(_, last)| (today - last).num_days() <= 1);
        alive.map_or(0, |run| days_up_to(today, run))
    }

    pub fn best(&self, today: NaiveDate) -> u32 {
        self.spans().map(|run| days_up_to(today, run)).fold(self.earlier_best, u32::max)
    }

    /// Returns the last span of days that has begun by `date`.
    fn latest_span(&self, date: NaiveDate) -> Option<(NaiveDate, NaiveDate)> {
        self.spans.range(..=date).next_back().map(|(&first, &last)| (first, last))
    }
}

fn days_up_to(today: NaiveDate, (first, last): (NaiveDate, NaiveDate)) -> u32 {
    u32::try_from((last.min(today) - first).num_days() + 1).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use chrono::Days;

    use super::*;

    fn day(number: u64) -> NaiveDate {
        NaiveDate::from_ymd_opt(2027, 1, 1).unwrap() + Days::new(number)
    }

    #[test]
    fn it_depends_only_on_which_days_were_played() {
        let mut rng = fastrand::Rng::with_seed(15);
        for _ in 0..200 {
            let played: Vec<u64> = (0..20).map(|_| rng.u64(1..20)).collect();
            let mut streak = Streak::default();
            for &number in &played {
                streak.add_days(day(number), day(number));
            }
            let in_a_row =
                |last: u64| (0..=last).rev().take_while(|it| played.contains(it)).count() as u32;
            for today in 1..22 {
                let expected =
                    if played.contains(&today) { in_a_row(today) } else { in_a_row(today - 1) };
                assert_eq!(streak.on(day(today)), expected, "{played:?} on {today}");
                assert_eq!(Some(streak.best(day(today))), (0..=today).map(in_a_row).max());
            }
        }
    }
}
