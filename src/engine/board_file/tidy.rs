//! From text to lines of plain characters.

use super::glyph::{self, Glyph, Line};

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// NUL, byte order marks, zero-width spaces, the DOS end-of-file mark, and what makes a digit an emoji.
const INVISIBLE: &str = "\0\u{feff}\u{200b}\u{200e}\u{200f}\u{2060}\x1a\u{fe0e}\u{fe0f}\u{20e3}";
const WORDS_FOR_EMPTY: [&str; 6] = ["none", "null", "nan", "nil", "na", "undefined"];
/// These could be a title too, so they count only among other squares.
const CONSTANTS_FOR_EMPTY: [&str; 2] = ["empty", "false"];
/// What comments, quoted mail and lists begin their lines with.
const MARKERS: &str = "#>/*;%!-";
const FEWEST_ROWS: usize = 3;
/// A text with more different prefixes than this is no board with a prefix.
const MOST_PREFIXES: usize = 4;

/// Backspace, bell and escape are not, since they turn up in text that was copied from a terminal.
pub fn is_binary(char: char) -> bool {
    matches!(char, '\x01'..='\x06' | '\x0e'..='\x19')
}

pub fn lines(text: &str) -> Vec<Line> {
    let visible = text.replace(|char| INVISIBLE.contains(char), "");
    let text = visible.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let glyphs = |(raw, line): (&str, usize)| {
        let uncoloured = without_colours(raw);
        let columns = uncoloured.chars().zip(1..);
        columns.map(|(char, column)| Glyph { char: plain(char), line, column }).collect()
    };
    text.split_terminator(LINE_ENDS).zip(1..).map(glyphs).collect()
}

/// Without the escape codes that a terminal shows as colours.
fn without_colours(line: &str) -> String {
    let mut pieces = line.split("\x1b[");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        match piece
            .trim_start_matches(|char: char| char.is_ascii_digit() || char == ';')
            .strip_prefix('m')
        {
            Some(rest) => text + rest,
            None => text + "\x1b[" + piece,
        }
    })
}

/// R prints a row's index as `[1,]`.
pub fn plain_row_index(mut line: Line) -> Line {
    if let [open, index, comma, close, ..] = &mut line[..]
        && [open.char, comma.char, close.char] == ['[', ',', ']']
        && index.char.is_ascii_digit()
    {
        for glyph in [open, comma, close] {
            glyph.char = ' ';
        }
    }
    line
}

/// Undoes what word processors, chat programs and box-drawing programs do to plain characters.
fn plain(char: char) -> char {
    match char {
        '│' | '┃' | '║' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        '×' | '✕' | '✖' | '✗' | '✘' | '❌' | '❎' | '🇽' => 'X',
        '○' | '◯' | '〇' | '⭕' | '🅾' | '🇴' => 'O',
        '·' | '∙' | '□' | '▢' | '☐' | '▪' | '▫' | '◻' | '◼' | '◽' | '◾' => '.',
        '⬜' | '⬛' | '🔲' | '🔳' | '🟦' | '➖' => '.',
        '•' => '*',
        '‐' | '‑' | '‒' | '–' | '—' | '−' => '-',
        '“' | '”' | '‘' | '’' => '"',
        '！'..='～' => char::from((u32::from(char) - u32::from('！')) as u8 + b'!'),
        _ if char.is_whitespace() && char != '\t' => ' ',
        _ => char,
    }
}

/// The lines once for each prefix that enough of them share, without that prefix; and whether it
/// could as well be a column of the board.
pub fn without_prefixes(lines: &[Line]) -> Vec<(Vec<Line>, bool)> {
    let prefixes: Vec<Option<(String, usize)>> = lines.iter().map(|line| prefix(line)).collect();
    let filled = lines.iter().filter(|line| !glyph::trim(line).is_empty()).count();
    let mut counts = std::collections::BTreeMap::new();
    for (text, _) in prefixes.iter().flatten() {
        *counts.entry(text).or_insert(0) += 1;
    }
    let shared = counts.into_iter().filter(|&(_, count)| count >= FEWEST_ROWS.min(filled));
    let strip = |(shared, _): (&String, usize)| {
        let end = |prefix: &Option<(String, usize)>| {
            prefix.as_ref().filter(|it| it.0 == *shared).map(|it| it.1)
        };
        let rests = || {
            lines.iter().zip(&prefixes).map(|(line, prefix)| end(prefix).map(|end| &line[end..]))
        };
        let has_space = rests().flatten().all(|rest| rest.first().is_none_or(Glyph::is_space));
        let cut = |rest: &[Glyph]| rest.get(usize::from(has_space)..).unwrap_or_default().to_vec();
        let stripped =
            rests().zip(lines).map(|(rest, line)| rest.map_or_else(|| line.clone(), cut));
        (stripped.collect(), matches!(shared.as_str(), "*" | "-" | ";"))
    };
    shared.take(MOST_PREFIXES).map(strip).collect()
}

/// The line's opening marker or word, and where it ends. What could be squares must stand alone.
fn prefix(line: &[Glyph]) -> Option<(String, usize)> {
    let start = line.iter().position(|glyph| !glyph.is_space())?;
    let run = |is_in: &dyn Fn(&Glyph) -> bool| {
        &line[start..start + line[start..].iter().take_while(|it| is_in(it)).count()]
    };
    let word = run(&|glyph| !glyph.is_space());
    let prefix = match line[start] {
        first if first.char == '>' => glyph::trim(run(&|glyph| glyph.is_one_of("> "))),
        first if first.is_one_of(MARKERS) && !first.belongs() => {
            run(&|glyph| glyph.char == first.char)
        }
        _ if word.iter().all(|glyph| glyph.is_one_of(MARKERS)) => word,
        _ if word.iter().filter(|glyph| glyph.char.is_alphabetic() && !glyph.belongs()).count()
            > 1 =>
        {
            word
        }
        _ => return None,
    };
    Some((glyph::text(prefix), start + prefix.len()))
}

/// `None` and its like become a dot, at the word's end, where a data frame lines it up.
pub fn dot_empty_words(line: &[Glyph]) -> Line {
    let dotted = dot_words(line, &WORDS_FOR_EMPTY);
    let with_constants = dot_words(&dotted, &CONSTANTS_FOR_EMPTY);
    let squares = with_constants.iter().filter(|glyph| glyph.is_mark() || glyph.is_empty_sign());
    let is_row = squares.count() >= FEWEST_ROWS
        && with_constants.iter().all(|glyph| glyph.belongs() || glyph.is_one_of("\"'"));
    if is_row { with_constants } else { dotted }
}

fn dot_words(line: &[Glyph], words: &[&str]) -> Line {
    let runs = line.chunk_by(|one, other| one.char.is_alphabetic() && other.char.is_alphabetic());
    let is_empty =
        |run: &[Glyph]| run.len() > 1 && words.contains(&glyph::text(run).to_lowercase().as_str());
    runs.flat_map(
        |run| if is_empty(run) { vec![run[run.len() - 1].becomes('.')] } else { run.to_vec() },
    )
    .collect()
}

/// Drops quotes. The blanks that they protected, in `" "` or `"OX "`, become dots.
pub fn unquote(mut rest: &[Glyph]) -> Line {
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
        if quoted.len() == FEWEST_ROWS && !quoted.iter().any(Glyph::is_separator) {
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
