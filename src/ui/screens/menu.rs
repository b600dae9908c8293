//! The menu screen.

use chrono::NaiveDate;
use numtac::{Level, Player};
use ratatui::layout::Rect;

use crate::app::{Action, App, Direction, Menu, MenuItem};
use crate::coach::{self};
use crate::game::{Game, move_number};
use crate::progress::{Choices, Dailies};
use crate::puzzle::FIVE;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{PAGE_WIDTH, centred, last_line};
use crate::ui::row::Row;
use crate::ui::theme::{self, FAINT, GOOD, PLAIN, SELECTED, Theme};
use crate::ui::widgets::{header, key_bar, status};
use crate::ui::{text, words};

const LOGO: &str = include_str!("../../../assets/logo.txt");
const ASCII_LOGO: &str = include_str!("../../../assets/logo-ascii.txt");
/// The columns of either logo that spell "num".
const LOGO_SPLIT: usize = 26;
const ROW_WIDTH: u16 = 48;
const STATUS_ROWS: u16 = 2;
const PAGE_HEIGHT: u16 = 22;

pub fn render(app: &App, menu: &Menu, theme: Theme, canvas: &mut Canvas) {
    let page = centred(canvas.area(), PAGE_WIDTH, PAGE_HEIGHT);
    let choices = app.shared.choices();
    let items = menu.items(&app.shared).into_iter().enumerate();
    let mut entries: Vec<Row> = items
        .map(|(index, item)| entry(app, menu, index, item, ROW_WIDTH.min(page.width)))
        .collect();
    // Room for every item, so that the menu stays put when one comes or goes.
    entries.resize(MenuItem::ALL.len(), Row::default());
    let summaries = [words::summary(choices.mode), words::goal(choices.mode)];
    let summary = text::fitting(&summaries, last_line(page).as_size());
    let modes = vec![header::tabs(choices.mode), Row::new(summary, FAINT)];

    let room = usize::from(page.height - 1 - STATUS_ROWS);
    let logo = logo(if theme.ascii { ASCII_LOGO } else { LOGO }, page);
    let mut parts = [logo, modes, entries];
    let height = |parts: &[Vec<Row>]| parts.iter().map(Vec::len).sum::<usize>();
    // In the smallest window the name gives way.
    if height(&parts) > room {
        parts[0].clear();
    }
    // A gap under each part, from the last, as far as there is room.
    let spare = room.saturating_sub(height(&parts));
    for part in parts.iter_mut().rev().take(spare) {
        part.push(Row::default());
    }
    let rows: Vec<Row> = parts.into_iter().flatten().collect();
    let body = centred(
        Rect { height: page.height - 1, ..page },
        page.width,
        rows.len() as u16 + STATUS_ROWS,
    );
    canvas.centre_rows(&rows, Rect { height: body.height - STATUS_ROWS, ..body });
    let below = Rect { y: body.bottom() - STATUS_ROWS, height: STATUS_ROWS, ..body };
    status::render(app, &description(app, menu), FAINT, below, canvas);
    key_bar::render(app, last_line(page), canvas);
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
    large.collect()
}

/// The label on the left, and on the right what can be changed about it.
fn entry(app: &App, menu: &Menu, index: usize, item: MenuItem, width: u16) -> Row {
    let progress = app.shared.progress();
    let choices = &progress.choices;
    let (pointer, style) = if item == menu.focus { ("▸", SELECTED) } else { (" ", PLAIN) };
    let label = format!(" {pointer} {} ", label(item));
    let room = usize::from(width - 1) - label.chars().count();
    let value = |text: &str| Row::new(text::cut(text, room), style).on_click(Action::Choose(index));
    let with_arrows = |text: &str| {
        let arrow = |sign: &str, direction| {
            Row::new(sign, style).on_click(Action::Change(index, direction))
        };
        arrow("◂ ", Direction::Left).join(value(text)).join(arrow(" ▸", Direction::Right))
    };
    let detail = match (item, &choices.names) {
        (MenuItem::Resume, _) => {
            let stage = menu.game_to_resume(&app.shared).map(stage).unwrap_or_default();
            let has_others = app.shared.controller.unfinished_games().len() > 1;
            if has_others { with_arrows(&stage) } else { value(&stage) }
        }
        (MenuItem::TwoPlayers, Some(names)) => {
            let [first, second] =
                names.both().each_ref().map(|name| text::cut(name.as_str(), (room - 3) / 2));
            value(&format!("{first} & {second}")).on_click(Action::Names)
        }
        (MenuItem::HowToPlay, _) if progress.is_fresh() => {
            let style = if item == menu.focus { style } else { GOOD };
            Row::new("new here? press ?", style).on_click(Action::Choose(index))
        }
        (MenuItem::Computer, _) => with_arrows(&choices.level.to_string()),
        (MenuItem::Puzzles, _) => {
            value(&format!("rating {}", progress.results.puzzles.rating(choices.mode)))
        }
        (MenuItem::Daily, _) => {
            value(&daily_state(&progress.results.puzzles.dailies, app.shared.today()))
        }
        (
            MenuItem::TwoPlayers
            | MenuItem::Progress
            | MenuItem::PastGames
            | MenuItem::AnotherMachine
            | MenuItem::HowToPlay,
            _,
        ) => Row::default(),
    };
    let label = text::pad(&label, usize::from(width - 1 - detail.width()));
    Row::new(label, style)
        .on_click(Action::Choose(index))
        .join(detail)
        .then(" ", style)
        .selected_if(item == menu.focus)
}

