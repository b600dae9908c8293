//! Describes how a bot has failed, in words that a beginner can act on.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use numtac::{Move, MoveError, Player, Record};

use super::command::{BotKind, StartError};
use super::protocol;
use super::streams::MAX_ANSWER_BYTES;
use crate::game::Cause;
use crate::json::JsonGrid;

/// The most characters of a bot's output that a message quotes.
const MAX_QUOTE_LENGTH: usize = 160;
const MORE_TIME: &str = "give match or examine a longer --time-limit";
const FLUSH: &str = "read one line at a time, end each answer with a newline, and flush the output";

/// A way in which a bot fails. Each text is what the bot printed, and each duration the time limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BotFault {
    /// It did not answer its first question.
    Silent(Duration),
    /// Its first answer came only at the end of its input.
    Unflushed(Duration),
    /// It did not answer a later question.
    Slow(Duration),
    /// It ended. Without a status, it has only closed its output.
    Ended(Option<ExitStatus>),
    NotStarted(StartError),
    Illegal {
        answer: String,
        reason: MoveError,
    },
    /// It printed another line after a good answer.
    LineTooMany(String),
    NotAMove(String),
    TooLong(String),
}

impl BotFault {
    pub fn cause(&self) -> Cause {
        match self {
            Self::Silent(_) | Self::Unflushed(_) | Self::Slow(_) => Cause::Timeout,
            Self::Ended(_) | Self::NotStarted(_) => Cause::Crash,
            Self::Illegal { .. } | Self::LineTooMany(_) => Cause::Illegal,
            Self::NotAMove(_) | Self::TooLong(_) => Cause::Unreadable,
        }
    }

    pub(super) fn answer(&self) -> Option<&str> {
        match self {
            Self::Illegal { answer, .. }
            | Self::LineTooMany(answer)
            | Self::NotAMove(answer)
            | Self::TooLong(answer) => Some(answer),
            _ => None,
        }
    }

    /// Returns what the author should do about the fault. `example` is a right answer.
    fn advice(&self, form: BotKind, example: Move) -> String {
        match self {
            Self::Silent(_) | Self::Slow(_) if form == BotKind::Function => {
                format!("If it is only slow to start or to think, {MORE_TIME}.")
            }
            Self::Silent(_) => format!(
                "Its start counts too: if it is slow to start or to think, {MORE_TIME}. \
                 Otherwise {FLUSH}."
            ),
            Self::Unflushed(_) => format!("It answered once its input had ended, so {FLUSH}."),
            Self::Slow(_) => format!("If it is only slow to think, {MORE_TIME}."),
            Self::Ended(_) if form == BotKind::Function => {
                "The cause is in its last lines below.".into()
            }
            Self::Ended(Some(status)) if status.success() && form == BotKind::PythonFile => {
                "A bot answers in a loop, until its input ends. \
                 For a file that only has a function, use --function NAME."
                    .into()
            }
            Self::Ended(_) => "A bot answers in a loop, until its input ends.".into(),
            Self::NotStarted(error) => format!("The reason: {}.", error.failure),
            Self::Illegal { reason, .. } => advice_on_the_rules(reason, form),
            Self::LineTooMany(_) => "Print exactly one line for each line that you read, \
                                     and anything else to standard error. numtac cannot tell a late line \
 that is a legal move from an answer, so its other results may be wrong too."
                .into(),
            Self::NotAMove(_) | Self::TooLong(_) if form == BotKind::Function => {
                let number = if example.mark().number().is_some() { ", number" } else { "" };
                format!("Return (row, col{number}), counting from 0.")
            }
            Self::NotAMove(answer) if answer.starts_with("{'") => {
                "JSON has double quotes: in Python, print json.dumps(move).".into()
            }
            Self::NotAMove(_) | Self::TooLong(_) => format!(
                "Answer only with a move, as in {} or {example}. \
                 Print anything else to standard error.",
                protocol::answer(example)
            ),
        }
    }
}

fn advice_on_the_rules(reason: &MoveError, form: BotKind) -> String {
    if form == BotKind::Function {
        return format!("{reason}. Choose on the grid that is given, counting from 0.");
    }
    let mut advice = format!("{reason}. Answer with one of \"moves\", counting from 0.");
    if let MoveError::Taken | MoveError::Used { .. } | MoveError::NotInHand { .. } = reason {
        advice += " Boards come in any order and for either side, so keep no board of your own.";
    }
    advice
}

/// Writes what the bot did, without quoting it.
impl fmt::Display for BotFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Silent(time) | Self::Unflushed(time) | Self::Slow(time) => {
                write!(f, "gave no answer in {} s", time.as_secs_f64())
            }
            Self::Ended(Some(status)) => write!(f, "ended without an answer ({status})"),
            Self::Ended(None) => write!(f, "closed its output"),
            Self::NotStarted(_) => write!(f, "could not be started"),
            Self::Illegal { .. } => write!(f, "made an illegal move"),
            Self::LineTooMany(_) => write!(f, "printed a line too many"),
            Self::NotAMove(_) => write!(f, "gave an answer that is not a move"),
            Self::TooLong(_) => write!(f, "printed a line of over {} KiB", MAX_ANSWER_BYTES / 1024),
        }
    }
}

/// A bot's failure, with all that is needed to explain it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit {
    /// The game that the bot was asked about.
    pub game: Record,
    pub fault: BotFault,
    pub form: BotKind,
    /// The last lines of its standard error.
    pub errors: Vec<String>,
}

impl Forfeit {
    pub fn player(&self) -> Player {
        self.game.position().turn().expect("a bot is asked only in an unfinished game")
    }

    /// Returns the whole message, line by line. It quotes the bot, so it is not safe to print as it
    /// is.
    pub fn lines(&self) -> Vec<String> {
        let example = self.game.position().legal_moves().next().expect("the game is unfinished");
        let advice = self.fault.advice(self.form, example);
        let mut lines = vec![format!("The bot {}. {advice}", self.fault)];
        if self.may_be_in_the_wrong_game() {
            lines.push(format!(
                "The game is {}. For X and O, add --mode classic.",
                self.game.start().mode()
            ));
        }
        if !matches!(self.fault, BotFault::NotStarted(_)) {
            lines.push(self.question());
        }
        let verb = match self.fault {
            BotFault::LineTooMany(_) => "After its answer it printed",
            _ => "It answered",
        };
        lines.extend(self.fault.answer().map(|answer| format!("{verb}: {}", quote(answer))));
        if !self.errors.is_empty() {
            lines.push("Its standard error ends with:".into());
            lines.extend(self.errors.iter().map(|line| format!("  {}", quote(line))));
        }
        lines
    }

    fn may_be_in_the_wrong_game(&self) -> bool {
        let has_numbers = self.game.start().mode().target().is_some();
        let was_misread = matches!(
            self.fault,
            BotFault::Illegal { .. } | BotFault::NotAMove(_) | BotFault::Ended(_)
        );
        has_numbers && was_misread && self.game.moves().len() <= 1
    }

    fn question(&self) -> String {
        if self.form != BotKind::Function {
            return format!("It was asked: {}", protocol::shortened_question(&self.game));
        }
        let grid = serde_json::to_string(&JsonGrid(*self.game.position().board()));
        format!("It was given: {}", grid.expect("it is plain data").replace("null", "None"))
    }
}

fn quote(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTE_LENGTH) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
