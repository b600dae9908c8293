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
use crate::app::{Action, App, Finished, Game};

pub fn render(
    app: &App,
    finished: &Finished,
    layout: &Layout,
    buf: &mut Buffer,
    targets: &mut Targets,
) {
    let (game, position) = (&finished.game, finished.game.position_after(finished.step));
    let last_move = game.played()[..finished.step].last().map(|last| last.square());
    BoardView::new(layout.grid, *position.board(), last_move).render(
        layout.grid.area,
        buf,
        targets,
    );
    line_labels::render(&position, app.shows_needs, layout, buf, targets);

    let panels = [
        panel(game, layout.sidebar.is_wide()),
        scoreboard::panel(app, layout.sidebar),
        move_list::panel(game, finished.step, layout.sidebar),
    ];
    layout.sidebar.render(&panels, buf, targets);
    let text = match position.outcome() {
        Some(_) => explanation(game),
        None => format!("After move {} of {}", finished.step, game.played().len()),
    };
    status::render(app, &text, STRONG, layout.status, buf, targets);
}

fn headline(game: &Game) -> String {
    match game.position().outcome().and_then(Outcome::winner) {
        Some(winner) => format!("{} wins", game.setup().name(winner)),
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
    let actions = if roomy { &[Action::Restart, Action::NextMode][..] } else { &[Action::Restart] };
    let buttons = actions.iter().copied().filter_map(button).fold(Row::default(), Row::join);
    let rows = vec![
        Row::new(format!(" {}", headline(game)), style),
        Row::default(),
        buttons,
        Row::default(),
    ];
    Panel { title: "Result", rows, ..Panel::default() }
}
