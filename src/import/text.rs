//! Turns bytes into plain characters.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use super::error::{MAX_BYTES, ReadErrorKind};
use super::squares::{SMALL_SIDE, is_word_for_empty};

/// The characters that are dropped: byte order marks, zero-width spaces, the DOS end-of-file mark,
/// and what makes a digit an emoji.
const INVISIBLE: &str = "\u{feff}\u{200b}\u{200e}\u{200f}\u{2060}\x1a\u{fe0e}\u{fe0f}\u{20e3}";
/// What comments begin their lines with, as far as it cannot be a square.
const COMMENT_SIGNS: &str = "#/%!";
/// The character that stands for what has been read, and makes prose of what is left on its line.
pub const TAKEN: &str = "\u{fffc}";

/// Returns the text of `bytes`, in which every line ends in `\n` and look-alikes have become ASCII.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadErrorKind> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadErrorKind::TooLong);
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n')) {
        return Ok(text);
    }
    // Backspace, bell and escape turn up in text that was copied from a terminal.
    if text.contains(|char| matches!(char, '\0'..='\x06' | '\x0e'..='\x19')) {
        return Err(ReadErrorKind::Binary);
    }
    let visible = without_colours(&text).replace(|char| INVISIBLE.contains(char), "");
    Ok(visible.replace("\r\r\n", "\n").replace("\r\n", "\n").chars().map(plain).collect())
}

fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let after_numbers = piece.trim_start_matches(|it: char| it.is_ascii_digit() || it == ';');
        // `grep` also clears the rest of the line.
        match after_numbers.strip_prefix(['m', 'K']) {
            Some(rest) => text + rest,
            None => text + "\x1b[" + piece,
        }
    })
}

/// Undoes what word processors, chat programs and box-drawing programs do to plain characters.
fn plain(char: char) -> char {
    match char {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '│' | '┃' | '║' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        '×' | '✕' | '✖' | '✗' | '✘' | '❌' | '❎' | '🇽' => 'X',
        '○' | '◯' | '〇' | '⭕' | '🅾' | '🇴' => 'O',
        '·' | '∙' | '□' | '▢' | '☐' | '▪' | '▫' | '◻' | '◼' | '◽' | '◾' => '.',
        '⬜' | '⬛' | '🔲' | '🔳' | '🟦' | '➖' => '.',
        '•' => '*',
        // Or it would pass for `TAKEN`.
        '\u{fffc}' => char::REPLACEMENT_CHARACTER,
        '‐' | '‑' | '‒' | '–' | '—' | '−' => '-',
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' => '"',
        '！'..='～' => char::from((u32::from(char) - u32::from('！')) as u8 + b'!'),
        _ if char.is_whitespace() && char != '\t' => ' ',
        _ => char,
    }
}

/// Returns `text` without the marks that mail puts before each quoted line.
pub fn without_quoting(text: &str) -> String {
    let after_marks = |line| {
        let length = str::len(line) - str::trim_start_matches(line, ['>', ' ', '\t']).len();
        line[..length].rfind('>').map(|last| &line[last + 1..])
    };
    without_prefix(text, after_marks)
}

/// Returns `text` without the comment sign or the word of a log that most lines begin with.
pub fn without_shared_prefix(text: &str) -> String {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    // There the word is the name of a list.
    let is_data = text.contains(['[', '(', '{']);
    let mut counts = BTreeMap::new();
    for prefix in lines.iter().filter_map(|line| prefix(line)) {
        *counts.entry(prefix).or_insert(0) += 1;
    }
    match counts.into_iter().max_by_key(|&(_, count)| count) {
        Some((shared, count)) if count >= SMALL_SIDE || (count == lines.len() && !is_data) => {
            let rest = without_prefix(text, |line| line.trim_start().strip_prefix(shared));
            // Three lines of one word are no empty board.
            if rest.trim().is_empty() { text.into() } else { rest }
        }
        _ => text.into(),
    }
}

fn prefix(line: &str) -> Option<&str> {
    let word = line.split_whitespace().next()?;
    let first = word.chars().next()?;
    if COMMENT_SIGNS.contains(first) {
        return Some(&word[..word.len() - word.trim_start_matches(first).len()]);
    }
    let letters = word.matches(|it: char| it.is_alphabetic() && !"XxOoBb".contains(it));
    (letters.count() > 1 && !is_word_for_empty(word) && !names_moves(word)).then_some(word)
}

/// Strips a prefix from each line. A space after it goes too, unless some line shows that it is a
/// square.
fn without_prefix<'a>(text: &'a str, after: impl Fn(&'a str) -> Option<&'a str>) -> String {
    let has_space =
        text.lines().filter_map(&after).all(|rest| rest.is_empty() || rest.starts_with(' '));
    let stripped = text.split_inclusive('\n').map(|line| match after(line) {
        Some(rest) if has_space => rest.strip_prefix(' ').unwrap_or(rest),
        rest => rest.unwrap_or(line),
    });
    stripped.collect()
}

/// Replaces what has been read, in ascending `spans`. The lines keep their numbers.
pub fn take_out(text: &mut String, spans: impl IntoIterator<Item = Range<usize>>) {
    let mut rest = String::new();
    let mut from = 0;
    for span in spans {
        let lines = text[span.clone()].split('\n').count();
        rest += &text[from..span.start];
        rest += &vec![TAKEN; lines].join("\n");
        from = span.end;
    }
    *text = rest + &text[from..];
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|char: char| !char.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Returns where `part`, which is a slice of `text`, begins in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

pub fn span(text: &str, part: &str) -> Range<usize> {
    offset(text, part)..offset(text, part) + part.len()
}

/// Returns whether `label` is the name of a field that holds moves, and so no board.
pub fn names_moves(label: &str) -> bool {
    words(label).any(|word| ["moves", "zetten", "history"].contains(&word.to_lowercase().as_str()))
}
