//! The menu screen.

use numtac::{Level, Player};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::layout::{PAGE_WIDTH, centred, last_line};
use super::row::{Row, Targets};
use super::theme::{self, FAINT, PLAIN, SELECTED, Theme};
use super::{key_bar, status, words};
use crate::app::{Action, App, Direction, MenuItem, Setup};
use crate::coach::{self, Opponent};

const LOGO: &str = include_str!("../../assets/logo.txt");
const ASCII_LOGO: &str = include_str!("../../assets/logo-ascii.txt");
/// The columns of either logo that spell "num".
const LOGO_SPLIT: usize = 26;
const ITEM_WIDTH: usize = 33;
const LABEL_WIDTH: usize = 10;
const STATUS_ROWS: u16 = 4;
const PAGE_HEIGHT: u16 = 22;

pub fn render(app: &App, focus: MenuItem, theme: Theme, buf: &mut Buffer, targets: &mut Targets) {
    let page = centred(buf.area, PAGE_WIDTH, PAGE_HEIGHT);
    let mut rows = logo(if theme.ascii { ASCII_LOGO } else { LOGO }, page);
    rows.push(Row::default());
    // Room for every item, so that the menu stays put when one comes or goes.
    let full_height = rows.len() + MenuItem::ALL.len();
    rows.extend(app.menu_items().into_iter().map(|item| entry(app, item, item == focus)));
    rows.resize(full_height, Row::default());

    let body = centred(
        Rect { height: page.height - 1, ..page },
        page.width,
        rows.len() as u16 + STATUS_ROWS,
    );
    for (row, line) in rows.iter().zip(body.rows()) {
        row.render_centred(line, buf, targets);
    }
    let y = body.y + rows.len() as u16;
    let below = Rect { y, height: body.bottom().saturating_sub(y), ..body };
    status::render(app, &description(app.setup), FAINT, below, buf, targets);
    key_bar::render(app, last_line(page), buf, targets);
}

/// `art` in the two players' colours, or the plain name where that does not fit.
fn logo(art: &str, page: Rect) -> Vec<Row> {
    let two_tone = |num: &str, tac: &str| {
        Row::new(num, theme::player(Player::One)).then(tac, theme::player(Player::Two))
    };
    let width = art.lines().map(|line| line.chars().count()).max().unwrap_or_default();
    if page.height < PAGE_HEIGHT || usize::from(page.width) < width {
        return vec![two_tone("n u m ", "t a c")];
    }
    let large = art.lines().map(|line| {
        let cells: Vec<char> = format!("{line:width$}").chars().collect();
        two_tone(&String::from_iter(&cells[..LOGO_SPLIT]), &String::from_iter(&cells[LOGO_SPLIT..]))
    });
    large
        .chain([Row::default(), Row::new("Tic-tac-toe that adds up", FAINT), Row::default()])
        .collect()
}

fn entry(app: &App, item: MenuItem, focused: bool) -> Row {
    let (pointer, style) = if focused { ("▸", SELECTED) } else { (" ", PLAIN) };
    let command = |text: &str| {
        Row::new(format!(" {pointer} {text:ITEM_WIDTH$}"), style).on_click(Action::Choose(item))
    };
    let setting = |label: &str, value: &str| {
        let part = |text: String, direction| {
            Row::new(text, style).on_click(Action::Change(item, direction))
        };
        part(format!(" {pointer} {label:LABEL_WIDTH$}"), Direction::Right)
            .join(part("◂ ".into(), Direction::Left))
            .join(part(
                format!("{value:width$} ▸ ", width = ITEM_WIDTH - LABEL_WIDTH - 5),
                Direction::Right,
            ))
    };
    let setup = app.setup;
    match (item, app.resumable()) {
        (MenuItem::Resume, Some(game)) => {
            let next = game.move_number(game.played().len() + 1);
            let stage = if game.is_practice() { "practice".into() } else { format!("move {next}") };
            command(&format!(
                "{:LABEL_WIDTH$}{}, {stage}",
                "Resume",
                words::mode_title(game.setup().mode)
            ))
        }
        (MenuItem::Resume | MenuItem::Start, _) => command("Start a new game"),
        (MenuItem::Mode, _) => setting("Mode", words::mode_title(setup.mode)),
        (MenuItem::Opponent, _) if setup.has_computer() => {
            setting("Opponent", &format!("Computer, {}", setup.opponent))
        }
        (MenuItem::Opponent, _) => setting("Opponent", "Another person"),
        (MenuItem::Side, _) => setting("You play", side_title(setup)),
        (MenuItem::HowToPlay, _) => command("How to play"),
    }
}

fn side_title(setup: Setup) -> &'static str {
    match (setup.side, setup.is_classic()) {
        (Player::One, true) => "First, X",
        (Player::Two, true) => "Second, O",
        (Player::One, false) => "First, odd",
        (Player::Two, false) => "Second, even",
    }
}

fn description(setup: Setup) -> String {
    let opponent = match setup.opponent {
        Opponent::Human if setup.is_classic() => "X against O.",
        Opponent::Human => "Odd numbers against even.",
        Opponent::Computer(Level::Easy) => "Easy plays almost at random.",
        Opponent::Computer(Level::Medium) => "Medium takes a win and gives none away.",
        Opponent::Computer(Level::Hard) => "Hard sees traps, but can be outplayed.",
        Opponent::Computer(_) => match coach::best_outcome(setup.mode).winner() {
            None => "Against perfect, you can draw at best.",
            Some(winner) if winner == setup.side => "Against perfect, your side can force a win.",
            Some(_) => "Against perfect, your side cannot avoid losing.",
        },
    };
    if setup.has_computer() {
        opponent.into()
    } else {
        format!("{opponent} {}", words::goal(setup.mode))
    }
}
