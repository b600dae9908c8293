//! Runs one student's file in a temporary folder. `class_checks.py` has the protocol.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::{NamedTempFile, TempDir};
use thiserror::Error;

use super::Grader;
use super::bugs::Bug;
use super::cases::{Case, Repeat, cases};
use super::exercise::{Exercise, Member};
use crate::bot::child::{Child, NoOutput};
use crate::bot::python;

const SCRIPT: &str = include_str!("../../../assets/launcher/class_checks.py");
const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_CASES: usize = 4096;
const NOT_TRIED: u8 = 0;
const PASSED: u8 = b'p';
const RETURNED_NONE: u8 = b'n';
const RAISED: u8 = b'r';
const SIDE_EFFECT: u8 = b's';

/// Why a file has no checks.
#[derive(Debug, Error)]
pub enum LoadError {
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it is not a file")]
    NotAFile,
    #[error("it is larger than {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("Python could not be run on it: {0}")]
    CannotRun(#[from] io::Error),
    #[error("it has no class NumTicTacToe, TicTacToe or BoterKaasEieren")]
    NoClass,
    #[error("it does not load: {0}")]
    Raised(String),
    #[error("while the file was loaded, {0}")]
    Halted(NoAnswer),
    #[error("the grading was stopped")]
    Stopped,
}

/// Why no answer came.
#[derive(Debug, Error)]
pub enum NoAnswer {
    #[error("it did not end within {} s", .0.as_secs_f64())]
    TimedOut(Duration),
    #[error("it ended Python")]
    Ended,
}

/// How a member failed its check.
pub struct CheckFailure {
    /// The smallest case that fails.
    pub case: Case,
    pub repeat: Repeat,
    pub got: String,
    pub likely: Option<Bug>,
}

/// A Python process that has loaded one student's class.
pub struct StudentProcess<'a> {
    pub exercise: Exercise,
    /// The process, or `None` after a check that it did not survive. It is dropped before the
    /// workspace.
    child: Option<Child>,
    workspace: Workspace<'a>,
}

/// The files that Python is started on.
struct Workspace<'a> {
    grader: &'a Grader<'a>,
    folder: TempDir,
    copy: PathBuf,
    /// The folder that the file came from, where its imports are found.
    home: PathBuf,
    /// Whether what follows the class is left out, because the file did not run to its end.
    skips_tests: bool,
    /// The file in which Python writes a byte for each case.
    results: NamedTempFile,
}

impl<'a> StudentProcess<'a> {
    pub fn open(grader: &'a Grader<'a>, file: &Path) -> Result<Self, LoadError> {
        let mut workspace = Workspace::new(grader, file)?;
        let (child, exercise) = match workspace.start() {
            Err(LoadError::Raised(_) | LoadError::Halted(_)) => {
                workspace.skips_tests = true;
                workspace.start()?
            }
            started => started?,
        };
        Ok(Self { exercise, child: Some(child), workspace })
    }

    /// Checks one member. Members that have `failed` before are replaced by right ones.
    pub fn check(
        &mut self,
        member: Member,
        failed: &[Member],
    ) -> Result<Option<CheckFailure>, LoadError> {
        let child = match self.child.take() {
            Some(child) => child,
            None => self.workspace.start()?.0,
        };
        let cases = cases(member);
        clear(self.workspace.results.as_file())?;
        child.send(self.question(member, failed, &cases));
        let answer = self.workspace.wait_for(&child)?;
        self.child = answer.is_ok().then_some(child);
        let results = read(self.workspace.results.as_file(), cases.len())?;
        Ok(match answer {
            Ok((_, got)) => self.failure(member, &cases, &results, &got),
            Err(halt) => {
                let reached = results.iter().position(|&result| result == NOT_TRIED).unwrap_or(0);
                let got = match halt {
                    NoAnswer::TimedOut(_) if reached > 0 => {
                        format!("{halt}, with the {reached} boards that were tried before it")
                    }
                    _ => halt.to_string(),
                };
                Some(CheckFailure {
                    case: cases[reached],
                    repeat: Repeat::Nothing,
                    got,
                    likely: None,
                })
            }
        })
    }

    fn question(&self, member: Member, failed: &[Member], cases: &[Case]) -> String {
        let exercise = self.exercise;
        let failed: Vec<&str> = failed.iter().map(|&member| exercise.name_of(member)).collect();
        let field = |case: &Case| {
            let expected = as_one_line(&case.expected(exercise, member));
            format!("\t{},{expected}", case.input(member))
        };
        let fields: String = cases.iter().map(field).collect();
        format!("{}\t{}{fields}", exercise.name_of(member), failed.join(" "))
    }

