//! The help, which opens over any screen.

use crossterm::event::KeyCode::{Char, Enter, Esc};
use numtac::{Mode, Record};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::action::{Action, Direction};
use crate::tui::area::{centred, last_line};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{ARROWS, Binding, Keys, QUIT, bind};
use crate::tui::layout::{Grid, PAGE_WIDTH};
use crate::tui::row::{Row, wrap};
use crate::tui::scene::Scene;
use crate::tui::screens::component::{Component, HelpPage, Topic};
use crate::tui::shared::SharedState;
use crate::tui::theme::{self, BAD, FAINT, GOOD, PLAIN, STRONG, Theme};
use crate::tui::transition::Transition;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::{key_bar, status};
use crate::tui::{text, words};
use crate::{coach, modes};

const CLOSE: Keys = &[(Esc, Action::Back), (Enter, Action::Back), (Char('?'), Action::Back)];

const PAGE_HEIGHT: u16 = 22;
const COLUMN_WIDTH: u16 = 37;
const LABEL_WIDTH: u16 = 11;

pub struct HelpScreen {
    pub mode: Mode,
    pub topic: Topic,
    /// Counts from the first page of `topic`, and wraps round all the pages that the window needs.
    pub page: isize,
    /// The keys of the screen below.
    pub bindings: Vec<Binding>,
}

impl HelpScreen {
    pub fn new(HelpPage { topic, mode, bindings }: HelpPage) -> Self {
        Self { mode, topic, page: 0, bindings }
    }
}

impl Component for HelpScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        vec![
            bind(ARROWS, "←→", "page", "turn the page"),
            bind(CLOSE, "Esc", "close", "close").pinned(),
            QUIT,
        ]
    }

    fn update(&mut self, action: Action, _: &mut SharedState) -> Transition {
        match action {
            Action::Go(direction) => self.page += direction.sign(),
            Action::Choose(topic) => (self.topic, self.page) = (Topic::ALL[topic], 0),
            _ => return Transition::Back,
        }
        Transition::Stay
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let page = centred(canvas.area(), PAGE_WIDTH, PAGE_HEIGHT);
        let body = Rect { y: page.y + 2, height: page.height - 3, ..page };
        let across = if page.width == PAGE_WIDTH { 2 } else { 1 };
        let columns = Topic::ALL.map(|topic| (topic, columns(topic, self, body.height, across)));
        let pages: Vec<(Topic, &[Column])> = columns
            .iter()
            .flat_map(|(topic, all)| all.chunks(across).map(|page| (*topic, page)))
            .collect();
        let first = pages.iter().take_while(|(topic, _)| *topic != self.topic).count();
        let index = (first as isize + self.page).rem_euclid(pages.len() as isize) as usize;
        let (topic, shown) = pages[index];

        canvas.on_click(page, Action::Go(Direction::Right));
        canvas.centre(&tabs(topic).then(format!(" {} of {}", index + 1, pages.len()), FAINT), page);
        for (column, place) in shown.iter().zip(0..) {
            let width = body.width / shown.len() as u16;
            let area = Rect { x: body.x + place * width, width, ..body };
            match column {
                Column::Example => render_example(self.mode, scene.theme, area, canvas),
                Column::Text(rows) => {
                    let tallest = shown
                        .iter()
                        .map(|it| if let Column::Text(rows) = it { rows.len() } else { 0 });
                    canvas.put_rows(
                        rows,
                        centred(area, COLUMN_WIDTH, tallest.max().unwrap_or(0) as u16),
                    );
                }
            }
        }
        status::render(scene, "", PLAIN, Rect { y: page.y + 1, height: 1, ..page }, canvas);
        key_bar::render(scene, last_line(page), canvas);
    }
}

/// What fills one column of a page.
enum Column {
    Text(Vec<Row>),
    Example,
}

fn tabs(current: Topic) -> Row {
    let tab = |(index, topic): (usize, Topic)| {
        let title = match topic {
            Topic::Rules => "Rules",
            Topic::Keys => "Keys",
            Topic::Signs => "Signs",
        };
        words::tab(title, topic == current).on_click(Action::Choose(index))
    };
    Topic::ALL.into_iter().enumerate().map(tab).collect()
}

