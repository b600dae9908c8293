//! Reads a record among other words, as chat and mail put it.
//!
//! This only decides where it starts and ends; the notation's strict reader does the rest.

use std::ops::Range;

use super::error::ReadErrorKind;

use super::text::{self, offset, words};
use crate::engine::rules::{Mode, Move, Position, Record};

/// A mode's name with a start, a colon or both, and the moves after that.
struct FoundRecord {
    span: Range<usize>,
    record: Result<Record, ReadErrorKind>,
    /// Whether it has a start or a move. Without either it may be only a title, such as `Classic:`.
    has_start_or_move: bool,
}

/// Takes the record out of `text`, if it has one. It may be repeated.
pub fn take(text: &mut String) -> Result<Option<Record>, ReadErrorKind> {
    let mut found: Vec<FoundRecord> =
        find(text).into_iter().filter(|it| it.has_start_or_move).collect();
    text::take_out(text, found.iter().map(|found| found.span.clone()));
    found.dedup_by(|one, other| matches!((&one.record, &other.record), (Ok(a), Ok(b)) if a == b));
    if found.len() > 1 {
        return Err(ReadErrorKind::Several(found.len(), "records"));
    }
    found.pop().map(|found| found.record).transpose()
}

/// Returns a game that has not begun: a mode's name alone, or with a colon.
pub fn without_moves(text: &str) -> Option<Result<Record, ReadErrorKind>> {
    match (text.parse(), <[FoundRecord; 1]>::try_from(find(text))) {
        (Ok(mode), _) => Some(Ok(Record::new(Position::new(mode)))),
        (_, Ok([title])) => {
            let rest_of_line = text[title.span.end..].lines().next().unwrap_or_default();
            let is_bare = rest_of_line.starts_with('"') || words(rest_of_line).next().is_none();
            Some(if is_bare { title.record } else { text.parse().map_err(ReadErrorKind::Record) })
        }
        _ => None,
    }
}

fn find(text: &str) -> Vec<FoundRecord> {
    let names =
        words(text).filter(|word| word.len() >= "classic".len() && word.parse::<Mode>().is_ok());
    let starts: Vec<usize> = names.map(|name| offset(text, name)).collect();
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    starts.iter().zip(ends).filter_map(|(&start, end)| read(&text[..end], start)).collect()
}

/// Reads the record whose mode's name stands at `start`.
fn read(text: &str, start: usize) -> Option<FoundRecord> {
    let after_name = text[start..].trim_start_matches(char::is_alphanumeric);
    let after_rows = after_rows(after_name);
    let after_start = after_rows.unwrap_or(after_name);
    let Some(body) = after_start.trim_start().strip_prefix(':') else {
        let span = start..offset(text, after_rows?);
        let record = text[span.clone()].parse().map(Record::new).map_err(ReadErrorKind::Record);
        return Some(FoundRecord { span, record, has_start_or_move: true });
    };
    let mut rest = body;
    while let Some(after) = after_a_move(rest) {
        rest = after;
    }
    let span = start..offset(text, rest);
    let record = text[span.clone()].parse().map_err(ReadErrorKind::Record);
    let has_start_or_move = rest.len() < body.len() || after_rows.is_some();
    Some(FoundRecord { span, record, has_start_or_move })
}

/// Returns what follows ` from . 1 . / . . . / . . 4`.
fn after_rows(text: &str) -> Option<&str> {
    let (word, rows) = text.trim_start().split_at_checked("from".len())?;
    let is_in_a_row = |it: char| it.is_ascii_digit() || it.is_whitespace() || "XxOo./".contains(it);
    let after_run = rows.trim_start_matches(is_in_a_row);
    let run = &rows[..offset(rows, after_run)];
    let last_row = run.rfind('/').filter(|_| word.eq_ignore_ascii_case("from"))?;
    // Rows that no colon ends stop with the last row's line, and before the next word.
    let end = match run[last_row..].find('\n') {
        _ if after_run.starts_with(':') => run.len(),
        Some(length) => last_row + length,
        None if after_run.starts_with(char::is_alphabetic) => run.rfind(' ')?,
        None => run.len(),
    };
    Some(&rows[end..])
}

/// Returns what follows the move that `text` starts with, which may be numbered as in `1.` or `1)`.
fn after_a_move(text: &str) -> Option<&str> {
    const LONGEST: usize = 40;
    let is_digit = |char: char| char.is_ascii_digit();
    let entry = text.trim_start_matches(|char: char| char == ';' || char.is_whitespace());
    let unnumbered = entry.trim_start_matches(is_digit).strip_prefix(['.', ')']);
    let entry = unnumbered.filter(|_| entry.starts_with(is_digit)).unwrap_or(entry);
    let comma = entry.bytes().take(LONGEST).position(|byte| byte == b',')?;
    let rest = entry[comma + 1..].trim_start().trim_start_matches(is_digit);
    let rests = [Some(rest), rest.trim_start().strip_prefix([')', ']'])];
    rests.into_iter().flatten().find(|rest| entry[..offset(entry, rest)].parse::<Move>().is_ok())
}
