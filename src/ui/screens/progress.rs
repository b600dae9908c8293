//! The Progress screen. A small window shows one part at a time.

use numtac::{Level, Outcome, Player};
use ratatui::layout::{Margin, Rect};

use crate::app::{Action, App, Part, ProgressScreen};
use crate::progress::{Rung, Sheet};
use crate::puzzle::FIVE;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{PAGE_WIDTH, centred, last_line};
use crate::ui::row::Row;
use crate::ui::theme::{FAINT, PLAIN, STRONG};
use crate::ui::widgets::calendar::Calendar;
use crate::ui::widgets::{header, key_bar, ladder, rating, status};
use crate::ui::words;

/// Two boxes, each with its edges, an empty row and six more.
const BOXES_HEIGHT: u16 = 18;
const STATUS_ROWS: u16 = 2;
/// With the header, a gap and the key bar.
const FULL_HEIGHT: u16 = BOXES_HEIGHT + STATUS_ROWS + 3;
/// For one part at a time.
const PART_WIDTH: u16 = 36;
const SMALL_HEIGHT: u16 = 14;

pub fn render(app: &App, screen: &ProgressScreen, canvas: &mut Canvas) {
    let window = canvas.area();
    let has_room_for_all = window.width >= PAGE_WIDTH && window.height >= FULL_HEIGHT;
    let page =
        centred(window, PAGE_WIDTH, if has_room_for_all { FULL_HEIGHT } else { SMALL_HEIGHT });
    let below = Rect { y: page.bottom() - 1 - STATUS_ROWS, height: STATUS_ROWS, ..page };
    let body = Rect { y: page.y + 2, height: below.y - page.y - 2, ..page };
    let view = View { app, screen };
    header::render(app.shared.choices().mode, true, "Progress", page, canvas);
    if has_room_for_all {
        view.render_boxes(body, canvas);
    } else {
        canvas.centre(&view.tabs(), Rect { y: page.y + 1, ..page });
        let area = centred(body, PART_WIDTH, body.height);
        canvas.put_rows(&view.small_page(area), area);
    }
    status::render(app, &view.about_the_focus(), PLAIN, below, canvas);
    key_bar::render(app, last_line(page), canvas);
}

struct View<'a> {
    app: &'a App,
    screen: &'a ProgressScreen,
}

impl View<'_> {
    fn render_boxes(&self, body: Rect, canvas: &mut Canvas) {
        let left = Rect { width: body.width / 2, ..body };
        let upper_right = Rect { x: left.right(), height: body.height / 2, ..left };
        let lower_right = Rect { y: upper_right.bottom(), ..upper_right };
        for (index, area) in [left, upper_right, lower_right].into_iter().enumerate() {
            let part = Part::ALL[index];
            let has_focus = part == self.screen.focus;
            let style = if has_focus { STRONG } else { FAINT };
            let title = Row::new(format!(" {} ", self.title(part)), STRONG).selected_if(has_focus);
            canvas.on_click(area, Action::Choose(index));
            let inside = canvas.frame(area, has_focus, style, &title).inner(Margin::new(1, 0));
            let inside = Rect { y: inside.y + 1, height: inside.height - 1, ..inside };
            canvas.put_rows(&self.rows(part, inside), inside);
        }
    }

    fn tabs(&self) -> Row {
        let tab = |(index, part): (usize, Part)| {
            let has_focus = part == self.screen.focus;
            words::tab(name(part), has_focus).on_click(Action::Choose(index)).selected_if(has_focus)
        };
        Part::ALL.into_iter().enumerate().map(tab).collect()
    }

    /// The part in focus, with what its box's title would say.
    fn small_page(&self, area: Rect) -> Vec<Row> {
        let above = match self.screen.focus {
            Part::Rating => Vec::new(),
            Part::Calendar => vec![Row::default(), Row::new(self.title(Part::Calendar), STRONG)],
            Part::Ladder => vec![Row::default()],
        };
        [above, self.rows(self.screen.focus, area)].concat()
    }

    fn title(&self, part: Part) -> String {
        let shared = &self.app.shared;
        let streak = shared.puzzles().dailies.streak;
        match part {
            Part::Rating => {
                format!("Puzzle rating {}", shared.puzzles().rating(shared.choices().mode))
            }
            Part::Calendar => {
                format!("Daily five: streak {}, best {}", streak.on(shared.today()), streak.best)
            }
            Part::Ladder => "The computer, and all games".into(),
        }
    }

    fn rows(&self, part: Part, area: Rect) -> Vec<Row> {
        let shared = &self.app.shared;
        let mode = shared.choices().mode;
        match part {
            Part::Rating => {
                rating::rows(shared.puzzles().skill(mode), mode, area.width, area.height)
            }
            Part::Calendar => {
                let dailies = &shared.puzzles().dailies;
                let has_focus = self.screen.focus == Part::Calendar;
                Calendar { dailies, today: shared.today(), cursor: self.screen.day, has_focus }
                    .rows()
            }
            Part::Ladder => {
                let chosen = (self.screen.focus == Part::Ladder).then_some(shared.choices().level);
                ladder::rows(&shared.progress().results, mode, chosen)
            }
        }
    }

    fn about_the_focus(&self) -> String {
        match self.screen.focus {
            Part::Rating => {
                "Puzzles follow your rating, and favour the ideas that you fail.".into()
            }
            Part::Calendar => {
                self.about_the_day(&self.app.shared.puzzles().dailies.sheet(self.screen.day))
            }
            Part::Ladder => self.about_the_ladder(),
        }
    }

    fn about_the_day(&self, sheet: &Sheet) -> String {
        let today = self.app.shared.today();
        let is_today = sheet.date == today;
        let day = if is_today { "Today".into() } else { sheet.date.to_string() };
        let streak = if is_today || sheet.counts_on(today) { "" } else { ", without the streak" };
        match sheet.marks.len() {
            FIVE => format!("{day}: {} of {FIVE} solved. Enter shows the result.", sheet.solved()),
            0 => format!("{day}: not played. Enter plays it{streak}."),
            tried => format!("{day}: {} to go. Enter goes on{streak}.", FIVE - tried),
        }
    }

    fn about_the_ladder(&self) -> String {
        let choices = self.app.shared.choices();
        let top = Rung { mode: choices.mode, side: Player::One, level: Level::Perfect };
        let rule = if top.goal() == Some(Outcome::Draw) {
            "✓ won without help, or drew where it never loses."
        } else {
            "✓ won without help. One side cannot beat perfect."
        };
        format!("{rule} Enter plays {}.", choices.level)
    }
}

fn name(part: Part) -> &'static str {
    match part {
        Part::Rating => "Puzzles",
        Part::Calendar => "Daily five",
        Part::Ladder => "Computer",
    }
}
