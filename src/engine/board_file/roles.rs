//! The roles that a line could have, judged from that line alone.

use super::glyph::{self, Glyph, Line, SEPARATORS, SIDES};
use crate::engine::rules::{Mode, Player};

const INDICES: [&str; 3] = ["0123", "1234", "abcd"];
const RULE_INK: &str = "-_=+*~#`";
/// A word this short could be a row with a typing error.
const SHORT: usize = 4;
const WORDS_FOR_TURN: [&str; 8] =
    ["to move", "to play", "turn", "s move", "next", "current player", "aan zet", "mover"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    /// A ruled line that cannot be a row.
    Rule,
    /// A row, or else a line that says nothing: `---`, `___|___|___`, a word that was not decoded.
    RuleOrRow,
    /// Only separators: a row of empty squares, or what a spreadsheet or a tall drawing adds.
    Filler,
    /// Made of board characters, so never prose: a row, indices, a turn or a count.
    Marked,
    /// A short title, or a row with a typing error.
    Doubtful,
    Prose,
}

impl Kind {
    pub fn of(line: &[Glyph]) -> Self {
        let ink: Line =
            without_letter_index(line).iter().copied().filter(|glyph| glyph.char != ' ').collect();
        let strays = count_strays(&ink);
        let is_all =
            |chars: &str| ink.iter().all(|glyph| glyph.is_one_of(chars) || glyph.is_separator());
        match strays {
            // One tab may be indentation. It takes two to make three squares.
            _ if line.iter().all(Glyph::is_space) && ink.len() < 2 => Self::Blank,
            _ if ink.len() < glyph::words(line).concat().len() && strays == 0 => Self::Marked,
            _ if is_all("[]()") => Self::Filler,
            _ if is_all(&format!("{RULE_INK}:")) => {
                if could_be_empty_row(&ink) {
                    Self::RuleOrRow
                } else {
                    Self::Rule
                }
            }
            _ if is_date(line) || matches!(glyph::text(&ink).as_str(), "/*" | "/**" | "*/") => {
                Self::Prose
            }
            0 if could_be_undecoded_title(line) => Self::RuleOrRow,
            0 => Self::Marked,
            _ if strays < ink.len() && (strays == 1 || looks_like_a_row(line, &ink)) => {
                Self::Doubtful
            }
            _ => Self::Prose,
        }
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Prose | Self::Doubtful)
    }
}

/// Among other characters that no row can hold, an undecoded one is taken for a letter.
fn count_strays(ink: &[Glyph]) -> usize {
    if ink.iter().all(Glyph::belongs) {
        return 0;
    }
    ink.iter().filter(|glyph| !glyph.belongs() || glyph.is_undecoded()).count()
}

/// A word in another script and encoding looks like a run of empty squares.
fn could_be_undecoded_title(line: &[Glyph]) -> bool {
    let has_run = line.windows(2).any(|pair| pair.iter().all(Glyph::is_undecoded));
    has_run && !line.iter().any(|glyph| glyph.is_one_of("XxOo"))
}

fn could_be_empty_row(ink: &[Glyph]) -> bool {
    let signs = ink.iter().filter(|glyph| glyph.is_empty_sign()).count();
    let is_underlined = glyph::count(ink, '|') > 0 && signs == glyph::count(ink, '_');
    ink.iter().all(Glyph::belongs) && (SIDES.contains(&signs) || is_underlined)
}

fn looks_like_a_row(line: &[Glyph], ink: &[Glyph]) -> bool {
    let first_word = glyph::words(line).first().copied().unwrap_or_default();
    let opening = ink.iter().take_while(|glyph| glyph.belongs());
    ink.iter().filter(|glyph| !glyph.is_separator()).count() <= SHORT
        || opening.filter(|glyph| glyph.is_separator()).count() > 1
        || (first_word.len() > 1 && first_word.iter().all(|glyph| glyph.is_one_of("XO.")))
}

fn is_date(line: &[Glyph]) -> bool {
    let numbers = line.split(|glyph| !glyph.char.is_ascii_digit());
    let is_year = |number: &[Glyph]| number.len() == 4 && glyph::text(number).starts_with("20");
    numbers.clone().any(is_year) && numbers.clone().any(|number| matches!(number.len(), 1 | 2))
}

