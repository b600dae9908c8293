//! Lists the past games.

use chrono::{Datelike, NaiveDate};
use numtac::Player;
use numtac::{Mode, Record};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::game::Game;
use crate::modes;
use crate::save::PastGame;
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{ARROWS, Binding, CONFIRM, COPY, HELP, MENU, QUIT, bind};
use crate::tui::layout::{Grid, PAGE_WIDTH, centred};
use crate::tui::screens::Screen;
use crate::tui::screens::component::{Clip, Component, RenderContext};
use crate::tui::screens::review::ReviewScreen;
use crate::tui::shared::SharedState;
use crate::tui::theme::{FAINT, PLAIN, SELECTED, STRONG, of_the_win};
use crate::tui::transition::Transition;
use crate::tui::widgets::{BoardWidget, ClickableItem, ClickableList, KeyBar, Label, StatusLine};
use crate::tui::{sentences, text, words};

/// How many games left and right move by.
const PAGE: isize = 10;

const WIDEST_PAGE: u16 = 120;
const TALLEST_PAGE: u16 = 38;
/// The width of the smallest 4×4 board, with its row numbers and a gap.
const MIN_BOARD_WIDTH: u16 = 23;
/// The width of a whole row. A narrower list leaves out the year, and the mode, which the board
/// shows.
const FULL_ROW_WIDTH: u16 = 37;
/// The least width of a row with a date. A narrower list leaves that to the status, so that the
/// result is whole.
const DATED_ROW_WIDTH: u16 = 22;
const WON: &str = " won";

/// The screen on which a past game is chosen for review.
pub struct PastGamesScreen {
    /// The games, the newest first, as they were when the list was opened.
    pub games: Vec<PastGame>,
    pub selected: usize,
}

impl PastGamesScreen {
    pub fn new(shared: &SharedState) -> Self {
        Self { games: shared.save_data().results.newest_first().cloned().collect(), selected: 0 }
    }

    /// Returns the page of the list that has the selected game. Only those games are replayed.
    fn list(&self, size: Size) -> ClickableList {
        let height = usize::from(size.height);
        let shown =
            self.games.iter().enumerate().skip(self.selected / height * height).take(height);
        let items = shown.map(|(index, past)| {
            ClickableItem::new(
                entry(past, index == self.selected, size.width),
                Action::Choose(index),
            )
        });
        ClickableList::new(items, self.selected % height).with_cursor(true)
    }

    fn selected_record(&self) -> Option<Record> {
        self.games.get(self.selected)?.record.parse().ok()
    }

    fn open(&self) -> Transition {
        match self.games.get(self.selected).map(PastGame::game) {
            Some(Ok(game)) => Transition::open(Screen::Review(ReviewScreen::reopened(game))),
            Some(Err(reason)) => Transition::refuse(sentences::unreadable_game(reason)),
            None => Transition::refuse(sentences::NO_PAST_GAMES),
        }
    }
}

impl Component for PastGamesScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        let review = bind(CONFIRM, "Enter", "review", "review this game");
        vec![
            review,
            MENU,
            bind(ARROWS, "↑↓", "choose", "choose; ← → go ten at a time"),
            COPY,
            HELP,
            QUIT,
        ]
    }

    fn mode(&self, shared: &SharedState) -> Mode {
        self.selected_record().map_or(shared.settings().mode, |record| record.start().mode())
    }

    fn to_copy(&self, _: &SharedState) -> Option<Clip> {
        Some(Clip::record(&self.selected_record()?))
    }

    fn update(&mut self, action: Action, _: &mut SharedState) -> Transition {
        match action {
            Action::Go(direction) => {
                let steps = direction.sign() * if direction.is_vertical() { 1 } else { PAGE };
                self.selected = self
                    .selected
                    .saturating_add_signed(steps)
                    .min(self.games.len().saturating_sub(1));
            }
            Action::Choose(index) if index != self.selected => self.selected = index,
            Action::Choose(_) | Action::Confirm | Action::ChooseSquare(_) => return self.open(),
            Action::Back => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let width = area.width.saturating_sub(4).clamp(PAGE_WIDTH, WIDEST_PAGE);
        let rows = [Length(2), Fill(1), Length(2), Length(1)];
        let [top, body, status, key_bar] =
            Layout::vertical(rows).areas(centred(area, width, TALLEST_PAGE));
        Label::new(Line::styled("Past games", STRONG)).render(top, buf);
        KeyBar(context.keys).render(key_bar, buf, clicks);
        let Some(selected) = self.games.get(self.selected) else {
            return StatusLine::new(sentences::NO_PAST_GAMES, FAINT, context.shared)
                .render(body, buf);
        };
        let place = format!("{} of {}", self.selected + 1, self.games.len());
        Label::new(Line::styled(place, FAINT).right_aligned()).render(top, buf);

        let list_width = (body.width / 2).min(body.width - MIN_BOARD_WIDTH);
        let [list, beside] =
            Layout::horizontal([Length(list_width), Fill(1)]).spacing(1).areas(body);
        let about = match selected.game() {
            Ok(game) => {
                let (grid, place) = Grid::centred_in(beside, game.mode(), context.theme.ascii);
                let mut board = BoardWidget::new(grid, game.position(), game.last_move());
                board.win_style = of_the_win(&game);
                board.render(place, buf, clicks);
                description(&game, selected.date)
            }
            Err(reason) => sentences::unreadable_game(reason),
        };
        self.list(list.as_size()).render(list, buf, clicks);
        StatusLine::new(&about, PLAIN, context.shared).render(status, buf);
    }
}

/// Returns the status for a game: who played it, when, and for how long.
fn description(game: &Game, date: NaiveDate) -> String {
    let [first, second] = [Player::One, Player::Two].map(|player| game.full_name(player));
    let ending = words::early_ending(game).map(|ending| format!(" {ending}.")).unwrap_or_default();
    format!("{first} against {second}.{ending} {date}, {} moves.", game.record().moves().len())
}

/// Returns a game's row in the list.
fn entry(past: &PastGame, is_selected: bool, width: u16) -> Span<'static> {
    let date = past.date;
    let game = past.game().ok();
    let mode = game.as_ref().map_or("", |game| modes::info(game.mode()).title);
    let when = match width {
        FULL_ROW_WIDTH.. => format!("{date} {mode:9} "),
        DATED_ROW_WIDTH.. => format!("{:02}-{:02} ", date.month(), date.day()),
        _ => String::new(),
    };
    let room = usize::from(width - 1) - when.chars().count();
    let result = game.map_or("unreadable".into(), |game| result(&game, room));
    let (pointer, style) = if is_selected { ("▸", SELECTED) } else { (" ", PLAIN) };
    Span::styled(text::pad(&format!("{pointer}{when}{result}"), width.into()), style)
}

fn result(game: &Game, room: usize) -> String {
    match (game.winner(), game.seats.level()) {
        (Some(winner), Some(level)) if game.is_you(winner) => format!("beat {level}"),
        (Some(_), Some(level)) => format!("lost to {level}"),
        (Some(winner), None) => text::cut(game.name(winner), room - WON.len()) + WON,
        (None, Some(level)) => format!("drew {level}"),
        (None, None) => "draw".into(),
    }
}
