//! The Progress screen: the puzzle rating, the calendar of dailies, and the ladder.

use chrono::{Days, NaiveDate, TimeDelta};
use crossterm::event::KeyCode::{BackTab, Tab};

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

    /// The first arrow only brings the calendar into focus.
    fn go(&mut self, direction: Direction, today: NaiveDate) {
        if self.focus == Part::Calendar {
            let step =
                if direction.is_vertical() { TimeDelta::weeks(1) } else { TimeDelta::days(1) };
            self.day =
                (self.day + step * direction.sign() as i32).clamp(today - HOW_FAR_BACK, today);
        }
        self.focus = Part::Calendar;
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
            bind(ARROWS, "←↑↓→", "day", "choose a day"),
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
            Action::Go(direction) => self.go(direction, shared.today()),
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
