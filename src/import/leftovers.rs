//! Checks the words that are left once the board or the record has been taken out.
//!
//! Words above a board are a title, and words after a finished game can change nothing. After an
//! unfinished game, any line with a digit, an X or an O may hold a move, unless it is known not to.

use super::error::ReadErrorKind;
use super::lines::SEPARATORS;
use super::squares::{self, SIDES, SMALL_SIDE};
use super::text::{TAKEN, words};
use super::{one_line, prose};
use crate::engine::rules::{Board, Position};

const ASKING: [&str; 8] = ["enter", "choose", "pick", "select", "type", "your", "where", "kies"];

pub fn check(text: &str, board: &Board) -> Result<(), ReadErrorKind> {
    let numbered = || (1..).zip(text.lines());
    let is_a_board = |line| mentions_a_board(line) || is_a_garbled_row(line);
    if let Some((number, line)) = numbered().find(|(_, line)| is_a_board(line)) {
        return Err(ReadErrorKind::LeftOver(number, line.into()));
    }
    if board.is_full() || board.has_winning_line() {
        return Ok(());
    }
    let due = Position::try_from(*board).ok().and_then(|position| position.turn());
    for (number, line) in numbered().skip_while(|(_, line)| !line.contains(TAKEN)) {
        let after = line.split_once(TAKEN).map_or(line, |(_, after)| after);
        match (prose::turn(after, board.mode()), due) {
            (Some(said), Some(due)) if said != due => {
                return Err(ReadErrorKind::WrongTurn(number, *board, due));
            }
            (Some(_), _) => {}
            _ if !has_a_digit_or_mark(after) || is_an_open_prompt(after) => {}
            _ if is_own_output(after, text, board) => {}
            _ => return Err(ReadErrorKind::FurtherMove(number, line.into())),
        }
    }
    Ok(())
}

pub fn has_a_digit_or_mark(text: &str) -> bool {
    text.contains(char::is_numeric) || words(text).any(prose::is_turn_letter)
}

/// Returns whether `line` is one sentence that asks, with no number but a range or a player's.
fn is_an_open_prompt(line: &str) -> bool {
    let is_a_number = |word: &&str| word.contains(char::is_numeric) && !word.contains('-');
    let numbers = line.split(' ').filter(is_a_number).count();
    let is_answered = numbers > line.matches("layer 1").chain(line.matches("layer 2")).count();
    let asks = words(line).any(|word| ASKING.contains(&word.to_lowercase().as_str()));
    asks && line.trim_end().ends_with([':', '?', '>']) && !is_answered && !line.contains(". ")
}

/// Returns whether `line` is one that `solve` or `review` prints under the `board` in `text`.
fn is_own_output(line: &str, text: &str, board: &Board) -> bool {
    let starts_with = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
    let step = line.strip_prefix("Move ").and_then(|it| it.split_once(':')?.0.parse().ok());
    let is_played = step.is_some_and(|step: usize| step <= board.mark_count());
    // A review has the record above its board.
    let is_a_review = || text.starts_with(TAKEN) && text.matches(TAKEN).count() > board.size();
    (starts_with(&["Best move: ", "place ", "at "]) && text.contains("\nBest move: "))
        || ((is_played || starts_with(&["  ", "There were "])) && is_a_review())
}

/// Returns whether `text` has a move in a record's notation, such as `7 at 0,0`.
pub fn has_a_move(text: &str) -> bool {
    let is_an_index = |word: &&str| matches!(word.as_bytes(), [b'0'..=b'4']);
    let words: Vec<&str> = words(text).collect();
    words.windows(3).any(|it| it[0].eq_ignore_ascii_case("at") && it[1..].iter().all(is_an_index))
}

/// Returns whether `line` is three squares of which some were not UTF-8.
fn is_a_garbled_row(line: &str) -> bool {
    let squares = line.replace(' ', "").replace(SEPARATORS, "");
    let with_dots = squares.replace(char::REPLACEMENT_CHARACTER, ".");
    with_dots != squares
        && with_dots.len() == SMALL_SIDE
        && one_line::characters(&with_dots).is_some()
}

/// Returns whether `line` has a game's board among its words, as in `it was XO..X.O..`.
fn mentions_a_board(line: &str) -> bool {
    let is_a_gap = |char: char| " :/()[]\"'".contains(char) || SEPARATORS.contains(&char);
    let words: Vec<&str> = line.split(is_a_gap).filter(|word| !word.is_empty()).collect();
    let runs = [1, SMALL_SIDE].into_iter().flat_map(|count| words.windows(count));
    let runs = runs.map(<[&str]>::concat).filter(|run| run.len() == SMALL_SIDE.pow(2));
    let compact = runs.filter_map(|run| one_line::characters(&run));
    let spaced = SIDES.iter().flat_map(|side| words.windows(side * side));
    let found = compact.chain(spaced.filter_map(one_line::in_pieces));
    let mut boards = found.filter_map(|squares| squares::board(&squares, None).ok());
    boards.any(|board| board.mark_count() > 0 && squares::is_legal(&board))
}
