//! Finds every way to cut rows into squares. Indices come off first, then a frame. What is left is
//! cut at its separators, or else by its spacing.

use std::ops::Range;

use super::lines::{SEPARATORS, counts_up, row_index};
use super::one_line::spelled_out;
use super::readings::{Cut, Evidence};
use super::squares::{EMPTY_SIGNS, LARGE_SIDE, SMALL_SIDE};

/// The characters that begin the lines of lists and comments, and that could also be squares.
const BULLETS: &str = "*-;";
const WIDEST_MARGIN: usize = 2;
/// The width of a square in the 4×4 game's exact format: two digits and a space.
const WIDE_STRIDE: usize = 3;

/// Returns every way to cut `rows`. `header` says where the column indices stand, if the board has
/// them.
pub fn cuts(rows: &[String], header: Option<&[usize]>) -> Vec<Cut> {
    let mut cuts = Vec::new();
    let inside = without_frame(rows);
    for rests in [Some(rows), inside.as_deref()].into_iter().flatten().filter_map(without_indices) {
        cuts.extend(framed_or_not(&rests, header.is_none()));
    }
    let indices_are_certain = !cuts.is_empty() && first_field_is_no_square(rows);
    for cut in &mut cuts {
        cut.evidence = match (header, indices_are_certain) {
            (Some(_), _) => Evidence::Indexed,
            (None, true) => cut.evidence,
            (None, false) => Evidence::Inferred,
        };
    }
    // What looks like indices or bullets may also be the first column of the board.
    if !indices_are_certain {
        cuts.extend(framed_or_not(rows, header.is_none()));
    }
    let after_bullets = without_bullets(rows).map(|rests| framed_or_not(&rests, true));
    let inferred = |cut| Cut { evidence: Evidence::Inferred, ..cut };
    cuts.extend(after_bullets.into_iter().flatten().map(inferred));
    cuts.extend(header.and_then(|header| cut_under_header(header, rows)));
    cuts
}

/// Returns the rows without the index that each begins with, and perhaps ends with too.
fn without_indices(rows: &[String]) -> Option<Vec<String>> {
    let (at, end) = row_index(&rows[0]).filter(|&(at, _)| !rows[0][..at].contains('|'))?;
    // Indices stand under each other. Otherwise they are marks, in different columns.
    if rows.iter().any(|row| row_index(row) != Some((at, end)) || row[..at] != rows[0][..at]) {
        return None;
    }
    let indices = rows.iter().map(|row| &row[at..=at]);
    if !counts_up(&indices.clone().collect::<String>())
        && !counts_up(&indices.rev().collect::<String>())
    {
        return None;
    }
    let rests = rows.iter().map(|row| before_a_final_index(&row[end..], &row[at..=at]));
    let rests: Option<Vec<&str>> = rests.collect();
    let rests = rests.unwrap_or_else(|| rows.iter().map(|row| &row[end..]).collect());
    rests.into_iter().map(|rest| after_the_gap(rest, rows.len())).collect()
}

fn before_a_final_index<'a>(row: &'a str, index: &str) -> Option<&'a str> {
    row.trim_end().strip_suffix(index).filter(|rest| rest.ends_with([' ', '|', ']']))
}

/// Returns what follows the gap after a row's index. An index in a column of its own takes its
/// separator with it; otherwise one space is dropped.
fn after_the_gap(rest: &str, side: usize) -> Option<String> {
    let unpadded = rest.trim_start_matches(' ');
    match unpadded.chars().next().filter(|first| SEPARATORS.contains(first)) {
        // Keeps a tab, so that the row is still cut at tabs.
        Some('\t') if !unpadded[1..].contains('\t') => Some(format!("{}\t", &unpadded[1..])),
        Some('\t') => Some(unpadded[1..].into()),
        Some(first) if unpadded.matches(first).count() == side => Some(unpadded[1..].into()),
        Some(first @ (',' | ';')) if unpadded == rest => {
            (rest.matches(first).count() > side).then(|| rest[1..].into())
        }
        _ => Some(rest.strip_prefix(' ').unwrap_or(rest).into()),
    }
}

/// Returns whether the first field must be an index: as in `1    | X | O`, where it is too wide,
/// and in `1 | X . O |`, where the second is a row.
fn first_field_is_no_square(rows: &[String]) -> bool {
    rows.iter().all(|row| match row.trim_start().split('|').collect::<Vec<_>>()[..] {
        [first, second, _, ..] if !first.is_empty() => {
            first.len() > second.len() + 1 || second.len() >= 2 * rows.len() - 1
        }
        _ => false,
    })
}

fn without_bullets(rows: &[String]) -> Option<Vec<String>> {
    let bullet = rows[0].split_whitespace().next()?;
    let rest = |row: &String| {
        let rest = row.trim_start().strip_prefix(bullet)?;
        rest.strip_prefix(' ').or(rest.is_empty().then_some("")).map(String::from)
    };
    bullet.chars().all(|char| BULLETS.contains(char)).then(|| rows.iter().map(rest).collect())?
}

