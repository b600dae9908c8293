//! The score of the pairing on screen: since launch, and of all time.

use super::panel::{Panel, Sidebar};
use super::row::Row;
use super::theme::{self, FAINT, PLAIN, STRONG};
use crate::app::App;
use crate::game::Game;
use crate::progress::Tally;

/// What a narrow sidebar has instead, to leave room for the figures.
const SHORT_NAMES: [(&str, &str); 5] = [
    ("Player 1", "P1"),
    ("Player 2", "P2"),
    ("Computer", "Comp"),
    ("Draws", "Draw"),
    ("all-time", "all"),
];

pub fn panel(app: &App, game: &Game, sidebar: Sidebar) -> Panel {
    let all_time = app.shared.progress().results.scores.standing(game);
    let mut columns = vec![("now", app.shared.since_launch.standing(game), STRONG)];
    if game.seats.names().is_some() {
        columns = vec![("games", all_time, STRONG)];
    } else if app.shared.is_saved {
        columns.push(("all-time", all_time, PLAIN));
    }

    let fit = |name: &str| {
        SHORT_NAMES
            .iter()
            .find(|&&(long, _)| long == name && !sidebar.is_wide())
            .map_or(name, |&(_, short)| short)
            .to_owned()
    };
    let name_width = fit("Computer").len();
    let width = (usize::from(sidebar.inner_width()) - name_width - 2) / 2;
    let name = |name: &str, style| {
        Row::new(format!(" {}", super::text::pad(&fit(name), name_width)), style)
    };
    let heading = columns.iter().fold(name("", PLAIN), |row, (title, ..)| {
        row.then(format!("{:>width$}", fit(title)), FAINT)
    });
    let line = |start: Row, count: fn(&Tally) -> u32| {
        columns.iter().fold(start, |row, (_, tally, style)| {
            row.then(format!(" {:>digits$}", count(tally), digits = width - 1), *style)
        })
    };
    let player = |player| name(game.name(player), theme::player(player).not_bold());
    let rows = vec![
        heading,
        line(player(game.seats.own_side()), |tally| tally.wins),
        line(player(game.seats.own_side().other()), |tally| tally.losses),
        line(name("Draws", PLAIN), |tally| tally.draws),
    ];
    Panel { title: "Score", rows, ..Panel::default() }
}
