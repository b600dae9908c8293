//! Tells the rows of a board from titles, remarks, ruled lines and blank lines.

use super::error::Fault;
use super::glyph::{self, Glyph, Line, SEPARATORS};
use super::indices;

/// A word this short could be a row with a typing error.
const SHORT: usize = 4;

/// In a drawn grid: three lines for a square, and a ruled one.
const TALLEST_ROW: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    /// No marks: a ruled line, or a row of empty squares such as `---` or `,,`.
    Hollow,
    Row,
    /// A short title, or a row with a typing error.
    Doubtful,
    Prose,
}

pub fn kind(line: &[Glyph]) -> Kind {
    let ink: Line =
        indices::after_letter(line).iter().copied().filter(|glyph| !glyph.is_space()).collect();
    let strays = ink.iter().filter(|glyph| !glyph.belongs()).count();
    let first_word = glyph::words(line).first().copied().unwrap_or_default();
    let opening = &ink[..ink.iter().take_while(|glyph| glyph.belongs()).count()];
    let starts_like_row = opening.iter().filter(|glyph| glyph.is_separator()).count() > 1
        || (first_word.len() > 1 && first_word.iter().all(|glyph| glyph.is_one_of("XO.")));
    let is_short = ink.iter().filter(|glyph| !glyph.is_separator()).count() <= SHORT;
    match strays {
        _ if first_word.is_empty() => Kind::Blank,
        _ if !ink.is_empty() && ink.iter().all(|glyph| glyph.is_one_of("-_=+|:,;*~#`")) => {
            Kind::Hollow
        }
        _ if indices::is_header(line) => Kind::Row,
        _ if is_date(line) => Kind::Prose,
        0 => Kind::Row,
        _ if strays == ink.len() => Kind::Prose,
        _ if strays == 1 || is_short || starts_like_row => Kind::Doubtful,
        _ => Kind::Prose,
    }
}

fn is_date(line: &[Glyph]) -> bool {
    let numbers = line.split(|glyph| !glyph.char.is_ascii_digit());
    let is_year = |number: &[Glyph]| number.len() == 4 && glyph::text(number).starts_with("20");
    numbers.clone().any(is_year) && numbers.clone().any(|number| matches!(number.len(), 1 | 2))
}

/// Whether `text` is cut up like `row` and holds a mark. Passing it over as a title could leave
/// three rows of a 4×4 board, to be taken for a whole 3×3 one.
pub fn is_spoiled_row(text: &[Glyph], row: &[Glyph]) -> bool {
    SEPARATORS.into_iter().any(|separator| {
        let fields = glyph::fields(text, separator);
        let is_mark = |field: &&[Glyph]| matches!(glyph::trim(field), text @ [_, ..] if text.iter().all(Glyph::is_mark));
        fields.len() > 2 && fields.len() == glyph::fields(row, separator).len() && fields.iter().any(is_mark)
    })
}

/// The unbroken stretch of lines that holds every row.
pub fn body(lines: &[Line]) -> Result<&[Line], Fault> {
    let is_text = |line: &Line| matches!(kind(line), Kind::Prose | Kind::Doubtful);
    let is_row = |line: &Line| kind(line) == Kind::Row;
    let (Some(first), Some(last)) = (lines.iter().position(is_row), lines.iter().rposition(is_row))
    else {
        let stretches = lines.split(is_text);
        let hollow =
            |stretch: &&[Line]| stretch.iter().filter(|line| kind(line) == Kind::Hollow).count();
        return stretches
            .max_by_key(hollow)
            .filter(|stretch| hollow(stretch) > 0 || lines.len() == stretch.len())
            .ok_or(Fault::NoBoard);
    };
    if lines[first..last].iter().any(is_text) {
        return Err(Fault::RowCount(lines.iter().filter(|line| is_row(line)).count()));
    }
    let start = lines[..first].iter().rposition(is_text).map_or(0, |text| text + 1);
    let end = lines[last..].iter().position(is_text).map_or(lines.len(), |text| last + text);
    Ok(&lines[start..end])
}

pub fn marked(body: &[Line]) -> Vec<Line> {
    body.iter().filter(|line| kind(line) == Kind::Row).cloned().collect()
}

/// The `side` rows, where each of them is written out.
pub fn written(body: &[Line], side: usize) -> Option<Vec<Line>> {
    let with_empty_rows = || {
        let is_row = |line: &&Line| kind(line) == Kind::Row || is_empty_row(line, side);
        body.iter().filter(is_row).cloned().collect()
    };
    [marked(body), with_empty_rows(), between_rules(body, side)]
        .into_iter()
        .find(|rows| rows.len() == side)
}

fn is_empty_row(line: &[Glyph], side: usize) -> bool {
    let signs = glyph::count(line, '-') + glyph::count(line, '_');
    kind(line) == Kind::Hollow
        && line.iter().all(Glyph::belongs)
        && (signs == 0 || signs == side || is_underlined(line))
}

/// As in `___|___|___`.
fn is_underlined(line: &[Glyph]) -> bool {
    glyph::count(line, '|') > 0 && glyph::count(line, '-') == 0
}

/// In a drawn grid the rows are evenly spaced, with ruled lines between them.
fn between_rules(body: &[Line], side: usize) -> Vec<Line> {
    let drawn: Vec<&Line> = body.iter().filter(|line| kind(line) != Kind::Blank).collect();
    let stride = (drawn.len() + 1) / side;
    let Some(slack) = drawn
        .len()
        .checked_sub((side - 1) * stride + 1)
        .filter(|_| (2..=TALLEST_ROW).contains(&stride))
    else {
        return Vec::new();
    };
    let rows: Vec<Line> =
        drawn.iter().skip(slack / 2).step_by(stride).take(side).map(|&line| line.clone()).collect();
    let is_ruled = |index: usize| {
        let between = &drawn[slack / 2 + index * stride..][1..stride];
        between.iter().any(|line| line.iter().any(|glyph| glyph.is_one_of("-_=")))
    };
    if (0..side - 1).all(is_ruled) && marked(&rows).len() == marked(body).len() {
        rows
    } else {
        Vec::new()
    }
}

/// Every way in which blank lines can stand for the missing rows.
pub fn with_blank_rows(body: &[Line], side: usize) -> Vec<Vec<Line>> {
    // Where trailing spaces were kept, an empty row has them too.
    let untrimmed: Vec<Line> = body
        .iter()
        .filter(|line| !line.is_empty() && kind(line) != Kind::Hollow)
        .cloned()
        .collect();
    if untrimmed.len() == side
        && untrimmed
            .iter()
            .all(|line| line.len() == untrimmed[0].len() || glyph::count(line, '\t') > 0)
    {
        return vec![untrimmed];
    }
    let rows: Vec<usize> =
        (0..body.len()).filter(|&index| kind(&body[index]) == Kind::Row).collect();
    let Some(&first) = rows.first() else {
        return if body.len() == side { vec![body.to_vec()] } else { Vec::new() };
    };
    let spacings =
        [1, 2].into_iter().flat_map(|stride| (0..side).map(move |above| (stride, above)));
    let choice = |(stride, above): (usize, usize)| {
        let top = first.checked_sub(above * stride)?;
        let picks: Vec<usize> = (top..body.len()).step_by(stride).take(side).collect();
        let fits = picks.len() == side
            && rows.iter().all(|row| picks.contains(row))
            && picks.iter().all(|&pick| kind(&body[pick]) != Kind::Hollow);
        fits.then(|| picks.iter().map(|&pick| body[pick].clone()).collect())
    };
    spacings.filter_map(choice).collect()
}
