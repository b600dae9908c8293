//! Reads a board that is drawn or typed among other lines.

use super::doubts::{Candidate, as_a_game};
use super::error::ReadErrorKind;
use super::lines::{self, LineKind, SEPARATORS};
use super::readings::{self, Cut, Evidence, Reading};
use super::rows::{Page, RowChoice};
use super::squares::{self, Content, LARGE_SIDE, SIDES, SMALL_SIDE};
use super::{columns, one_line, text};
use crate::engine::rules::{Board, Mode};
use crate::import::prose;

/// Takes the board out of `text`.
pub fn take(text: &mut String, mode: Option<Mode>) -> Result<Board, ReadErrorKind> {
    let mut page = Page::new(text);
    if is_exact(&page) {
        page.lines.truncate(SMALL_SIDE);
    }
    if is_list_of_moves(&page) {
        return Err(ReadErrorKind::ListOfMoves);
    }
    let ReadingSearch { readings, obstacles } = ReadingSearch::of(&page, mode);
    let Some(chosen) = readings::choose(readings, mode) else {
        let firmest = obstacles.into_iter().rev().max_by_key(|&(evidence, _)| evidence);
        return Err(cause(&page, firmest.map(|(_, fault)| fault)));
    };
    let Reading { board, used, .. } = chosen?;
    let taken = text.lines().enumerate().filter(|(at, _)| used.contains(at));
    let spans: Vec<_> = taken.map(|(_, line)| text::span(text, line)).collect();
    text::take_out(text, spans);
    Ok(board)
}

/// Returns whether the page is in the exact format: three lines of X, O and spaces, trimmed or not,
/// with at most empty lines below.
fn is_exact(page: &Page) -> bool {
    let Some((rows, below)) = page.lines.split_at_checked(SMALL_SIDE) else { return false };
    let is_a_row = |row: &str| row.len() <= SMALL_SIDE && row.chars().all(|it| "XO ".contains(it));
    rows.iter().all(|row| is_a_row(&row.text))
        && !rows[0].text.is_empty()
        && below.iter().all(|line| line.text.is_empty())
}

fn is_list_of_moves(page: &Page) -> bool {
    let mut entries: Vec<&str> =
        page.of_kind(LineKind::Marked).map(|at| page.text(at).trim()).collect();
    if let [line] = entries[..] {
        let on_one_line: Vec<&str> =
            line.split([' ', ';']).filter(|entry| !ink(entry).is_empty()).collect();
        if on_one_line.len() > 1 {
            entries = on_one_line;
        }
    } else if entries.first().is_some_and(|first| ink(first) == (entries.len() - 1).to_string()) {
        entries.remove(0);
    }
    are_rows_and_columns(&entries) || are_marks_and_squares(&entries) || are_whole_moves(&entries)
}

fn ink(entry: &str) -> String {
    entry.replace([' ', '\t', ',', ':', '(', ')', '[', ']'], "")
}

fn is_a_pair(entry: &str) -> bool {
    let has_one_gap = entry.trim_end_matches(',').matches(SEPARATORS).count() <= 1;
    let signs = ink(entry);
    signs.len() == 2 && !entry.contains(&signs) && has_one_gap
}

/// Returns whether the entries are moves, each a row and a column. As a board, `0 1` would have two
/// signs for an empty square, and `1 2` over `2 1` two of a number.
fn are_rows_and_columns(entries: &[&str]) -> bool {
    let digits: String = entries.iter().copied().map(ink).collect();
    let are_indices = digits.chars().all(|digit| ('0'..='4').contains(&digit));
    let is_repeated = ('1'..='4').any(|digit| digits.matches(digit).count() > 1);
    are_indices && entries.iter().copied().all(is_a_pair) && (digits.contains('0') || is_repeated)
}

/// Returns whether the entries are moves such as `X 5` or `1: X`.
fn are_marks_and_squares(entries: &[&str]) -> bool {
    let has_both = |entry: &str| {
        entry.contains(['X', 'O']) && entry.contains(|char| ('1'..='9').contains(&char))
    };
    entries.len() > 1 && entries.iter().all(|entry| is_a_pair(entry) && has_both(entry))
}

/// Returns whether there are more entries than a board has rows, and each is a move of one game.
fn are_whole_moves(entries: &[&str]) -> bool {
    let pieces: Vec<Vec<&str>> = entries.iter().map(|entry| lines::pieces(entry)).collect();
    let numbers: Result<Vec<Content>, _> = pieces.concat().into_iter().map(Content::of).collect();
    let are_threes = pieces.len() > SMALL_SIDE && pieces.iter().all(|it| it.len() == SMALL_SIDE);
    are_threes && numbers.is_ok_and(|numbers| as_a_game(&numbers).is_some())
}

/// The readings that have been found, and the obstacle that alone has stood in the way of others.
#[derive(Default)]
struct ReadingSearch {
    readings: Vec<Reading>,
    obstacles: Vec<(Evidence, ReadErrorKind)>,
}

