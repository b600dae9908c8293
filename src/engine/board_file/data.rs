//! Lists and JSON, as programs print them. The list that holds a board becomes plain rows.

use super::glyph::{self, Glyph, Line, SIDES};

const OPENING: &str = "[({";
const CLOSING: &str = "])}";
/// Where the data has one of these, its other fields are not looked at.
const BOARD_KEYS: [&str; 9] =
    ["board", "grid", "cells", "squares", "rows", "field", "state", "position", "matrix"];
const DEEPEST: usize = 12;
/// Room for a board as JSON with a value on each line, and for much around it.
const MOST_LINES: usize = 400;

/// Replaces the lines of each piece of data that holds a board by that board's rows.
pub fn unpack(lines: &[Line]) -> Vec<Line> {
    let mut unpacked = Vec::new();
    let mut rest = lines;
    while let [first, after @ ..] = rest {
        let data = &rest[..lines_to_balance(rest)];
        let text: Line = data.join(&Glyph { char: ' ', line: 0, column: 0 });
        let boards = boards_in(&text, 0);
        if boards.is_empty() {
            unpacked.push(first.clone());
            rest = after;
        } else {
            unpacked.extend(boards);
            rest = &rest[data.len()..];
        }
    }
    unpacked
}

/// How many lines it takes to close the brackets that the first one opens, or else 1.
fn lines_to_balance(lines: &[Line]) -> usize {
    let mut depth = 0;
    let closes = |line: &Line| {
        depth += line.iter().map(depth_change).sum::<isize>();
        depth <= 0
    };
    lines.iter().take(MOST_LINES).position(closes).map_or(1, |last| last + 1)
}

fn depth_change(glyph: &Glyph) -> isize {
    isize::from(glyph.is_one_of(OPENING)) - isize::from(glyph.is_one_of(CLOSING))
}

/// The outermost lists of `text`: what stands before each, and what is inside it.
fn lists(text: &[Glyph]) -> Vec<(&[Glyph], &[Glyph])> {
    let mut lists = Vec::new();
    let mut depth = 0;
    let mut before = 0;
    let mut inside = 0;
    for (at, glyph) in text.iter().enumerate() {
        match (depth, depth_change(glyph)) {
            (0, -1) => continue,
            (0, 1) => inside = at + 1,
            (1, -1) => {
                lists.push((&text[before..inside - 1], &text[inside..at]));
                before = at + 1;
            }
            _ => {}
        }
        depth += depth_change(glyph);
    }
    lists
}

/// The rows of every board in `text`, one board after another.
fn boards_in(text: &[Glyph], depth: usize) -> Vec<Line> {
    let lists = lists(text);
    if depth > DEEPEST {
        return Vec::new();
    }
    let rows_of = |&(_, inside): &(&[Glyph], &[Glyph])| {
        rows(inside).unwrap_or_else(|| boards_in(inside, depth + 1))
    };
    let (mut named, others): (Vec<_>, Vec<_>) =
        lists.iter().partition(|(before, _)| ends_in_board_key(before));
    // numtac's own JSON has the same board under both keys.
    if named.iter().any(|(before, _)| last_word(before) == "grid") {
        named.retain(|(before, _)| last_word(before) != "rows");
    }
    let mut found: Vec<Line> = named.iter().flat_map(rows_of).collect();
    if found.is_empty() && depth > 0 {
        found.extend(named_string(text));
    }
    if found.is_empty() { others.iter().flat_map(rows_of).collect() } else { found }
}

fn ends_in_board_key(text: &[Glyph]) -> bool {
    let last_word = last_word(text);
    BOARD_KEYS.iter().any(|key| last_word.ends_with(key))
}

fn last_word(text: &[Glyph]) -> String {
    let word = text.split(|glyph| !glyph.char.is_alphabetic()).rfind(|word| !word.is_empty());
    glyph::text(word.unwrap_or_default()).to_lowercase()
}

/// The value of a field such as `"board": "X.O/.X./..."`.
fn named_string(text: &[Glyph]) -> Option<Line> {
    let pieces: Vec<&[Glyph]> = text.split(|glyph| glyph.is_one_of("\"'")).collect();
    let is_field = |field: &&[&[Glyph]]| {
        ends_in_board_key(field[0]) && glyph::text(glyph::trim(field[1])) == ":"
    };
    let value = pieces.windows(3).find(is_field)?[2];
    // A line break in a string is written as a backslash and an n.
    let kept = value.iter().filter(|glyph| glyph.char != '\\');
    let line: Line =
        kept.map(|&glyph| if glyph.char == 'n' { glyph.becomes('/') } else { glyph }).collect();
    line.iter().all(Glyph::belongs).then_some(line)
}

/// The rows, if the list with this `inside` has the shape of a board.
fn rows(inside: &[Glyph]) -> Option<Vec<Line>> {
    let inner = lists(inside);
    if inner.is_empty() {
        let items = items(inside);
        let is_text_row =
            |item: &&[Glyph]| item.len() == items.len() + 2 && item[0].is_one_of("\"'");
        let is_board = |side: usize| {
            items.len() == side * side || (items.len() == side && items.iter().all(is_text_row))
        };
        return (SIDES.into_iter().any(is_board) && !inside.iter().any(|it| it.char == ':'))
            .then(|| vec![joined(&items)]);
    }
    let is_row = |&(before, row): &(&[Glyph], &[Glyph])| {
        before.iter().all(|glyph| glyph.is_one_of(", \t"))
            && lists(row).is_empty()
            && SIDES.contains(&items(row).len())
    };
    let has_fields = inside.iter().any(|glyph| glyph.char == ':');
    (SIDES.contains(&inner.len()) && inner.iter().all(is_row) && !has_fields)
        .then(|| inner.iter().map(|(_, row)| joined(&items(row))).collect())
}

/// Between commas, or else between spaces.
fn items(list: &[Glyph]) -> Vec<&[Glyph]> {
    let mut items: Vec<&[Glyph]> = glyph::fields(list, ',').into_iter().map(glyph::trim).collect();
    if items.len() == 1 {
        return glyph::words(list);
    }
    // Where the others are quoted or on lines of their own, nothing after the last comma is no item.
    let first_line = items.iter().find_map(|item| item.first()).map(|glyph| glyph.line);
    let is_spelled_out = |item: &&[Glyph]| {
        item.first().is_some_and(|it| it.is_one_of("\"'") || Some(it.line) != first_line)
    };
    if items.iter().any(is_spelled_out) {
        items.pop_if(|last| last.is_empty());
    }
    items
}

fn joined(items: &[&[Glyph]]) -> Line {
    items.join(&Glyph { char: ',', line: 0, column: 0 })
}
