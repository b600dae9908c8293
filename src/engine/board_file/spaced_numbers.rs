//! Numbers with nothing but spaces for the empty squares. A reading of these can easily drop a mark
//! or split a number, since a row may then look like a count, and 14 like a 1 and a 4.

use super::cut::Cut;
use super::glyph::{self, Glyph, Line, SIDES};
use super::roles;
use super::rows::{Choice, Page};

/// What a count above one 3×3 board can be.
const COUNTS: [&str; 3] = ["1", "3", "3 3"];
/// The two-digit numbers of 4×4 that are also two marks of 3×3.
const PAIRS: [&str; 5] = ["12", "13", "14", "15", "16"];

pub fn drop_a_mark(page: &Page, choice: &Choice, cut: &Cut) -> bool {
    let drops_a_zero = are_spaced(choice, cut, " ") && has_a_zero(cut);
    drops_a_zero || (are_spaced(choice, cut, " \t") && drops_a_row(page, choice))
}

/// The number that `cut` takes for two, where there are lines enough for 4×4 and the rows are not
/// in the exact format.
pub fn split_number(page: &Page, choice: &Choice, cut: &Cut) -> Option<&'static str> {
    let [small, large] = SIDES;
    let has_room = page.kinds.iter().filter(|kind| !kind.is_text()).count() >= large;
    let is_exact = choice.rows.iter().all(|row| row.len() <= small);
    if !has_room || is_exact || cut.grid.len() != small || !are_spaced(choice, cut, " ") {
        return None;
    }
    let is_written = |pair: &str, row: &Line| glyph::text(row).split(' ').any(|word| word == pair);
    let is_kept = |pair: &str| cut.grid.iter().flatten().any(|square| glyph::text(square) == pair);
    PAIRS
        .into_iter()
        .find(|pair| !is_kept(pair) && choice.rows.iter().any(|row| is_written(pair, row)))
}

fn are_spaced(choice: &Choice, cut: &Cut, spaces: &str) -> bool {
    let is_bare = |glyph: &Glyph| glyph.is_one_of(spaces) || glyph.char.is_ascii_digit();
    let has_number = cut.grid.iter().flatten().flatten().any(|glyph| glyph.char != '0');
    has_number && cut.has_blanks() && choice.rows.iter().flatten().all(is_bare)
}

fn drops_a_row(page: &Page, choice: &Choice) -> bool {
    let mut others = page.lines.iter().enumerate().filter(|(at, _)| !choice.span.contains(at));
    others.any(|(_, line)| roles::is_count(line) && !COUNTS.contains(&glyph::text(line).as_str()))
}

/// A zero and a blank cannot both mean an empty square, so it is the end of a 10.
fn has_a_zero(cut: &Cut) -> bool {
    cut.grid.iter().flatten().any(|square| glyph::text(square) == "0")
}
