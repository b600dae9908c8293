//! The score of the pairing on screen.

use super::panel::{Panel, Sidebar};
use super::row::Row;
use super::theme::{self, PLAIN, STRONG};
use crate::app::App;

const NAME_WIDTH: usize = 8;

pub fn panel(app: &App, sidebar: Sidebar) -> Panel {
    let now = app.session.get(app.setup);
    let column = (usize::from(sidebar.inner_width()) - NAME_WIDTH - 2) / 2;
    let row = |name: &str, style, count: i64| {
        Row::new(format!(" {name:NAME_WIDTH$}"), style).then(format!("{count:>column$}"), STRONG)
    };
    let player_row =
        |player, count| row(app.setup.name(player), theme::player(player).not_bold(), count);
    let rows = vec![
        player_row(app.setup.viewpoint(), now.wins),
        player_row(app.setup.viewpoint().other(), now.losses),
        row("Draws", PLAIN, now.draws),
    ];
    Panel { title: "Score", rows, ..Panel::default() }
}
