//! Checks and compares the names that people give themselves.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use thiserror::Error;
use unicode_width::UnicodeWidthStr;

use crate::printable::is_unsafe;

/// The widest name in cells of the terminal, where a Chinese character or an emoji takes two.
pub const MAX_NAME_WIDTH: usize = 20;
/// The longest name in bytes. Accents take no cells, so without this a name could grow for ever.
const MAX_BYTES: usize = 10 * MAX_NAME_WIDTH;
const INVISIBLE: [char; 5] = ['\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];

/// Why a text is not a name, or not a pair of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NameError {
    #[error("A name cannot hold control characters")]
    Unsafe,
    #[error("A name has room for {MAX_NAME_WIDTH} characters; wide ones count twice")]
    TooLong,
    #[error("A name cannot be empty")]
    Empty,
    #[error("The two names must differ")]
    Same,
    #[error("Give two names with a comma between them, as in Ann,Bob")]
    NotTwo,
    #[error("Give both names, or neither")]
    OnlyOne,
}

/// A person's name: text that is safe to show, with single spaces inside it and none around it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    text: Arc<str>,
    /// The form in which it is compared. It is kept, since a name is compared with those of every
    /// series in the save.
    letters: Arc<str>,
}

impl Name {
    /// Makes a name that the program gives, and that therefore needs no check.
    pub fn fixed(name: &'static str) -> Self {
        Self::unchecked(name)
    }

    fn unchecked(text: &str) -> Self {
        Self { text: text.into(), letters: text.replace(INVISIBLE, "").to_lowercase().into() }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Returns whether both are the same person's.
    pub fn is(&self, other: &Self) -> bool {
        self.letters == other.letters
    }

    /// Returns the form in which names are compared, where capitals and invisible characters make
    /// no difference.
    pub fn letters(&self) -> &str {
        &self.letters
    }

    /// Returns the name with a number, such as `Guest 2`, shortened as far as the number needs.
    pub fn numbered(&self, number: u32) -> Self {
        let mut start = self.to_string();
        loop {
            match format!("{start} {number}").parse() {
                Ok(name) => return name,
                Err(_) => _ = start.pop(),
            }
        }
    }

    /// Checks that `text` could still become a name as more is typed.
    pub fn check_start(text: &str) -> Result<(), NameError> {
        if text.contains(is_unsafe) {
            Err(NameError::Unsafe)
        } else if text.width() > MAX_NAME_WIDTH || text.len() > MAX_BYTES {
            Err(NameError::TooLong)
        } else {
            Ok(())
        }
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Self::check_start(&name)?;
        if name.trim().width() == 0 { Err(NameError::Empty) } else { Ok(Self::unchecked(&name)) }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Two different names. The first is Player 1's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names([Name; 2]);

impl Names {
    pub fn new(first: Name, second: Name) -> Result<Self, NameError> {
        if first.is(&second) {
            return Err(NameError::Same);
        }
        Ok(Self([first, second]))
    }

    pub fn both(&self) -> &[Name; 2] {
        &self.0
    }

    pub fn swapped(&self) -> Self {
        Self([self.0[1].clone(), self.0[0].clone()])
    }

    /// Returns whether these are the same two people, in either order.
    pub fn are(&self, other: &Self) -> bool {
        self.0.iter().all(|name| other.0.iter().any(|theirs| name.is(theirs)))
    }

    pub fn open_alike(&self, other: &Self) -> bool {
        self.0[0].is(&other.0[0])
    }
}

/// Parses two names as on the command line: `Ann,Bob`.
impl FromStr for Names {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        match text.split([',', '，', '、', '،']).collect::<Vec<_>>()[..] {
            [first, second] => Self::new(first.parse()?, second.parse()?),
            _ => Err(NameError::NotTwo),
        }
    }
}
