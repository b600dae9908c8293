//! Some weeks of the daily five, with how many were solved on each day.

use chrono::{Datelike, Days, Month, NaiveDate, Weekday};

use crate::puzzle::{Dailies, FIVE};
use crate::tui::action::Action;
use crate::tui::row::Row;
use crate::tui::theme::{FAINT, GOOD, PLAIN, SELECTED};

const WEEKS: u64 = 5;
const DAYS_PER_WEEK: u64 = 7;
const HEADING: &str = "       Mo  Tu  We  Th  Fr  Sa  Su";
const SHORT_MONTH: usize = 3;

pub struct Calendar<'a> {
    pub dailies: &'a Dailies,
    pub today: NaiveDate,
    pub cursor: NaiveDate,
    pub has_focus: bool,
}

impl Calendar<'_> {
    /// The latest weeks, or the earlier page of them that the cursor is on.
    pub fn rows(&self) -> Vec<Row> {
        let monday_of = |date: NaiveDate| date.week(Weekday::Mon).first_day();
        let weeks_back = (monday_of(self.today) - monday_of(self.cursor)).num_weeks().max(0) as u64;
        let latest = weeks_back / WEEKS * WEEKS;
        let mondays = (latest..latest + WEEKS)
            .rev()
            .map(|back| monday_of(self.today) - Days::new(back * DAYS_PER_WEEK));
        [Row::new(HEADING, FAINT)]
            .into_iter()
            .chain(mondays.map(|monday| self.week(monday)))
            .collect()
    }

    fn week(&self, monday: NaiveDate) -> Row {
        let month =
            Month::try_from(monday.month() as u8).map_or("", |it| &it.name()[..SHORT_MONTH]);
        let days = monday.iter_days().take(DAYS_PER_WEEK as usize).filter(|&day| day <= self.today);
        Row::new(format!("{month} {:2}", monday.day()), FAINT)
            .join(days.map(|day| self.day(day)).collect())
    }

    fn day(&self, date: NaiveDate) -> Row {
        let result = self.dailies.result_of(date);
        let (sign, style) = match result.solved() {
            _ if result.marks.is_empty() => ("·".into(), FAINT),
            _ if !result.is_finished() => ("▸".into(), PLAIN),
            FIVE => (FIVE.to_string(), GOOD),
            solved => (solved.to_string(), PLAIN),
        };
        let is_chosen = date == self.cursor;
        let cell = match (is_chosen, self.has_focus) {
            (true, true) => Row::new(format!("[{sign}]"), SELECTED),
            (true, false) => Row::new(format!("[{sign}]"), style),
            (false, _) => Row::new(format!(" {sign} "), style),
        };
        Row::new(" ", PLAIN)
            .join(cell)
            .on_click(Action::ChooseDay(date))
            .selected_if(is_chosen && self.has_focus)
    }
}
