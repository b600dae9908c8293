//! The game screen.

use numtac::Player;

use super::analysis::Values;
use super::board::{BoardView, Note};
use super::canvas::Canvas;
use super::layout::Layout;
use super::row::Row;
use super::theme::{self, FAINT, PLAIN};
use super::{line_labels, move_list, picker, scoreboard, status, words};
use crate::app::{App, Play};

pub fn render(app: &App, play: &Play, layout: &Layout, canvas: &mut Canvas) {
    let (game, position) = (&play.game, play.game.position());
    let last_move = game.last_move().map(|last| last.square());
    let values = Values::shown(app, play);
    let notes = match values.zip(play.picked()) {
        Some((values, mark)) => values.notes(mark, &layout.grid),
        None if game.mode().target().is_none() => square_digits(play),
        None => Vec::new(),
    };
    let view = BoardView::new(layout.grid, *position.board(), last_move);
    let board =
        BoardView { cursor: Some(play.picker.cursor), preview: preview(play), notes, ..view };
    board.render(canvas);
    line_labels::render(&position, app.shared.shows_needs, layout, canvas);

    let panels = [
        picker::panel(play, values, layout.sidebar),
        scoreboard::panel(app, game, layout.sidebar),
        move_list::panel(game, layout.sidebar),
    ];
    layout.sidebar.render(&panels, canvas);
    status::render(
        app,
        super::row::wrap(&prompt(app, play), layout.status.width, PLAIN),
        layout.status,
        canvas,
    );
}

fn preview(play: &Play) -> Option<Row> {
    let picked = play.picked()?;
    let text =
        if play.picker.awaits_digit { picker::WAITING_ONE.into() } else { picked.to_string() };
    Some(Row::new(format!("({text})"), theme::player(picked.player())))
}

/// The key that marks each empty square in classic.
fn square_digits(play: &Play) -> Vec<Note> {
    let board = *play.game.position().board();
    let is_free = |square| board.is_empty(square) && square != play.picker.cursor;
    let numbered = board.mode().squares().zip(1..).filter(|&(square, _)| is_free(square));
    numbered.map(|(square, digit)| Note { square, text: digit.to_string(), style: FAINT }).collect()
}

fn prompt(app: &App, play: &Play) -> String {
    let (game, Some(picked)) = (&play.game, play.picked()) else {
        return "The computer is thinking...".into();
    };
    let is_classic = game.mode().target().is_none();
    let task = match picked.player() {
        _ if is_classic => "mark a square",
        Player::One => "place an odd number",
        Player::Two => "place an even number",
    };
    match game.last_move() {
        _ if play.picker.awaits_digit && picked.number() == Some(1) => {
            "Type a second digit, or Enter for 1. Backspace cancels.".into()
        }
        _ if play.picker.awaits_digit => "Type the second digit. Backspace cancels.".into(),
        _ if play.wants_hint => "Looking for a best move...".into(),
        _ if app.shared.shows_analysis && !is_classic => {
            format!("The squares show what {picked} would do. W marks a number that still wins.")
        }
        Some(reply) if game.seats.level().is_some() => {
            format!("The computer played {reply}. Your turn: {task}.")
        }
        _ if game.seats.level().is_some() => {
            format!("Your turn: {task}. {}", words::goal(game.mode()))
        }
        _ => format!("{}: {task}. {}", game.name(picked.player()), words::goal(game.mode())),
    }
}
