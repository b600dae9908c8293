//! Finds each student's work in the files and folders that a teacher names.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::exercise::Exercise;
use super::workspace::MAX_FILE_BYTES;

/// One row of the gradebook.
pub struct Submission {
    /// The file to grade, or a student's folder that has none.
    pub path: PathBuf,
    /// What its page of feedback is called, without the extension.
    pub name: String,
}

/// Returns a submission for each file, and for each student in each folder. `feedback` is the
/// folder for the pages, which is no student's.
pub fn find(arguments: &[PathBuf], feedback: Option<&Path>) -> Result<Vec<Submission>> {
    let feedback = feedback.and_then(|folder| folder.canonicalize().ok());
    let mut found = Vec::new();
    for argument in arguments {
        if !argument.is_dir() {
            found.push(Submission { path: argument.clone(), name: flat_name(argument) });
            continue;
        }
        let mut students = entries(argument)?;
        students.retain(|entry| feedback.is_none() || entry.canonicalize().ok() != feedback);
        let class: Vec<Submission> =
            students.iter().flat_map(|entry| of_one_student(entry, argument)).collect();
        ensure!(!class.is_empty(), "{} has no .py file and no folder", argument.display());
        found.extend(class);
    }
    Ok(found)
}

fn of_one_student(entry: &Path, class: &Path) -> Vec<Submission> {
    let name_in_the_class = |path: &Path| flat_name(path.strip_prefix(class).unwrap_or(path));

    if !entry.is_dir() {
        let submission = Submission { path: entry.into(), name: name_in_the_class(entry) };
        // A zip or a notebook gets a row too, which says why it has no marks.
        let is_handed_in = ["py", "zip", "ipynb"].iter().any(|kind| has_extension(entry, kind));
        return Vec::from_iter(is_handed_in.then_some(submission));
    }
    let files = solutions_in(entry);
    if files.len() > 1 {
        return files
            .into_iter()
            .map(|path| Submission { name: name_in_the_class(&path), path })
            .collect();
    }
    let name = entry.file_name().unwrap_or_default().to_string_lossy().into();
    vec![Submission { path: files.into_iter().next().unwrap_or_else(|| entry.into()), name }]
}

/// Returns the `.py` files at any depth that define one of the classes, or cannot be looked into.
fn solutions_in(folder: &Path) -> Vec<PathBuf> {
    let is_a_solution = |file: &Path| {
        let is_small = file.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_FILE_BYTES);
        let source = is_small.then(|| fs::read(file).ok()).flatten();
        source
            .is_none_or(|source| Exercise::defined_in(&String::from_utf8_lossy(&source)).is_some())
    };
    let mut found = Vec::new();
    for entry in entries(folder).unwrap_or_default() {
        // A link could lead in a circle, and a virtual environment holds nobody's own work.
        if entry.is_dir() && !entry.is_symlink() && !entry.join("pyvenv.cfg").exists() {
            found.extend(solutions_in(&entry));
        } else if has_extension(&entry, "py") && is_a_solution(&entry) {
            found.push(entry);
        }
    }
    found
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>();
    let mut entries = list().with_context(|| format!("cannot read {}", folder.display()))?;
    entries.retain(|entry| !is_clutter(entry));
    entries.sort();
    Ok(entries)
}

/// Returns whether `path` is hidden, or was left by macOS or Python.
pub fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "__MACOSX" || name == "__pycache__"
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Returns `ann-lab3` for `ann/lab3.py`.
fn flat_name(file: &Path) -> String {
    let file = file.with_extension("");
    let names = file.components().filter(|part| matches!(part, Component::Normal(_)));
    names.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("-")
}
