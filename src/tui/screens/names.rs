//! Shows the form in which two people give their names.

use crossterm::event::KeyCode::Char;
use numtac::{Mode, Player};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::controller::Rematch;
use crate::game::{ByPlayer, Game, MAX_NAME_WIDTH, Name, NameError, Names, Seats};
use crate::save::Setting;
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{Binding, bind, form_keys};
use crate::tui::layout::{PAGE_WIDTH, centred};
use crate::tui::screens::component::{Component, RenderContext};
use crate::tui::shared::SharedState;
use crate::tui::theme::{self, FAINT, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::{KeyBar, Label, StatusLine, TextField};
use crate::tui::{sentences, text, words};

const PAGE_HEIGHT: u16 = 18;
const TEXT_WIDTH: u16 = 48;
/// The width of a field, for the name, the caret, a space on either side, and the frame.
const FIELD_WIDTH: u16 = MAX_NAME_WIDTH as u16 + 5;

/// The form for two names.
pub struct NamesScreen {
    pub mode: Mode,
    pub focus: Player,
    fields: ByPlayer<String>,
    pub names_for: NamesFor,
}

/// Which games the names are for: the menu's, the one that has just ended, or the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NamesFor {
    /// The games that the menu starts.
    Menu,
    /// The game that has just ended without names.
    LastGame,
    /// The game after one that had names.
    NextGame,
}

impl NamesScreen {
    pub const OPEN: Binding =
        bind(&[(Char('e'), Action::Names)], "e", "names", "enter names, for a fair series");

    pub fn new(mode: Mode, names: Option<&Names>) -> Self {
        let fields = names.map(|names| names.both().each_ref().map(Name::to_string));
        Self {
            mode,
            focus: Player::One,
            fields: ByPlayer(fields.unwrap_or_default()),
            names_for: NamesFor::Menu,
        }
    }

    pub fn after(finished: &Game) -> Self {
        let names = finished.rematch().seats.names();
        let names_for = if names.is_some() { NamesFor::NextGame } else { NamesFor::LastGame };
        Self { names_for, ..Self::new(finished.mode(), names.as_ref()) }
    }

    pub fn text(&self, player: Player) -> &str {
        &self.fields[player]
    }

    fn field(&mut self) -> &mut String {
        &mut self.fields[self.focus]
    }

    fn add(&mut self, text: &str) -> Transition {
        let longer = format!("{}{text}", self.field());
        if let Err(reason) = Name::check_start(&longer) {
            return Transition::refuse(reason);
        }
        *self.field() = longer;
        Transition::Stay
    }

    fn names(&self) -> Result<Option<Names>, NameError> {
        match self.fields.0.each_ref().map(|field| field.trim()) {
            ["", ""] => Ok(None),
            ["", _] | [_, ""] => Err(NameError::OnlyOne),
            [first, second] => Names::new(first.parse()?, second.parse()?).map(Some),
        }
    }

    fn submit(&self, shared: &mut SharedState) -> Transition {
        let names = match self.names() {
            Ok(names) => names,
            Err(reason) => return Transition::refuse(reason),
        };
        let seats = Seats::two_people(names.as_ref());
        shared.change_setting(Setting::Names(names));
        match self.names_for {
            NamesFor::Menu => return Transition::Back,
            NamesFor::LastGame => shared.controller.name_the_players(seats),
            NamesFor::NextGame => {
                let is_series = seats.names().is_some();
                shared.controller.rematch(Rematch::Between(seats));
                if is_series && shared.controller.standing().is_empty() {
                    return Transition::remark(sentences::NEW_SERIES);
                }
            }
        }
        Transition::Stay
    }
}

impl Component for NamesScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        let enter = if self.focus == Player::One { "next" } else { "done" };
        form_keys(enter)
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        match action {
            Action::Type(letter) => return self.add(&letter.to_string()),
            Action::Erase => text::erase_last(self.field()),
            Action::Confirm if self.focus == Player::Two => return self.submit(shared),
            Action::Confirm | Action::NextField => self.focus = self.focus.other(),
            Action::Choose(field) => {
                self.focus = if field == 0 { Player::One } else { Player::Two }
            }
            Action::Back => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    fn paste(&mut self, text: &str, _: &mut SharedState) -> Transition {
        self.add(text.trim())
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let field = Length(TextField::HEIGHT);
        let rows = [Length(2), field, field, Fill(1), Length(1)];
        let [top, first, second, status, key_bar] =
            Layout::vertical(rows).areas(centred(area, PAGE_WIDTH, PAGE_HEIGHT));
        let title = if self.names_for == NamesFor::LastGame {
            sentences::WHO_PLAYED
        } else {
            sentences::WHO_IS_PLAYING
        };
        Label::new(Line::styled(title, STRONG).centered()).render(top, buf);
        for (index, (player, row)) in
            [(Player::One, first), (Player::Two, second)].into_iter().enumerate()
        {
            let field = TextField {
                index,
                label: &words::side(self.mode, player),
                text: self.text(player),
                style: theme::player(player),
                has_focus: player == self.focus,
            };
            field.render(centred(row, FIELD_WIDTH, row.height), buf, clicks);
        }
        let about = sentences::about_names(MAX_NAME_WIDTH);
        let status = centred(status, TEXT_WIDTH, status.height);
        StatusLine::new(&about, FAINT, context.shared).render(status, buf);
        KeyBar(context.keys).render(key_bar, buf, clicks);
    }
}
