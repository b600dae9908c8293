//! Finds records among other words, as chat and mail put them.
//!
//! This only decides where a record starts and ends; the notation's strict reader does the rest.
//! Whatever looks like one more move counts as part of the record, so that a slip is an error.

use numtac::{Mark, Mode, Move, NotationError, Position, Record};

use super::claim::Claim;
use super::{is_prose_letter, words};

const QUOTES: [char; 7] = ['"', '\'', '`', '”', '’', '»', '“'];
const LINE_ENDS: [char; 2] = ['\n', '\r'];
const JOINING_WORDS: [&str; 2] = ["and", "then"];
/// As in `7 at 0`, before the comma of a move.
const WORDS_OF_A_MOVE: usize = 3;

pub struct Found {
    pub record: Result<Record, NotationError>,
    /// Without either it may be only a title, such as `Classic:`.
    pub has_start_or_move: bool,
    /// No word stands before it.
    pub opens_the_text: bool,
}

/// A mode's name with a start, a colon or both.
struct Heading<'a> {
    offset: usize,
    position: &'a str,
    has_rows: bool,
    /// Where the moves begin, if it has a colon.
    body: Option<usize>,
}

pub fn find(text: &str) -> Vec<Found> {
    let text = unquoted(text);
    let headings: Vec<Heading> = words(&text).filter_map(|word| heading(&text, word)).collect();
    let ends = headings.iter().skip(1).map(|next| next.offset).chain([text.len()]);
    let read = |(heading, end): (&Heading, usize)| {
        let body = heading.body.map(|start| &text[start..end]);
        let record = match body {
            Some(body) => format!("{}:{}", heading.position, moves_in(body)).parse(),
            None => heading.position.parse::<Position>().map(Record::new),
        };
        Found {
            record,
            has_start_or_move: heading.has_rows || body.is_some_and(starts_like_a_move),
            opens_the_text: words(&text[..heading.offset]).next().is_none(),
        }
    };
    headings.iter().zip(ends).map(read).collect()
}

pub fn starts_with_a_move(text: &str) -> bool {
    after_a_move(text).is_some()
}

/// As in `7 at`.
pub fn has_mark_with_at(words: &[&str]) -> bool {
    words.windows(2).any(|pair| is_mark(pair[0]) && pair[1].eq_ignore_ascii_case("at"))
}

/// Without the marks that mail puts before each quoted line.
fn unquoted(text: &str) -> String {
    let lines = text.split_inclusive(LINE_ENDS);
    lines.map(|line| line.trim_start_matches(['>', ' '])).collect()
}

/// `word` is a slice of `text`.
fn heading<'a>(text: &'a str, word: &str) -> Option<Heading<'a>> {
    word.parse::<Mode>().ok()?;
    let offset = word.as_ptr().addr() - text.as_ptr().addr();
    let after_name = &text[offset + word.len()..];
    let after_rows = after_rows(after_name);
    let rest = after_rows.unwrap_or(after_name);
    let body = rest.trim_start().strip_prefix(':').map(|moves| text.len() - moves.len());
    let position = &text[offset..text.len() - rest.len()];
    let has_rows = after_rows.is_some();
    (has_rows || body.is_some()).then_some(Heading { offset, position, has_rows, body })
}

/// What follows ` from . 1 . / . . . / . . 4`.
fn after_rows(text: &str) -> Option<&str> {
    let (word, rows) = text.trim_start().split_at_checked("from".len())?;
    let is_in_a_row =
        |char: char| is_digit(char) || char.is_whitespace() || "XxOo./".contains(char);
    let after_run = rows.trim_start_matches(is_in_a_row);
    let run = before(rows, after_run);
    if !word.eq_ignore_ascii_case("from") || !run.contains('/') {
        return None;
    }
    if after_run.starts_with(':') {
        return Some(after_run);
    }
    Some(&rows[end_without_a_colon(run, after_run)?..])
}

/// Rows that no colon ends stop with the last row's line, and before the next word.
fn end_without_a_colon(run: &str, after_run: &str) -> Option<usize> {
    let last_row = run.rfind('/')?;
    match run[last_row..].find(LINE_ENDS) {
        Some(length) => Some(last_row + length),
        None if after_run.starts_with(char::is_alphabetic) => run.rfind(' '),
        None => Some(run.len()),
    }
}

/// Right or wrong.
fn starts_like_a_move(body: &str) -> bool {
    let first_line = body.split(LINE_ENDS).next().unwrap_or_default();
    starts_with_a_move(body) || looks_like_a_move(first_line)
}

