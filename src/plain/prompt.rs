//! Questions and answers on standard input and output.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};

use crate::printable::printable;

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

/// What the player can ask for without leaving the question.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Hint,
    Review,
}

#[derive(Clone, Copy)]
pub struct Coach<'a> {
    pub answer: &'a dyn Fn(Request) -> String,
    pub allows_resigning: bool,
}

impl<'a> Coach<'a> {
    pub fn new(answer: &'a dyn Fn(Request) -> String) -> Self {
        Self { answer, allows_resigning: false }
    }
}

/// Why a question got no answer.
pub enum Stop {
    Undo,
    Resign,
    Quit,
    /// The end of input is an [`ErrorKind::UnexpectedEof`].
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Asks until `accept` takes the answer; each refusal is printed as the reason.
pub fn ask<T>(
    question: &str,
    coach: Coach,
    accept: impl Fn(&str) -> Result<T, String>,
) -> Result<T, Stop> {
    loop {
        write!(io::stdout(), "{question}")?;
        io::stdout().flush()?;
        let (line, is_whole) = read_line()?;
        let answer = line.trim();
        if !io::stdin().is_terminal() {
            say(&printable(answer))?;
        }
        say(&match answer.to_lowercase().as_str() {
            _ if !is_whole => "That answer is too long.".into(),
            "undo" => return Err(Stop::Undo),
            "quit" => return Err(Stop::Quit),
            "resign" if coach.allows_resigning => return Err(Stop::Resign),
            "help" => HELP.into(),
            "hint" => (coach.answer)(Request::Hint),
            "review" => (coach.answer)(Request::Review),
            answer => match accept(answer) {
                Ok(value) => return Ok(value),
                Err(reason) => printable(reason),
            },
        })?;
    }
}

pub fn ask_yes_or_no(question: &str, coach: Coach) -> Result<bool, Stop> {
    ask(question, coach, |answer| match answer {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err("Please answer Y or N.".into()),
    })
}

/// A question of yes or no, where `undo` only gets the `reason` why not.
pub fn ask_past_undo(question: &str, coach: Coach, reason: &str) -> Result<bool, Stop> {
    loop {
        match ask_yes_or_no(question, coach) {
            Err(Stop::Undo) => say(reason)?,
            answer => return answer,
        }
    }
}

/// The start of the next line, and whether that is all of it.
fn read_line() -> io::Result<(String, bool)> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    let length = input.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut bytes)?;
    if length == 0 {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    let is_whole = bytes.ends_with(b"\n") || (length as u64) < LONGEST_ANSWER;
    if !is_whole {
        input.skip_until(b'\n')?;
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    Ok((text.into_owned(), is_whole))
}
