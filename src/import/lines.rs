//! Judges what a line could be, from that line alone.

use super::error::ReadErrorKind;
use super::one_line;
use super::squares::{Content, EMPTY_SIGNS, SIDES, SMALL_SIDE, is_word_for_empty};
use super::text::{TAKEN, offset, span, words};
use crate::import::prose::is_turn_letter;

/// The characters that can separate squares, in the order in which they are tried.
pub const SEPARATORS: [char; 4] = ['|', ';', ',', '\t'];
const BRACKETS: &str = "[]()";
const RULE_INK: &str = "-_=+*~#`:/";
const INDICES: [&str; 3] = ["0123", "1234", "abcd"];
/// The length up to which a word could be a row with a typing error.
const SHORT: usize = 4;

/// What a line could be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Blank,
    /// A ruled line that cannot be a row.
    Rule,
    /// A row, or else a ruled line: `---`, `___|___|___`.
    RuleOrRow,
    /// Only separators: a row of empty squares, or what a spreadsheet or a tall drawing adds.
    Filler,
    /// Made of board characters, so never prose: a row, indices, a turn or a count.
    Marked,
    /// A short title, or a row with a typing error.
    Doubtful,
    Prose,
}

impl LineKind {
    pub fn is_text(self) -> bool {
        matches!(self, Self::Prose | Self::Doubtful)
    }

    pub fn could_be_an_empty_row(self) -> bool {
        matches!(self, Self::Filler | Self::RuleOrRow)
    }
}

/// One line of a text, with what it could be.
pub struct SourceLine {
    /// The line without quotes, and with a dot for each word that means an empty square.
    pub text: String,
    pub kind: LineKind,
}

impl SourceLine {
    pub fn new(raw: &str) -> Self {
        if raw.contains(TAKEN)
            || raw.trim_start().starts_with("//")
            || is_word_for_empty(raw.trim())
        {
            return Self { text: raw.into(), kind: LineKind::Prose };
        }
        let text = with_plain_index(with_dots(&unquoted(raw)));
        Self { kind: kind(&text), text }
    }

    /// Returns the first character that no row can hold, and its column from 1.
    pub fn stray(&self) -> Option<(char, usize)> {
        without_letter_index(&self.text).chars().zip(1..).find(|&(char, _)| !belongs(char))
    }
}

pub fn has_a_marked_line(text: &str) -> bool {
    text.lines().any(|line| SourceLine::new(line).kind == LineKind::Marked)
}

/// Refuses a line of board characters with a mark in it. An `o` is none, or Bob would be a row.
pub fn check_for_rows(text: &str) -> Result<(), ReadErrorKind> {
    let is_left_over = |line: &str| {
        let has_a_mark = line.contains(|char: char| char.is_ascii_digit() || "XxO".contains(char));
        has_a_mark && !is_turn_letter(line) && SourceLine::new(line).kind == LineKind::Marked
    };
    let mut after_counts = (1..).zip(text.lines()).skip_while(|(_, line)| is_count(line));
    let found = after_counts.find(|(_, line)| is_left_over(line));
    found.map_or(Ok(()), |(number, line)| Err(ReadErrorKind::LeftOver(number, line.into())))
}

fn belongs(char: char) -> bool {
    Content::of_char(char).is_some() || is_structure(char) || char == '/'
}

fn is_structure(char: char) -> bool {
    SEPARATORS.contains(&char) || BRACKETS.contains(char)
}

fn kind(line: &str) -> LineKind {
    let unindexed = without_letter_index(line);
    let ink: Vec<char> = unindexed.chars().filter(|&it| it != ' ' && !is_structure(it)).collect();
    let strays = ink.iter().filter(|&&char| !belongs(char)).count();
    let has_an_index = unindexed != line;
    // One tab may be indentation. It takes two to make three squares.
    if line.trim().is_empty() && line.matches('\t').count() < 2 {
        return LineKind::Blank;
    }
    if has_an_index && strays == 0 {
        return LineKind::Marked;
    }
    if ink.is_empty() {
        return LineKind::Filler;
    }
    if ink.iter().all(|&char| RULE_INK.contains(char)) {
        let is_underlined = line.contains('|') && ink.iter().all(|&char| char == '_');
        let are_signs = ink.iter().all(|char| EMPTY_SIGNS.contains(char));
        let could_be_row = is_underlined || (are_signs && SIDES.contains(&ink.len()));
        return if could_be_row { LineKind::RuleOrRow } else { LineKind::Rule };
    }

    if is_date(line) || has_a_name(line) || (strays == ink.len() && ink.iter().all(char::is_ascii))
    {
        return LineKind::Prose;
    }
    if strays == 0 {
        return LineKind::Marked;
    }
    let is_nearly_a_row = strays == 1 || ink.len() <= SHORT || starts_like_a_row(line);
    if is_nearly_a_row { LineKind::Doubtful } else { LineKind::Prose }
}

fn starts_like_a_row(line: &str) -> bool {
    let opening = line.split(|char| !belongs(char)).next().unwrap_or_default();
    let first_word = line.split_whitespace().next().unwrap_or_default();
    opening.matches(SEPARATORS).count() > 1
        || (first_word.len() > 1 && first_word.chars().all(|char| "XO.".contains(char)))
}

