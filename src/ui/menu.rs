//! The menu screen.

use numtac::Player;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::layout::{PAGE_WIDTH, centred, last_line};
use super::row::{Row, Targets};
use super::theme::{self, FAINT, PLAIN, SELECTED, Theme};
use super::{key_bar, status, words};
use crate::app::{Action, App, MenuItem};

const LOGO: &str = include_str!("../../assets/logo.txt");
const ASCII_LOGO: &str = include_str!("../../assets/logo-ascii.txt");
/// The columns of either logo that spell "num".
const LOGO_SPLIT: usize = 26;
const ITEM_WIDTH: usize = 32;
const LABEL_WIDTH: usize = 12;
const STATUS_ROWS: u16 = 4;
const PAGE_HEIGHT: u16 = 22;

pub fn render(app: &App, focus: MenuItem, theme: Theme, buf: &mut Buffer, targets: &mut Targets) {
    let page = centred(buf.area, PAGE_WIDTH, PAGE_HEIGHT);
    let mut rows = logo(if theme.ascii { ASCII_LOGO } else { LOGO }, page);
    rows.push(Row::default());
    rows.extend(app.menu_items().into_iter().map(|item| entry(app, item, item == focus)));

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
    status::render(app, &description(app), FAINT, below, buf, targets);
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
    let setting = |label: &str, value: &str| format!("{label:LABEL_WIDTH$}◂ {value} ▸");
    let text = match (item, app.resumable()) {
        (MenuItem::Resume, Some(game)) => {
            let next = game.position().board().marks().count() + 1;
            format!(
                "{:LABEL_WIDTH$}{}, move {next}",
                "Resume",
                words::mode_title(game.setup().mode)
            )
        }
        (MenuItem::Resume | MenuItem::Start, _) => "Start a new game".into(),
        (MenuItem::Mode, _) => setting("Mode", words::mode_title(app.setup.mode)),
        (MenuItem::HowToPlay, _) => "How to play".into(),
    };
    let (pointer, style) = if focused { ("▸", SELECTED) } else { (" ", PLAIN) };
    Row::new(format!(" {pointer} {text:ITEM_WIDTH$}"), style).on_click(Action::Choose(item))
}

fn description(app: &App) -> String {
    let sides = if app.setup.is_classic() { "X against O." } else { "Odd numbers against even." };
    format!("{sides} {}", words::goal(app.setup.mode))
}
