//! The result screen.

use numtac::{Board, Outcome, Square};

use super::board::BoardView;
use super::canvas::Canvas;
use super::layout::Layout;
use super::panel::{Panel, Sidebar};
use super::row::Row;
use super::theme::{self, PLAIN, SELECTED, STRONG};
use super::{line_labels, move_list, scoreboard, status};
use crate::app::App;
use crate::game::Game;

pub fn render(app: &App, game: &Game, layout: &Layout, canvas: &mut Canvas) {
    let (position, sidebar) = (game.position(), layout.sidebar);
    let last_move = game.last_move().map(|last| last.square());
    BoardView::new(layout.grid, *position.board(), last_move).render(canvas);
    line_labels::render(&position, app.shared.shows_needs, layout, canvas);
    let panels = [
        panel(app, game, sidebar),
        scoreboard::panel(app, game, sidebar),
        move_list::panel(game, sidebar),
    ];
    sidebar.render(&panels, canvas);
    status::render(
        app,
        super::row::wrap(&explanation(game), layout.status.width, STRONG),
        layout.status,
        canvas,
    );
}

fn headline(game: &Game) -> String {
    match game.position().outcome().and_then(Outcome::winner) {
        Some(winner) if game.is_you(winner) => "You win".into(),
        Some(winner) => format!("{} wins", game.name(winner)),
        None => "Draw".into(),
    }
}

fn explanation(game: &Game) -> String {
    let board = *game.position().board();
    let sums: Vec<String> = board.winning_lines().filter_map(|line| sum(&board, line)).collect();
    let reason = if sums.is_empty() { String::new() } else { format!(": {}", sums.join(" and ")) };
    let next =
        game.rematch().seats.names().map(|names| format!(". {} opens next.", names.both()[0]));
    format!("{}{reason}{}", headline(game), next.unwrap_or_default())
}

fn sum(board: &Board, line: &[Square]) -> Option<String> {
    let terms: Vec<String> =
        line.iter().filter_map(|&square| Some(board.get(square)?.to_string())).collect();
    Some(format!("{} = {}", terms.join(" + "), board.mode().target()?))
}

fn panel(app: &App, game: &Game, sidebar: Sidebar) -> Panel {
    let style = game.position().outcome().and_then(Outcome::winner).map_or(STRONG, theme::player);
    let button = |binding: &crate::app::keys::Binding| {
        let face = Row::new(format!(" {} {} ", binding.label, binding.brief), SELECTED);
        Row::new(" ", PLAIN).join(face.on_click(binding.click()))
    };
    let buttons = app.keys()[..1 + usize::from(sidebar.is_wide())].iter().map(button).collect();
    let rows = vec![
        Row::new(format!(" {}", headline(game)), style),
        Row::default(),
        buttons,
        Row::default(),
    ];
    Panel { title: "Result", rows, ..Panel::default() }
}
