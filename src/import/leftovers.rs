//! Finds moves and rows among the words that are left once the board or the record has been taken
//! out.

use super::error::ReadErrorKind;
use super::lines::SEPARATORS;
use super::one_line;
use super::prose::speaks_of_the_past;
use super::record::{after_move_number, leading_move};
use super::squares::{self, Content, SIDES, SMALL_SIDE};
use super::text::{TAKEN, offset, span, words};
use crate::engine::rules::{Board, Mark};

/// How `solve` and `review` begin the lines that name moves which were not played.
const BEST_MOVE: &str = "Best move: ";
const TABLE_ROW: &str = "at ";
const REVIEWED_MOVE: &str = "\nMove ";
const COMMENT: &str = "  ";
/// What stands between a mark and its square, and what people call squares.
const LINKS: [&str; 6] = ["plays", "at", "on", "in", "the", "square"];
const PLACES: [&str; 8] =
    ["top", "bottom", "left", "right", "centre", "center", "middle", "corner"];

pub fn check(text: &str, board: &Board, has_record_and_board: bool) -> Result<(), ReadErrorKind> {
    let is_solved = text.contains(BEST_MOVE);
    let is_a_review = has_record_and_board && text.contains(REVIEWED_MOVE);
    let is_our_own = |line: &str| {
        line.starts_with(BEST_MOVE)
            || (is_solved && line.starts_with(TABLE_ROW))
            || (is_a_review && line.starts_with(COMMENT))
    };
    let last_taken = text[..text.rfind(TAKEN).unwrap_or(0)].matches('\n').count() + 1;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_our_own(line)) {
        let unplayed = without_moves_on(board, line);
        // A table may have numbers before the record in its row.
        let after_the_record = unplayed.rsplit(TAKEN).next().unwrap_or_default();
        let goes_on = number >= last_taken && describes_a_move(after_the_record);
        if goes_on || has_a_move(&unplayed) || has_part_of_a_move(after_the_record) {
            return Err(ReadErrorKind::FurtherMove(number, quoted(line)));
        }
        if mentions_a_row(line) || is_a_garbled_row(line) {
            return Err(ReadErrorKind::LeftOver(number, quoted(line)));
        }
    }
    Ok(())
}

fn quoted(line: &str) -> String {
    line.replace(TAKEN, "...").trim().into()
}

/// Returns `line` without the moves that stand on `board`, which it only speaks of.
fn without_moves_on(board: &Board, line: &str) -> String {
    let mut rest = line.to_owned();
    for start in words(line).filter(|word| is_a_mark(word)).map(|word| offset(line, word)) {
        if let Some((played, after)) = leading_move(&line[start..])
            && board.get(played.square()) == Some(played.mark())
        {
            let span = start..offset(line, after);
            rest.replace_range(span.clone(), &" ".repeat(span.len()));
        }
    }
    rest
}

/// Returns whether `line` has a move such as `7 at 0,0` or `7 at`.
pub fn has_a_move(line: &str) -> bool {
    let line = line.to_lowercase();
    let words: Vec<&str> = words(&line).collect();
    (0..words.len()).any(|start| match words[start..] {
        ["at", row, col, ..] => is_an_index(row) && is_an_index(col),
        [mark, "at"] => is_a_mark(mark),
        [mark, "at", row] => is_a_mark(mark) && is_an_index(row),
        _ => false,
    })
}

/// Returns whether `line` has part of a move, such as `0,0`, `row 0, column 0` or `3. 7`. Data is
/// full of such parts.
fn has_part_of_a_move(line: &str) -> bool {
    let line = &line.to_lowercase();
    let words: Vec<&str> = words(line).collect();
    let is_a_square = |pair: &[&str]| {
        let between = &line[span(line, pair[0]).end..offset(line, pair[1])];
        pair.iter().all(|word| is_an_index(word)) && between.trim() == ","
    };
    let numbered = after_move_number(line.trim_start()).and_then(|it| it.split_whitespace().next());
    let is_named =
        |run: &[&str]| run[0] == "row" && is_an_index(run[1]) && run[2].starts_with("col");
    words.windows(2).any(is_a_square)
        || words.windows(3).any(is_named)
        || numbered.is_some_and(is_a_mark)
}

