//! Characters that remember where they stood, and what each is for.

use std::fmt;

/// How many rows a board can have.
pub const SIDES: [usize; 2] = [3, 4];
/// In the order in which they are tried.
pub const SEPARATORS: [char; 4] = ['|', ';', ',', '\t'];

#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub char: char,
    pub line: usize,
    pub column: usize,
}

pub type Line = Vec<Glyph>;

/// The text of each square, row by row. A blank square has none.
pub type Grid = Vec<Vec<Line>>;

impl Glyph {
    pub fn becomes(self, char: char) -> Self {
        Self { char, ..self }
    }

    pub fn is_space(&self) -> bool {
        self.is_one_of(" \t")
    }

    pub fn is_mark(&self) -> bool {
        self.is_one_of("XxOo") || self.char.is_ascii_digit()
    }

    pub fn is_empty_sign(&self) -> bool {
        self.is_one_of("._-?*bB") || self.is_undecoded()
    }

    /// In a row it was most likely a dash or a dot of another encoding, and in a title a letter.
    pub fn is_undecoded(&self) -> bool {
        self.char == char::REPLACEMENT_CHARACTER
    }

    pub fn is_separator(&self) -> bool {
        SEPARATORS.contains(&self.char)
    }

    /// Whether a row can hold this.
    pub fn belongs(&self) -> bool {
        self.is_mark() || self.is_empty_sign() || self.is_separator() || self.is_one_of(" /[]()")
    }

    pub fn is_one_of(&self, chars: &str) -> bool {
        chars.contains(self.char)
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

pub fn text(line: &[Glyph]) -> String {
    line.iter().map(|glyph| glyph.char).collect()
}

pub fn trim(line: &[Glyph]) -> &[Glyph] {
    trim_by(line, Glyph::is_space)
}

pub fn trim_by(line: &[Glyph], unwanted: impl Fn(&Glyph) -> bool) -> &[Glyph] {
    let start = line.iter().take_while(|glyph| unwanted(glyph)).count();
    let trailing = line[start..].iter().rev().take_while(|glyph| unwanted(glyph)).count();
    &line[start..line.len() - trailing]
}

pub fn fields(line: &[Glyph], separator: char) -> Vec<&[Glyph]> {
    line.split(|glyph| glyph.char == separator).collect()
}

pub fn words(line: &[Glyph]) -> Vec<&[Glyph]> {
    line.split(Glyph::is_space).filter(|word| !word.is_empty()).collect()
}

pub fn count(line: &[Glyph], char: char) -> usize {
    line.iter().filter(|glyph| glyph.char == char).count()
}

/// The start of `text`, for a message.
pub fn quote(text: &[Glyph]) -> String {
    const LONGEST: usize = 12;
    let ellipsis = if text.len() > LONGEST { "..." } else { "" };
    self::text(&text[..text.len().min(LONGEST)]) + ellipsis
}
