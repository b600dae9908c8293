//! The form in which two people give their names.

use crossterm::event::KeyCode::Char;
use numtac::{Mode, Player};
use ratatui::layout::Rect;

use crate::controller::Rematch;
use crate::game::{ByPlayer, Game, MAX_NAME_WIDTH, Name, NameError, Names, Seats};
use crate::save::Setting;
use crate::tui::action::Action;
use crate::tui::area::{centred, last_line};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Binding, bind};
use crate::tui::layout::PAGE_WIDTH;
use crate::tui::row::Row;
use crate::tui::scene::Scene;
use crate::tui::screens::component::Component;
use crate::tui::shared::SharedState;
use crate::tui::theme::{self, FAINT, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::field::{FIELD_HEIGHT, Field, erase_last, form_keys};
use crate::tui::widgets::{key_bar, status};
use crate::tui::{sentences, words};

const PAGE_HEIGHT: u16 = 18;
const TEXT_WIDTH: u16 = 48;
/// The name, the caret, a space on either side, and the frame.
const FIELD_WIDTH: u16 = MAX_NAME_WIDTH as u16 + 5;

pub struct NamesScreen {
    pub mode: Mode,
    pub focus: Player,
    fields: ByPlayer<String>,
    pub names_for: NamesFor,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NamesFor {
    /// For the games that the menu starts.
    Menu,
    /// For the game that has just ended without names.
    LastGame,
    /// For the game after one that had names.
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
            Action::Erase => erase_last(self.field()),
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

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let page = centred(canvas.area(), PAGE_WIDTH, PAGE_HEIGHT);
        let title = if self.names_for == NamesFor::LastGame {
            sentences::WHO_PLAYED
        } else {
            sentences::WHO_IS_PLAYING
        };
        canvas.centre(&Row::new(title, STRONG), page);
        let column = centred(page, FIELD_WIDTH, page.height);
        let mut area = Rect { y: page.y + 2, height: FIELD_HEIGHT, ..column };
        for (index, player) in [Player::One, Player::Two].into_iter().enumerate() {
            let label = &words::side(self.mode, player);
            let text = self.text(player);
            Field {
                index,
                label,
                text,
                style: theme::player(player),
                has_focus: player == self.focus,
            }
            .render(area, canvas);
            area.y += FIELD_HEIGHT;
        }
        let below =
            Rect { y: area.y, height: page.bottom() - 1 - area.y, ..centred(page, TEXT_WIDTH, 1) };
        let about = sentences::about_names(MAX_NAME_WIDTH);
        status::render(scene, &about, FAINT, below, canvas);
        key_bar::render(scene, last_line(page), canvas);
    }
}