/// Returns whether `line` describes a move, as in `X plays 9`, `7 on c3`, `O: 2 2` and `Enter row:
/// 2`. Above a board, that move led to the board.
fn describes_a_move(line: &str) -> bool {
    let lower = line.to_lowercase();
    let words: Vec<&str> = words(&lower).collect();
    let is_a_number = |word: &&str| word.len() == 1 && word.parse::<u8>().is_ok();
    let is_a_place = |word: &&str| {
        PLACES.contains(word) || matches!(word.as_bytes(), [b'a'..=b'd', b'0'..=b'4'])
    };
    let starts_a_move = |start: usize| {
        let rest = &words[start + 1..];
        let links = rest.iter().take_while(|word| LINKS.contains(word)).count();
        let names_a_square = |word: &&str| is_a_place(word) || (links > 0 && is_a_number(word));
        is_a_mark(words[start]) && rest.get(links).is_some_and(names_a_square)
    };
    let is_bare = matches!(words[..], ["x" | "o", _, ..]) && words[1..].iter().all(is_a_number);
    let answer = lower.rsplit(':').next().map(str::trim);
    let is_answered = words.contains(&"enter") && answer.as_ref().is_some_and(is_a_number);
    let has_a_move = (0..words.len()).any(starts_a_move);
    (has_a_move || is_answered || (is_bare && !line.contains('='))) && !speaks_of_the_past(line)
}

/// Returns whether `line` is three squares of which some were not UTF-8.
fn is_a_garbled_row(line: &str) -> bool {
    let squares = line.replace(' ', "").replace(SEPARATORS, "");
    let with_dots = squares.replace(char::REPLACEMENT_CHARACTER, ".");
    with_dots != squares
        && with_dots.len() == SMALL_SIDE
        && one_line::characters(&with_dots).is_some()
}

fn is_a_mark(word: &str) -> bool {
    word.len() <= 2 && word.parse::<Mark>().is_ok()
}

fn is_an_index(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'4'])
}

/// Returns whether `line` has a row among its words, as in `Before: X O .` or `it was XO..X.O..`.
fn mentions_a_row(line: &str) -> bool {
    let is_a_gap = |char: char| " :/()[]\"'".contains(char) || SEPARATORS.contains(&char);
    let words: Vec<&str> = line.split(is_a_gap).filter(|word| !word.is_empty()).collect();
    let is_a_row = |text: &str| {
        let squares = one_line::characters(text).filter(|squares| squares.len() == SMALL_SIDE);
        let has_letters = text.contains(['X', 'O', 'x', 'o']);
        let has_numbers = text.contains(|char: char| char.is_ascii_digit());
        squares.is_some() && text.contains(['.', '_']) && (has_letters || has_numbers)
    };
    let is_compact = |word: &&str| is_a_row(word) && !word.contains(|it: char| it.is_ascii_digit());
    words.windows(SMALL_SIDE).any(|run| is_a_row(&run.concat()))
        || words.iter().any(is_compact)
        || [1, SMALL_SIDE].iter().flat_map(|&count| words.windows(count)).any(is_a_compact_board)
        || SIDES.iter().flat_map(|side| words.windows(side * side)).any(is_a_spaced_board)
}

fn is_a_compact_board(words: &[&str]) -> bool {
    let run = words.concat();
    run.len() == SMALL_SIDE.pow(2) && one_line::characters(&run).is_some_and(is_a_game)
}

fn is_a_spaced_board(words: &[&str]) -> bool {
    one_line::in_pieces(words).is_some_and(is_a_game)
}

fn is_a_game(squares: Vec<Content>) -> bool {
    let board = squares::board(&squares, None);
    board.is_ok_and(|board| board.mark_count() > 0 && squares::is_legal(&board))
}
