//! Questions and answers on standard input and output.

use std::fmt::Display;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};

use numtac::MoveError;
use thiserror::Error;

use crate::net::LinkError;
use crate::printable::printable;
use crate::progress::{OutOfRange, Request};

/// No real answer is longer. The rest of a longer line is skipped, not stored.
const LONGEST_ANSWER: u64 = 256;

const HELP: &str = "\
Answer each question with a number. Rows and columns count from 0, from the top left.
At any question you can also type:
  hint    a best move; in a puzzle first the idea, then the square
  undo    take back the last move, or the one that you are entering
  review  after a game, not a puzzle: what decided it
  help    this text
  quit    leave";

/// Answers the words that work at any question.
pub trait Dialogue {
    /// `None` if something else has been said meanwhile, so that the question has to be repeated.
    fn read_answer(&mut self) -> Result<Option<Line>, Stop> {
        Ok(Some(read_line()?))
    }

    fn hint(&mut self) -> String;

    fn review(&mut self) -> String;

    /// `None` if `word` does not ask for one here.
    fn another_puzzle(&self, _word: &str) -> Option<Result<Request, OutOfRange>> {
        None
    }

    fn can_resign(&self) -> bool {
        false
    }
}

/// Why a question got no answer.
pub enum Stop {
    Undo,
    Resign,
    Quit,
    /// The game has moved on, and the question no longer stands.
    Overtaken,
    /// The player wants this puzzle instead.
    Another(Request),
    /// The end of input is an [`ErrorKind::UnexpectedEof`].
    Io(io::Error),
    NoLink(LinkError),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Why an answer is not taken, as a sentence.
#[derive(Debug, Error)]
pub enum BadAnswer {
    #[error("That answer is too long.")]
    TooLong,
    #[error("Please answer Y or N.")]
    NotYesOrNo,
    #[error("Nothing was entered. Please type a number.")]
    Empty,
    #[error("\"{0}\" is not a whole number.")]
    NotANumber(String),
    #[error("There is no {what} {answer}: {what}s go from 0 to {last}.")]
    OffTheBoard { what: &'static str, answer: String, last: usize },
    #[error("{0}.")]
    Illegal(MoveError),
}

pub fn say(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Asks until `accept` takes the answer. Each refusal is printed as the reason.
pub fn ask<T>(
    question: &str,
    dialogue: &mut impl Dialogue,
    accept: impl Fn(&str) -> Result<T, BadAnswer>,
) -> Result<T, Stop> {
    loop {
        write!(io::stdout(), "{question}")?;
        io::stdout().flush()?;
        let Some(line) = dialogue.read_answer()? else { continue };
        let answer = line.text.trim();
        if !io::stdin().is_terminal() {
            say(printable(answer))?;
        }
        let answer = answer.to_lowercase();
        match (answer.as_str(), dialogue.another_puzzle(&answer)) {
            _ if line.is_cut_short => say(BadAnswer::TooLong)?,
            (_, Some(Ok(request))) => return Err(Stop::Another(request)),
            (_, Some(Err(reason))) => say(format!("{reason}."))?,
            ("undo", None) => return Err(Stop::Undo),
            ("quit", None) => return Err(Stop::Quit),
            ("resign", None) if dialogue.can_resign() => return Err(Stop::Resign),
            ("help", None) => say(HELP)?,
            ("hint", None) => say(dialogue.hint())?,
            ("review", None) => say(dialogue.review())?,
            (answer, None) => match accept(answer) {
                Ok(value) => return Ok(value),
                Err(reason) => say(printable(reason))?,
            },
        }
    }
}

pub fn ask_yes_or_no(question: &str, dialogue: &mut impl Dialogue) -> Result<bool, Stop> {
    ask(question, dialogue, |answer| match answer {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err(BadAnswer::NotYesOrNo),
    })
}

pub struct Line {
    text: String,
    is_cut_short: bool,
}

pub fn read_line() -> io::Result<Line> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    let length = input.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut bytes)?;
    if length == 0 {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    let is_cut_short = length as u64 == LONGEST_ANSWER && !bytes.ends_with(b"\n");
    if is_cut_short {
        input.skip_until(b'\n')?;
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Line { text: text.into_owned(), is_cut_short })
}
