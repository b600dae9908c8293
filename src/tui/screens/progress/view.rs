//! Draws the Progress screen.

use numtac::Value;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Offset, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Padding, StatefulWidget, Widget};

use super::{Part, ProgressScreen, recent};
use crate::puzzle::{DailyResult, FIVE};
use crate::save::Matchup;
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::Binding;
use crate::tui::layout::{PAGE_WIDTH, centred};
use crate::tui::shared::SharedState;
use crate::tui::theme::{FAINT, PLAIN, STRONG};
use crate::tui::widgets::{
    Calendar, ClickableItem, ClickableLine, ClickableList, Header, KeyBar, Label, LadderTable,
    SkillChart, StatusLine, focus_block, solved_marks,
};
use crate::tui::{sentences, words};

/// The height of two boxes, each with its edges, an empty row and six more.
const BOXES_HEIGHT: u16 = 18;
const STATUS_ROWS: u16 = 2;
/// The height from which all four parts are shown, with the header, a gap and the key bar.
const FULL_HEIGHT: u16 = BOXES_HEIGHT + STATUS_ROWS + 3;
const TALLEST_PAGE: u16 = 30;
/// The height of the box of recent puzzles: its edges and four of them.
const RECENT_HEIGHT: u16 = 6;
/// The width of a part that is shown alone.
const PART_WIDTH: u16 = 36;
const SMALL_HEIGHT: u16 = 14;

/// A widget for the whole Progress screen.
pub struct ProgressView<'a> {
    pub screen: &'a ProgressScreen,
    pub shared: &'a SharedState,
    pub keys: &'a [Binding],
}

impl StatefulWidget for ProgressView<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let has_room_for_all = area.width >= PAGE_WIDTH && area.height >= FULL_HEIGHT;
        let page =
            centred(area, PAGE_WIDTH, if has_room_for_all { TALLEST_PAGE } else { SMALL_HEIGHT });
        let rows = [Length(1), Length(1), Fill(1), Length(STATUS_ROWS), Length(1)];
        let [header, tabs, body, status, key_bar] = Layout::vertical(rows).areas(page);
        Header::new(self.shared.settings().mode, "Progress", self.keys).render(header, buf, clicks);
        if has_room_for_all {
            self.render_boxes(body, buf, clicks);
        } else {
            self.tabs().centred().with_cursor(true).render(tabs, buf, clicks);
            self.render_alone(centred(body, PART_WIDTH, body.height), buf, clicks);
        }
        StatusLine::new(&self.about_the_focus(), PLAIN, self.shared).render(status, buf);
        KeyBar(self.keys).render(key_bar, buf, clicks);
    }
}

