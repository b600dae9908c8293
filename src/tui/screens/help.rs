//! Shows the help, which opens over any screen.

use std::iter;

use crossterm::event::KeyCode::{Char, Enter, Esc};
use numtac::{Mode, Record};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::tui::action::{Action, Direction};
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{ARROWS, Binding, Keys, QUIT, bind};
use crate::tui::layout::{Grid, PAGE_WIDTH, centred};
use crate::tui::screens::component::{Component, HelpPage, RenderContext, Topic};
use crate::tui::shared::SharedState;
use crate::tui::text;
use crate::tui::theme::{self, BAD, FAINT, GOOD, PLAIN, STRONG, Theme};
use crate::tui::transition::Transition;
use crate::tui::widgets::{BoardWidget, ClickableLine, KeyBar, Label, StatusLine};
use crate::{coach, modes};

const CLOSE: Keys = &[(Esc, Action::Back), (Enter, Action::Back), (Char('?'), Action::Back)];

const PAGE_HEIGHT: u16 = 22;
const COLUMN_WIDTH: u16 = 37;
const LABEL_WIDTH: u16 = 11;

/// A block of styled lines.
type TextBlock = Vec<ClickableLine>;

/// The help: the rules, the keys and the signs, in pages.
pub struct HelpScreen {
    pub mode: Mode,
    pub topic: Topic,
    /// The page, counted from the first of `topic`. It wraps round all the pages that the window
    /// needs.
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

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let page = centred(area, PAGE_WIDTH, PAGE_HEIGHT);
        let rows = [Length(1), Length(1), Fill(1), Length(1)];
        let [top, status, body, key_bar] = Layout::vertical(rows).areas(page);
        let across = if page.width == PAGE_WIDTH { 2 } else { 1 };
        let columns = Topic::ALL.map(|topic| (topic, columns(topic, self, body.height, across)));
        let pages: Vec<(Topic, &[Column])> = columns
            .iter()
            .flat_map(|(topic, all)| all.chunks(across).map(|page| (*topic, page)))
            .collect();
        let first = pages.iter().take_while(|(topic, _)| *topic != self.topic).count();
        let index = (first as isize + self.page).rem_euclid(pages.len() as isize) as usize;
        let (topic, shown) = pages[index];

        clicks.add(page, Action::Go(Direction::Right));
        let mut tabs = tabs(topic);
        tabs.push(Span::styled(format!(" {} of {}", index + 1, pages.len()), FAINT));
        tabs.centred().render(top, buf, clicks);
        let tallest = shown.iter().map(Column::text_height).max().unwrap_or(0);
        let places = Layout::horizontal(shown.iter().map(|_| Fill(1))).split(body);
        for (column, &place) in shown.iter().zip(places.iter()) {
            match column {
                Column::Example => render_example(self.mode, context.theme, place, buf, clicks),
                Column::Text(lines) => {
                    for (line, row) in
                        lines.iter().zip(centred(place, COLUMN_WIDTH, tallest).rows())
                    {
                        line.clone().render(row, buf, clicks);
                    }
                }
            }
        }
        StatusLine::new("", PLAIN, context.shared).render(status, buf);
        KeyBar(context.keys).render(key_bar, buf, clicks);
    }
}

/// What fills one column of a page.
enum Column {
    Text(TextBlock),
    Example,
}

impl Column {
    fn text_height(&self) -> u16 {
        match self {
            Self::Text(lines) => lines.len() as u16,
            Self::Example => 0,
        }
    }
}

fn tabs(current: Topic) -> ClickableLine {
    let tab = |(index, topic): (usize, Topic)| {
        let title = match topic {
            Topic::Rules => "Rules",
            Topic::Keys => "Keys",
            Topic::Signs => "Signs",
        };
        (title, Some(Action::Choose(index)))
    };
    ClickableLine::tabs(Topic::ALL.into_iter().enumerate().map(tab), current as usize)
}

