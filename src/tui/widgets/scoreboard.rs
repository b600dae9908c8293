//! The score between the two on screen: their series, or else the games since launch.

use numtac::Player;
use ratatui::style::Style;

use super::panel::Panel;
use crate::game::Game;
use crate::save::Tally;
use crate::tui::font::{NARROW, SMALL};
use crate::tui::layout::Sidebar;
use crate::tui::row::Row;
use crate::tui::scene::Scene;
use crate::tui::text;
use crate::tui::theme::{self, FAINT};

/// In a sidebar this tall the figures are drawn large.
const LARGE_FROM_HEIGHT: u16 = 30;
const DRAWS_WIDTH: usize = 7;

struct Side<'a> {
    name: &'a str,
    count: u32,
    style: Style,
}

/// A game that is not scored has none.
pub fn panel(scene: &Scene, game: &Game, sidebar: Sidebar) -> Option<Panel> {
    game.is_scored().then(|| standing(scene, game, sidebar))
}

fn standing(scene: &Scene, game: &Game, sidebar: Sidebar) -> Panel {
    let all_time = scene.shared.controller.standing();
    let is_series = game.seats.names().is_some();
    let Tally { wins, losses, draws } = if is_series {
        all_time
    } else {
        scene.shared.controller.saved.since_launch().standing(game)
    };
    let side = |player: Player, count| Side {
        name: game.name(player),
        count,
        style: theme::player(player),
    };
    let own = game.seats.own_side();
    let mut sides = [side(own, wins), side(own.other(), losses)];
    if is_series {
        // Sides swap with every game, but each name keeps its place.
        sides.sort_by_key(|side| side.name);
    }
    let draws = Side { name: "draws", count: draws, style: FAINT };
    let brief = format!(" all time {} : {} ", all_time.wins, all_time.losses);
    let full = format!("{}, {} drawn ", brief.trim_end(), all_time.draws);
    let footer =
        if all_time.draws > 0 && full.len() <= sidebar.inner_width().into() { full } else { brief };
    Panel {
        title: if is_series { "Series" } else { "Score" }.into(),
        rows: if sidebar.boxed {
            columns(sides, draws, sidebar)
        } else {
            lines(sides, draws, sidebar)
        },
        footer: if scene.shared.controller.saved.is_saved() && !is_series {
            Row::new(footer, FAINT)
        } else {
            Row::default()
        },
        ..Panel::default()
    }
}

/// The names side by side, each over its figure.
fn columns([left, right]: [Side; 2], draws: Side, sidebar: Sidebar) -> Vec<Row> {
    let width = (usize::from(sidebar.inner_width()) - DRAWS_WIDTH) / 2;
    let [left_name, right_name] = text::cut_apart([left.name, right.name], width);
    let lettering = if sidebar.ascii { NARROW } else { SMALL };
    let fits = |side: &Side| usize::from(lettering.size(&side.count.to_string()).width) <= width;
    let is_large = sidebar.area.height >= LARGE_FROM_HEIGHT && fits(&left) && fits(&right);
    let height = if is_large { lettering.size("0").height } else { 1 };
    let column = |side: &Side, name: &str, width: usize, is_large: bool| -> Vec<Row> {
        let count = side.count.to_string();
        let small = || {
            (0..height)
                .map(|line| if line == height / 2 { count.clone() } else { String::new() })
                .collect()
        };
        let figure = if is_large { lettering.draw(&count, height) } else { small() };
        let name = Row::new(text::centre(name, width), side.style.not_bold());
        [name]
            .into_iter()
            .chain(figure.iter().map(|line| Row::new(text::centre(line, width), side.style)))
            .collect()
    };
    let columns = [
        column(&left, &left_name, width, is_large),
        column(&draws, draws.name, DRAWS_WIDTH, false),
        column(&right, &right_name, width, is_large),
    ];
    (0..columns[0].len())
        .map(|line| columns.iter().map(|rows| rows[line].clone()).collect())
        .collect()
}

/// A line for each, under a gap.
fn lines([first, second]: [Side; 2], draws: Side, sidebar: Sidebar) -> Vec<Row> {
    let digits = first.count.max(second.count).max(draws.count).to_string().len();
    let width = usize::from(sidebar.inner_width()).saturating_sub(digits + 3);
    let [first_name, second_name] = text::cut_apart([first.name, second.name], width);
    let line = |side: &Side, name: &str| {
        Row::new(
            format!(" {} {:>digits$}", text::pad(name, width), side.count),
            side.style.not_bold(),
        )
    };
    let mut rows = vec![Row::default(), line(&first, &first_name), line(&second, &second_name)];
    if draws.count > 0 {
        rows.push(line(&draws, draws.name));
    }
    rows
}
