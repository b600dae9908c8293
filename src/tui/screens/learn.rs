//! The lessons of the course, and which of them are finished.

use numtac::Mode;
use ratatui::layout::Rect;

use crate::controller::PuzzleTask;
use crate::puzzle::{COURSE, Lesson, LessonPosition};
use crate::tui::action::Action;
use crate::tui::area::{centred, last_line};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{ARROWS, Binding, CONFIRM, HELP, MENU, QUIT, bind};
use crate::tui::layout::PAGE_WIDTH;
use crate::tui::row::{self, Row};
use crate::tui::scene::Scene;
use crate::tui::screens::component::Component;
use crate::tui::sentences;
use crate::tui::shared::SharedState;
use crate::tui::theme::{FAINT, GOOD, PLAIN, SELECTED, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::{key_bar, status};

const PAGE_HEIGHT: u16 = 18;
const LIST_WIDTH: u16 = 28;
const STATUS_ROWS: u16 = 2;

pub struct LearnScreen {
    /// An index into the course.
    selected: usize,
}

impl LearnScreen {
    pub fn new(shared: &SharedState) -> Self {
        Self { selected: shared.puzzles().next_lesson().unwrap_or(0) }
    }

    fn entry(&self, index: usize, lesson: &Lesson, shared: &SharedState) -> Row {
        let is_selected = index == self.selected;
        let (pointer, style) = if is_selected { ("▸", SELECTED) } else { (" ", PLAIN) };
        let mark = if shared.puzzles().has_learned(lesson) {
            Row::new(" ✓", GOOD)
        } else {
            Row::new(" ·", FAINT)
        };
        let title = Row::new(format!(" {pointer} {:2} {:20}", index + 1, lesson.title), style);
        title.join(mark).on_click(Action::Choose(index)).selected_if(is_selected)
    }
}

impl Component for LearnScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        let choose = bind(ARROWS, "↑↓", "choose", "choose a lesson");
        vec![bind(CONFIRM, "Enter", "play", "play this lesson"), MENU.pinned(), choose, HELP, QUIT]
    }

    fn mode(&self, _: &SharedState) -> Mode {
        LessonPosition::start_of(self.selected).position().mode()
    }

    fn update(&mut self, action: Action, _: &mut SharedState) -> Transition {
        match action {
            Action::Go(direction) => {
                self.selected =
                    self.selected.saturating_add_signed(direction.sign()).min(COURSE.len() - 1);
                return Transition::Stay;
            }
            Action::Choose(index) => self.selected = index,
            Action::Confirm => {}
            Action::Back => return Transition::Back,
            _ => return Transition::Stay,
        }
        Transition::Puzzle(PuzzleTask::Lesson(LessonPosition::start_of(self.selected)))
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let page = centred(canvas.area(), PAGE_WIDTH, PAGE_HEIGHT);
        let puzzles = scene.shared.puzzles();
        let finished = puzzles.lessons_finished();
        canvas.centre(
            &Row::new(format!("Learn: {finished} of {} finished", COURSE.len()), STRONG),
            page,
        );
        let below = Rect { y: page.bottom() - 1 - STATUS_ROWS, height: STATUS_ROWS, ..page };
        let body = Rect { y: page.y + 1, height: below.y - page.y - 1, ..page };
        let list = centred(body, LIST_WIDTH, COURSE.len() as u16);
        let rows: Vec<Row> = COURSE
            .iter()
            .enumerate()
            .map(|(index, lesson)| self.entry(index, lesson, scene.shared))
            .collect();
        canvas.put_rows(row::in_view(&rows, self.selected, list.height), list);
        let lesson = &COURSE[self.selected];
        let about = match puzzles.next_lesson() {
            None => sentences::COURSE_IS_FINISHED.into(),
            Some(_) if puzzles.has_learned(lesson) => lesson.moral.into(),
            Some(_) => sentences::about_a_lesson(lesson.positions.len()),
        };
        status::render(scene, &about, PLAIN, below, canvas);
        key_bar::render(scene, last_line(page), canvas);
    }
}
