//! The result of a day's five.

use ratatui::layout::Rect;

use crate::app::{App, FiveDone};
use crate::puzzle::{FIVE, RatedPuzzle, daily_five};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{PAGE_WIDTH, centred, last_line};
use crate::ui::row::Row;
use crate::ui::theme::{FAINT, GOOD, PLAIN, STRONG};
use crate::ui::widgets::{key_bar, marks, status};

const PAGE_HEIGHT: u16 = 14;
const STATUS_ROWS: u16 = 2;

pub fn render(app: &App, screen: &FiveDone, canvas: &mut Canvas) {
    let page = centred(canvas.area(), PAGE_WIDTH, PAGE_HEIGHT);
    let below = Rect { y: page.bottom() - 1 - STATUS_ROWS, height: STATUS_ROWS, ..page };
    let sheet = app.shared.puzzles().dailies.sheet(screen.date);
    let score_style = if sheet.solved() == FIVE { GOOD } else { STRONG };
    let mut rows = vec![
        Row::new(format!("The daily five of {}", screen.date), STRONG),
        Row::default(),
        Row::new(format!("  {} of {FIVE} solved  ", sheet.solved()), score_style.reversed()),
        Row::default(),
    ];
    rows.extend(daily_five(screen.date).iter().zip(sheet.marks).map(line));
    canvas.centre_rows(&rows, Rect { height: below.y - page.y, ..page });
    status::render(app, &about_the_streak(app, screen), PLAIN, below, canvas);
    key_bar::render(app, last_line(page), canvas);
}

fn line((puzzle, is_solved): (&RatedPuzzle, bool)) -> Row {
    marks::mark(Some(is_solved))
        .then(format!("  {:14}", puzzle.entry.idea.title()), PLAIN)
        .then(format!("{:5}", puzzle.entry.rating), FAINT)
}

fn about_the_streak(app: &App, screen: &FiveDone) -> String {
    let dailies = &app.shared.puzzles().dailies;
    let today = app.shared.today();
    let streak = format!("Your streak is {}", dailies.streak.on(today));
    if screen.date == today {
        format!("{streak}. There are five more tomorrow.")
    } else if dailies.streak.last_day == Some(screen.date) {
        format!("{streak}.")
    } else {
        format!("{streak}: only the five of the day add to it.")
    }
}
