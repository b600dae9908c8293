//! From text to tidy lines: plain characters, without the quotes and brackets of printed data.

use super::glyph::{self, Glyph, Line};

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// Byte order marks, zero-width spaces and the DOS end-of-file mark.
const INVISIBLE: &str = "\u{feff}\u{200b}\u{200e}\u{200f}\u{2060}\x1a";
const WORDS_FOR_EMPTY: [&str; 3] = ["None", "null", "nan"];
const OPENING: &str = "[({";
const CLOSING: &str = "])}";
/// No list that holds a whole board is shorter.
const WHOLE_LIST: usize = "[1 2 3 4 5 6 7 8 9]".len();

pub fn tidy(text: &str) -> Vec<Line> {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let text = text.trim_end_matches(|char| INVISIBLE.contains(char));
    let mut open_lists = 0;
    let mut lines = Vec::new();
    for (raw, line) in text.split_terminator(LINE_ENDS).zip(1..) {
        let visible = raw.chars().filter(|&char| !INVISIBLE.contains(char));
        let glyphs: Line = visible
            .zip(1..)
            .map(|(char, column)| Glyph { char: plain(char), line, column })
            .collect();
        open_lists =
            (open_lists + glyph::count(&glyphs, '[')).saturating_sub(glyph::count(&glyphs, ']'));
        let mut tidied = unquote(&dot_empty_words(list_alone(&glyphs)));
        if open_lists > 0 {
            tidied = glyph::trim_by(&tidied, |glyph| glyph.is_one_of(", \t")).to_vec();
        }
        lines.extend(unbracket(tidied));
    }
    lines
}

/// Undoes what word processors and box-drawing programs do to plain characters.
fn plain(char: char) -> char {
    match char {
        '│' | '┃' | '║' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        '×' | '✕' | '✗' => 'X',
        '○' | '◯' => 'O',
        '·' => '.',
        '–' | '—' | '−' => '-',
        '“' | '”' | '‘' | '’' => '"',
        '！'..='～' => char::from((u32::from(char) - u32::from('！')) as u8 + b'!'),
        _ if char.is_whitespace() && char != '\t' => ' ',
        _ => char,
    }
}

/// Cuts a list out of code or JSON, as in `board = [[…]]`.
fn list_alone(line: &[Glyph]) -> &[Glyph] {
    let Some(start) = line.iter().position(|glyph| glyph.char == '[') else { return line };
    if !line.iter().any(|glyph| glyph.is_one_of("=:(")) {
        return line;
    }
    let rest = &line[start..];
    let mut depth = 0;
    let end = rest.iter().position(|glyph| {
        depth += i32::from(glyph.char == '[') - i32::from(glyph.char == ']');
        depth == 0
    });
    match end {
        Some(end) if end + 1 < WHOLE_LIST => line,
        Some(end) => &rest[..=end],
        None => rest,
    }
}

fn dot_empty_words(line: &[Glyph]) -> Line {
    let runs = line.chunk_by(|a, b| a.char.is_alphabetic() && b.char.is_alphabetic());
    let dot = |run: &[Glyph]| {
        WORDS_FOR_EMPTY.iter().any(|word| word.eq_ignore_ascii_case(&glyph::text(run)))
    };
    runs.flat_map(|run| if dot(run) { vec![run[0].becomes('.')] } else { run.to_vec() }).collect()
}

/// Drops quotes. The blanks that they protected, in `" "` or `"OX "`, become dots.
fn unquote(mut rest: &[Glyph]) -> Line {
    let mut line = Line::new();
    while let [first, after @ ..] = rest {
        let close =
            first.is_one_of("\"'").then(|| after.iter().position(|glyph| glyph.char == first.char));
        let Some(close) = close.flatten() else {
            line.push(*first);
            rest = after;
            continue;
        };
        let quoted = &after[..close];
        if quoted.len() == 3 && !quoted.iter().any(Glyph::is_separator) {
            line.extend(
                quoted
                    .iter()
                    .map(|&glyph| if glyph.is_space() { glyph.becomes('.') } else { glyph }),
            );
        } else if glyph::trim(quoted).is_empty() {
            line.push(first.becomes('.'));
        } else {
            line.extend(quoted);
        }
        rest = &after[close + 1..];
    }
    line
}

/// Gives each innermost list a line of its own. Anything with words in it is left as it is.
fn unbracket(line: Line) -> Vec<Line> {
    let is_bracket = |glyph: &Glyph| glyph.is_one_of(OPENING) || glyph.is_one_of(CLOSING);
    let opens_or_closes =
        glyph::trim(&line).first().is_some_and(is_bracket) || glyph::count(&line, ']') > 0;
    if !opens_or_closes || !line.iter().all(|glyph| glyph.belongs() || is_bracket(glyph)) {
        return vec![line];
    }
    let is_filler = |glyph: &Glyph| glyph.is_one_of(", \t;");
    let lists: Vec<&[Glyph]> = line
        .split(|glyph| glyph.is_one_of(CLOSING))
        .filter_map(|piece| match piece.iter().rposition(|glyph| glyph.is_one_of(OPENING)) {
            Some(open) => Some(&piece[open + 1..]).filter(|list| !list.is_empty()),
            None => Some(piece).filter(|piece| !piece.iter().all(is_filler)),
        })
        .collect();
    // In `[X][O][ ]` the brackets hold squares, not rows.
    if lists.len() > 1
        && lists
            .iter()
            .all(|list| glyph::trim(list).len() <= 2 && !list.iter().any(Glyph::is_separator))
    {
        return vec![lists.join(&line[0].becomes('|'))];
    }
    lists.into_iter().map(<[Glyph]>::to_vec).collect()
}
