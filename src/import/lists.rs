//! Reads boards from lists and JSON, as programs print them.

use std::iter;
use std::ops::Range;

use super::doubts::could_be_moves;
use super::error::ReadErrorKind;
use super::readings::in_mode;
use super::squares::{self, Content, SIDES, side_of};
use super::{leftovers, one_line, text};
use crate::engine::rules::{Board, Mode};

/// The names of a board among other fields. Of several, the earliest here counts.
const BOARD_KEYS: [&str; 9] =
    ["grid", "board", "cells", "squares", "rows", "field", "state", "position", "matrix"];

/// What stands between two brackets.
struct Group<'a> {
    /// Its place in the text, with the brackets.
    span: Range<usize>,
    shape: Shape<'a>,
}

/// What a [`Group`] holds.
enum Shape<'a> {
    /// It has no list in it.
    Items(Vec<&'a str>),
    /// It has nothing but such lists in it.
    Table(Vec<Vec<&'a str>>),
    Other,
}

/// A list with the shape of a board, or of moves.
struct FoundList<'a> {
    start: usize,
    /// The word before it.
    name: &'a str,
    board: Result<Board, ReadErrorKind>,
    is_a_table: bool,
}

/// Takes all data out of `text`, and returns the boards in it.
pub fn take(text: &mut String, mode: Option<Mode>) -> Result<Vec<Board>, ReadErrorKind> {
    let mut boards = Vec::new();
    let mut spans = Vec::new();
    for (span, found) in outermost_groups(text, mode) {
        let data = &text[span.clone()];
        let is_an_object = data.contains('{') && data.contains(':');
        let own = if is_an_object { among_fields(found, data, mode) } else { found };
        // The other fields of an object with a board or a record are not play.
        let holds_the_record = is_an_object && data.contains(text::TAKEN);
        if own.is_empty() && !holds_the_record {
            continue;
        }
        // What has a move in words stays, to be refused for that.
        if !leftovers::has_a_move(data) {
            spans.push(span);
        }
        for found in own {
            boards.push(in_mode(found.board?, mode));
        }
    }
    text::take_out(text, spans);
    Ok(boards)
}

/// Returns the span of each outermost pair of brackets, with the lists found in it.
fn outermost_groups(text: &str, mode: Option<Mode>) -> Vec<(Range<usize>, Vec<FoundList<'_>>)> {
    let mut outermost = Vec::new();
    let mut found = Vec::new();
    let mut open: Vec<(usize, Vec<Group>)> = Vec::new();
    for (at, bracket) in text.match_indices(['[', '(', '{', ']', ')', '}']) {
        if "[({".contains(bracket) {
            open.push((at, Vec::new()));
        } else if let Some((start, children)) = open.pop() {
            let group = group(text, start..at + 1, children);
            found.extend(board_or_moves(text, &group, mode));
            match open.last_mut() {
                Some((_, siblings)) => siblings.push(group),
                None => outermost.push((group.span, std::mem::take(&mut found))),
            }
        }
    }
    // A bracket that is never closed, as in a sad face, hides nothing.
    let inside: Vec<Group> = open.into_iter().flat_map(|(_, closed)| closed).collect();
    let mut found = found.into_iter().peekable();
    for Group { span, .. } in inside {
        let own = iter::from_fn(|| found.next_if(|found| span.contains(&found.start))).collect();
        outermost.push((span, own));
    }
    outermost
}

fn group<'a>(text: &'a str, span: Range<usize>, children: Vec<Group<'a>>) -> Group<'a> {
    let inside = span.start + 1..span.end - 1;
    if children.is_empty() {
        return Group { span, shape: Shape::Items(items(&text[inside])) };
    }
    let starts = [inside.start].into_iter().chain(children.iter().map(|child| child.span.end));
    let ends = children.iter().map(|child| child.span.start).chain([inside.end]);
    let is_bare = starts.zip(ends).all(|(start, end)| text::words(&text[start..end]).count() == 0);
    let row = |child: Group<'a>| if let Shape::Items(row) = child.shape { Some(row) } else { None };
    let rows: Option<Vec<_>> = children.into_iter().map(row).collect();
    Group { span, shape: rows.filter(|_| is_bare).map_or(Shape::Other, Shape::Table) }
}

/// Splits `list` at its commas, or else at its spaces.
fn items(list: &str) -> Vec<&str> {
    if !list.contains(',') {
        return quoted_or_words(list);
    }
    let mut items: Vec<&str> = list.split(',').map(str::trim_ascii).collect();
    // Where the others are quoted or on lines of their own, nothing after the last comma is no item.
    if list.contains(['"', '\'', '\n']) {
        items.pop_if(|last| last.is_empty());
    }
    items
}

