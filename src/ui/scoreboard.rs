//! The score of the pairing on screen: since launch, and of all time.

use super::panel::{Panel, Sidebar};
use super::row::Row;
use super::theme::{self, FAINT, PLAIN, STRONG};
use crate::app::{App, Tally};

/// What a narrow sidebar has instead, to leave room for the figures.
const SHORT_NAMES: [(&str, &str); 5] = [
    ("Player 1", "P1"),
    ("Player 2", "P2"),
    ("Computer", "Comp"),
    ("Draws", "Draw"),
    ("all-time", "all"),
];

pub fn panel(app: &App, sidebar: Sidebar) -> Panel {
    let pairing = app.setup.pairing();
    let mut columns = vec![("now", app.since_launch.get(pairing), STRONG)];
    columns.extend(app.all_time().map(|scores| ("all-time", scores.get(pairing), PLAIN)));

    let fit = |name: &'static str| {
        SHORT_NAMES
            .iter()
            .find(|&&(long, _)| long == name && !sidebar.is_wide())
            .map_or(name, |&(_, short)| short)
    };
    let name_width = fit("Computer").len();
    let width = (usize::from(sidebar.inner_width()) - name_width - 2) / 2;
    let name = |name, style| Row::new(format!(" {:name_width$}", fit(name)), style);
    let heading = columns.iter().fold(name("", PLAIN), |row, (title, ..)| {
        row.then(format!("{:>width$}", fit(title)), FAINT)
    });
    let line = |start: Row, count: fn(&Tally) -> i64| {
        columns.iter().fold(start, |row, (_, tally, style)| {
            row.then(format!(" {:>digits$}", count(tally), digits = width - 1), *style)
        })
    };
    let player = |player| name(app.setup.name(player), theme::player(player).not_bold());
    let rows = vec![
        heading,
        line(player(app.setup.viewpoint()), |tally| tally.wins),
        line(player(app.setup.viewpoint().other()), |tally| tally.losses),
        line(name("Draws", PLAIN), |tally| tally.draws),
    ];
    Panel { title: "Score", rows, ..Panel::default() }
}
