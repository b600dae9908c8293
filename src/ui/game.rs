//! The game screen.

use numtac::Player;
use ratatui::buffer::Buffer;
use ratatui::widgets::StatefulWidget;

use super::analysis::Values;
use super::board::{BoardView, Note};
use super::layout::Layout;
use super::row::{Row, Targets};
use super::theme::{self, FAINT, PLAIN};
use super::{line_labels, move_list, picker, scoreboard, status, words};
use crate::app::{App, Play};

pub fn render(app: &App, play: &Play, layout: &Layout, buf: &mut Buffer, targets: &mut Targets) {
    let (game, position) = (&play.game, play.game.position());
    let last_move = game.played().last().map(|last| last.square());
    let values = Values::shown(app, play);
    let notes = match values.zip(play.picked()) {
        Some((values, mark)) => values.notes(mark, &layout.grid),
        None if app.setup.is_classic() => square_digits(play),
        None => Vec::new(),
    };
    let view = BoardView::new(layout.grid, *position.board(), last_move);
    let board = BoardView { cursor: Some(play.cursor), preview: preview(play), notes, ..view };
    board.render(layout.grid.area, buf, targets);
    line_labels::render(&position, app.shows_needs, layout, buf, targets);

    let panels = [
        picker::panel(play, values, layout.sidebar),
        scoreboard::panel(app, layout.sidebar),
        move_list::panel(game, layout.sidebar),
    ];
    layout.sidebar.render(&panels, buf, targets);
    status::render(app, &prompt(app, play), PLAIN, layout.status, buf, targets);
}

fn preview(play: &Play) -> Option<Row> {
    let picked = play.picked()?;
    let text = if play.awaits_digit { picker::WAITING_ONE.into() } else { picked.to_string() };
    Some(Row::new(format!("({text})"), theme::player(picked.player())))
}

/// The key that marks each empty square in classic.
fn square_digits(play: &Play) -> Vec<Note> {
    let board = *play.game.position().board();
    let is_free = |square| board.is_empty(square) && square != play.cursor;
    let numbered = board.mode().squares().zip(1..).filter(|&(square, _)| is_free(square));
    numbered.map(|(square, digit)| Note { square, text: digit.to_string(), style: FAINT }).collect()
}

fn prompt(app: &App, play: &Play) -> String {
    let (setup, Some(picked)) = (app.setup, play.picked()) else {
        return "The computer is thinking...".into();
    };
    let task = match picked.player() {
        _ if setup.is_classic() => "mark a square",
        Player::One => "place an odd number",
        Player::Two => "place an even number",
    };
    match play.game.played().last() {
        _ if play.awaits_digit && picked.number() == Some(1) => {
            "Type a second digit, or Enter for 1. Backspace cancels.".into()
        }
        _ if play.awaits_digit => "Type the second digit. Backspace cancels.".into(),
        _ if play.wants_hint => "Looking for a best move...".into(),
        _ if app.shows_analysis && !setup.is_classic() => {
            format!("The squares show what {picked} would do. W marks a number that still wins.")
        }
        Some(reply) if setup.has_computer() => {
            format!("The computer played {reply}. Your turn: {task}.")
        }
        _ if setup.has_computer() => format!("Your turn: {task}. {}", words::goal(setup.mode)),
        _ => format!("{}: {task}. {}", setup.name(picked.player()), words::goal(setup.mode)),
    }
}
