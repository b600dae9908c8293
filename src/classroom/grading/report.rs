//! Reports a file's marks as text and as JSON.

use std::iter;

use serde::Serialize;

use super::exercise::Exercise;
use super::{CheckFailure, Graded, Marks};
use crate::printable::printable;
use crate::table::table;

/// The JSON of one file's marks.
#[derive(Serialize)]
pub struct JsonGrade {
    file: String,
    exercise: Option<&'static str>,
    passed: usize,
    total: usize,
    error: Option<String>,
    warning: Option<String>,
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
    /// The first of `bugs`.
    likely: Option<String>,
    bugs: Vec<String>,
}

/// Returns a table with a row for each file.
pub fn overview(class: &[Graded]) -> String {
    let row = |graded: &Graded| {
        let file = printable(graded.submission.path.display());
        match graded.exercise() {
            Some(Exercise { class, checks }) => {
                [file, (*class).into(), format!("{} of {}", graded.passed(), checks.len())]
            }
            None => [file, "-".into(), "not loaded".into()],
        }
    };
    table(["File", "Class", "Passed"], class.iter().map(row))
}

impl Graded<'_> {
    /// Returns what the student is told: the marks, and an example for each failure.
    pub fn feedback(&self) -> String {
        let file = self.submission.path.display();
        let marks = match &self.outcome {
            Ok(marks) => marks,
            Err(error) => return printable(format!("{file}: {error}")),
        };
        let Exercise { class, checks } = marks.exercise;
        let heading =
            format!("{file}: {class} passes {} of {} checks.", marks.passed(), checks.len());
        let warning = self.warning().map(|warning| format!("# Warning: {warning}."));
        // The example is not set in, so that it can be pasted.
        let lines = iter::once(heading).chain(warning).chain(marks.failures().flat_map(explain));
        lines.map(printable).collect::<Vec<_>>().join("\n")
    }

    pub fn json(&self) -> JsonGrade {
        let checks = self.outcome.as_ref().map(Marks::json).unwrap_or_default();
        JsonGrade {
            file: self.submission.path.display().to_string(),
            exercise: self.exercise().map(|exercise| exercise.class),
            passed: self.passed(),
            total: checks.len(),
            error: self.error(),
            warning: self.warning(),
            checks,
        }
    }

    pub(super) fn exercise(&self) -> Option<&'static Exercise> {
        Some(self.outcome.as_ref().ok()?.exercise)
    }

    pub(super) fn passed(&self) -> usize {
        self.outcome.as_ref().map_or(0, Marks::passed)
    }

    pub(super) fn error(&self) -> Option<String> {
        self.outcome.as_ref().err().map(printable)
    }

    /// Returns why the file was loaded only in part, if it was.
    pub(super) fn warning(&self) -> Option<String> {
        let (first, others) = self.outcome.as_ref().ok()?.warnings.split_first()?;
        let more = match others.len() {
            0 => String::new(),
            count => format!(", and {count} more"),
        };
        Some(printable(format!("the file was loaded only in part: {first}{more}")))
    }
}

impl Marks {
    fn json(&self) -> Vec<JsonCheck> {
        let text = |lines: &[String]| lines.iter().map(printable).collect::<Vec<_>>().join("\n");
        let check = |&name: &&'static str| {
            let failure = self.failure_of(name);
            let likely = failure.iter().flat_map(|failure| &failure.likely);
            let bugs: Vec<String> = likely.map(|bug| bug.name.clone()).collect();
            JsonCheck {
                name,
                passed: failure.is_none(),
                example: failure.map(|it| text(&it.example)),
                expected: failure.map(|it| text(&it.expected)),
                got: failure.map(|it| text(&it.got)),
                likely: bugs.first().cloned(),
                bugs,
            }
        };
        self.exercise.checks.iter().map(check).collect()
    }
}

fn explain(failure: &CheckFailure) -> Vec<String> {
    let mut lines =
        vec![String::new(), format!("# {} fails. Paste this after your class:", failure.member)];
    lines.extend(failure.example.iter().cloned());
    lines.extend(labelled("Expected", &failure.expected));
    lines.extend(labelled("Got", &failure.got));
    lines.extend(failure.likely.iter().map(|bug| format!("# Likely:   {}.", bug.explanation)));
    lines
}

/// Returns `lines` as a labelled Python comment, with any further lines under the first.
fn labelled(label: &str, lines: &[String]) -> Vec<String> {
    let labels = iter::once(format!("{label}:")).chain(iter::repeat(String::new()));
    labels.zip(lines).map(|(label, line)| format!("# {label:9} {line}").trim_end().into()).collect()
}
