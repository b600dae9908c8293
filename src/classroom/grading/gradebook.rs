//! Writes a class's marks as CSV, with a column for each check.

use std::io::{self, Write};

use super::Graded;
use super::exercise::{EXERCISES, Exercise};
use crate::classroom::spreadsheet::{self, as_text};

const COLUMNS: [&str; 7] = ["file", "exercise", "passed", "total", "failed", "error", "warning"];

pub fn write(out: impl Write, class: &[Graded]) -> io::Result<()> {
    let count =
        |exercise: &Exercise| class.iter().filter(|it| it.exercise() == Some(exercise)).count();
    let exercises: Vec<&Exercise> = EXERCISES.iter().filter(|it| count(it) > 0).collect();
    let usual = exercises.iter().copied().rev().max_by_key(|it| count(it));
    let mut checks: Vec<&str> = Vec::new();
    for check in exercises.iter().flat_map(|exercise| exercise.checks) {
        if !checks.contains(check) {
            checks.push(check);
        }
    }
    let header = COLUMNS.iter().chain(&checks).map(|name| name.to_string()).collect();
    let rows = class.iter().map(|graded| row(graded, usual, &checks));
    spreadsheet::write(out, [header].into_iter().chain(rows))
}

/// Returns one row. A file that does not load has failed each check of the class's `usual` exercise.
fn row(graded: &Graded, usual: Option<&Exercise>, checks: &[&str]) -> Vec<String> {
    let marks = graded.outcome.as_ref().ok();
    let asked = graded.exercise().or(usual).map(|exercise| exercise.checks);
    let failed = marks.iter().flat_map(|marks| marks.failures()).map(|it| it.member.as_str());
    let mut row = vec![
        as_text(graded.submission.path.display()),
        graded.exercise().map_or("", |exercise| exercise.class).into(),
        graded.passed().to_string(),
        asked.map(|asked| asked.len().to_string()).unwrap_or_default(),
        failed.collect::<Vec<_>>().join(" "),
        graded.error().map(as_text).unwrap_or_default(),
        graded.warning().map(as_text).unwrap_or_default(),
    ];
    for check in checks {
        let has_passed = marks.is_some_and(|marks| marks.failure_of(check).is_none());
        let is_asked = asked.is_some_and(|asked| asked.contains(check));
        row.push(if is_asked { u8::from(has_passed).to_string() } else { String::new() });
    }
    row
}
