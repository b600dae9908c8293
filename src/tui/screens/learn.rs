//! Lists the lessons of the course, and shows which of them are finished.

use numtac::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::controller::PuzzleTask;
use crate::puzzle::{COURSE, Lesson, LessonPosition};
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{ARROWS, Binding, CONFIRM, HELP, MENU, QUIT, bind};
use crate::tui::layout::{PAGE_WIDTH, centred};
use crate::tui::screens::component::{Component, RenderContext};
use crate::tui::sentences;
use crate::tui::shared::SharedState;
use crate::tui::theme::{FAINT, GOOD, PLAIN, SELECTED, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::{ClickableItem, ClickableList, KeyBar, Label, StatusLine};

const PAGE_HEIGHT: u16 = 18;
const LIST_WIDTH: u16 = 28;
const STATUS_ROWS: u16 = 2;

/// The screen on which a lesson is chosen.
#[derive(Default)]
pub struct LearnScreen {
    /// The index of the lesson that the player has moved to since the list came into view.
    chosen: Option<usize>,
}

impl LearnScreen {
    /// Returns the index of the selected lesson, which at first is the next one to finish.
    fn selected(&self, shared: &SharedState) -> usize {
        self.chosen.or(shared.puzzles().next_lesson()).unwrap_or(0)
    }

    fn item(&self, index: usize, lesson: &Lesson, shared: &SharedState) -> ClickableItem {
        let (pointer, style) =
            if index == self.selected(shared) { ("▸", SELECTED) } else { (" ", PLAIN) };
        let title = Span::styled(format!(" {pointer} {:2} {:20}", index + 1, lesson.title), style);
        let mark = if shared.puzzles().has_learned(lesson) {
            Span::styled(" ✓", GOOD)
        } else {
            Span::styled(" ·", FAINT)
        };
        ClickableItem::new(vec![title, mark], Action::Choose(index))
    }
}

impl Component for LearnScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        let choose = bind(ARROWS, "↑↓", "choose", "choose a lesson");
        vec![bind(CONFIRM, "Enter", "play", "play this lesson"), MENU.pinned(), choose, HELP, QUIT]
    }

    fn mode(&self, _: &SharedState) -> Mode {
        Mode::Numerical
    }

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        let selected = self.selected(shared);
        let lesson = match action {
            Action::Go(direction) => {
                let next = selected.saturating_add_signed(direction.sign());
                self.chosen = Some(next.min(COURSE.len() - 1));
                return Transition::Stay;
            }
            Action::Choose(index) => index,
            Action::Confirm => selected,
            Action::Back => return Transition::Back,
            _ => return Transition::Stay,
        };
        self.chosen = None;
        Transition::Puzzle(PuzzleTask::Lesson(LessonPosition::start_of(lesson)))
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let rows = [Length(1), Fill(1), Length(STATUS_ROWS), Length(1)];
        let [title, body, status, key_bar] =
            Layout::vertical(rows).areas(centred(area, PAGE_WIDTH, PAGE_HEIGHT));
        let puzzles = context.shared.puzzles();
        let selected = self.selected(context.shared);
        let heading = format!("Learn: {} of {} finished", puzzles.lessons_finished(), COURSE.len());
        Label::centred(Line::styled(heading, STRONG)).render(title, buf);
        let items = COURSE
            .iter()
            .enumerate()
            .map(|(index, lesson)| self.item(index, lesson, context.shared));
        let list = ClickableList::new(items, selected).with_cursor(true);
        list.render(centred(body, LIST_WIDTH, COURSE.len() as u16), buf, clicks);
        let lesson = &COURSE[selected];
        let about = match puzzles.next_lesson() {
            None => sentences::COURSE_IS_FINISHED,
            Some(_) if puzzles.has_learned(lesson) => lesson.moral,
            Some(_) => sentences::ABOUT_A_LESSON,
        };
        StatusLine::new(about, PLAIN, context.shared).render(status, buf);
        KeyBar(context.keys).render(key_bar, buf, clicks);
    }
}
