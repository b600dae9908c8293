//! The result screen.

use numtac::{Board, Outcome, Square};
use ratatui::buffer::Buffer;
use ratatui::widgets::StatefulWidget;

use super::board::BoardView;
use super::layout::Layout;
use super::panel::Panel;
use super::row::{Row, Targets};
use super::theme::{self, PLAIN, SELECTED, STRONG};
use super::{line_labels, move_list, scoreboard, status};
use crate::app::keys::{self, Place};
use crate::app::{Action, App, Game};

pub fn render(app: &App, game: &Game, layout: &Layout, buf: &mut Buffer, targets: &mut Targets) {
    let (position, sidebar) = (game.position(), layout.sidebar);
    let last_move = game.played().last().map(|last| last.square());
    BoardView::new(layout.grid, *position.board(), last_move).render(
        layout.grid.area,
        buf,
        targets,
    );
    line_labels::render(&position, app.shows_needs, layout, buf, targets);
    let panels = [
        panel(game, sidebar.is_wide()),
        scoreboard::panel(app, sidebar),
        move_list::panel(game, sidebar),
    ];
    sidebar.render(&panels, buf, targets);
    status::render(app, &explanation(game), STRONG, layout.status, buf, targets);
}

fn headline(game: &Game) -> String {
    let setup = game.setup();
    match game.position().outcome().and_then(Outcome::winner) {
        Some(winner) if setup.has_computer() && winner == setup.side => "You win".into(),
        Some(winner) => format!("{} wins", setup.name(winner)),
        None => "Draw".into(),
    }
}

fn explanation(game: &Game) -> String {
    let board = *game.position().board();
    let sums: Vec<String> = board.winning_lines().filter_map(|line| sum(&board, line)).collect();
    if sums.is_empty() {
        headline(game)
    } else {
        format!("{}: {}", headline(game), sums.join(" and "))
    }
}

fn sum(board: &Board, line: &[Square]) -> Option<String> {
    let terms: Vec<String> =
        line.iter().filter_map(|&square| Some(board.get(square)?.to_string())).collect();
    Some(format!("{} = {}", terms.join(" + "), board.mode().target()?))
}

fn panel(game: &Game, roomy: bool) -> Panel {
    let style = game.position().outcome().and_then(Outcome::winner).map_or(STRONG, theme::player);
    let button = |action| {
        let binding = keys::binding_for(action, Place::Result, game.setup())?;
        let face =
            Row::new(format!(" {} {} ", binding.label, binding.brief), SELECTED).on_click(action);
        Some(Row::new(" ", PLAIN).join(face))
    };
    let actions = if roomy { &[Action::Restart, Action::Review][..] } else { &[Action::Restart] };
    let buttons = actions.iter().copied().filter_map(button).fold(Row::default(), Row::join);
    let rows = vec![
        Row::new(format!(" {}", headline(game)), style),
        Row::default(),
        buttons,
        Row::default(),
    ];
    Panel { title: "Result", rows, ..Panel::default() }
}
