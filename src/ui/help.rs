//! The rules and the keys, flowed into as many columns and pages as the window needs.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::key_bar;
use super::layout::{PAGE_WIDTH, centred, last_line};
use super::row::{Row, wrap};
use super::theme::{FAINT, GOOD, PLAIN, STRONG};
use crate::app::{Action, App, Direction, Help};

const RULES: &str = include_str!("../../assets/rules.txt");
const LEGEND: &str = include_str!("../../assets/legend.txt");
const COLUMN_WIDTH: u16 = 38;
const COLUMN_GAP: u16 = 2;
const PAGE_HEIGHT: u16 = 30;
const KEY_WIDTH: usize = 10;

pub fn render(app: &App, help: &Help, canvas: &mut Canvas) {
    let window = canvas.area();
    let across = if window.width >= PAGE_WIDTH { 2 } else { 1 };
    let page = centred(window, across * (COLUMN_WIDTH + COLUMN_GAP) - COLUMN_GAP, PAGE_HEIGHT);
    let body = Rect { y: page.y + 2, height: page.height - 3, ..page };
    let columns =
        flow([blocks(RULES), vec![key_list(help)], blocks(LEGEND)].concat(), body.height.into());
    let pages: Vec<&[Vec<Row>]> = columns.chunks(across.into()).collect();
    let index = help.page.rem_euclid(pages.len() as isize) as usize;

    canvas.on_click(page, Action::Go(Direction::Right));
    let title = Row::new("How to play", STRONG)
        .then(format!("  page {} of {}", index + 1, pages.len()), FAINT);
    canvas.centre(&title, page);
    for (column, x) in
        pages[index].iter().zip((body.x..).step_by((COLUMN_WIDTH + COLUMN_GAP).into()))
    {
        canvas.put_rows(column, Rect { x, width: COLUMN_WIDTH, ..body });
    }
    key_bar::render(app, last_line(page), canvas);
}

/// One block of rows per paragraph. Indented lines are pictures and are not wrapped.
fn blocks(text: &str) -> Vec<Vec<Row>> {
    let rows = |line: &str| match line.strip_prefix("# ") {
        Some(heading) => vec![Row::new(heading, GOOD)],
        None if line.starts_with(' ') => vec![Row::new(line, PLAIN)],
        None => wrap(line, COLUMN_WIDTH, PLAIN),
    };
    let lines: Vec<&str> = text.lines().collect();
    let blocks = lines
        .split(|line| line.is_empty())
        .map(|block| block.iter().flat_map(|line| rows(line)).collect());
    blocks.collect()
}

fn key_list(help: &Help) -> Vec<Row> {
    let rows = help.bindings.iter().map(|binding| {
        Row::new(format!("  {:KEY_WIDTH$}", binding.label), STRONG).then(binding.detail, PLAIN)
    });
    [Row::new(help.heading, GOOD)].into_iter().chain(rows).collect()
}

/// Fills columns of `height` rows, splitting a block only if no column could hold it.
fn flow(blocks: Vec<Vec<Row>>, height: usize) -> Vec<Vec<Row>> {
    let mut columns: Vec<Vec<Row>> = Vec::new();
    for block in blocks {
        match columns.last_mut() {
            Some(column) if column.len() + block.len() < height => {
                column.push(Row::default());
                column.extend(block);
            }
            _ => columns.extend(block.chunks(height).map(<[Row]>::to_vec)),
        }
    }
    columns
}