/// Returns what stands between bars or brackets, if every row has them at both ends.
fn without_frame(rows: &[String]) -> Option<Vec<String>> {
    let inside = |row: &String| {
        let row = row.trim_matches([' ', '\t', ',']);
        if let Some(rest) = row.strip_prefix('|') {
            return rest.strip_suffix('|').map(String::from);
        }
        // `[X][O][ ]` becomes `X|O| `.
        let brackets = row.strip_prefix(['[', '('])?.strip_suffix([']', ')'])?;
        let pieces: Vec<&str> = brackets.split(['[', ']', '(', ')']).collect();
        let is_closed = pieces
            .iter()
            .skip(1)
            .step_by(2)
            .all(|gap| gap.trim_matches([' ', ',', '|']).is_empty());
        is_closed.then(|| pieces.into_iter().step_by(2).collect::<Vec<_>>().join("|"))
    };
    rows.iter().map(inside).collect()
}

/// Returns the cuts of `rows`, inside their frame if they have one. Under a header, marks have to
/// stand under their indices, so `may_count_spaces` is false.
fn framed_or_not(rows: &[String], may_count_spaces: bool) -> Vec<Cut> {
    let Some(inside) = without_frame(rows) else { return unframed(rows, may_count_spaces) };
    let mut cuts = evenly_spaced(&inside);
    if cuts.is_empty() {
        cuts = unframed(&inside, false);
    }
    // Two bars are no frame in `   | X |`, where there is room for a square before them.
    let indent = rows[0].len() - rows[0].trim_start().len();
    let could_be_middle = rows[0].matches('|').count() == 2 && indent + 1 >= inside[0].len();
    if cuts.is_empty() || could_be_middle {
        cuts.extend(unframed(rows, may_count_spaces));
    }
    cuts
}

fn unframed(rows: &[String], may_count_spaces: bool) -> Vec<Cut> {
    let is_used = |&separator: &char| rows.iter().any(|row| row.contains(separator));
    let separator = SEPARATORS.into_iter().find(is_used);
    let mut cuts = separator.map_or_else(Vec::new, |separator| separated(rows, separator));
    // A tab may separate, but may also be indentation, or stand in for a space.
    if separator.is_some_and(|separator| separator != '\t') {
        return cuts;
    }
    let is_spelled_out = rows.iter().all(|row| spelled_out(row).count() == rows.len());
    if is_spelled_out {
        // A wide gap may be an empty square, and the word before it an index.
        let has_wide_gap = rows.iter().any(|row| row.trim().contains("   "));
        let squares = rows.iter().flat_map(|row| spelled_out(row));
        cuts.push(Cut::new(squares, !has_wide_gap || have_signs(rows)));
    }
    if may_count_spaces && !have_signs(rows) && !is_spelled_out {
        cuts.extend(spaced(rows));
    }
    cuts
}

fn have_signs(rows: &[String]) -> bool {
    rows.iter().any(|row| row.contains(EMPTY_SIGNS))
}

/// Returns the cuts at `separator`. There can be several, since a spreadsheet may leave blank
/// columns on either side.
fn separated(rows: &[String], separator: char) -> Vec<Cut> {
    let side = rows.len();
    let mut table: Vec<Vec<&str>> = rows.iter().map(|row| row.split(separator).collect()).collect();
    let is_written = table.iter().all(|fields| fields.len() == side);
    if separator == '|' && table.iter().any(|fields| fields.len() != table[0].len()) {
        return Vec::new();
    }
    // An editor trims the tabs at the end of a line, and with them its blank squares.
    if separator == '\t' && !have_signs(rows) {
        let widest = table.iter().map(Vec::len).fold(side, usize::max);
        table.iter_mut().for_each(|fields| fields.resize(widest, ""));
    }
    let has_text = |field: &&str| !field.trim().is_empty();
    let first = table.iter().filter_map(|fields| fields.iter().position(has_text)).min();
    let last = table.iter().filter_map(|fields| fields.iter().rposition(has_text)).max();
    let starts = last.map_or(0, |last| (last + 1).saturating_sub(side))..=first.unwrap_or(0);
    let window = |start: usize| {
        let parts = table.iter().map(|fields| fields.get(start..start + side));
        Some(Cut::new(parts.collect::<Option<Vec<_>>>()?.concat(), is_written))
    };
    starts.filter_map(window).collect()
}