impl ProgressView<'_> {
    /// Draws all four parts, each in a box.
    fn render_boxes(&self, body: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let [left, right] = Layout::horizontal([Fill(1); 2]).areas(body);
        let [rating, recent] = Layout::vertical([Fill(1), Length(RECENT_HEIGHT)]).areas(left);
        let [calendar, ladder] = Layout::vertical([Length(body.height / 2), Fill(1)]).areas(right);
        for (part, area) in Part::ALL.into_iter().zip([rating, recent, calendar, ladder]) {
            let has_focus = part == self.screen.focus;
            let gap = u16::from(area.x == right.x);
            let block = focus_block(&self.title(part), STRONG, has_focus)
                .padding(Padding::new(1, 1, gap, 0));
            let inner = block.inner(area);
            block.render(area, buf);
            clicks.add(area, Action::Choose(part as usize));
            if has_focus {
                clicks.cursor = Position::new(area.x + 1, area.y);
            }
            self.render_part(part, inner, buf, clicks);
        }
    }

    /// Draws the part in focus alone. A part with figures in its title gets what its box's title would say.
    fn render_alone(&self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let part = self.screen.focus;
        let above = match part {
            Part::Rating => Vec::new(),
            Part::Recent => vec![Line::styled(self.title(part), STRONG)],
            Part::Calendar => vec![Line::default(), Line::styled(self.title(part), STRONG)],
            Part::Ladder => vec![Line::default()],
        };
        let below = area.offset(Offset::new(0, above.len() as i32)).intersection(area);
        Label::new(above).render(area, buf);
        self.render_part(part, below, buf, clicks);
    }

    fn render_part(&self, part: Part, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let Self { screen, shared, .. } = self;
        let mode = shared.settings().mode;
        let has_focus = screen.focus == part;
        match part {
            Part::Rating => {
                let selected = screen.idea.filter(|_| has_focus);
                SkillChart { skill: shared.puzzles().skill(mode), mode, selected }
                    .render(area, buf, clicks);
            }
            Part::Recent => self.recent_puzzles(has_focus).render(area, buf, clicks),
            Part::Calendar => {
                let dailies = &shared.puzzles().dailies;
                Calendar { dailies, today: shared.today(), cursor: screen.day, has_focus }
                    .render(area, buf, clicks);
            }
            Part::Ladder => {
                let selected = has_focus.then_some(shared.settings().level);
                LadderTable { results: &shared.save_data().results, mode, selected }
                    .render(area, buf);
            }
        }
    }

    fn tabs(&self) -> ClickableLine {
        let tabs = Part::ALL.map(|part| (name(part), Some(Action::Choose(part as usize))));
        ClickableLine::tabs(tabs, self.screen.focus as usize)
    }

    fn title(&self, part: Part) -> String {
        let shared = self.shared;
        let streak = &shared.puzzles().dailies.streak;
        match part {
            Part::Rating => {
                format!("Puzzle rating {}", shared.puzzles().rating(shared.settings().mode))
            }
            Part::Calendar => {
                format!(
                    "Daily five: streak {}, best {}",
                    streak.on(shared.today()),
                    streak.best(shared.today())
                )
            }
            Part::Recent => format!(
                "Recent puzzles: best run {}",
                shared.puzzles().best_run(shared.settings().mode)
            ),
            Part::Ladder => "The computer, and all games".into(),
        }
    }

    fn recent_puzzles(&self, has_focus: bool) -> ClickableList {
        let puzzles = recent(self.shared);
        if puzzles.is_empty() {
            let none = Line::styled(sentences::NO_RECENT_PUZZLES, FAINT);
            return ClickableList::new([ClickableItem::new(none, None)], 0);
        }
        solved_marks::list(&puzzles, self.screen.puzzle, has_focus)
    }

    fn about_the_focus(&self) -> String {
        match self.screen.focus {
            Part::Rating => match self.screen.idea {
                Some(idea) => sentences::about_practice(idea.text()),
                None => sentences::ABOUT_THE_RATING.into(),
            },
            Part::Recent if recent(self.shared).is_empty() => String::new(),
            Part::Recent => sentences::ABOUT_A_RECENT_PUZZLE.into(),
            Part::Calendar => {
                self.about_the_day(&self.shared.puzzles().dailies.result_of(self.screen.day))
            }
            Part::Ladder => self.about_the_ladder(),
        }
    }

    fn about_the_day(&self, result: &DailyResult) -> String {
        let today = self.shared.today();
        let is_today = result.date == today;
        let day = if is_today { "Today".into() } else { result.date.to_string() };
        let streak = if is_today || result.counts_on(today) { "" } else { ", without the streak" };
        match result.marks.len() {
            FIVE => sentences::day_finished(day, result.solved(), FIVE),
            0 => sentences::day_not_played(day, streak),
            tried => sentences::day_half_played(day, FIVE - tried, streak),
        }
    }

    fn about_the_ladder(&self) -> String {
        let settings = self.shared.settings();
        let matchup = Matchup { mode: settings.mode, side: settings.side, level: settings.level };
        let rule = match matchup.goal() {
            Some(Value::Draw) => sentences::A_DRAW_PASSES,
            Some(_) => sentences::A_WIN_PASSES,
            None => sentences::NOTHING_PASSES,
        };
        sentences::enter_plays(settings.level, words::turn(settings.side), rule)
    }
}

fn name(part: Part) -> &'static str {
    match part {
        Part::Rating => "Puzzles",
        Part::Recent => "Recent",
        Part::Calendar => "Daily five",
        Part::Ladder => "Computer",
    }
}
