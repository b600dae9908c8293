//! The command that runs a bot. Only the command line makes one.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;
use std::str::FromStr;

use thiserror::Error;

/// What a shell would act on, and what stands in for it while the words are split. No argument can
/// hold a NUL.
const STAND_INS: [(&str, &str); 2] = [("\\", "\0backslash"), ("#", "\0hash")];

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
    #[error(
        "cannot start \"{0}\": what its #! line names is missing, or that line ends as on Windows"
    )]
    NoInterpreter(String),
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
        let is_a_file = Path::new(&program).is_file();
        // A bare name is looked for on the PATH, and not in this folder.
        let was_found = is_a_file && program.contains('/');
        match error.kind() {
            ErrorKind::NotFound if was_found => StartError::NoInterpreter(program),
            _ if is_a_file => StartError::NotAProgram(program),
            ErrorKind::NotFound => StartError::NotFound(program),
            kind => StartError::Refused(program, kind),
        }
    }
}

/// Quotes hold a word together as in a shell, but a backslash is a letter, as Windows paths need.
impl FromStr for BotCommand {
    type Err = CommandError;

    fn from_str(text: &str) -> Result<Self, CommandError> {
        let words = shell_words::split(&masked(text)).map_err(|_| CommandError::OpenQuote)?;
        let mut words = words.into_iter().map(unmasked);
        let program = words.next().ok_or(CommandError::Empty)?;
        Ok(Self { text: text.into(), program, arguments: words.collect() })
    }
}

fn masked(text: &str) -> String {
    STAND_INS.iter().fold(text.into(), |text, (sign, stand_in)| text.replace(sign, stand_in))
}

fn unmasked(word: String) -> String {
    STAND_INS.iter().fold(word, |word, (sign, stand_in)| word.replace(stand_in, sign))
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
        ("bot $HOME; rm * #1 2", "bot|$HOME;|rm|*|#1|2"),
    ] {
        assert_eq!(words(text), Ok(expected.to_owned()));
    }
    assert_eq!(words(" "), Err(CommandError::Empty));
    assert_eq!(words("python3 'bot.py"), Err(CommandError::OpenQuote));
}
