//! The Progress screen: the puzzle rating, the calendar of dailies, and the ladder.

use chrono::{Days, NaiveDate, TimeDelta};
use crossterm::event::KeyCode::{BackTab, Tab};
use numtac::Level;

use super::action::{cycle, next_mode};
use super::keys::{ARROWS, Binding, CONFIRM, HELP, Keys, MENU, MODE, QUIT, bind};
use super::menu::game_against_the_computer;
use super::screen::{Component, Next};
use super::{Action, Direction, Shared};
use crate::progress::{Choice, Request};

const HOW_FAR_BACK: Days = Days::new(365);
const TABS: Keys = &[(Tab, Action::NextPart), (BackTab, Action::PreviousPart)];

/// A large window shows all three, and a small one the one in focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Rating,
    Calendar,
    Ladder,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Rating, Self::Calendar, Self::Ladder];
}

pub struct ProgressScreen {
    pub focus: Part,
    /// The calendar's cursor.
    pub day: NaiveDate,
}

impl ProgressScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { focus: Part::Rating, day: shared.today() }
    }

    /// Up and down choose a level on the ladder. Elsewhere the first arrow turns to the calendar.
    fn go(&mut self, direction: Direction, shared: &mut Shared) {
        match self.focus {
            Part::Calendar => self.choose_a_day(direction, shared),
            Part::Ladder if direction.is_vertical() => {
                shared.choose(Choice::Level(cycle(
                    Level::ALL,
                    shared.choices().level,
                    direction.sign(),
                )));
            }
            Part::Rating | Part::Ladder => self.focus = Part::Calendar,
        }
    }

    fn choose_a_day(&mut self, direction: Direction, shared: &mut Shared) {
        let today = shared.today();
        let step = if direction.is_vertical() { TimeDelta::weeks(1) } else { TimeDelta::days(1) };
        let day = (self.day + step * direction.sign() as i32).clamp(today - HOW_FAR_BACK, today);
        if day == self.day {
            shared.refuse("The calendar goes from a year ago to today.");
        }
        self.day = day;
    }

    fn play(&self, shared: &mut Shared) -> Next {
        match self.focus {
            Part::Rating => Next::Puzzle(Request::Rated(shared.choices().mode)),
            Part::Calendar => Next::Puzzle(Request::Five(self.day)),
            Part::Ladder => game_against_the_computer(shared),
        }
    }
}

impl Component for ProgressScreen {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        vec![
            bind(TABS, "Tab", "next", "puzzles, daily five or computer"),
            bind(CONFIRM, "Enter", "play", "play what is chosen"),
            MENU,
            bind(ARROWS, "←↑↓→", "choose", "choose a day, or a level"),
            MODE,
            HELP,
            QUIT,
        ]
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::NextPart => self.focus = cycle(&Part::ALL, self.focus, 1),
            Action::PreviousPart => self.focus = cycle(&Part::ALL, self.focus, -1),
            Action::Choose(index) => self.focus = Part::ALL[index],
            Action::Go(direction) => self.go(direction, shared),
            Action::ChooseDay(day) if (self.focus, self.day) != (Part::Calendar, day) => {
                *self = Self { focus: Part::Calendar, day };
            }
            Action::ChooseDay(_) | Action::Confirm => return self.play(shared),
            Action::NextMode => shared.choose(Choice::Mode(next_mode(shared.choices().mode))),
            Action::SwitchMode(mode) => shared.choose(Choice::Mode(mode)),
            Action::Back => return Next::Back,
            _ => {}
        }
        Next::Stay
    }
}