fn quoted_or_words(list: &str) -> Vec<&str> {
    let pieces = list.split(['"', '\'']).enumerate();
    let is_quoted = |index: usize| index % 2 == 1;
    let items = pieces.map(|(index, piece)| {
        if is_quoted(index) { vec![piece] } else { piece.split_ascii_whitespace().collect() }
    });
    items.flatten().collect()
}

fn board_or_moves<'a>(text: &'a str, group: &Group, mode: Option<Mode>) -> Option<FoundList<'a>> {
    let before = &text[..group.span.start];
    let name = last_word(before);
    let board = match &group.shape {
        Shape::Items(items) => one_line::board(&flat(items)?, mode),
        Shape::Table(rows) if rows.len() > 1 && rows.iter().all(|row| is_a_square(row)) => {
            Err(ReadErrorKind::ListOfMoves)
        }
        Shape::Table(rows) => {
            let has_tuples = text[group.span.start + 1..].trim_start().starts_with('(');
            table(rows, has_tuples, mode)?
        }
        Shape::Other => return None,
    };
    let board = if text::names_moves(name) { Err(ReadErrorKind::ListOfMoves) } else { board };
    Some(FoundList {
        start: group.span.start,
        name,
        board,
        is_a_table: matches!(group.shape, Shape::Table(_)),
    })
}

/// Returns the word near the end of `text`. It has to be near, or many lists after one long gap
/// would each search all of it.
fn last_word(text: &str) -> &str {
    const NEAR: usize = 40;
    let start = text.char_indices().rev().take(NEAR).last().map_or(0, |(at, _)| at);
    let line = text[start..].rsplit('\n').next().unwrap_or_default();
    line.split(|char: char| !char.is_alphabetic()).rfind(|word| !word.is_empty()).unwrap_or("")
}

/// Reads a list of all squares, or of a text for each row.
fn flat(items: &[&str]) -> Option<Vec<Content>> {
    if side_of(items.len()).is_some() {
        return one_line::in_pieces(items);
    }
    let side = SIDES.into_iter().find(|&side| side == items.len())?;
    let row = |item: &&str| {
        let text = item.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
        (text.len() == side).then(|| one_line::characters(text))?
    };
    Some(items.iter().map(row).collect::<Option<Vec<_>>>()?.concat())
}

/// Reads a list of rows, or returns `None` unless it has the size of a board. A list of lists is
/// the exercise's form, and never moves.
fn table(
    rows: &[Vec<&str>],
    has_tuples: bool,
    mode: Option<Mode>,
) -> Option<Result<Board, ReadErrorKind>> {
    if !SIDES.contains(&rows.len()) || rows.iter().any(|row| row.len() != rows.len()) {
        return None;
    }
    let read = || {
        let squares: Vec<Content> =
            rows.iter().flatten().map(|item| Content::of(item)).collect::<Result<_, _>>()?;
        let board = squares::board(&squares, mode)?;
        has_tuples.then(|| could_be_moves(&squares, board)).flatten().map_or(Ok(board), Err)
    };
    Some(read())
}

/// Returns whether `items` are a row and a column.
fn is_a_square(items: &[&str]) -> bool {
    items.len() == 2 && items.iter().all(|item| item.parse::<u8>().is_ok())
}

/// Returns the lists that count among named fields. Where one field is called a board, the others
/// are only looked at for a second grid.
fn among_fields<'a>(
    mut found: Vec<FoundList<'a>>,
    data: &str,
    mode: Option<Mode>,
) -> Vec<FoundList<'a>> {
    found.extend(BOARD_KEYS.iter().flat_map(|key| in_strings(data, key, mode)));
    let rank = |found: &FoundList| {
        BOARD_KEYS.iter().position(|key| found.name.to_lowercase().ends_with(key))
    };
    let best = found.iter().filter_map(rank).min();
    let is_a_grid = |found: &FoundList| found.board.is_ok() && (found.is_a_table || best.is_none());
    found.retain(|found| (best.is_some() && rank(found) == best) || is_a_grid(found));
    found
}

/// Returns the values of fields such as `"board": "X.O/.X./..."`.
fn in_strings(data: &str, key: &'static str, mode: Option<Mode>) -> Vec<FoundList<'static>> {
    let pieces: Vec<&str> = data.split(['"', '\'']).collect();
    let fields = pieces.windows(3).filter(|it| it[0].ends_with(key) && it[1].trim() == ":");
    let found = |field: &[&str]| {
        let squares = one_line::squares(&field[2].replace("\\n", "/").replace('\\', ""))?;
        let board = one_line::board(&squares, mode);
        Some(FoundList { start: 0, name: key, board, is_a_table: false })
    };
    fields.filter_map(found).collect()
}
