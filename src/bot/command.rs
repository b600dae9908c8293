//! Turns a command-line argument into the process that runs a bot. Nothing but the command line can
//! name a bot.

use std::ffi::OsStr;
use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;

use thiserror::Error;

use super::python;

const FUNCTION_BOT: &str = include_str!("../../assets/function_bot.py");

/// Characters that the word splitter would act on, each with the text that replaces it meanwhile.
/// No argument can hold a NUL, so the replacements are unambiguous.
const STAND_INS: [(&str, &str); 2] = [("\\", "\0backslash"), ("#", "\0hash")];

/// The extensions of scripts, and what runs each.
const INTERPRETERS: [(&str, &str); 8] = [
    ("py", "python3"),
    ("py", "py"),
    ("java", "java"),
    ("js", "node"),
    ("pl", "perl"),
    ("rb", "ruby"),
    ("sh", "sh"),
    ("sh", "bash"),
];

/// A bot as the user named it, and the way to start it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotCommand {
    text: String,
    launch: Launch,
}

/// The ways to start a bot.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Launch {
    Program { program: PathBuf, arguments: Vec<String> },
    PythonFile(PathBuf),
    PythonFunction { file: PathBuf, name: String },
}

/// What the bot's author wrote, which decides what advice can help them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotKind {
    Program,
    PythonFile,
    Function,
}

/// Why an argument is not a command.
#[derive(Debug, PartialEq, Eq, Error)]
pub enum CommandError {
    #[error("the command is empty")]
    Empty,
    #[error("there is no such file, and as a command it has a quote that is not closed")]
    OpenQuote,
}

/// The error of a bot that could not be started.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("cannot start \"{command}\": {failure}")]
pub struct StartError {
    command: String,
    pub(super) failure: StartFailure,
}

/// The cause of a [`StartError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum StartFailure {
    #[error("there is no such file, program or level")]
    Unknown,
    #[error("there is no such file, and no program \"{0}\"")]
    NoProgram(String),
    #[error("there is no file \"{0}\"")]
    NoScript(String),
    #[error("it is a folder")]
    Folder,
    #[error("a program in this folder is written \"./{0}\"")]
    InThisFolder(String),
    #[error("name what runs it, as in \"{0} {1}\"")]
    NeedsInterpreter(&'static str, String),
    #[error("it is not a program; compile it, make it executable, or name what runs it")]
    NotAProgram,
    #[error("what its #! line names is missing, or that line ends as on Windows")]
    NoInterpreter,
    #[error("it needs Python 3, and none was found on the PATH")]
    NoPython,
    #[error("{0}")]
    Refused(ErrorKind),
}

impl BotCommand {
    /// Reads `argument` as a file if one has that name, and otherwise as a command.
    pub fn new(argument: &OsStr) -> Result<Self, CommandError> {
        let text = argument.to_string_lossy().into_owned();
        // With a folder before it, a name is neither looked for on the PATH nor taken for a flag.
        let file = Path::new(".").join(argument);
        let launch = if !file.is_file() {
            split(&text)?
        } else if has_extension(&file, "py") {
            Launch::PythonFile(file)
        } else {
            Launch::Program { program: file, arguments: Vec::new() }
        };
        Ok(Self { text, launch })
    }

    /// Makes a Python file's bot call the function `name`. Any other bot stays as it is.
    #[must_use]
    pub fn with_function(self, name: &str) -> Self {
        let Launch::PythonFile(file) = self.launch else { return self };
        Self { text: self.text, launch: Launch::PythonFunction { file, name: name.into() } }
    }

    pub fn form(&self) -> BotKind {
        match self.launch {
            Launch::Program { .. } => BotKind::Program,
            Launch::PythonFile(_) => BotKind::PythonFile,
            Launch::PythonFunction { .. } => BotKind::Function,
        }
    }

    /// Builds the process to spawn. No shell is involved.
    pub(super) fn to_process(&self) -> Result<Command, StartError> {
        let python = || python::interpreter().ok_or_else(|| self.error(StartFailure::NoPython));
        let mut command;
        match &self.launch {
            Launch::Program { program, arguments } => {
                if let Some(script) = missing_script(program, arguments) {
                    return Err(self.error(StartFailure::NoScript(script.into())));
                }
                command = Command::new(resolve(program));
                command.args(arguments);
            }
            Launch::PythonFile(file) => {
                command = Command::new(python()?);
                command.arg(file);
            }
            Launch::PythonFunction { file, name } => {
                command = Command::new(python()?);
                command.args(["-c", FUNCTION_BOT]);
                command.arg(file).arg(name);
            }
        }
        command.env("PYTHONUNBUFFERED", "1");
        // On Windows, Python would write its errors in the ANSI code page.
        command.env("PYTHONIOENCODING", "utf-8");
        Ok(command)
    }

