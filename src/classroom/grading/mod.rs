//! Grades students' Python classes by playing games with them. The checks themselves are Python,
//! in `assets/grader`.

mod exercise;
mod games;
pub mod gradebook;
pub mod pages;
pub mod report;
mod student_process;
pub mod submissions;
mod workspace;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io};

use exercise::Exercise;
use submissions::Submission;
use thiserror::Error;

/// The name and the text of each file of the Python package that makes the checks.
macro_rules! package {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/grader/numtac_grader/", $name)))),*]
    };
}

const PACKAGE: [(&str, &str); 12] = package![
    "__init__.py",
    "bugs.py",
    "drawing.py",
    "examples.py",
    "exercises.py",
    "line_bugs.py",
    "loading.py",
    "main.py",
    "progress.py",
    "state.py",
    "surroundings.py",
    "trials.py"
];

/// The settings for grading files.
pub struct Grader<'a> {
    pub python: &'a Path,
    /// A temporary folder, for the checks and for a copy of each file.
    pub folder: &'a Path,
    /// The time limit for each statement of a file, and for each call of its class.
    pub time_limit: Duration,
    pub stop: &'a AtomicBool,
}

/// A submission with its marks, or with the reason why it has none.
pub struct Graded<'a> {
    submission: &'a Submission,
    outcome: Result<Marks, LoadError>,
}

/// The result of checking a class.
struct Marks {
    exercise: &'static Exercise,
    failures: Vec<CheckFailure>,
    /// Why parts of the file were left out.
    warnings: Vec<String>,
}

/// How a member failed its check.
#[derive(Default)]
struct CheckFailure {
    member: String,
    /// The lines of Python that show it.
    example: Vec<String>,
    /// The lines that the example's last statement should print, and those that it does.
    expected: Vec<String>,
    got: Vec<String>,
    likely: Vec<LikelyBug>,
}

/// A bug that explains a failure.
struct LikelyBug {
    name: String,
    explanation: String,
}

/// Why a submission has no checks.
#[derive(Debug, Error)]
enum LoadError {
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it is not a file")]
    NotAFile,
    #[error("it is a zip file; unpack it, and give numtac the folder")]
    Zip,
    #[error("it is a notebook; export it as a Python script, and give numtac that")]
    Notebook,
    #[error(
        "it has no .py file that defines NumTicTacToe, TicTacToe or BoterKaasEieren; unpack any zip in it"
    )]
    NoSuchFile,
    #[error("it is larger than {} MiB", workspace::MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("Python could not be run on it: {0}")]
    CannotRun(#[from] io::Error),
    /// What the checks say, or how they were halted.
    #[error("{0}")]
    Python(String),
    #[error("the grading was stopped")]
    Stopped,
}

impl Grader<'_> {
    /// Puts the checks and their data into the folder.
    pub fn prepare(&self) -> io::Result<()> {
        let package = self.folder.join("numtac_grader");
        fs::create_dir(&package)?;
        for (name, source) in PACKAGE {
            fs::write(package.join(name), source)?;
        }
        fs::write(self.folder.join("games.txt"), games::numerical_games())?;
        fs::write(self.folder.join("boards.txt"), games::finished_classic_boards())
    }

    /// Grades one submission. Returns `None` if the work has been stopped, since whatever stopped
    /// it may have reached Python too.
    pub fn grade<'a>(&self, submission: &'a Submission) -> Option<Graded<'a>> {
        let outcome = student_process::check(self, submission);
        (!self.stop.load(Ordering::Relaxed)).then_some(Graded { submission, outcome })
    }
}

impl Graded<'_> {
    pub fn has_failed(&self) -> bool {
        !self.outcome.as_ref().is_ok_and(|marks| marks.failures.is_empty())
    }
}

impl Marks {
    fn passed(&self) -> usize {
        self.exercise.checks.iter().filter(|check| self.failure_of(check).is_none()).count()
    }

    fn failure_of(&self, check: &str) -> Option<&CheckFailure> {
        self.failures.iter().find(|failure| failure.member == check)
    }

    /// Returns the failures in the order of the exercise's text.
    fn failures(&self) -> impl Iterator<Item = &CheckFailure> {
        self.exercise.checks.iter().filter_map(|check| self.failure_of(check))
    }
}
