//! Why a text has no reading at all.

use super::columns::spelled_squares;
use super::error::Fault;
use super::glyph::{self, Glyph, Line, SEPARATORS, SIDES};
use super::roles::{self, Kind};
use super::rows::Page;

/// `without_role` is a line that alone stands in the way of a reading. `is_board` tells whether some
/// lines are one on their own.
pub fn cause(
    page: &Page,
    without_role: Option<&Line>,
    is_board: impl Fn(&[Line]) -> bool,
) -> Fault {
    let is_row = |(line, kind): &(&Line, &Kind)| {
        matches!(kind, Kind::Marked | Kind::RuleOrRow | Kind::Filler) && !line.is_empty()
    };
    let mut rows: Vec<Line> =
        page.lines.iter().zip(&page.kinds).filter(is_row).map(|(line, _)| line.clone()).collect();
    if let Some(boards) = several_boards(&rows, is_board) {
        return Fault::SeveralBoards(boards);
    }
    if let Some(stray) = page
        .lines_of(Kind::Doubtful)
        .find_map(|line| roles::stray(line))
        .filter(|_| without_role.is_none())
    {
        return Fault::Stray(stray);
    }
    if let Some(line) = without_role {
        return Fault::NoRole { line: line[0].line, text: glyph::quote(glyph::trim(line)) };
    }
    if rows.len() > SIDES[0] && SIDES.iter().any(|&side| roles::header(&rows[0], side).is_some()) {
        rows.remove(0);
    }
    let dots_help =
        !rows.iter().flatten().any(|glyph| glyph.is_empty_sign() || glyph.is_separator());
    let odd_one =
        rows.iter().map(|row| (row, squares_in(row))).find(|&(_, found)| found != rows.len());
    match (rows.len(), odd_one) {
        (0, _) => Fault::NoBoard,
        (count, Some((row, found))) if SIDES.contains(&count) => Fault::RowLength {
            line: row[0].line.max(1),
            found,
            rows: count,
            dots_help: dots_help && found < count,
        },
        (count, _) => Fault::RowCount { rows: count, dots_help: dots_help && count < SIDES[0] },
    }
}

/// Whether each line of board characters is a row and a column, perhaps after their count. As a
/// board, `0 1` would have two signs for an empty square, and `1 2` over `2 1` two of a number.
pub fn is_list_of_moves(page: &Page) -> bool {
    let ink = |line: &Line| glyph::text(line).replace([' ', '\t', ',', '(', ')'], "");
    let mut lines: Vec<&Line> = page.lines_of(Kind::Marked).collect();
    if lines.len() > 1 && ink(lines[0]) == (lines.len() - 1).to_string() {
        lines.remove(0);
    }
    let is_square = |line: &&Line| {
        let has_one_gap = line.iter().filter(|glyph| glyph.is_separator()).count() <= 1;
        has_one_gap && matches!(ink(line).as_bytes(), [b'0'..=b'4', b'0'..=b'4'])
    };
    let digits: String = lines.iter().copied().map(ink).collect();
    let is_repeated = ('1'..='4').any(|digit| digits.matches(digit).count() > 1);
    let is_apart = lines.iter().all(|line| glyph::trim(line).len() > 2);
    lines.iter().all(is_square) && (digits.contains('0') || (is_repeated && is_apart))
}

/// On a line each, or one under another, perhaps after their count.
fn several_boards(rows: &[Line], is_board: impl Fn(&[Line]) -> bool) -> Option<usize> {
    let rows: Vec<Line> = rows
        .iter()
        .filter(|row| !roles::is_count(row) && !roles::is_turn_letter(row))
        .cloned()
        .collect();
    let count_of = |height: usize| rows.chunks(height).filter(|lines| is_board(lines)).count();
    let is_whole = |&height: &usize| {
        rows.len().is_multiple_of(height) && 2 * count_of(height) > rows.len() / height
    };
    [1].into_iter()
        .chain(SIDES)
        .find(is_whole)
        .map(|height| rows.len() / height)
        .filter(|&boards| boards > 1)
}

fn squares_in(row: &[Glyph]) -> usize {
    let row = match glyph::trim(row) {
        [left, inside @ .., right] if left.is_one_of("|[(") && right.is_one_of("|])") => inside,
        _ => row,
    };
    let separator = SEPARATORS.into_iter().find(|&separator| glyph::count(row, separator) > 0);
    separator
        .map_or_else(|| spelled_squares(row).len(), |separator| glyph::count(row, separator) + 1)
}
