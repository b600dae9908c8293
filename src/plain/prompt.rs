//! Asks questions on standard output, and reads the answers from standard input.

use std::fmt::Display;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};
use std::sync::{LazyLock, Mutex, PoisonError};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytes;
use numtac::{MoveError, Record};
use thiserror::Error;

use super::{BoardStyle, speech};
use crate::coach::MoveDescriber;
use crate::controller::{PuzzleTask, Refusal};
use crate::lines::{LineReader, TextLine};
use crate::net::LinkError;
use crate::plain::sentences::{self, HELP, PUZZLE_COMMANDS_HELP, RESIGN_WORD, WHOLE_MOVES};
use crate::printable::printable;

/// The longest answer in bytes. The rest of a longer line is skipped, not stored.
const MAX_ANSWER_BYTES: usize = 255;

/// The context of a question, which answers the words that work at any of them.
pub trait Dialogue {
    /// Reads an answer. Returns `None` if something else has been said meanwhile, so that the
    /// question has to be repeated.
    fn read_answer(&mut self) -> Result<Option<TextLine>, PromptExit>;

    fn describer(&self) -> MoveDescriber;

    /// Returns what is on the board.
    fn record(&self) -> &Record;

    /// Returns what the board does not show: a puzzle's goal, or a game's result.
    fn caption(&self) -> Option<String>;

    fn score(&self) -> String;

    fn hint(&mut self) -> String;

    fn review(&mut self) -> String;

    /// Returns the puzzle that `word` asks for, or `None` if it does not ask for one here.
    fn another_puzzle(&self, _word: &str) -> Option<Result<PuzzleTask, Refusal>> {
        None
    }

    fn can_resign(&self) -> bool {
        false
    }
}

/// Why a question got no answer.
pub enum PromptExit {
    Undo,
    Resign,
    Quit,
    /// The game has moved on, and the question no longer stands.
    Outdated,
    /// The player wants this puzzle instead.
    Another(PuzzleTask),
    /// Reading or writing has failed. The end of input is an [`ErrorKind::UnexpectedEof`].
    Io(io::Error),
    NoLink(LinkError),
}

impl From<io::Error> for PromptExit {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Why an answer is not taken, as a sentence.
#[derive(Debug, Error)]
pub enum BadAnswer {
    #[error("That answer is too long.")]
    TooLong,
    #[error("It is not your turn. You can type resign, quit or help.")]
    NotYourTurn,
    #[error("Please answer Y or N.")]
    NotYesOrNo,
    #[error("The lessons are numbered 1 to {0}.")]
    NoSuchLesson(usize),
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
) -> Result<T, PromptExit> {
    loop {
        let Some(answer) = ask_once(question, dialogue)? else { continue };
        if let Some(reply) = reply_to(&answer, dialogue)? {
            say(reply)?;
            continue;
        }
        match accept(&answer) {
            Ok(value) => return Ok(value),
            Err(reason) => say(printable(reason))?,
        }
    }
}

/// Returns the answer in lower case, or `None` if the question has to be repeated.
fn ask_once(question: &str, dialogue: &mut impl Dialogue) -> Result<Option<String>, PromptExit> {
    write!(io::stdout(), "{question}")?;
    io::stdout().flush()?;
    let Some(line) = dialogue.read_answer()? else { return Ok(None) };
    let answer = &line.text;
    if !io::stdin().is_terminal() {
        say(printable(answer))?;
    }
    if line.is_too_long {
        say(BadAnswer::TooLong)?;
        return Ok(None);
    }
    Ok(Some(answer.to_lowercase()))
}

/// Returns what to say if `word` is one of those that work at any question.
fn reply_to(word: &str, dialogue: &mut impl Dialogue) -> Result<Option<String>, PromptExit> {
    let reply = match (word, dialogue.another_puzzle(word)) {
        (_, Some(Ok(task))) => return Err(PromptExit::Another(task)),
        (_, Some(Err(reason))) => format!("{reason}."),
        ("undo", _) => return Err(PromptExit::Undo),
        ("quit", _) => return Err(PromptExit::Quit),
        ("resign", _) if dialogue.can_resign() => return Err(PromptExit::Resign),
        ("help", _) => help(dialogue),
        ("rules", _) => speech::rules(dialogue.record().start().mode()),
        ("hint", _) => dialogue.hint(),
        ("review", _) => dialogue.review(),
        ("board", _) => board_with_caption(dialogue),
        ("needs", _) => speech::needs(&dialogue.record().position(), &dialogue.describer()),
        ("score", _) => dialogue.score(),
        ("record", _) => dialogue.record().to_string(),
        _ => return Ok(None),
    };
    Ok(Some(reply))
}

fn board_with_caption(dialogue: &impl Dialogue) -> String {
    let board = speech::board(dialogue.record(), &dialogue.describer());
    match dialogue.caption() {
        Some(caption) => format!("{board}\n{caption}"),
        None => board,
    }
}

fn help(dialogue: &impl Dialogue) -> String {
    let mut parts = vec![HELP];
    parts.extend(dialogue.another_puzzle("skip").map(|_| PUZZLE_COMMANDS_HELP));
    parts.extend(dialogue.can_resign().then_some(RESIGN_WORD));
    parts.push(WHOLE_MOVES);
    parts.join("\n")
}

pub fn yes_or_no(answer: &str) -> Result<bool, BadAnswer> {
    match answer {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err(BadAnswer::NotYesOrNo),
    }
}

/// Asks as [`ask`] does, when there is no move to take back.
pub fn ask_without_undo<T>(
    question: &str,
    dialogue: &mut impl Dialogue,
    accept: impl Fn(&str) -> Result<T, BadAnswer>,
) -> Result<T, PromptExit> {
    loop {
        match ask(question, dialogue, &accept) {
            Err(PromptExit::Undo) => say(sentences::NOTHING_TO_UNDO)?,
            answer => return answer,
        }
    }
}

#[cfg_attr(not(unix), expect(unused_variables, reason = "Windows edits the line itself"))]
pub fn read_line(style: BoardStyle) -> io::Result<TextLine> {
    static INPUT: LazyLock<Mutex<LineReader<Box<dyn Read + Send>>>> =
        LazyLock::new(|| Mutex::new(LineReader::new(standard_input(), MAX_ANSWER_BYTES)));
    #[cfg(unix)]
    if style == BoardStyle::Spoken && io::stdin().is_terminal() && io::stdout().is_terminal() {
        return super::typing::read_line(MAX_ANSWER_BYTES);
    }
    let mut input = INPUT.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(input.next_line()?.ok_or(ErrorKind::UnexpectedEof)?.into())
}

/// Returns standard input as UTF-8. The decoder waits for three bytes, and a first answer may have
/// two, so it gets only input that needs it.
fn standard_input() -> Box<dyn Read + Send> {
    let has_a_mark =
        io::stdin().lock().fill_buf().is_ok_and(|first| Encoding::for_bom(first).is_some());
    if has_a_mark { Box::new(DecodeReaderBytes::new(io::stdin())) } else { Box::new(io::stdin()) }
}
