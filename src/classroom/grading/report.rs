//! Reports a file's grade as text, as JSON and as a row of a gradebook.

use serde::Serialize;

use super::exercise::{Exercise, Member};
use super::student_process::CheckFailure;
use super::{Check, Graded};
use crate::classroom::spreadsheet::as_text;
use crate::printable::printable;
use crate::table::table;

/// The JSON of one file's grade.
#[derive(Serialize)]
pub struct JsonGrade {
    file: String,
    exercise: Option<&'static str>,
    passed: usize,
    total: usize,
    error: Option<String>,
    checks: Vec<JsonCheck>,
}

/// The JSON of one check.
#[derive(Serialize)]
struct JsonCheck {
    name: &'static str,
    passed: bool,
    example: Option<String>,
    expected: Option<String>,
    got: Option<String>,
    likely: Option<String>,
}

/// One file's row in the CSV.
#[derive(Serialize)]
pub struct GradeRow {
    file: String,
    exercise: Option<&'static str>,
    passed: usize,
    /// The number of checks. It is never 0, or a file that does not load would seem to have passed
    /// all.
    total: Option<usize>,
    failed: String,
    error: Option<String>,
}

pub fn overview(class: &[Graded]) -> String {
    let row = |graded: &Graded| match &graded.outcome {
        Ok((exercise, checks)) => {
            let passed = format!("{} of {}", graded.passed(), checks.len());
            [printable(graded.file.display()), exercise.class().into(), passed]
        }
        Err(_) => [printable(graded.file.display()), "-".into(), "not loaded".into()],
    };
    table(["File", "Class", "Passed"], class.iter().map(row))
}

impl Graded<'_> {
    pub fn feedback(&self) -> String {
        let file = self.file.display();
        let (exercise, checks) = match &self.outcome {
            Ok((exercise, checks)) => (*exercise, checks),
            Err(error) => return printable(format!("{file}: {error}")),
        };
        let heading = format!(
            "{file}: {} passes {} of {} checks.",
            exercise.class(),
            self.passed(),
            checks.len()
        );
        let lines =
            self.failures().flat_map(|(member, failure)| explain(exercise, member, failure));
        // The example is not set in, so that it can be pasted.
        [heading].into_iter().chain(lines).map(printable).collect::<Vec<_>>().join("\n")
    }

    pub fn json(&self) -> JsonGrade {
        let checks = self
            .outcome
            .iter()
            .flat_map(|(exercise, checks)| checks.iter().map(|check| check.json(*exercise)));
        JsonGrade {
            file: self.file.display().to_string(),
            exercise: self.exercise().map(Exercise::class),
            passed: self.passed(),
            total: self.checks().len(),
            error: self.error(),
            checks: checks.collect(),
        }
    }

    pub fn csv_row(&self) -> GradeRow {
        let name = |(member, _)| Some(self.exercise()?.name_of(member));
        GradeRow {
            file: as_text(self.file.display()),
            exercise: self.exercise().map(Exercise::class),
            passed: self.passed(),
            total: self.exercise().map(|_| self.checks().len()),
            failed: self.failures().filter_map(name).collect::<Vec<_>>().join(" "),
            error: self.error(),
        }
    }

    fn exercise(&self) -> Option<Exercise> {
        self.outcome.as_ref().ok().map(|&(exercise, _)| exercise)
    }

    fn passed(&self) -> usize {
        self.checks().len() - self.failures().count()
    }

    fn error(&self) -> Option<String> {
        self.outcome.as_ref().err().map(printable)
    }
}

impl Check {
    fn json(&self, exercise: Exercise) -> JsonCheck {
        let failure = self.failure.as_ref();
        let safe_lines = |text: &str| text.lines().map(printable).collect::<Vec<_>>().join("\n");
        JsonCheck {
            name: exercise.name_of(self.member),
            passed: failure.is_none(),
            example: failure.map(|it| it.case.example(exercise, self.member, it.repeat).join("\n")),
            expected: failure.map(|it| it.case.expected_with(exercise, self.member, it.repeat)),
            got: failure.map(|it| safe_lines(&it.got)),
            likely: failure.and_then(|it| it.likely).map(|bug| bug.to_string()),
        }
    }
}

fn explain(exercise: Exercise, member: Member, failure: &CheckFailure) -> Vec<String> {
    let mut lines = vec![
        String::new(),
        format!("# {} fails. Paste this after your class:", exercise.name_of(member)),
    ];
    lines.extend(failure.case.example(exercise, member, failure.repeat));
    lines.extend(labelled(
        "Expected",
        &failure.case.expected_with(exercise, member, failure.repeat),
    ));
    lines.extend(labelled("Got", &failure.got));
    lines.extend(failure.likely.map(|bug| format!("# Likely:   {}.", bug.explanation())));
    lines
}

/// Returns `text` as a labelled Python comment, with any further lines under the first.
fn labelled(label: &str, text: &str) -> Vec<String> {
    let labels = [format!("{label}:")].into_iter().chain(std::iter::repeat(String::new()));
    labels
        .zip(text.lines())
        .map(|(label, line)| format!("# {label:9} {line}").trim_end().into())
        .collect()
}