/// Returns whether `line` has a name such as Bob, whose letters could also be squares. Nobody
/// writes the sign for a blank in two cases.
fn has_a_name(line: &str) -> bool {
    words(line).any(|word| word.starts_with('B') && word.contains('b'))
}

fn is_date(line: &str) -> bool {
    let mut numbers = line.split(|char: char| !char.is_ascii_digit());
    let is_year = |number: &str| number.len() == 4 && number.starts_with("20");
    numbers.clone().any(is_year) && numbers.any(|number| matches!(number.len(), 1 | 2))
}

/// Returns the line without quotes. The blanks that they protect become dots, unless separators
/// keep them in their places.
fn unquoted(mut rest: &str) -> String {
    let blank = if rest.contains(SEPARATORS) { " " } else { "." };
    let mut line = String::new();
    while let Some(open) = rest.find(['"', '\''])
        && let Some((quoted, after)) = rest[open + 1..].split_once(&rest[open..=open])
    {
        line += &rest[..open];
        line += &match quoted {
            _ if quoted.len() == SMALL_SIDE && !quoted.contains(SEPARATORS) => {
                quoted.replace(' ', ".")
            }
            _ if quoted.trim().is_empty() => blank.into(),
            _ => quoted.into(),
        };
        rest = after;
    }
    line + rest
}

/// Returns `line` with a dot for each word that means an empty square. The dot stands at the word's
/// end, where a data frame lines it up.
fn with_dots(line: &str) -> String {
    let mut dotted = line.to_owned();
    for word in line.split(|char: char| !char.is_alphabetic()).filter(|it| is_word_for_empty(it)) {
        dotted.replace_range(span(line, word), &format!("{:>1$}", ".", word.len()));
    }
    dotted
}

/// Returns `line` with a plain index in place of the `[1,]` that R prints.
fn with_plain_index(line: String) -> String {
    match line.as_bytes() {
        [b'[', b'0'..=b'9', b',', b']', ..] => format!(" {}  {}", &line[1..2], &line[4..]),
        _ => line,
    }
}

/// Returns where the line's first character stands, and where its punctuation ends, if it could be
/// an index.
pub fn row_index(line: &str) -> Option<(usize, usize)> {
    let at = line.find(|char| !" \t|".contains(char))?;
    let after = line[at..].strip_prefix(|char| "01234abcdABCD".contains(char))?;
    let stands_alone =
        after.is_empty() || after.starts_with(|it| " :".contains(it) || is_structure(it));
    stands_alone.then(|| (at, at + 1 + usize::from(after.starts_with([':', ')']))))
}

/// Returns `line` without an index such as `a` or `1:` at its start or again at its end, so that
/// this is not taken for a stray character.
fn without_letter_index(line: &str) -> String {
    let is_a_square = |&(at, end): &(usize, usize)| line[at..end].chars().all(belongs);
    let Some((at, end)) = row_index(line).filter(|index| !is_a_square(index)) else {
        return line.into();
    };
    let rest = line[end..].trim_end();
    " ".repeat(end) + rest.strip_suffix(&line[at..=at]).unwrap_or(rest)
}

pub fn counts_up(indices: &str) -> bool {
    INDICES.iter().any(|sequence| sequence.starts_with(&indices.to_ascii_lowercase()))
}

/// Returns where the column indices stand, if the line is just `side` of them, perhaps after a
/// label.
pub fn header(line: &str, side: usize) -> Option<Vec<usize>> {
    let is_between = |char| char == ' ' || is_structure(char);
    let mut words: Vec<&str> = line.split(is_between).filter(|word| !word.is_empty()).collect();
    if words.len() == side + 1 && !words[0].chars().all(belongs) {
        words.remove(0);
    }
    // A data frame calls its columns `V1`, or `col0`.
    let is_named = |word: &&str| {
        let name = word.strip_suffix(|char: char| char.is_ascii_digit());
        name.is_some_and(|name| name.chars().all(char::is_alphabetic))
    };
    let indices: Vec<&str> = match words[..] {
        [run] => run.split_inclusive(|_| true).collect(),
        _ => words.iter().map(|it| if is_named(it) { &it[it.len() - 1..] } else { it }).collect(),
    };
    let are_indices = indices.len() == side && indices.iter().all(|index| index.len() == 1);
    let columns = indices.iter().map(|index| line[..offset(line, index)].chars().count());
    (are_indices && counts_up(&indices.concat())).then(|| columns.collect())
}

/// Returns whether `line` is a number of up to two digits, or a board's size such as `3 3`, as
/// programming contests put before a board.
pub fn is_count(line: &str) -> bool {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [number] => number.len() <= 2 && !line.ends_with('\t') && number.parse::<u8>().is_ok(),
        [rows, columns] => rows == columns && rows.parse().is_ok_and(|it| SIDES.contains(&it)),
        _ => false,
    }
}

pub fn separator(row: &str) -> Option<char> {
    SEPARATORS.into_iter().find(|&separator| row.contains(separator))
}

/// Returns what would be the squares of this row.
pub fn pieces(row: &str) -> Vec<&str> {
    let row = row.trim_matches(' ');
    let inside = row.strip_prefix(['|', '[', '(']).and_then(|it| it.strip_suffix(['|', ']', ')']));
    let row = inside.unwrap_or(row);
    separator(row)
        .map_or_else(|| one_line::spelled_out(row).collect(), |it| row.split(it).collect())
}
