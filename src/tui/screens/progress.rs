//! The Progress screen: the puzzle rating, recent puzzles, the calendar of dailies, and the ladder.

use chrono::{Days, NaiveDate, TimeDelta};
use crossterm::event::KeyCode::{BackTab, Tab};
use numtac::{Level, Mode, Value};
use ratatui::layout::{Margin, Rect};

use crate::puzzle::{DailyResult, FIVE, Idea, PuzzleFilter, PuzzleRequest, RatedPuzzle};
use crate::save::{Matchup, Setting};
use crate::tui::action::{Action, Direction, cycle, next_mode};
use crate::tui::area::{centred, last_line};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{ARROWS, Binding, CONFIRM, HELP, Keys, MENU, MODE, QUIT, bind};
use crate::tui::layout::PAGE_WIDTH;
use crate::tui::row::{self, Row};
use crate::tui::scene::Scene;
use crate::tui::screens::component::Component;
use crate::tui::shared::{Notice, SharedState};
use crate::tui::theme::{FAINT, PLAIN, SELECTED, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::calendar::Calendar;
use crate::tui::widgets::{header, key_bar, ladder, marks, rating, status};
use crate::tui::{sentences, words};

const HOW_FAR_BACK: Days = Days::new(365);
const TABS: Keys = &[(Tab, Action::NextPart), (BackTab, Action::PreviousPart)];

/// Two boxes, each with its edges, an empty row and six more.
const BOXES_HEIGHT: u16 = 18;
const STATUS_ROWS: u16 = 2;
/// With the header, a gap and the key bar.
const FULL_HEIGHT: u16 = BOXES_HEIGHT + STATUS_ROWS + 3;
const TALLEST_PAGE: u16 = 30;
/// Its edges and four puzzles.
const RECENT_HEIGHT: u16 = 6;
/// For one part at a time.
const PART_WIDTH: u16 = 36;
const SMALL_HEIGHT: u16 = 14;

/// A large window shows all four, and a small one the one in focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Rating,
    Recent,
    Calendar,
    Ladder,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Rating, Self::Recent, Self::Calendar, Self::Ladder];
}

pub struct ProgressScreen {
    pub focus: Part,
    /// The calendar's cursor.
    pub day: NaiveDate,
    /// Without one, Enter plays rated puzzles.
    idea: Option<Idea>,
    /// Among the recent puzzles.
    puzzle: usize,
}

impl ProgressScreen {
    pub fn new(shared: &SharedState) -> Self {
        Self { focus: Part::Rating, day: shared.today(), idea: None, puzzle: 0 }
    }

    /// Up and down choose within a list. Left and right turn to the calendar.
    fn go(&mut self, direction: Direction, shared: &mut SharedState) {
        match self.focus {
            Part::Calendar => self.choose_a_day(direction, shared),
            Part::Ladder if direction.is_vertical() => {
                shared.change_setting(Setting::Level(cycle(
                    Level::ALL,
                    shared.settings().level,
                    direction.sign(),
                )));
            }
            Part::Rating if direction.is_vertical() => {
                let ideas = Idea::all(shared.settings().mode).iter().copied().map(Some);
                let settings: Vec<Option<Idea>> = [None].into_iter().chain(ideas).collect();
                self.idea = cycle(&settings, self.idea, direction.sign());
            }
            Part::Recent if direction.is_vertical() => {
                let places: Vec<usize> = (0..recent(shared).len()).collect();
                self.puzzle = cycle(&places, self.puzzle, direction.sign());
            }
            Part::Rating | Part::Recent | Part::Ladder => self.focus = Part::Calendar,
        }
    }

    fn choose_a_day(&mut self, direction: Direction, shared: &mut SharedState) {
        let today = shared.today();
        let step = if direction.is_vertical() { TimeDelta::weeks(1) } else { TimeDelta::days(1) };
        let day = (self.day + step * direction.sign() as i32).clamp(today - HOW_FAR_BACK, today);
        if day == self.day {
            shared.notice = Some(Notice::Refusal(sentences::CALENDAR_ENDS.into()));
        }
        self.day = day;
    }

    fn choose_mode(&mut self, mode: Mode, shared: &mut SharedState) {
        shared.change_setting(Setting::Mode(mode));
        (self.idea, self.puzzle) = (None, 0);
    }

