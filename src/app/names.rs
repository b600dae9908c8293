//! The form in which two people give their names.

use crossterm::event::KeyCode::{BackTab, Backspace, Char, Down, Enter, Tab, Up};
use numtac::{Mode, Player};
use unicode_segmentation::UnicodeSegmentation;

use super::keys::{Binding, ESCAPE, Keys, bind};
use super::screen::{Component, Next};
use super::{Action, Shared};
use crate::controller::Rematch;
use crate::game::{ByPlayer, Game, Name, NameError, Names, Seats};
use crate::progress::Choice;

const SWITCH: Keys = &[
    (Tab, Action::NextField),
    (BackTab, Action::NextField),
    (Up, Action::NextField),
    (Down, Action::NextField),
];

pub struct NameForm {
    pub mode: Mode,
    pub focus: Player,
    fields: ByPlayer<String>,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// For the games that the menu starts.
    Menu,
    /// For the game that has just ended without names.
    LastGame,
    /// For the game after one that had names.
    NextGame,
}

impl NameForm {
    pub const OPEN: Binding =
        bind(&[(Char('s'), Action::Names)], "s", "names", "names, for a fair series");

    pub(super) fn new(mode: Mode, names: Option<&Names>) -> Self {
        let fields = names.map(|names| names.both().each_ref().map(Name::to_string));
        Self {
            mode,
            focus: Player::One,
            fields: ByPlayer(fields.unwrap_or_default()),
            purpose: Purpose::Menu,
        }
    }

    pub(super) fn after(finished: &Game) -> Self {
        let names = finished.rematch().seats.names();
        let purpose = if names.is_some() { Purpose::NextGame } else { Purpose::LastGame };
        Self { purpose, ..Self::new(finished.mode(), names.as_ref()) }
    }

    pub fn text(&self, player: Player) -> &str {
        &self.fields[player]
    }

    fn field(&mut self) -> &mut String {
        &mut self.fields[self.focus]
    }

    fn add(&mut self, text: &str, shared: &mut Shared) -> Next {
        let longer = format!("{}{text}", self.field());
        if let Err(reason) = Name::check_start(&longer) {
            return shared.refuse(reason);
        }
        *self.field() = longer;
        Next::Stay
    }

    fn names(&self) -> Result<Option<Names>, NameError> {
        match self.fields.0.each_ref().map(|field| field.trim()) {
            ["", ""] => Ok(None),
            ["", _] | [_, ""] => Err(NameError::OnlyOne),
            [first, second] => Names::new(first.parse()?, second.parse()?).map(Some),
        }
    }

    fn submit(&self, shared: &mut Shared) -> Next {
        let names = match self.names() {
            Ok(names) => names,
            Err(reason) => return shared.refuse(reason),
        };
        let seats = Seats::two_people(names.as_ref());
        shared.choose(Choice::Names(names));
        match self.purpose {
            Purpose::Menu => return Next::Back,
            Purpose::LastGame => shared.controller.name_the_players(seats),
            Purpose::NextGame => {
                let is_series = seats.names().is_some();
                shared.controller.rematch(Rematch::Between(seats));
                if is_series && shared.controller.standing().is_empty() {
                    shared.remark("A new series begins. The old one is kept under the old names.");
                }
            }
        }
        Next::Stay
    }
}

/// The keys of a form with two fields, given the word for Enter.
pub(super) fn form_keys(enter: &'static str) -> Vec<Binding> {
    vec![
        bind(SWITCH, "Tab", "switch", "the other field"),
        bind(&[(Backspace, Action::Erase)], "Backspace", "erase", "erase"),
        bind(&[(Enter, Action::Confirm)], "Enter", enter, enter).pinned(),
        bind(ESCAPE, "Esc", "cancel", "cancel").pinned(),
    ]
}

pub(super) fn erase_last(field: &mut String) {
    field.truncate(field.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
}

impl Component for NameForm {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        let enter = if self.focus == Player::One { "next" } else { "done" };
        form_keys(enter)
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Type(letter) => return self.add(&letter.to_string(), shared),
            Action::Erase => erase_last(self.field()),
            Action::Confirm if self.focus == Player::Two => return self.submit(shared),
            Action::Confirm | Action::NextField => self.focus = self.focus.other(),
            Action::Choose(field) => {
                self.focus = if field == 0 { Player::One } else { Player::Two }
            }
            Action::Back => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) -> Next {
        self.add(text.trim(), shared)
    }
}