/// The first character that no row can hold.
pub fn stray(line: &[Glyph]) -> Option<Glyph> {
    without_letter_index(line).into_iter().find(|glyph| !glyph.belongs())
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

/// The column indices, if the line is just `side` of them, perhaps after a label in the corner.
pub fn header(line: &[Glyph], side: usize) -> Option<Line> {
    let is_between =
        |glyph: &Glyph| glyph.is_space() || glyph.is_separator() || glyph.is_one_of("[]()");
    let words: Vec<&[Glyph]> = line.split(is_between).filter(|word| !word.is_empty()).collect();
    let has_label = words.len() == side + 1 && !words[0].iter().all(Glyph::belongs);
    // A data frame calls its columns `V1`, or `col0`.
    let is_named = |word: &[Glyph]| {
        word.split_last().is_some_and(|(last, name)| {
            last.char.is_ascii_digit() && name.iter().all(|it| it.char.is_alphabetic())
        })
    };
    let index = |word: &&[Glyph]| word[if is_named(word) { word.len() - 1 } else { 0 }..].to_vec();
    let indices: Line = words[usize::from(has_label)..].iter().flat_map(index).collect();
    let is_apart_or_run = words.len() == 1 || words.len() - usize::from(has_label) == side;
    (is_apart_or_run && indices.len() == side && counts_up(indices.iter())).then_some(indices)
}

pub fn counts_up<'a>(indices: impl Iterator<Item = &'a Glyph>) -> bool {
    let indices: String = indices.map(|glyph| glyph.char.to_ascii_lowercase()).collect();
    INDICES.iter().any(|sequence| sequence.starts_with(&indices))
}

/// Where the line's first character stands, and where its punctuation ends, if it could be an index.
pub fn row_index(line: &[Glyph]) -> Option<(usize, usize)> {
    let at = line.iter().position(|glyph| !glyph.is_one_of(" \t|"))?;
    let next = line.get(at + 1);
    let stands_alone = next.is_none_or(|next| next.is_one_of(" :)[") || next.is_separator());
    let end = at + 1 + usize::from(next.is_some_and(|next| next.is_one_of(":)")));
    (stands_alone && line[at].is_one_of("01234abcdABCD")).then_some((at, end))
}

/// So that `a` or `1:` is not taken for a stray, at the line's start or again at its end.
fn without_letter_index(line: &[Glyph]) -> Line {
    let Some((at, end)) = row_index(line).filter(|&(at, end)| !line[at].belongs() || end > at + 1)
    else {
        return line.to_vec();
    };
    let mut rest = glyph::trim(&line[end..]).to_vec();
    rest.pop_if(|last| last.char == line[at].char && !last.belongs());
    rest
}

/// One number, or a size such as `3 3`.
pub fn is_count(line: &[Glyph]) -> bool {
    let is_number =
        |word: &[Glyph]| word.len() <= 2 && word.iter().all(|glyph| glyph.char.is_ascii_digit());
    match glyph::words(line)[..] {
        [number] => is_number(number),
        [rows, columns] => SIDES
            .iter()
            .any(|side| [rows, columns].map(glyph::text) == [0; 2].map(|_| side.to_string())),
        _ => false,
    }
}

/// Whose turn the line says it is in a game of `mode`: `X`, `O to move`, `Next: Player 2`.
pub fn turn(line: &[Glyph], mode: Mode) -> Option<Player> {
    let text = glyph::text(line).to_lowercase();
    let words: Vec<&str> =
        text.split(|char: char| !char.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_worded = WORDS_FOR_TURN
        .iter()
        .any(|phrase| format!(" {} ", words.join(" ")).contains(&format!(" {phrase} ")));
    let player = |index: usize| match (words[index], mode == Mode::Classic) {
        ("x", true) | ("o" | "odd", false) => Some(Player::One),
        ("o", true) | ("e" | "even", false) => Some(Player::Two),
        ("1", _) if words[..index].ends_with(&["player"]) => Some(Player::One),
        ("2", _) if words[..index].ends_with(&["player"]) => Some(Player::Two),
        _ => None,
    };
    let mut named = (0..words.len()).filter_map(player);
    let only = named.next().filter(|first| named.all(|other| other == *first));
    only.filter(|_| is_worded || glyph::trim(line).len() == 1)
}

/// A letter on its own, as programming contests give the turn.
pub fn is_turn_letter(line: &[Glyph]) -> bool {
    matches!(glyph::trim(line), [letter] if letter.is_one_of("XxOo"))
}