fn label(item: MenuItem) -> &'static str {
    match item {
        MenuItem::Resume => "Resume",
        MenuItem::TwoPlayers => "Two players",
        MenuItem::Computer => "Play the computer",
        MenuItem::Puzzles => "Puzzles",
        MenuItem::Daily => "Daily five",
        MenuItem::Progress => "Progress",
        MenuItem::PastGames => "Past games",
        MenuItem::AnotherMachine => "Another machine",
        MenuItem::HowToPlay => "How to play",
    }
}

fn daily_state(dailies: &Dailies, today: NaiveDate) -> String {
    let sheet = dailies.sheet(today);
    match (sheet.marks.len(), dailies.streak.on(today)) {
        (0, 0) => String::new(),
        (0, streak) => format!("streak {streak}"),
        (FIVE, streak) => format!("{}/{FIVE}, streak {streak}", sheet.solved()),
        (tried, _) => format!("{} to go", FIVE - tried),
    }
}

fn stage(game: &Game) -> String {
    let mode = words::mode_title(game.mode());
    if game.is_scored() {
        format!("{mode}, move {}", move_number(&game.position()) + 1)
    } else {
        format!("{mode}, practice")
    }
}

fn description(app: &App, menu: &Menu) -> String {
    let choices = app.shared.choices();
    match menu.focus {
        MenuItem::Resume => {
            let pairing = menu.game_to_resume(&app.shared).map(|game| words::pairing(&game.seats));
            format!("Go on with your game: {}.", pairing.unwrap_or_default())
        }
        MenuItem::TwoPlayers if choices.names.is_some() => {
            "A series: the score follows you, and every replay swaps sides.".into()
        }
        MenuItem::TwoPlayers if app.shared.progress().is_fresh() => {
            "Enter starts a game for two. How to play has the rules and short lessons.".into()
        }
        MenuItem::TwoPlayers => {
            "Take turns at this keyboard. With names, you play a fair series.".into()
        }
        MenuItem::Computer => {
            format!("You are {}. {}", words::side(choices.mode, choices.side), strength(choices))
        }
        MenuItem::Puzzles => "Find the best move. The puzzles follow your rating.".into(),
        MenuItem::Daily => {
            "Five puzzles, one try each, the same for everybody. Keep your streak.".into()
        }
        MenuItem::Progress => {
            "Your rating, your dailies, and the levels that you have beaten.".into()
        }
        MenuItem::PastGames => {
            "Review a finished game. Or paste a friend's record or board here.".into()
        }
        MenuItem::AnotherMachine => {
            "Host a game for a friend on your network, or join theirs.".into()
        }
        MenuItem::HowToPlay => {
            "The rules, the keys, what the signs mean, and short lessons.".into()
        }
    }
}

fn strength(choices: &Choices) -> &'static str {
    match (choices.level, coach::best_outcome(choices.mode).winner()) {
        (Level::Easy, _) => "Easy plays almost at random.",
        (Level::Medium, _) => "Medium takes a win and gives none away.",
        (Level::Hard, _) => "Hard sees traps, but can be outplayed.",
        (_, None) => "Against perfect, you can draw at best.",
        (_, Some(winner)) if winner == choices.side => {
            "Against perfect, your side can force a win."
        }
        (_, Some(_)) => "Against perfect, your side cannot avoid losing.",
    }
}
