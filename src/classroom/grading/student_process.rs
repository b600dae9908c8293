//! Runs the checks on one student's file, and starts them again past whatever hangs or ends Python.
//! `main.py` in `assets/grader` has the protocol.

use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use super::exercise::EXERCISES;
use super::submissions::Submission;
use super::workspace::Workspace;
use super::{CheckFailure, Grader, LikelyBug, LoadError, Marks};
use crate::bot::child::{Child, NoOutput};

/// The script that starts the checks. With `-c` the current folder would come first on the path.
const START: &str = "import sys; sys.path = [sys.argv[3], *filter(None, sys.path)]; \
                     import numtac_grader.main as it; it.run()";
const PROGRESS_BYTES: usize = 64;
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// The most starts for one file: one for each member and for two statements, and a last.
const MAX_STARTS: usize = 9;
/// The exit status of a file that goes on asking for input.
const ASKS_FOR_EVER: i32 = 73;

/// How one start of the checks has ended.
enum Attempt {
    /// With these lines, each a word and a text.
    Finished(Vec<(String, String)>),
    Halted {
        place: String,
        why: String,
    },
}

pub(super) fn check(grader: &Grader, submission: &Submission) -> Result<Marks, LoadError> {
    let mut halts: Vec<String> = Vec::new();
    loop {
        // An earlier start may have changed the copy.
        let workspace = Workspace::new(grader.folder, submission)?;
        let (place, why) = match attempt(grader, &workspace, &halts)? {
            Attempt::Finished(lines) => return read_marks(lines),
            Attempt::Halted { place, why } => (place, why),
        };
        if place.is_empty() || halts.len() + 1 == MAX_STARTS {
            return Err(LoadError::Python(format!("it could not be checked: {why}")));
        }
        halts.push(format!("{place}/{why}"));
    }
}

fn attempt(grader: &Grader, workspace: &Workspace, halts: &[String]) -> Result<Attempt, LoadError> {
    let mut progress = NamedTempFile::new_in(grader.folder)?;
    progress.write_all(&[b'\n'; PROGRESS_BYTES])?;
    let child = Child::start(command(grader, workspace, progress.path(), halts))?;
    let mut lines = Vec::new();
    let mut place = String::new();
    let mut since = Instant::now();
    let why = loop {
        let wait = child.wait_for_a_line(Instant::now(), POLL_INTERVAL, grader.stop);
        let silence = match wait.ok_or(LoadError::Stopped)? {
            Ok(line) => {
                let (word, text) = line.text.split_once('|').unwrap_or_default();
                lines.push((word.to_owned(), text.to_owned()));
                if let "done" | "error" = word {
                    return Ok(Attempt::Finished(lines));
                }
                continue;
            }
            Err(silence) => silence,
        };
        let latest = read_place(&mut progress)?;
        if latest != place {
            (place, since) = (latest, Instant::now());
        }
        match silence {
            NoOutput::TimedOut if since.elapsed() < grader.time_limit => {}
            NoOutput::TimedOut => {
                break format!("it did not end within {} s", grader.time_limit.as_secs_f64());
            }
            NoOutput::Ended(Some(status)) if status.code() == Some(ASKS_FOR_EVER) => {
                break "it asked for input()".into();
            }
            NoOutput::Ended(_) => break "it ended Python".into(),
        }
    };
    Ok(Attempt::Halted { place, why })
}

fn command(grader: &Grader, workspace: &Workspace, progress: &Path, halts: &[String]) -> Command {
    let mut command = Command::new(grader.python);
    command.args(["-c", START]).args([&workspace.copy, &workspace.home, grader.folder, progress]);
    command.args(halts).current_dir(&workspace.folder);
    // A set of texts then has the same order in every run.
    command.env("PYTHONHASHSEED", "0");
    // The checks are compiled once for all files. They turn this off again for the student's code.
    command.env_remove("PYTHONDONTWRITEBYTECODE");
    command
}

/// Returns what the checks say that they are doing.
fn read_place(progress: &mut NamedTempFile) -> std::io::Result<String> {
    let mut bytes = [0; PROGRESS_BYTES];
    progress.rewind()?;
    progress.read_exact(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).lines().next().unwrap_or_default().into())
}

fn read_marks(lines: Vec<(String, String)>) -> Result<Marks, LoadError> {
    let mut exercise = None;
    let mut warnings = Vec::new();
    let mut failures: Vec<CheckFailure> = Vec::new();
    for (word, text) in lines {
        match (word.as_str(), failures.last_mut()) {
            ("error", _) => return Err(LoadError::Python(text)),
            ("class", _) => exercise = EXERCISES.iter().find(|it| it.class == text),
            ("warning", _) => warnings.push(text),
            ("failed", _) => {
                failures.push(CheckFailure { member: text, ..CheckFailure::default() })
            }
            ("example", Some(failure)) => failure.example.push(text),
            ("expected", Some(failure)) => failure.expected.push(text),
            ("got", Some(failure)) => failure.got.push(text),
            ("likely", Some(failure)) => {
                let (name, explanation) = text.split_once(' ').unwrap_or_default();
                failure
                    .likely
                    .push(LikelyBug { name: name.into(), explanation: explanation.into() });
            }
            _ => {}
        }
    }
    let exercise = exercise.ok_or_else(|| LoadError::Python("it has upset the checks".into()))?;
    Ok(Marks { exercise, failures, warnings })
}
