//! The game screen.

use numtac::{Player, Position};
use ratatui::buffer::Buffer;
use ratatui::widgets::StatefulWidget;

use super::board::{BoardView, Note};
use super::layout::Layout;
use super::row::Targets;
use super::theme::{FAINT, PLAIN};
use super::{line_labels, move_list, picker, scoreboard, status, words};
use crate::app::{App, Play};

pub fn render(app: &App, play: &Play, layout: &Layout, buf: &mut Buffer, targets: &mut Targets) {
    let (game, position) = (&play.game, play.game.position());
    let last_move = game.played().last().map(|last| last.square());
    let board = BoardView {
        cursor: Some(play.cursor),
        preview: play.picked(),
        notes: if app.setup.is_classic() { square_digits(play) } else { Vec::new() },
        ..BoardView::new(layout.grid, *position.board(), last_move)
    };
    board.render(layout.grid.area, buf, targets);
    line_labels::render(&position, app.shows_needs, layout, buf, targets);

    let panels = [
        picker::panel(play, layout.sidebar),
        scoreboard::panel(app, layout.sidebar),
        move_list::panel(game, game.played().len(), layout.sidebar),
    ];
    layout.sidebar.render(&panels, buf, targets);
    status::render(app, &prompt(app, &position), PLAIN, layout.status, buf, targets);
}

/// The key that marks each square in classic.
fn square_digits(play: &Play) -> Vec<Note> {
    let numbered =
        play.game.setup().mode.squares().zip(1..).filter(|&(square, _)| square != play.cursor);
    numbered.map(|(square, digit)| Note { square, text: digit.to_string(), style: FAINT }).collect()
}

fn prompt(app: &App, position: &Position) -> String {
    let Some(turn) = position.turn() else { return String::new() };
    let task = match turn {
        _ if app.setup.is_classic() => "mark a square",
        Player::One => "place an odd number",
        Player::Two => "place an even number",
    };
    format!("{}: {task}. {}", app.setup.name(turn), words::goal(app.setup.mode))
}
