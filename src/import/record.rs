//! Reads a record among other words, as chat and mail put it.
//!
//! This only decides where it starts and ends; the notation's strict reader does the rest.

use std::ops::Range;

use super::error::ReadErrorKind;
use super::prose::Claim;
use super::text::{self, offset, words};
use crate::engine::rules::{Mark, Mode, Move, Position, Record};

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
        return Err(ReadErrorKind::SeveralRecords(found.len()));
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
    let has_moves = rest.len() < body.len();
    let slip = slip(rest, has_moves);
    let span = start..offset(text, rest) + slip.len();
    let record = text[span.clone()].parse().map_err(ReadErrorKind::Record);
    Some(FoundRecord {
        span,
        record,
        has_start_or_move: has_moves || !slip.is_empty() || after_rows.is_some(),
    })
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

fn after_a_move(text: &str) -> Option<&str> {
    let entry = text.trim_start_matches(|char: char| char == ';' || char.is_whitespace());
    let entry = after_move_number(entry).unwrap_or(entry);
    let (_, rest) = leading_move(entry)?;
    Some(rest)
}

/// Returns the move that `text` starts with, and what follows it.
pub fn leading_move(text: &str) -> Option<(Move, &str)> {
    const LONGEST: usize = 40;
    let comma = text.bytes().take(LONGEST).position(|byte| byte == b',')?;
    let rest = text[comma + 1..].trim_start().trim_start_matches(|it: char| it.is_ascii_digit());
    let rests = [Some(rest), rest.trim_start().strip_prefix([')', ']'])];
    rests
        .into_iter()
        .flatten()
        .find_map(|rest| Some((text[..offset(text, rest)].parse().ok()?, rest)))
}

pub fn after_move_number(entry: &str) -> Option<&str> {
    let rest = entry.trim_start_matches(|char: char| char.is_ascii_digit());
    rest.strip_prefix(['.', ')']).filter(|_| rest.len() < entry.len())
}

/// Returns the rest of the line if it goes on where the moves end, so that the strict reader names
/// the slip.
fn slip(rest: &str, has_moves: bool) -> &str {
    let line = rest.split('\n').next().unwrap_or_default();
    let is_digit = |char: char| char.is_ascii_digit();
    let spoils_the_move = line.starts_with(char::is_alphanumeric)
        || line.strip_prefix(['.', ',']).is_some_and(|rest| rest.starts_with(is_digit));
    let starts_with_a_mark =
        |entry| words(entry).next().is_some_and(|it| it.parse::<Mark>().is_ok());
    let has_a_slip = match line.trim_start().strip_prefix(';') {
        Some(entry) => {
            (entry.contains(is_digit) || starts_with_a_mark(entry))
                && Claim::in_line(entry).is_none()
        }
        None if has_moves => spoils_the_move,
        None => starts_with_a_mark(line) && line.contains(',') && !line.starts_with('"'),
    };
    if has_a_slip { line } else { "" }
}