    fn play(&self, shared: &SharedState) -> Transition {
        match self.focus {
            Part::Rating => {
                let filter = PuzzleFilter {
                    mode: shared.settings().mode,
                    idea: self.idea,
                    ..PuzzleFilter::default()
                };
                Transition::puzzle(PuzzleRequest::Catalogue(filter))
            }
            Part::Recent => match recent(shared).get(self.puzzle) {
                Some(&(puzzle, _)) => Transition::puzzle(PuzzleRequest::Replay(puzzle)),
                None => Transition::refuse(sentences::NO_RECENT_PUZZLES),
            },
            Part::Calendar => Transition::puzzle(PuzzleRequest::Daily(self.day)),
            Part::Ladder => Transition::NewGame(shared.settings().against_the_computer()),
        }
    }
}

impl Component for ProgressScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        vec![
            bind(TABS, "Tab", "next", "the next part"),
            bind(CONFIRM, "Enter", "play", "play what is chosen"),
            MENU,
            bind(ARROWS, "←↑↓→", "choose", "choose an idea, a puzzle, a day or a level"),
            MODE,
            HELP,
            QUIT,
        ]
    }

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        match action {
            Action::NextPart => self.focus = cycle(&Part::ALL, self.focus, 1),
            Action::PreviousPart => self.focus = cycle(&Part::ALL, self.focus, -1),
            Action::Choose(index) => self.focus = Part::ALL[index],
            Action::Go(direction) => self.go(direction, shared),
            Action::ChooseDay(day) if (self.focus, self.day) != (Part::Calendar, day) => {
                (self.focus, self.day) = (Part::Calendar, day);
            }
            Action::ChooseIdea(idea) if (self.focus, self.idea) != (Part::Rating, Some(idea)) => {
                (self.focus, self.idea) = (Part::Rating, Some(idea));
            }
            Action::ChoosePuzzle(place) if (self.focus, self.puzzle) != (Part::Recent, place) => {
                (self.focus, self.puzzle) = (Part::Recent, place);
            }
            Action::ChooseDay(_)
            | Action::ChooseIdea(_)
            | Action::ChoosePuzzle(_)
            | Action::Confirm => return self.play(shared),
            Action::NextMode => self.choose_mode(next_mode(shared.settings().mode), shared),
            Action::SwitchMode(mode) => self.choose_mode(mode, shared),
            Action::Back => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let window = canvas.area();
        let has_room_for_all = window.width >= PAGE_WIDTH && window.height >= FULL_HEIGHT;
        let page =
            centred(window, PAGE_WIDTH, if has_room_for_all { TALLEST_PAGE } else { SMALL_HEIGHT });
        let below = Rect { y: page.bottom() - 1 - STATUS_ROWS, height: STATUS_ROWS, ..page };
        let body = Rect { y: page.y + 2, height: below.y - page.y - 2, ..page };
        let view = Painter { scene, screen: self };
        header::render(scene.shared.settings().mode, true, "Progress", page, canvas);
        if has_room_for_all {
            view.render_boxes(body, canvas);
        } else {
            canvas.centre(&view.tabs(), Rect { y: page.y + 1, ..page });
            let area = centred(body, PART_WIDTH, body.height);
            canvas.put_rows(&view.small_page(area), area);
        }
        status::render(scene, &view.about_the_focus(), PLAIN, below, canvas);
        key_bar::render(scene, last_line(page), canvas);
    }
}

struct Painter<'a> {
    scene: &'a Scene<'a>,
    screen: &'a ProgressScreen,
}

