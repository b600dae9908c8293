//! Draws the calendar of the daily five.

use chrono::{Datelike, Days, Month, NaiveDate, Weekday};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::clickable_line::ClickableLine;
use super::label::Label;
use crate::puzzle::{Dailies, FIVE};
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::theme::{FAINT, GOOD, PLAIN, SELECTED};

const WEEKS: u64 = 5;
const DAYS_PER_WEEK: u64 = 7;
const HEADING: &str = "       Mo  Tu  We  Th  Fr  Sa  Su";
const SHORT_MONTH_WIDTH: usize = 3;

/// A widget for five weeks, with the number of puzzles that were solved on each day.
pub struct Calendar<'a> {
    pub dailies: &'a Dailies,
    pub today: NaiveDate,
    pub cursor: NaiveDate,
    pub has_focus: bool,
}

impl StatefulWidget for Calendar<'_> {
    type State = ClickMap;

    /// Renders the latest weeks, or the earlier page of them that the cursor is on.
    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        Label::new(Line::styled(HEADING, FAINT)).render(area, buf);
        let this_monday = monday_of(self.today);
        let weeks_back = (this_monday - monday_of(self.cursor)).num_weeks().max(0) as u64;
        let latest = weeks_back / WEEKS * WEEKS;
        for (back, y) in (latest..latest + WEEKS).rev().zip(area.y + 1..) {
            let week = self.week(this_monday - Days::new(back * DAYS_PER_WEEK));
            week.render(Rect { y, ..area }.intersection(area), buf, clicks);
        }
    }
}

impl Calendar<'_> {
    fn week(&self, monday: NaiveDate) -> ClickableLine {
        let month =
            Month::try_from(monday.month() as u8).map_or("", |it| &it.name()[..SHORT_MONTH_WIDTH]);
        let mut week = ClickableLine::default();
        week.push(Span::styled(format!("{month} {:2}", monday.day()), FAINT));
        for date in monday.iter_days().take(DAYS_PER_WEEK as usize).filter(|&it| it <= self.today) {
            week.push_clickable(" ", Action::ChooseDay(date));
            week.push_clickable(self.day(date), Action::ChooseDay(date));
        }
        week.with_cursor(self.has_focus && monday == monday_of(self.cursor))
    }

    fn day(&self, date: NaiveDate) -> Span<'static> {
        let result = self.dailies.result_of(date);
        let (sign, style) = match result.solved() {
            _ if result.marks.is_empty() => ("·".into(), FAINT),
            _ if !result.is_finished() => ("▸".into(), PLAIN),
            FIVE => (FIVE.to_string(), GOOD),
            solved => (solved.to_string(), PLAIN),
        };
        match (date == self.cursor, self.has_focus) {
            (true, true) => Span::styled(format!("[{sign}]"), SELECTED),
            (true, false) => Span::styled(format!("[{sign}]"), style),
            (false, _) => Span::styled(format!(" {sign} "), style),
        }
    }
}

fn monday_of(date: NaiveDate) -> NaiveDate {
    date.week(Weekday::Mon).first_day()
}
