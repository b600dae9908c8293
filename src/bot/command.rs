//! The command that runs a bot. Only the command line makes one.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;
use std::str::FromStr;

use thiserror::Error;

/// Stands in for a backslash while the words are split. No argument can hold it.
const BACKSLASH: &str = "\0";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotCommand {
    text: String,
    program: String,
    arguments: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, Error)]
pub enum CommandError {
    #[error("the command is empty")]
    Empty,
    #[error("a quote in the command is not closed")]
    OpenQuote,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum StartError {
    #[error("cannot start \"{0}\": it is a file; name what runs it, as in \"python3 {0}\"")]
    NotAProgram(String),
    #[error("cannot start \"{0}\": there is no such program, and no such level")]
    NotFound(String),
    #[error("cannot start \"{0}\": {1}")]
    Refused(String, ErrorKind),
}

impl BotCommand {
    /// No shell sees it.
    pub(super) fn to_process(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env("PYTHONUNBUFFERED", "1");
        command
    }

    pub(super) fn explain(&self, error: &io::Error) -> StartError {
        let program = self.program.clone();
        match error.kind() {
            _ if Path::new(&program).is_file() => StartError::NotAProgram(program),
            ErrorKind::NotFound => StartError::NotFound(program),
            kind => StartError::Refused(program, kind),
        }
    }
}

/// Quotes hold a word together as in a shell, but a backslash is a letter, as Windows paths need.
impl FromStr for BotCommand {
    type Err = CommandError;

    fn from_str(text: &str) -> Result<Self, CommandError> {
        let words = shell_words::split(&text.replace('\\', BACKSLASH));
        let words = words.map_err(|_| CommandError::OpenQuote)?;
        let mut words = words.iter().map(|word| word.replace(BACKSLASH, "\\"));
        let program = words.next().ok_or(CommandError::Empty)?;
        Ok(Self { text: text.into(), program, arguments: words.collect() })
    }
}

/// As it was typed.
impl fmt::Display for BotCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[test]
fn quotes_make_words_and_nothing_else_is_special() {
    let words = |text: &str| {
        let command: BotCommand = text.parse()?;
        Ok([vec![command.program], command.arguments].concat().join("|"))
    };
    for (text, expected) in [
        ("python3  'my bot.py'", "python3|my bot.py"),
        (r"C:\Python\python.exe bots\new.py", r"C:\Python\python.exe|bots\new.py"),
        (r#""C:\Program Files\bot.exe" \\host\share\"#, r"C:\Program Files\bot.exe|\\host\share\"),
        ("bot $HOME; rm *", "bot|$HOME;|rm|*"),
    ] {
        assert_eq!(words(text), Ok(expected.to_owned()));
    }
    assert_eq!(words(" "), Err(CommandError::Empty));
    assert_eq!(words("python3 'bot.py"), Err(CommandError::OpenQuote));
}