    pub(super) fn explain(&self, error: &io::Error) -> StartError {
        let Launch::Program { program, arguments } = &self.launch else {
            return self.error(StartFailure::Refused(error.kind()));
        };
        let name = program.display().to_string();
        let is_missing = error.kind() == ErrorKind::NotFound;
        let is_bare = program.components().count() == 1;
        let interpreter = INTERPRETERS.iter().find(|(ending, _)| has_extension(program, ending));
        self.error(match interpreter {
            _ if program.is_dir() => StartFailure::Folder,
            _ if !program.is_file() && !is_missing => StartFailure::Refused(error.kind()),
            _ if !program.is_file() && arguments.is_empty() => StartFailure::Unknown,
            _ if !program.is_file() => StartFailure::NoProgram(name),
            _ if is_missing && !is_bare => StartFailure::NoInterpreter,
            Some((_, interpreter)) if name.contains(' ') => {
                StartFailure::NeedsInterpreter(interpreter, format!("'{name}'"))
            }
            Some((_, interpreter)) => StartFailure::NeedsInterpreter(interpreter, name),
            None if is_bare => StartFailure::InThisFolder(name),
            None => StartFailure::NotAProgram,
        })
    }

    fn error(&self, failure: StartFailure) -> StartError {
        StartError { command: self.text.clone(), failure }
    }
}

/// Writes the command as it was typed.
impl fmt::Display for BotCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Splits a command into words. Quotes hold a word together as in a shell, but a backslash is an
/// ordinary character, as Windows paths need.
fn split(text: &str) -> Result<Launch, CommandError> {
    let words = shell_words::split(&masked(text)).map_err(|_| CommandError::OpenQuote)?;
    let mut words = words.into_iter().map(unmasked);
    let program = words.next().ok_or(CommandError::Empty)?.into();
    Ok(Launch::Program { program, arguments: words.collect() })
}

fn masked(text: &str) -> String {
    STAND_INS.iter().fold(text.into(), |text, (sign, stand_in)| text.replace(sign, stand_in))
}

fn unmasked(word: String) -> String {
    STAND_INS.iter().fold(word, |word, (sign, stand_in)| word.replace(stand_in, sign))
}

fn has_extension(file: impl AsRef<Path>, extension: &str) -> bool {
    file.as_ref().extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Returns the script that an interpreter is given, if there is no such file. The interpreter would
/// start all the same, so a misspelt name would look like a crash. Behind any other program, such
/// as `ssh`, the script may well be elsewhere.
fn missing_script<'a>(program: &Path, arguments: &'a [String]) -> Option<&'a str> {
    let family = |name: &str| name.trim_end_matches(char::is_numeric).to_lowercase();
    let program = family(program.file_stem()?.to_str()?);
    let (extension, _) = INTERPRETERS.iter().find(|(_, name)| family(name) == program)?;
    let script = arguments.iter().find(|argument| !argument.starts_with('-'))?;
    let is_one_word = !script.contains(' ') || arguments.first() == Some(script);
    let is_missing = has_extension(script, extension) && !Path::new(script).exists();
    (is_one_word && is_missing).then_some(script)
}

/// Returns the file to run for `program`. Windows by itself finds only `.exe` files, and seldom has
/// a real `python3`.
#[cfg(windows)]
fn resolve(program: &Path) -> PathBuf {
    let python = (program == Path::new("python3")).then(python::interpreter).flatten();
    let found = which::which(python.unwrap_or(program));
    found.or_else(|_| which::which(Path::new(".").join(program))).unwrap_or_else(|_| program.into())
}

#[cfg(not(windows))]
fn resolve(program: &Path) -> PathBuf {
    program.into()
}

#[test]
fn quotes_make_words_and_nothing_else_is_special() {
    for (text, expected) in [
        ("python3  'my bot.py'", "python3|my bot.py"),
        (r"C:\Python\python.exe bots\new.py", r"C:\Python\python.exe|bots\new.py"),
        (r#""C:\Program Files\bot.exe" \\host\share\"#, r"C:\Program Files\bot.exe|\\host\share\"),
        ("bot $HOME; rm * #1 2", "bot|$HOME;|rm|*|#1|2"),
    ] {
        let mut words = expected.split('|').map(String::from);
        let program = words.next().unwrap().into();
        assert_eq!(split(text), Ok(Launch::Program { program, arguments: words.collect() }));
    }
    assert_eq!(split(" "), Err(CommandError::Empty));
    assert_eq!(split("python3 'bot.py"), Err(CommandError::OpenQuote));
}

#[test]
fn only_an_interpreters_own_script_has_to_exist() {
    for (text, is_missing) in [
        ("python3 nowhere.py", true),
        ("/usr/bin/python3.11 -u nowhere.py", true),
        ("python 'no where.py'", true),
        ("java Nowhere.java", true),
        ("python3 -m module output.py", false),
        ("sh -c 'cd bots; sh bot.sh'", false),
        ("ssh lab python3 nowhere.py", false),
    ] {
        let Ok(Launch::Program { program, arguments }) = split(text) else { panic!("{text}") };
        assert_eq!(missing_script(&program, &arguments).is_some(), is_missing, "{text}");
    }
}
