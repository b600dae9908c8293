//! The list of past games, with the selected one's final board beside it.

use chrono::Datelike;
use numtac::Player;
use ratatui::layout::Rect;

use crate::app::{Action, App, PastGames};
use crate::game::Game;
use crate::progress::PastGame;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Grid, PAGE_WIDTH, centred, last_line};
use crate::ui::row::Row;
use crate::ui::theme::{FAINT, PLAIN, SELECTED, STRONG, Theme, of_the_win};
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::{key_bar, status};
use crate::ui::{text, words};

const WIDEST_PAGE: u16 = 120;
const TALLEST_PAGE: u16 = 38;
/// The title, a gap, the status and the key bar.
const OTHER_ROWS: u16 = 5;
/// The smallest 4×4 board, with its row numbers and a gap.
const LEAST_BOARD_WIDTH: u16 = 23;
/// A narrower list leaves the year out, and the mode, which the board shows.
const FULL_ROW_WIDTH: u16 = 37;
/// A narrower one leaves the date to the status, so that the result is whole.
const DATED_ROW_WIDTH: u16 = 22;
const WON: &str = " won";

pub fn render(app: &App, list: &PastGames, theme: Theme, canvas: &mut Canvas) {
    let window = canvas.area();
    let page = centred(
        window,
        window.width.saturating_sub(4).clamp(PAGE_WIDTH, WIDEST_PAGE),
        TALLEST_PAGE,
    );
    let body = Rect { y: page.y + 2, height: page.height - OTHER_ROWS, ..page };
    canvas.put(&Row::new("Past games", STRONG), page);
    key_bar::render(app, last_line(page), canvas);
    let below = Rect { y: body.bottom(), height: 2, ..page };
    let Some(selected) = list.games.get(list.selected) else {
        return status::render(app, "No game has been finished yet.", FAINT, body, canvas);
    };
    canvas.put_right(
        &Row::new(format!("{} of {}", list.selected + 1, list.games.len()), FAINT),
        page,
    );

    let width = (page.width / 2).min(page.width - LEAST_BOARD_WIDTH);
    let height = usize::from(body.height);
    let shown = list.games.iter().enumerate().skip(list.selected / height * height).take(height);
    let rows: Vec<Row> = shown
        .map(|(index, past)| {
            entry(past, index == list.selected, width).on_click(Action::Choose(index))
        })
        .collect();
    let about = match selected.game() {
        Ok(game) => {
            let beside = Rect { x: body.x + width + 1, width: body.width - width - 1, ..body };
            let grid = Grid::within(beside, game.mode(), theme.ascii);
            let mut board = BoardView::new(grid, game.position(), game.last_move());
            board.win_style = of_the_win(&game);
            board.render(canvas);
            let [first, second] = [Player::One, Player::Two].map(|player| game.full_name(player));
            let resigned = game.resigned.map(|loser| format!(" {} resigned.", game.name(loser)));
            format!(
                "{first} against {second}.{} {}, {} moves.",
                resigned.unwrap_or_default(),
                selected.date,
                game.record().moves().len()
            )
        }
        Err(reason) => format!("This game cannot be read: {reason}"),
    };
    canvas.put_rows(&rows, Rect { width, ..body });
    status::render(app, &about, PLAIN, below, canvas);
}

fn entry(past: &PastGame, is_selected: bool, width: u16) -> Row {
    let date = past.date;
    let game = past.game().ok();
    let mode = game.as_ref().map_or("", |game| words::mode_title(game.mode()));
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