    fn failure(
        &self,
        member: Member,
        cases: &[Case],
        results: &[u8],
        got: &str,
    ) -> Option<CheckFailure> {
        let judged = cases.iter().copied().zip(results.iter().copied());
        let (failed, results): (Vec<Case>, Vec<u8>) =
            judged.filter(|&(_, result)| result != PASSED).unzip();
        let &case = failed.first()?;
        let mut got = got.replace('\t', "\n");
        if member == Member::DrawBoard {
            // A drawing that was right is sent back as the question had it.
            got = got.replace(
                &as_one_line(&case.expected(self.exercise, member)),
                &case.expected(self.exercise, member),
            );
        }
        let is_all_wrong = failed.len() == cases.len();
        let repeat = match member {
            _ if results[0] == SIDE_EFFECT => Repeat::Call,
            Member::Grid if failed == cases[1..] => Repeat::Object,
            _ => Repeat::Nothing,
        };
        let likely = if repeat == Repeat::Object {
            Some(Bug::SharedBoard)
        } else if results.iter().all(|&result| result == SIDE_EFFECT) {
            Some(Bug::SideEffect)
        } else if results.iter().all(|&result| result == RETURNED_NONE) {
            Some(Bug::NoReturn)
        } else if is_all_wrong && got.replace("\\n'", "'") == case.expected(self.exercise, member) {
            Some(Bug::LineEnd)
        } else if is_all_wrong || results.contains(&RAISED) || results.contains(&SIDE_EFFECT) {
            None
        } else {
            Bug::explaining(member, cases, &failed)
        };
        Some(CheckFailure { case, repeat, got, likely })
    }
}

impl<'a> Workspace<'a> {
    fn new(grader: &'a Grader<'a>, file: &Path) -> Result<Self, LoadError> {
        let source = read_source(file)?;
        let whole = path::absolute(file)?;
        let (home, name) = whole.parent().zip(whole.file_name()).ok_or(LoadError::NotAFile)?;
        let folder = TempDir::new_in(grader.folder)?;
        let copy = folder.path().join(name);
        fs::write(&copy, source)?;
        let results = NamedTempFile::new_in(grader.folder)?;
        clear(results.as_file())?;
        Ok(Self { grader, folder, copy, home: home.into(), skips_tests: false, results })
    }

    fn start(&self) -> Result<(Child, Exercise), LoadError> {
        let mut command = python::launch(self.grader.python, SCRIPT);
        command.args([&self.copy, &self.home, self.results.path()]);
        command.arg(if self.skips_tests { "without-tests" } else { "whole" });
        command.args(Exercise::ALL.map(Exercise::class));
        // A set of texts then has the same order in every run.
        command.current_dir(&self.folder).env("PYTHONHASHSEED", "0");
        let child = Child::start(command)?;
        let (kind, rest) = self.wait_for(&child)?.map_err(LoadError::Halted)?;
        match Exercise::ALL.into_iter().find(|exercise| kind == "class" && exercise.class() == rest)
        {
            Some(exercise) => Ok((child, exercise)),
            None if kind == "no-class" => Err(LoadError::NoClass),
            None => Err(LoadError::Raised(rest.replace('\t', " "))),
        }
    }

    /// Waits for an answer, and returns its first word and the rest.
    fn wait_for(&self, child: &Child) -> Result<Result<(String, String), NoAnswer>, LoadError> {
        let Grader { time_limit, stop, .. } = *self.grader;
        Ok(
            match child
                .wait_for_a_line(Instant::now(), time_limit, stop)
                .ok_or(LoadError::Stopped)?
            {
                Ok(line) => {
                    let (word, rest) = line.text.split_once(' ').unwrap_or((&line.text, ""));
                    Ok((word.into(), rest.into()))
                }
                Err(NoOutput::TimedOut) => Err(NoAnswer::TimedOut(time_limit)),
                Err(NoOutput::Ended(_)) => Err(NoAnswer::Ended),
            },
        )
    }
}

fn as_one_line(text: &str) -> String {
    text.replace('\n', "/")
}

fn read_source(file: &Path) -> Result<Vec<u8>, LoadError> {
    let metadata = fs::metadata(file).map_err(LoadError::Unreadable)?;
    if !metadata.is_file() {
        return Err(LoadError::NotAFile);
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(LoadError::TooLarge);
    }
    fs::read(file).map_err(LoadError::Unreadable)
}

fn clear(mut results: &File) -> io::Result<()> {
    results.rewind()?;
    results.write_all(&[NOT_TRIED; MAX_CASES])
}

fn read(mut results: &File, count: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![NOT_TRIED; count];
    results.rewind()?;
    results.read_exact(&mut bytes)?;
    Ok(bytes)
}