/// Returns the cuts in which a space is an empty square, so that only its column tells where a mark
/// is.
fn spaced(rows: &[String]) -> Vec<Cut> {
    let is_indented = rows.iter().all(|row| row.starts_with('\t') || row.is_empty());
    let rows: Vec<&str> = rows
        .iter()
        .map(|row| if is_indented { row.trim_start_matches('\t') } else { row })
        .collect();
    let is_as_wide = |width| rows.iter().all(|row| row.len() == width);
    if rows.len() > SMALL_SIDE {
        // As `Board::rows` writes 4×4.
        let columns = (0..LARGE_SIDE).map(|col| col * WIDE_STRIDE..(col + 1) * WIDE_STRIDE - 1);
        let is_whole = is_as_wide(LARGE_SIDE * WIDE_STRIDE - 1);
        return at_columns(&rows, columns, is_whole).into_iter().collect();
    }
    let layout = |(indent, stride): (usize, usize)| {
        let width = indent + 2 * stride + 1;
        let is_padded = rows.iter().any(|row| row.len() != width && row.ends_with(' '));
        let columns = (0..SMALL_SIDE).map(move |col| indent + col * stride).map(|at| at..at + 1);
        // Nobody both indents by an odd number of spaces and pads.
        at_columns(&rows, columns, width == SMALL_SIDE && is_as_wide(width))
            .filter(|_| indent % 2 == 0 || !is_padded)
    };
    if rows.iter().all(|row| row.len() <= SMALL_SIDE) {
        return layout((0, 1)).into_iter().collect();
    }
    let first_mark = rows.iter().filter_map(|row| row.find(|char| char != ' ')).min().unwrap_or(0);
    let indents = first_mark.saturating_sub(2 * (SMALL_SIDE - 1))..=first_mark;
    indents.flat_map(|indent| [(indent, 1), (indent, 2)]).filter_map(layout).collect()
}

/// Returns the cuts in which the squares stand evenly between the sides of a frame, as in `| X   O
/// |`.
fn evenly_spaced(rows: &[String]) -> Vec<Cut> {
    let (side, width) = (rows.len(), rows[0].len());
    let is_bare = |row: &String| row.len() == width && !row.contains(SEPARATORS);
    if !rows.iter().all(is_bare) || have_signs(rows) {
        return Vec::new();
    }
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    // Only on 4×4 can a square be two wide.
    let widths = if side > SMALL_SIDE { 1..=2 } else { 1..=1 };
    let margins =
        (0..=WIDEST_MARGIN).flat_map(|left| (0..=WIDEST_MARGIN).map(move |right| (left, right)));
    let margins = margins.filter(|(left, right)| left.abs_diff(*right) <= 1);
    let layout = |((left, right), square): ((usize, usize), usize)| {
        let gaps = width.checked_sub(left + right + square)?;
        let stride = gaps / (side - 1);
        let columns = (0..side).map(|col| left + col * stride).map(|at| at..at + square);
        (gaps % (side - 1) == 0 && stride + 1 >= 2 * square)
            .then(|| at_columns(&rows, columns, true))?
    };
    margins
        .flat_map(|margins| widths.clone().map(move |it| (margins, it)))
        .filter_map(layout)
        .collect()
}

/// Returns the cut in which each mark stands under one of the `header`'s indices.
fn cut_under_header(header: &[usize], rows: &[String]) -> Option<Cut> {
    let reach = usize::from(header[1] - header[0] > 2);
    let first = header[0].saturating_sub(reach);
    let has_indices = without_indices(rows).is_some() && row_index(&rows[0])?.1 <= first;
    let blanked = |row: &String| {
        let Some((at, end)) = row_index(row).filter(|_| has_indices) else { return row.clone() };
        let rest = row[end..].trim_end();
        let is_repeated = row.trim_end().len() > header[header.len() - 1] + reach + 1;
        " ".repeat(end) + rest.strip_suffix(&row[at..=at]).filter(|_| is_repeated).unwrap_or(rest)
    };
    let rows: Vec<String> = rows.iter().map(blanked).collect();
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    let columns = header.iter().map(|&at| at.saturating_sub(reach)..at + reach + 1);
    let evidence = if has_indices { Evidence::Indexed } else { Evidence::Inferred };
    at_columns(&rows, columns, false).map(|cut| Cut { evidence, ..cut })
}

/// Returns the cut at these `columns`, or `None` if anything stands outside them.
fn at_columns(
    rows: &[&str],
    columns: impl Iterator<Item = Range<usize>> + Clone,
    is_written: bool,
) -> Option<Cut> {
    let mut squares = Vec::new();
    for row in rows.iter().map(|row| row.trim_end()) {
        let square = |at: Range<usize>| row.get(at.start..at.end.min(row.len())).unwrap_or("");
        squares.extend(columns.clone().map(square));
        let is_covered =
            |(at, char): (usize, char)| char == ' ' || columns.clone().any(|it| it.contains(&at));
        if row.contains(SEPARATORS) || !row.char_indices().all(is_covered) {
            return None;
        }
    }
    Some(Cut::new(squares, is_written))
}
