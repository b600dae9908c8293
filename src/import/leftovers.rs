//! Play that stands among the words, once the board or the record has been taken out.

use super::error::Fault;
use super::lines::SEPARATORS;
use super::one_line;
use super::record::{after_move_number, leading_move};
use super::squares::{self, Content, SIDES};
use super::text::{TAKEN, offset, span, words};
use crate::engine::rules::{Board, Mark};

/// How `solve` and `review` begin the lines that name moves which were not played.
const BEST_MOVE: &str = "Best move: ";
const TABLE_ROW: &str = "at ";
const REVIEWED_MOVE: &str = "\nMove ";
const COMMENT: &str = "  ";

/// A review shows `both` a record and its board.
pub fn check(text: &str, board: &Board, both: bool) -> Result<(), Fault> {
    let is_solved = text.contains(BEST_MOVE);
    let is_a_review = both && text.contains(REVIEWED_MOVE);
    let is_our_own = |line: &str| {
        line.starts_with(BEST_MOVE)
            || (is_solved && line.starts_with(TABLE_ROW))
            || (is_a_review && line.starts_with(COMMENT))
    };
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_our_own(line)) {
        let unplayed = without_moves_on(board, line);
        // A table may have numbers before the record in its row.
        let after_the_record = unplayed.rsplit(TAKEN).next().unwrap_or_default();
        if has_a_move(&unplayed) || has_part_of_a_move(after_the_record) {
            return Err(Fault::FurtherMove(number, quoted(line)));
        }
        if has_a_row(line) {
            return Err(Fault::LeftOver(number, quoted(line)));
        }
    }
    Ok(())
}

fn quoted(line: &str) -> String {
    line.replace(TAKEN, "...").trim().into()
}

/// A move that stands on the board is only spoken of.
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

/// As in `7 at 0,0` and `7 at`.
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

/// As in `0,0`, `row 0, column 0` and `3. 7`. Data is full of such parts.
fn has_part_of_a_move(line: &str) -> bool {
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

fn is_a_mark(word: &str) -> bool {
    word.len() <= 2 && word.parse::<Mark>().is_ok()
}

fn is_an_index(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'4'])
}

/// As in `Before: X O .` or `it was XO..X.O..`.
fn has_a_row(line: &str) -> bool {
    let is_a_gap = |char: char| " :/()[]\"'".contains(char) || SEPARATORS.contains(&char);
    let words: Vec<&str> = line.split(is_a_gap).filter(|word| !word.is_empty()).collect();
    let is_a_row = |text: &str| {
        let squares = one_line::characters(text).filter(|squares| squares.len() == SIDES[0]);
        let has_letters = text.contains(['X', 'O', 'x', 'o']);
        let has_numbers = text.contains(|char: char| char.is_ascii_digit());
        squares.is_some() && text.contains(['.', '_']) && (has_letters || has_numbers)
    };
    let is_compact = |word: &&str| is_a_row(word) && !word.contains(|it: char| it.is_ascii_digit());
    words.windows(SIDES[0]).any(|run| is_a_row(&run.concat()))
        || words.iter().any(is_compact)
        || [1, SIDES[0], SIDES[0].pow(2)].iter().any(|&count| words.windows(count).any(is_a_board))
}

fn is_a_board(words: &[&str]) -> bool {
    let is_a_game = |squares: Vec<Content>| {
        let board = squares::board(&squares, None);
        board.is_ok_and(|board| board.marks().count() > 0 && squares::is_legal(&board))
    };
    let run = words.concat();
    run.len() == SIDES[0].pow(2) && one_line::characters(&run).is_some_and(is_a_game)
}
