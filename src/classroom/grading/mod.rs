//! Grades a student's Python class against the engine, member by member.

mod bugs;
mod cases;
mod exercise;
mod numerical_boards;
pub mod report;
mod student_process;

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use exercise::{Exercise, Member};
use student_process::{CheckFailure, LoadError, StudentProcess};

/// The settings for grading files.
pub struct Grader<'a> {
    pub python: &'a Path,
    /// The folder in which each file gets a temporary folder.
    pub folder: &'a Path,
    /// The time limit for loading a file, and for each check.
    pub time_limit: Duration,
    pub stop: &'a AtomicBool,
}

/// A file with its checks, or with the reason why it has none.
pub struct Graded<'a> {
    file: &'a Path,
    outcome: Result<(Exercise, Vec<Check>), LoadError>,
}

/// The result of checking one member.
struct Check {
    member: Member,
    failure: Option<CheckFailure>,
}

impl Grader<'_> {
    /// Grades one file. Returns `None` if the work has been stopped.
    pub fn grade<'a>(&self, file: &'a Path) -> Option<Graded<'a>> {
        let outcome = self.check_all(file);
        (!matches!(outcome, Err(LoadError::Stopped))).then_some(Graded { file, outcome })
    }

    fn check_all(&self, file: &Path) -> Result<(Exercise, Vec<Check>), LoadError> {
        let mut process = StudentProcess::open(self, file)?;
        let exercise = process.exercise;
        let mut checks = Vec::new();
        let mut failed = Vec::new();
        for &member in exercise.members() {
            let failure = process.check(member, &failed)?;
            failed.extend(failure.is_some().then_some(member));
            checks.push(Check { member, failure });
        }
        checks.sort_by_key(|check| check.member);
        Ok((exercise, checks))
    }
}

impl Graded<'_> {
    pub fn has_failed(&self) -> bool {
        self.outcome.is_err() || self.failures().next().is_some()
    }

    fn checks(&self) -> &[Check] {
        self.outcome.as_ref().map_or(&[], |(_, checks)| checks)
    }

    fn failures(&self) -> impl Iterator<Item = (Member, &CheckFailure)> {
        self.checks().iter().filter_map(|check| Some((check.member, check.failure.as_ref()?)))
    }
}
