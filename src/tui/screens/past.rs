//! The list of past games.

use chrono::Datelike;
use numtac::Player;
use ratatui::layout::Rect;

use crate::game::Game;
use crate::modes;
use crate::save::PastGame;
use crate::tui::action::Action;
use crate::tui::area::{centred, last_line};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{ARROWS, Binding, CONFIRM, COPY, HELP, MENU, QUIT, bind};
use crate::tui::layout::{Grid, PAGE_WIDTH};
use crate::tui::row::Row;
use crate::tui::scene::Scene;
use crate::tui::screens::Screen;
use crate::tui::screens::component::{Clip, Component};
use crate::tui::screens::review::ReviewScreen;
use crate::tui::shared::SharedState;
use crate::tui::theme::{FAINT, PLAIN, SELECTED, STRONG, of_the_win};
use crate::tui::transition::Transition;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::{key_bar, status};
use crate::tui::{sentences, text, words};

/// How far left and right go.
const PAGE: isize = 10;

const WIDEST_PAGE: u16 = 120;
const TALLEST_PAGE: u16 = 38;
/// The title, a gap, the status and the key bar.
const OTHER_ROWS: u16 = 5;
/// The smallest 4×4 board, with its row numbers and a gap.
const MIN_BOARD_WIDTH: u16 = 23;
/// A narrower list leaves the year out, and the mode, which the board shows.
const FULL_ROW_WIDTH: u16 = 37;
/// A narrower one leaves the date to the status, so that the result is whole.
const DATED_ROW_WIDTH: u16 = 22;
const WON: &str = " won";

pub struct PastGamesScreen {
    /// The newest first, as they were when the list was opened.
    pub games: Vec<PastGame>,
    pub selected: usize,
}

impl PastGamesScreen {
    pub fn new(shared: &SharedState) -> Self {
        Self { games: shared.save_data().results.newest_first().cloned().collect(), selected: 0 }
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

    fn to_copy(&self, _: &SharedState) -> Option<Clip> {
        Some(Clip::record(&self.games.get(self.selected)?.record.parse().ok()?))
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
            Action::Choose(_) | Action::Confirm | Action::PlaceAt(_) => return self.open(),
            Action::Back => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let window = canvas.area();
        let page = centred(
            window,
            window.width.saturating_sub(4).clamp(PAGE_WIDTH, WIDEST_PAGE),
            TALLEST_PAGE,
        );
        let body = Rect { y: page.y + 2, height: page.height - OTHER_ROWS, ..page };
        canvas.put(&Row::new("Past games", STRONG), page);
        key_bar::render(scene, last_line(page), canvas);
        let below = Rect { y: body.bottom(), height: 2, ..page };
        let Some(selected) = self.games.get(self.selected) else {
            return status::render(scene, sentences::NO_PAST_GAMES, FAINT, body, canvas);
        };
        canvas.put_right(
            &Row::new(format!("{} of {}", self.selected + 1, self.games.len()), FAINT),
            page,
        );

        let width = (page.width / 2).min(page.width - MIN_BOARD_WIDTH);
        let height = usize::from(body.height);
        let shown =
            self.games.iter().enumerate().skip(self.selected / height * height).take(height);
        let rows: Vec<Row> = shown
            .map(|(index, past)| {
                entry(past, index == self.selected, width).on_click(Action::Choose(index))
            })
            .collect();
        let about = match selected.game() {
            Ok(game) => {
                let beside = Rect { x: body.x + width + 1, width: body.width - width - 1, ..body };
                let grid = Grid::within(beside, game.mode(), scene.theme.ascii);
                let mut board = BoardView::new(grid, game.position(), game.last_move());
                board.win_style = of_the_win(&game);
                board.render(canvas);
                let [first, second] =
                    [Player::One, Player::Two].map(|player| game.full_name(player));
                let ending = words::early_ending(&game).map(|ending| format!(" {ending}."));
                format!(
                    "{first} against {second}.{} {}, {} moves.",
                    ending.unwrap_or_default(),
                    selected.date,
                    game.record().moves().len()
                )
            }
            Err(reason) => format!("This game cannot be read: {reason}"),
        };
        canvas.put_rows(&rows, Rect { width, ..body });
        status::render(scene, &about, PLAIN, below, canvas);
    }
}

fn entry(past: &PastGame, is_selected: bool, width: u16) -> Row {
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
    Row::new(text::pad(&format!("{pointer}{when}{result}"), width.into()), style)
        .selected_if(is_selected)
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
