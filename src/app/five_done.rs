//! The result of a day's five.

use chrono::NaiveDate;
use crossterm::event::KeyCode::Char;

use super::keys::{Binding, ESCAPE, HELP, QUIT, bind};
use super::screen::{Component, Next};
use super::{Action, Copied, Shared};

const SHARE: Binding =
    bind(&[(Char('c'), Action::Copy)], "c", "copy", "copy the result, to share it");

pub struct FiveDone {
    pub date: NaiveDate,
}

impl Component for FiveDone {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        vec![SHARE, bind(ESCAPE, "Esc", "back", "back"), HELP, QUIT]
    }

    fn to_copy(&self, shared: &Shared) -> Option<Copied> {
        Some(Copied::result(shared.puzzles().dailies.text_to_share(self.date)))
    }

    fn update(&mut self, action: Action, _: &mut Shared) -> Next {
        if action == Action::Back { Next::Back } else { Next::Stay }
    }
}