fn columns(topic: Topic, help: &HelpScreen, height: u16, across: usize) -> Vec<Column> {
    let blocks = match topic {
        Topic::Rules => rules(help.mode),
        Topic::Keys => help.bindings.iter().map(key_entry).collect(),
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

/// Lays `blocks` out evenly in at least `least` columns, with a gap between blocks where they then
/// still fit.
fn flow(blocks: Vec<TextBlock>, height: usize, least: usize) -> Vec<TextBlock> {
    let total: usize = blocks.iter().map(Vec::len).sum();
    let count = total.div_ceil(height).max(least);
    let gap = usize::from((total + blocks.len()).div_ceil(count) < height);
    let even = ((total + gap * blocks.len()).div_ceil(count) + 1).min(height);
    let mut columns: Vec<TextBlock> = Vec::new();
    for block in blocks {
        match columns.last_mut() {
            Some(column) if column.len() + gap + block.len() <= even => {
                column.extend(vec![ClickableLine::default(); gap].into_iter().chain(block));
            }
            _ => columns.push(block),
        }
    }
    columns
}

/// Returns a binding's entry. Its keys can be clicked, since a narrow key bar lacks most of them.
fn key_entry(binding: &Binding) -> TextBlock {
    let mut label = ClickableLine::default();
    for (part, key) in binding.label_parts() {
        label.push_clickable(Span::styled(part, STRONG), key.map(Action::Press));
    }
    entry(label, binding.detail)
}

/// Returns `meaning` in a column to the right of `label`.
fn entry(label: ClickableLine, meaning: &str) -> TextBlock {
    let labels = [label].into_iter().chain(iter::repeat(ClickableLine::default()));
    let lines = text::wrap(meaning, COLUMN_WIDTH - LABEL_WIDTH, PLAIN);
    let labelled = |(mut label, line): (ClickableLine, Line<'static>)| {
        label.push(" ".repeat(LABEL_WIDTH.saturating_sub(label.width()).into()));
        label.append(line.into());
        label
    };
    labels.zip(lines).map(labelled).collect()
}

fn rules(mode: Mode) -> Vec<TextBlock> {
    let players = [numtac::Player::One, numtac::Player::Two];
    let hand = |player| {
        let marks: Vec<String> = mode.marks(player).map(|mark| mark.to_string()).collect();
        let name = Span::raw(format!("Player {}  ", player.number()));
        Line::from(vec![name, Span::styled(marks.join(" "), theme::player(player))])
    };
    let styled = coach::rules(mode).into_iter().zip([PLAIN, STRONG, PLAIN]);
    let paragraphs = styled.map(|(rule, style)| text::wrap(&rule, COLUMN_WIDTH, style));
    let blocks = [players.map(hand).into()].into_iter().chain(paragraphs);
    blocks.map(|lines: Vec<Line>| lines.into_iter().map(ClickableLine::from).collect()).collect()
}

fn render_example(mode: Mode, theme: Theme, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
    let (moves, caption) = modes::info(mode).example;
    let Ok(record) = format!("{mode}: {moves}").parse::<Record>() else { return };
    let above_the_caption = Rect { height: area.height - 1, ..area };
    let (grid, place) = Grid::centred_in(above_the_caption, mode, theme.ascii);
    let board = BoardWidget::new(grid, record.position(), record.moves().last().copied());
    board.render(place, buf, clicks);
    Label::centred(Line::styled(caption, GOOD))
        .render(Rect { y: place.bottom(), height: 1, ..area }, buf);
    clicks.add(area, Action::Go(Direction::Right));
}

fn signs() -> Vec<TextBlock> {
    let even = theme::player(numtac::Player::Two);
    let signs = [
        ("(8)", even, "a dashed piece is not placed yet"),
        ("•", STRONG, "the last move"),
        ("needs 8", even, "8 on this square completes a line; in a small window, !"),
        ("gives away", PLAIN, "a move here lets the opponent complete that line"),
        ("win in 5", GOOD, "five moves to the end, both players' counted"),
        ("with 8", GOOD, "the best number for this square"),
        ("3 loses", FAINT, "what your picked number does there instead"),
        ("??", BAD, "a mistake"),
    ];
    signs
        .into_iter()
        .map(|(sign, style, meaning)| entry(Line::styled(sign, style).into(), meaning))
        .collect()
}