impl ReadingSearch {
    fn of(page: &Page, mode: Option<Mode>) -> Self {
        let mut search = Self::default();
        for side in SIDES {
            for choice in page.choices(side, side).into_iter().chain(page.choices(1, side)) {
                for cut in cuts(page, &choice, side) {
                    search.add(page, &choice, cut, mode);
                }
            }
        }
        search
    }

    fn add(&mut self, page: &Page, choice: &RowChoice, cut: Cut, mode: Option<Mode>) {
        let evidence = if choice.has_filler { Evidence::Inferred } else { cut.evidence };
        let read = if choice.rows.len() == 1 { one_line::board } else { squares::board };
        let reading = cut.squares.and_then(|squares| {
            let board = read(&squares, mode)?;
            let doubt = Candidate { page, choice, squares: &squares, board, evidence }.doubt(mode);
            Ok(Reading { board, evidence, doubt, used: choice.used.clone() })
        });
        match (reading, choice.left_over) {
            (Ok(reading), None) => self.readings.push(reading),
            (Ok(_), Some(at)) if evidence > Evidence::Inferred => {
                self.obstacles.push((evidence, page.left_over(at)));
            }
            (Err(fault), None) => self.obstacles.push((evidence, fault)),
            (_, Some(_)) => {}
        }
    }
}

fn cuts(page: &Page, choice: &RowChoice, side: usize) -> Vec<Cut> {
    let rows: Vec<String> = choice.rows.iter().map(|&at| page.text(at).into()).collect();
    match &rows[..] {
        // With no ink at all, they are a board only if there is nothing else.
        _ if rows.concat().trim().is_empty() && page.lines.len() > rows.len() => Vec::new(),
        [line] => cut_of_one_line(line, side).into_iter().collect(),
        _ => columns::cuts(&rows, choice.header.as_deref()),
    }
}

fn cut_of_one_line(line: &str, side: usize) -> Option<Cut> {
    let squares = one_line::squares(line).filter(|squares| squares.len() == side * side)?;
    // With only spaces for its empty squares, it could as well be one wide row.
    let is_spaced =
        squares.contains(&Content::Blank) && !line.contains(SEPARATORS) && !line.contains('/');
    let evidence = if is_spaced { Evidence::Inferred } else { Evidence::Written };
    (!is_spaced || line.contains(['X', 'x'])).then_some(Cut { squares: Ok(squares), evidence })
}

/// Returns why a page has no reading, if nothing in particular has stood in the way.
fn cause(page: &Page, obstacle: Option<ReadErrorKind>) -> ReadErrorKind {
    let is_a_row =
        |&at: &usize| page.kind(at) == LineKind::Marked || page.kind(at).could_be_an_empty_row();
    let rows: Vec<usize> = (0..page.lines.len()).filter(is_a_row).collect();
    let stray = || page.of_kind(LineKind::Doubtful).find_map(|at| page.stray(at));
    let mut lengths = rows.iter().map(|&at| (at, lines::pieces(page.text(at)).len()));
    let shape = match (rows.len(), lengths.find(|&(_, length)| length != rows.len())) {
        (0, _) => ReadErrorKind::NoBoard,
        (1, Some((_, length))) if length > LARGE_SIDE => ReadErrorKind::LineLength(length),
        (count @ (3 | 4), Some((at, length))) => ReadErrorKind::RowLength(at + 1, length, count),
        (count, _) => ReadErrorKind::RowCount(count),
    };
    several_boards(page, &rows)
        .map(ReadErrorKind::SeveralBoards)
        .or(obstacle)
        .or_else(stray)
        .unwrap_or(shape)
}

/// Returns the line on which each board starts if there are several, on a line each or one under
/// another.
fn several_boards(page: &Page, rows: &[usize]) -> Option<Vec<usize>> {
    let is_a_row =
        |&at: &usize| !lines::is_count(page.text(at)) && !prose::is_turn_letter(page.text(at));
    let rows: Vec<usize> = rows.iter().copied().filter(is_a_row).collect();
    let stacked = |side| {
        let is_a_board = |rows: &[usize]| {
            let rows: Vec<String> = rows.iter().map(|&at| page.text(at).into()).collect();
            rows.len() == side && columns::cuts(&rows, None).iter().any(|cut| cut.squares.is_ok())
        };
        rows.chunks(side).all(is_a_board).then(|| rows.iter().copied().step_by(side).collect())
    };
    let is_whole = |&at: &usize| {
        let has_ink = !matches!(page.kind(at), LineKind::Rule | LineKind::Blank);
        has_ink && one_line::as_the_whole_text(page.text(at), None).is_some()
    };
    let on_lines: Vec<usize> = (0..page.lines.len()).filter(is_whole).collect();
    let mut ways = [on_lines].into_iter().chain(SIDES.into_iter().filter_map(stacked));
    Some(ways.find(|starts| starts.len() > 1)?.iter().map(|at| at + 1).collect())
}
