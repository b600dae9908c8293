//! One student's file, running in a temporary folder. `class_checks.py` has the protocol.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::{NamedTempFile, TempDir};
use thiserror::Error;

use super::Grader;
use super::bugs::Bug;
use super::cases::{Case, cases};
use super::exercise::{Exercise, Member};
use crate::bot::child::{Child, Silence};
use crate::bot::python;

const SCRIPT: &str = include_str!("../../../assets/launcher/class_checks.py");
const LARGEST_FILE: u64 = 1 << 20;
/// More than any member has cases.
const MARKS: usize = 4096;
const NOT_TRIED: u8 = 0;
const PASSED: u8 = b'p';
const RETURNED_NONE: u8 = b'n';
const RAISED: u8 = b'r';

/// Why a file has no checks.
#[derive(Debug, Error)]
pub enum LoadError {
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it is not a file")]
    NotAFile,
    #[error("it is larger than {} MiB", LARGEST_FILE >> 20)]
    TooLarge,
    #[error("Python could not be run on it: {0}")]
    CannotRun(#[from] io::Error),
    #[error("it has no class NumTicTacToe, TicTacToe or BoterKaasEieren")]
    NoClass,
    #[error("it stops before its class: {0}")]
    Raised(String),
    #[error("while the file was loaded, {0}")]
    Halted(Halt),
    #[error("the grading was stopped")]
    Stopped,
}

/// Why no answer came.
#[derive(Debug, Error)]
pub enum Halt {
    #[error("it did not end within {} s", .0.as_secs_f64())]
    TimedOut(Duration),
    #[error("it ended Python")]
    Ended,
}

pub struct Failure {
    /// The smallest that fails.
    pub case: Case,
    pub got: String,
    pub likely: Option<Bug>,
}

pub struct Sitting<'a> {
    pub exercise: Exercise,
    /// `None` after a check that it did not survive. It is dropped before the desk.
    child: Option<Child>,
    desk: Desk<'a>,
}

/// What Python is started on.
struct Desk<'a> {
    grader: &'a Grader<'a>,
    folder: TempDir,
    copy: PathBuf,
    /// Where the file came from, for what it imports.
    home: PathBuf,
    /// A byte for each case.
    marks: NamedTempFile,
}

impl<'a> Sitting<'a> {
    pub fn open(grader: &'a Grader<'a>, file: &Path) -> Result<Self, LoadError> {
        let desk = Desk::new(grader, file)?;
        let (child, exercise) = desk.start()?;
        Ok(Self { exercise, child: Some(child), desk })
    }

    /// Those that have `failed` before get a stand-in.
    pub fn check(
        &mut self,
        member: Member,
        failed: &[Member],
    ) -> Result<Option<Failure>, LoadError> {
        let child = match self.child.take() {
            Some(child) => child,
            None => self.desk.start()?.0,
        };
        let cases = cases(member);
        clear(self.desk.marks.as_file())?;
        child.send(self.question(member, failed, &cases));
        let answer = self.desk.wait_for(&child)?;
        self.child = answer.is_ok().then_some(child);
        let marks = read(self.desk.marks.as_file(), cases.len())?;
        Ok(match answer {
            Ok((_, got)) => self.failure(member, &cases, &marks, got.replace('\t', "\n")),
            Err(halt) => {
                let reached = marks.iter().position(|&mark| mark == NOT_TRIED).unwrap_or(0);
                Some(Failure { case: cases[reached], got: halt.to_string(), likely: None })
            }
        })
    }

    fn question(&self, member: Member, failed: &[Member], cases: &[Case]) -> String {
        let exercise = self.exercise;
        let failed: Vec<&str> = failed.iter().map(|&member| exercise.name_of(member)).collect();
        let field = |case: &Case| {
            let expected = case.expected(exercise, member).replace('\n', "/");
            format!("\t{},{expected}", case.input(member))
        };
        let fields: String = cases.iter().map(field).collect();
        format!("{}\t{}{fields}", exercise.name_of(member), failed.join(" "))
    }

    fn failure(
        &self,
        member: Member,
        cases: &[Case],
        marks: &[u8],
        got: String,
    ) -> Option<Failure> {
        let marked = cases.iter().copied().zip(marks.iter().copied());
        let (failed, marks): (Vec<Case>, Vec<u8>) =
            marked.filter(|&(_, mark)| mark != PASSED).unzip();
        let &case = failed.first()?;
        let is_all_wrong = failed.len() == cases.len();
        let likely = if marks.iter().all(|&mark| mark == RETURNED_NONE) {
            Some(Bug::NoReturn)
        } else if is_all_wrong && got.replace("\\n'", "'") == case.expected(self.exercise, member) {
            Some(Bug::LineEnd)
        } else if is_all_wrong || marks.contains(&RAISED) {
            None
        } else {
            Bug::behind(member, cases, &failed)
        };
        Some(Failure { case, got, likely })
    }
}

impl<'a> Desk<'a> {
    fn new(grader: &'a Grader<'a>, file: &Path) -> Result<Self, LoadError> {
        let source = read_source(file)?;
        let whole = path::absolute(file)?;
        let (home, name) = whole.parent().zip(whole.file_name()).ok_or(LoadError::NotAFile)?;
        let folder = TempDir::with_prefix("numtac-")?;
        let copy = folder.path().join(name);
        fs::write(&copy, source)?;
        let marks = NamedTempFile::with_prefix("numtac-")?;
        clear(marks.as_file())?;
        Ok(Self { grader, folder, copy, home: home.into(), marks })
    }

    fn start(&self) -> Result<(Child, Exercise), LoadError> {
        let mut command = python::launch(self.grader.python, SCRIPT);
        command
            .args([&self.copy, &self.home, self.marks.path()])
            .args(Exercise::ALL.map(Exercise::class));
        // A set of texts then has the same order in every run.
        command.current_dir(&self.folder).env("PYTHONHASHSEED", "0");
        let child = Child::start(command)?;
        let (kind, rest) = self.wait_for(&child)?.map_err(LoadError::Halted)?;
        match Exercise::ALL.into_iter().find(|exercise| kind == "class" && exercise.class() == rest)
        {
            Some(exercise) => Ok((child, exercise)),
            None if rest.is_empty() => Err(LoadError::NoClass),
            None => Err(LoadError::Raised(rest.replace('\t', " "))),
        }
    }

    /// The answer's first word, and the rest.
    fn wait_for(&self, child: &Child) -> Result<Result<(String, String), Halt>, LoadError> {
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
                Err(Silence::TimedOut) => Err(Halt::TimedOut(time_limit)),
                Err(Silence::Ended(_)) => Err(Halt::Ended),
            },
        )
    }
}

fn read_source(file: &Path) -> Result<Vec<u8>, LoadError> {
    let metadata = fs::metadata(file).map_err(LoadError::Unreadable)?;
    if !metadata.is_file() {
        return Err(LoadError::NotAFile);
    }
    if metadata.len() > LARGEST_FILE {
        return Err(LoadError::TooLarge);
    }
    fs::read(file).map_err(LoadError::Unreadable)
}

fn clear(mut marks: &File) -> io::Result<()> {
    marks.rewind()?;
    marks.write_all(&[NOT_TRIED; MARKS])
}

fn read(mut marks: &File, count: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![NOT_TRIED; count];
    marks.rewind()?;
    marks.read_exact(&mut bytes)?;
    Ok(bytes)
}
