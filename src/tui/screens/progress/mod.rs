//! Shows the player's progress: the puzzle rating, recent puzzles, the calendar of dailies, and the
//! ladder.

mod view;

use chrono::{Days, NaiveDate, TimeDelta};
use crossterm::event::KeyCode::{BackTab, Tab};
use numtac::{Level, Mode};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use self::view::ProgressView;
use crate::coach::Idea;
use crate::puzzle::{PuzzleFilter, PuzzleRequest, RatedPuzzle};
use crate::save::Setting;
use crate::tui::action::{Action, Direction, cycle, next_mode};
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{ARROWS, Binding, CONFIRM, HELP, Keys, MENU, MODE, QUIT, bind};
use crate::tui::screens::component::{Component, RenderContext};
use crate::tui::sentences;
use crate::tui::shared::{Notice, SharedState};
use crate::tui::transition::Transition;

const HOW_FAR_BACK: Days = Days::new(365);
const TABS: Keys = &[(Tab, Action::NextPart), (BackTab, Action::PreviousPart)];

/// A part of the Progress screen. A large window shows all four, and a small one the one in focus.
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

/// The Progress screen.
pub struct ProgressScreen {
    pub focus: Part,
    /// The calendar's cursor.
    pub day: NaiveDate,
    /// The idea to practise. Without one, Enter plays rated puzzles.
    idea: Option<Idea>,
    /// The index of the selected recent puzzle.
    puzzle: usize,
}

impl ProgressScreen {
    pub fn new(shared: &SharedState) -> Self {
        Self { focus: Part::Rating, day: shared.today(), idea: None, puzzle: 0 }
    }

    /// Follows an arrow key. Up and down choose within a list, and left and right turn to the
    /// calendar.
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
            Part::Calendar => Transition::puzzle(PuzzleRequest::daily(self.day)),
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

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        ProgressView { screen: self, shared: context.shared, keys: context.keys }
            .render(area, buf, clicks);
    }
}

fn recent(shared: &SharedState) -> Vec<(RatedPuzzle, bool)> {
    shared.puzzles().recent(shared.settings().mode)
}
