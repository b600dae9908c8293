//! Shows the result of a day's five puzzles.

use chrono::NaiveDate;
use crossterm::event::KeyCode::Char;
use numtac::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::puzzle::{FIVE, daily_five};
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{Binding, ESCAPE, HELP, QUIT, bind};
use crate::tui::layout::{PAGE_WIDTH, centred};
use crate::tui::screens::component::{Clip, Component, RenderContext};
use crate::tui::sentences;
use crate::tui::shared::SharedState;
use crate::tui::theme::{GOOD, PLAIN, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::{KeyBar, Label, StatusLine, solved_marks};

const SHARE: Binding =
    bind(&[(Char('c'), Action::Copy)], "c", "copy", "copy the result, to share it");

const PAGE_HEIGHT: u16 = 14;
const STATUS_ROWS: u16 = 2;

/// The screen that follows the last of a day's five.
pub struct DailyResultScreen {
    pub date: NaiveDate,
}

impl Component for DailyResultScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        vec![SHARE, bind(ESCAPE, "Esc", "back", "back"), HELP, QUIT]
    }

    fn mode(&self, _: &SharedState) -> Mode {
        Mode::Numerical
    }

    fn to_copy(&self, shared: &SharedState) -> Option<Clip> {
        Some(Clip::result(shared.puzzles().dailies.text_to_share(self.date)))
    }

    fn update(&mut self, action: Action, _: &mut SharedState) -> Transition {
        if action == Action::Back { Transition::Back } else { Transition::Stay }
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let rows = [Fill(1), Length(STATUS_ROWS), Length(1)];
        let [body, status, key_bar] =
            Layout::vertical(rows).areas(centred(area, PAGE_WIDTH, PAGE_HEIGHT));
        let result = context.shared.puzzles().dailies.result_of(self.date);
        let score_style = if result.solved() == FIVE { GOOD } else { STRONG };
        let mut lines = vec![
            Line::styled(format!("The daily five of {}", self.date), STRONG),
            Line::default(),
            Line::styled(
                format!("  {} of {FIVE} solved  ", result.solved()),
                score_style.reversed(),
            ),
            Line::default(),
        ];
        if result.had_other_puzzles {
            lines.push(solved_marks::of_the_day(&result));
        } else {
            for (puzzle, is_solved) in daily_five(self.date).iter().zip(result.marks) {
                lines.push(solved_marks::of_a_puzzle(puzzle, is_solved, PLAIN));
            }
        }
        Label::centred(lines).render(body, buf);
        let streak = about_the_streak(context.shared, self);
        StatusLine::new(&streak, PLAIN, context.shared).render(status, buf);
        KeyBar(context.keys).render(key_bar, buf, clicks);
    }
}

fn about_the_streak(shared: &SharedState, screen: &DailyResultScreen) -> String {
    let dailies = &shared.puzzles().dailies;
    let today = shared.today();
    let streak = format!("Your streak is {}", dailies.streak.on(today));
    if screen.date == today {
        sentences::more_tomorrow(streak)
    } else if dailies.streak.includes(screen.date) {
        format!("{streak}.")
    } else {
        sentences::only_todays_count(streak)
    }
}
