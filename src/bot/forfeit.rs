//! How a bot has failed, in words that a beginner can act on.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use numtac::{Move, MoveError, Player, Record};

use super::command::StartError;
use super::protocol;
use super::streams::LONGEST_ANSWER;

/// In characters.
const LONGEST_QUOTE: usize = 160;

/// Each text is what the bot answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// For this long.
    Silent(Duration),
    /// Without a status, it has only closed its output.
    Ended(Option<ExitStatus>),
    NotStarted(StartError),
    Illegal {
        answer: String,
        reason: MoveError,
    },
    SecondAnswer(String),
    NotAMove(String),
    TooLong(String),
}

impl Fault {
    /// Its name in the JSON.
    pub fn cause(&self) -> &'static str {
        match self {
            Self::Silent(_) => "timeout",
            Self::Ended(_) | Self::NotStarted(_) => "crash",
            Self::Illegal { .. } | Self::SecondAnswer(_) => "illegal",
            Self::NotAMove(_) | Self::TooLong(_) => "unreadable",
        }
    }

    fn answer(&self) -> Option<&str> {
        match self {
            Self::Silent(_) | Self::Ended(_) | Self::NotStarted(_) => None,
            Self::Illegal { answer, .. }
            | Self::SecondAnswer(answer)
            | Self::NotAMove(answer)
            | Self::TooLong(answer) => Some(answer),
        }
    }

    /// `example` is a right answer.
    fn advice(&self, example: Move) -> String {
        const ONE_LINE: &str = "Print exactly one line for each line that you read.";
        match self {
            Self::Silent(_) => {
                "Read one line at a time, end each answer with a newline, and flush the output."
                    .into()
            }
            Self::Ended(_) => "A bot answers in a loop, until its input ends.".into(),
            Self::NotStarted(error) => format!("numtac {error}."),
            // A second answer that comes late is taken for the next one, and is most often illegal.
            Self::Illegal { reason, .. } => {
                format!("{reason}. Answer with one of \"moves\". {ONE_LINE}")
            }
            Self::SecondAnswer(_) => ONE_LINE.into(),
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

/// What the bot did, with none of its own words.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Silent(time) => write!(f, "gave no answer in {} s", time.as_secs_f64()),
            Self::Ended(Some(status)) => write!(f, "ended without an answer ({status})"),
            Self::Ended(None) => write!(f, "closed its output"),
            Self::NotStarted(_) => write!(f, "could not be started again"),
            Self::Illegal { .. } => write!(f, "made an illegal move"),
            Self::SecondAnswer(_) => write!(f, "answered twice"),
            Self::NotAMove(_) => write!(f, "printed a line that is not a move"),
            Self::TooLong(_) => write!(f, "printed a line of over {} KiB", LONGEST_ANSWER / 1024),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit {
    pub player: Player,
    pub fault: Fault,
    game: Record,
    /// The last lines of its standard error.
    errors: Vec<String>,
}

impl Forfeit {
    pub fn new(game: &Record, fault: Fault, errors: Vec<String>) -> Self {
        let player = game.position().turn().expect("a bot is asked only in an unfinished game");
        Self { player, fault, game: game.clone(), errors }
    }

    /// The whole message, line by line. It quotes the bot, so it is not safe to print as it is.
    pub fn lines(&self) -> Vec<String> {
        let example = self.game.position().legal_moves().next().expect("the game is unfinished");
        let mut lines = vec![
            format!("The bot {}. {}", self.fault, self.fault.advice(example)),
            format!("It was asked: {}", protocol::shortened_question(&self.game)),
        ];
        lines.extend(self.fault.answer().map(|answer| format!("It answered: {}", quote(answer))));
        if !self.errors.is_empty() {
            lines.push("Its standard error ends with:".into());
            lines.extend(self.errors.iter().map(|line| format!("  {}", quote(line))));
        }
        lines
    }
}

fn quote(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