impl Painter<'_> {
    fn render_boxes(&self, body: Rect, canvas: &mut Canvas) {
        let left = Rect { width: body.width / 2, ..body };
        let upper_left = Rect { height: left.height - RECENT_HEIGHT, ..left };
        let lower_left = Rect { y: upper_left.bottom(), height: RECENT_HEIGHT, ..left };
        let upper_right = Rect { x: left.right(), height: body.height / 2, ..left };
        let lower_right = Rect {
            y: upper_right.bottom(),
            height: body.height - upper_right.height,
            ..upper_right
        };
        for (index, area) in
            [upper_left, lower_left, upper_right, lower_right].into_iter().enumerate()
        {
            let part = Part::ALL[index];
            let has_focus = part == self.screen.focus;
            let style = if has_focus { STRONG } else { FAINT };
            let title = Row::new(format!(" {} ", self.title(part)), STRONG).selected_if(has_focus);
            canvas.on_click(area, Action::Choose(index));
            let inside = canvas.frame(area, has_focus, style, &title).inner(Margin::new(1, 0));
            let gap = u16::from(area.x > left.x);
            let inside = Rect { y: inside.y + gap, height: inside.height - gap, ..inside };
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
            Part::Rating | Part::Recent => Vec::new(),
            Part::Calendar => vec![Row::default(), Row::new(self.title(Part::Calendar), STRONG)],
            Part::Ladder => vec![Row::default()],
        };
        [above, self.rows(self.screen.focus, area)].concat()
    }

    fn title(&self, part: Part) -> String {
        let shared = self.scene.shared;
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
            Part::Recent => "Recent puzzles".into(),
            Part::Ladder => "The computer, and all games".into(),
        }
    }

    fn rows(&self, part: Part, area: Rect) -> Vec<Row> {
        let shared = self.scene.shared;
        let mode = shared.settings().mode;
        match part {
            Part::Rating => {
                let chosen = self.screen.idea.filter(|_| self.screen.focus == Part::Rating);
                rating::rows(shared.puzzles().skill(mode), mode, chosen, area.as_size())
            }
            Part::Recent => self.recent_rows(area.height),
            Part::Calendar => {
                let dailies = &shared.puzzles().dailies;
                let has_focus = self.screen.focus == Part::Calendar;
                Calendar { dailies, today: shared.today(), cursor: self.screen.day, has_focus }
                    .rows()
            }
            Part::Ladder => {
                let chosen = (self.screen.focus == Part::Ladder).then_some(shared.settings().level);
                ladder::rows(&shared.save_data().results, mode, chosen)
            }
        }
    }

    fn recent_rows(&self, height: u16) -> Vec<Row> {
        let entry = |(place, &(puzzle, is_solved)): (usize, &(RatedPuzzle, bool))| {
            let is_chosen = (self.screen.focus, self.screen.puzzle) == (Part::Recent, place);
            let (pointer, style) = if is_chosen { ("▸ ", SELECTED) } else { ("  ", PLAIN) };
            let row = Row::new(pointer, PLAIN).join(marks::puzzle(&puzzle, is_solved, style));
            row.on_click(Action::ChoosePuzzle(place)).selected_if(is_chosen)
        };
        let rows: Vec<Row> = recent(self.scene.shared).iter().enumerate().map(entry).collect();
        if rows.is_empty() {
            return vec![Row::new(sentences::NO_RECENT_PUZZLES, FAINT)];
        }
        row::in_view(&rows, self.screen.puzzle, height).into()
    }

    fn about_the_focus(&self) -> String {
        match self.screen.focus {
            Part::Rating => match self.screen.idea {
                Some(idea) => sentences::about_practice(idea.text()),
                None => sentences::ABOUT_THE_RATING.into(),
            },
            Part::Recent => sentences::ABOUT_A_RECENT_PUZZLE.into(),
            Part::Calendar => {
                self.about_the_day(&self.scene.shared.puzzles().dailies.result_of(self.screen.day))
            }
            Part::Ladder => self.about_the_ladder(),
        }
    }

    fn about_the_day(&self, result: &DailyResult) -> String {
        let today = self.scene.shared.today();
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
        let settings = self.scene.shared.settings();
        let matchup = Matchup { mode: settings.mode, side: settings.side, level: settings.level };
        let rule = match matchup.goal() {
            Some(Value::Draw) => sentences::A_DRAW_PASSES,
            Some(_) => sentences::A_WIN_PASSES,
            None => sentences::NOTHING_PASSES,
        };
        sentences::enter_plays(settings.level, words::turn(settings.side), rule)
    }
}

fn recent(shared: &SharedState) -> Vec<(RatedPuzzle, bool)> {
    shared.puzzles().recent(shared.settings().mode)
}

fn name(part: Part) -> &'static str {
    match part {
        Part::Rating => "Puzzles",
        Part::Recent => "Recent",
        Part::Calendar => "Daily five",
        Part::Ladder => "Computer",
    }
}