fn columns(topic: Topic, help: &HelpScreen, height: u16, across: usize) -> Vec<Column> {
    let blocks = match topic {
        Topic::Rules => rules(help.mode),
        Topic::Keys => help.bindings.iter().map(|it| entry(it.label, STRONG, it.detail)).collect(),
        Topic::Signs => signs(),
    };
    let shares = if topic == Topic::Rules { 1 } else { across };
    let mut columns: Vec<Column> =
        flow(blocks, height.into(), shares).into_iter().map(Column::Text).collect();
    if topic == Topic::Rules {
        columns.push(Column::Example);
    }
    columns
}

/// Fills at least `least` columns evenly, with a gap between blocks where they then still fit.
fn flow(blocks: Vec<Vec<Row>>, height: usize, least: usize) -> Vec<Vec<Row>> {
    let total: usize = blocks.iter().map(Vec::len).sum();
    let count = total.div_ceil(height).max(least);
    let gap = usize::from((total + blocks.len()).div_ceil(count) < height);
    let even = ((total + gap * blocks.len()).div_ceil(count) + 1).min(height);
    let mut columns: Vec<Vec<Row>> = Vec::new();
    for block in blocks {
        match columns.last_mut() {
            Some(column) if column.len() + gap + block.len() <= even => {
                column.extend(vec![Row::default(); gap].into_iter().chain(block));
            }
            _ => columns.push(block),
        }
    }
    columns
}

fn entry(label: &str, style: Style, meaning: &str) -> Vec<Row> {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    let lines = wrap(meaning, COLUMN_WIDTH - LABEL_WIDTH, PLAIN).into_iter().zip(labels);
    lines
        .map(|(line, label)| Row::new(text::pad(label, LABEL_WIDTH.into()), style).join(line))
        .collect()
}

fn rules(mode: Mode) -> Vec<Vec<Row>> {
    let players = [numtac::Player::One, numtac::Player::Two];
    let hand = |player| {
        let marks: Vec<String> = mode.marks(player).map(|mark| mark.to_string()).collect();
        Row::new(format!("Player {}  ", player.number()), PLAIN)
            .then(marks.join(" "), theme::player(player))
    };
    let styled = coach::rules(mode).into_iter().zip([PLAIN, STRONG, PLAIN]);
    let paragraphs = styled.map(|(rule, style)| wrap(&rule, COLUMN_WIDTH, style));
    [players.map(hand).into()].into_iter().chain(paragraphs).collect()
}

fn render_example(mode: Mode, theme: Theme, area: Rect, canvas: &mut Canvas) {
    let (moves, caption) = modes::info(mode).example;
    let Ok(record) = format!("{mode}: {moves}").parse::<Record>() else { return };
    let grid = Grid::within(Rect { height: area.height - 1, ..area }, mode, theme.ascii);
    BoardView::new(grid, record.position(), record.moves().last().copied()).render(canvas);
    canvas.centre(&Row::new(caption, GOOD), Rect { y: grid.area.bottom(), height: 1, ..area });
    canvas.on_click(area, Action::Go(Direction::Right));
}

fn signs() -> Vec<Vec<Row>> {
    let even = theme::player(numtac::Player::Two);
    let signs = [
        ("(8)", even, "a dashed piece is not placed yet"),
        ("•", STRONG, "the last move"),
        ("needs 8", even, "8 on this square completes a line; in a small window, +8"),
        ("sum 7", even, "what that line has so far"),
        ("gives away", PLAIN, "a move here lets the opponent complete that line"),
        ("win in 5", GOOD, "five moves to the end, both players' counted"),
        ("with 8", GOOD, "the best number for this square"),
        ("3 loses", FAINT, "what your picked number does there instead"),
        ("??", BAD, "a mistake"),
    ];
    signs.into_iter().map(|(sign, style, meaning)| entry(sign, style, meaning)).collect()
}