/// `body` without the remark after its moves. With a slip it stays whole, and so fails to parse.
fn moves_in(body: &str) -> &str {
    let mut remark = body;
    while let Some(rest) = after_a_move(remark) {
        remark = rest;
    }
    let whole_moves = before(body, remark);
    let after_a_quote = remark.trim_start_matches(['.', ' ']).strip_prefix(QUOTES);
    let is_closed = after_a_quote.is_some_and(|rest| !starts_with_a_move(rest));
    let ends_here = is_closed || (!whole_moves.is_empty() && !has_a_slip(remark));
    if ends_here { whole_moves } else { body }
}

/// The part of `text` that comes before `rest`, which is its end.
fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}

fn after_a_move(text: &str) -> Option<&str> {
    let entry = text.trim_start_matches(|char: char| char == ';' || char.is_whitespace());
    let entry = after_move_number(entry).unwrap_or(entry);
    let (_, column) = entry.split_once(',')?;
    let rest = column.trim_start().trim_start_matches(is_digit);
    let rests = [Some(rest), rest.trim_start().strip_prefix([')', ']'])];
    rests.into_iter().flatten().find(|rest| before(entry, rest).parse::<Move>().is_ok())
}

fn after_move_number(entry: &str) -> Option<&str> {
    let rest = entry.trim_start_matches(is_digit);
    rest.strip_prefix(['.', ')']).filter(|_| rest.len() < entry.len())
}

/// Whether the words after the last whole move, up to the end of their paragraph, go on with moves.
fn has_a_slip(remark: &str) -> bool {
    let spoils_the_last_move = remark.starts_with(char::is_alphanumeric)
        || remark.strip_prefix(['.', ',']).is_some_and(|rest| rest.starts_with(is_digit));
    let line_ends = if remark.contains('\n') { '\n' } else { '\r' };
    let lines = remark.trim_start().split(line_ends);
    let paragraph: Vec<&str> = lines.take_while(|line| !line.trim().is_empty()).collect();
    spoils_the_last_move
        || paragraph.iter().copied().any(line_has_a_slip)
        || has_bare_moves(&paragraph)
}

/// As in `8 1 2`. One row of a board may look like that, but not all of them.
fn has_bare_moves(lines: &[&str]) -> bool {
    let triples: Vec<[&str; 3]> = lines.iter().copied().filter_map(bare_triple).collect();
    let is_a_move =
        |[mark, row, col]: &[&str; 3]| format!("{mark} at {row},{col}").parse::<Move>().is_ok();
    !triples.is_empty() && triples.iter().all(is_a_move)
}

/// The three parts of a line that has just those, and no prose.
fn bare_triple(line: &str) -> Option<[&str; 3]> {
    if line.contains(is_prose_letter) {
        return None;
    }
    line.split_whitespace().collect::<Vec<_>>().try_into().ok()
}

/// A semicolon or a move number announces a move, so that less is needed to take it for one.
fn line_has_a_slip(line: &str) -> bool {
    line.split(';').enumerate().any(|(index, entry)| {
        let numbered = after_move_number(entry.trim_start());
        let entry = numbered.unwrap_or(entry);
        let is_announced = index > 0 || numbered.is_some();
        let after_speaker = entry.rsplit_once(':').map(|(_, said)| said);
        looks_like_a_move(entry)
            || after_speaker.is_some_and(starts_with_a_move)
            || (is_announced && has_part_of_a_move(entry))
    })
}

/// It has a square or a mark with `at` among its first words.
fn looks_like_a_move(entry: &str) -> bool {
    let has_square = entry.split_once(',').is_some_and(|(row, column)| {
        words(row).count() <= WORDS_OF_A_MOVE
            && row.trim_end().ends_with(is_digit)
            && words(column).next().is_some_and(|word| word.len() == 1 && word.contains(is_digit))
    });
    let own_words = words(entry).skip_while(|word| JOINING_WORDS.contains(word));
    let opening: Vec<&str> = own_words.take(WORDS_OF_A_MOVE).collect();
    has_square || has_mark_with_at(&opening)
}

fn has_part_of_a_move(entry: &str) -> bool {
    let has_part = entry.contains(is_digit) || words(entry).next().is_some_and(is_mark);
    has_part && Claim::in_line(entry).is_none()
}

fn is_mark(word: &str) -> bool {
    word.parse::<Mark>().is_ok()
}

fn is_digit(char: char) -> bool {
    char.is_ascii_digit()
}
