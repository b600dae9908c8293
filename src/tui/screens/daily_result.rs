//! The result of a day's five.

use chrono::NaiveDate;
use crossterm::event::KeyCode::Char;
use ratatui::layout::Rect;

use crate::puzzle::{FIVE, daily_five};
use crate::tui::action::Action;
use crate::tui::area::{centred, last_line};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Binding, ESCAPE, HELP, QUIT, bind};
use crate::tui::layout::PAGE_WIDTH;
use crate::tui::row::Row;
use crate::tui::scene::Scene;
use crate::tui::screens::component::{Clip, Component};
use crate::tui::sentences;
use crate::tui::shared::SharedState;
use crate::tui::theme::{GOOD, PLAIN, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::{key_bar, marks, status};

const SHARE: Binding =
    bind(&[(Char('c'), Action::Copy)], "c", "copy", "copy the result, to share it");

const PAGE_HEIGHT: u16 = 14;
const STATUS_ROWS: u16 = 2;

pub struct DailyResultScreen {
    pub date: NaiveDate,
}

impl Component for DailyResultScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        vec![SHARE, bind(ESCAPE, "Esc", "back", "back"), HELP, QUIT]
    }

    fn to_copy(&self, shared: &SharedState) -> Option<Clip> {
        Some(Clip::result(shared.puzzles().dailies.text_to_share(self.date)))
    }

    fn update(&mut self, action: Action, _: &mut SharedState) -> Transition {
        if action == Action::Back { Transition::Back } else { Transition::Stay }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let page = centred(canvas.area(), PAGE_WIDTH, PAGE_HEIGHT);
        let below = Rect { y: page.bottom() - 1 - STATUS_ROWS, height: STATUS_ROWS, ..page };
        let result = scene.shared.puzzles().dailies.result_of(self.date);
        let score_style = if result.solved() == FIVE { GOOD } else { STRONG };
        let mut rows = vec![
            Row::new(format!("The daily five of {}", self.date), STRONG),
            Row::default(),
            Row::new(format!("  {} of {FIVE} solved  ", result.solved()), score_style.reversed()),
            Row::default(),
        ];
        if result.had_other_puzzles {
            rows.push(marks::row(&result));
        } else {
            rows.extend(
                daily_five(self.date)
                    .iter()
                    .zip(result.marks)
                    .map(|(puzzle, is_solved)| marks::puzzle(puzzle, is_solved, PLAIN)),
            );
        }
        canvas.centre_rows(&rows, Rect { height: below.y - page.y, ..page });
        status::render(scene, &about_the_streak(scene, self), PLAIN, below, canvas);
        key_bar::render(scene, last_line(page), canvas);
    }
}

fn about_the_streak(scene: &Scene, screen: &DailyResultScreen) -> String {
    let dailies = &scene.shared.puzzles().dailies;
    let today = scene.shared.today();
    let streak = format!("Your streak is {}", dailies.streak.on(today));
    if screen.date == today {
        sentences::more_tomorrow(streak)
    } else if dailies.streak.includes(screen.date) {
        format!("{streak}.")
    } else {
        sentences::only_todays_count(streak)
    }
}
