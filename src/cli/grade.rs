//! Runs `numtac grade`, which checks students' Python classes.

use std::fs;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::args::{Format, GradeArgs};
use super::progress_line::ProgressLine;
use super::status_after;
use crate::bot::{self, python};
use crate::classroom::grading::report::overview;
use crate::classroom::grading::submissions::{self, Submission};
use crate::classroom::grading::{Graded, Grader, gradebook, pages};
use crate::classroom::{Jobs, Update};
use crate::json;
use crate::printable::print_error;

pub fn run(args: &GradeArgs) -> Result<ExitCode> {
    let python = python::interpreter_for_grading()?;
    let submissions = submissions::find(&args.files, args.feedback.as_deref())?;
    if let Some(notes) = &args.feedback {
        fs::create_dir_all(notes).with_context(|| format!("cannot make {}", notes.display()))?;
    }
    let stop = bot::stop_flag_for_ctrl_c()?;
    let folder = TempDir::with_prefix("numtac-").context("cannot make a temporary folder")?;
    bot::remove_on_a_signal(folder.path());
    let grader = Grader { python, folder: folder.path(), time_limit: args.time_limit, stop: &stop };
    grader.prepare().context("cannot write to the temporary folder")?;

    let mut class = Vec::new();
    let printing = grade(&grader, &submissions, args, &mut class)
        .and_then(|()| print_all(&class, args.run.format()));
    drop(folder);
    if let Some(notes) = &args.feedback {
        class.iter().try_for_each(|graded| pages::write(graded, notes))?;
    }
    if printing.is_ok() && class.len() < submissions.len() {
        print_error(format_args!(
            "unfinished: {} of {} were graded",
            class.len(),
            submissions.len()
        ));
        bot::die_of_ctrl_c()?;
    }
    status_after(printing, class.iter().any(Graded::has_failed))
}

/// Grades each file, and adds it to `class`. JSON is printed as it comes.
fn grade<'a>(
    grader: &Grader,
    submissions: &'a [Submission],
    args: &GradeArgs,
    class: &mut Vec<Graded<'a>>,
) -> io::Result<()> {
    let mut progress = ProgressLine::new(true);
    let jobs = Jobs { count: args.run.jobs(), stop: grader.stop };
    jobs.run(
        submissions.iter(),
        |submission| grader.grade(submission),
        |update| {
            if let Update::Done(Some(graded)) = update {
                if args.run.format() == Format::Json {
                    progress.wipe();
                    writeln!(io::stdout(), "{}", json::line(&graded.json())?)?;
                }
                class.push(graded);
            }
            progress.show_now_and_then(format_args!(
                "Graded {} of {}",
                class.len(),
                submissions.len()
            ));
            Ok(())
        },
    )
}

fn print_all(class: &[Graded], format: Format) -> io::Result<()> {
    match format {
        Format::Json => Ok(()),
        Format::Csv => gradebook::write(io::stdout(), class),
        Format::Text => {
            let table = (class.len() > 1).then(|| overview(class));
            let parts: Vec<String> =
                table.into_iter().chain(class.iter().map(Graded::feedback)).collect();
            writeln!(io::stdout(), "{}", parts.join("\n\n"))
        }
    }
}
