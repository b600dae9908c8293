//! Writes a page of feedback for each student.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Graded;
use crate::printable::print_error;

/// The most bytes of a name that are kept, which leaves a file system room for a number.
const MAX_NAME_BYTES: usize = 240;

/// Writes the page of `graded` into `folder`. It never writes over a file.
pub fn write(graded: &Graded, folder: &Path) -> Result<()> {
    let name = &graded.submission.name;
    let fitting =
        name.char_indices().take_while(|(at, char)| at + char.len_utf8() <= MAX_NAME_BYTES);
    let name: String = fitting.map(|(_, char)| char).collect();
    let write = || {
        let (mut file, path) = create(folder, &name)?;
        if path.file_stem().is_some_and(|stem| *stem != *name) {
            print_error(format_args!(
                "{name}.txt exists already, so the new page is {}",
                path.display()
            ));
        }
        writeln!(file, "{}", graded.feedback())
    };
    write().with_context(|| format!("cannot write the page {name}.txt in {}", folder.display()))
}

fn create(folder: &Path, name: &str) -> io::Result<(File, PathBuf)> {
    let mut path = folder.join(format!("{name}.txt"));
    let mut number = 1;
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return Ok((created?, path)),
        }
        path = folder.join(format!("{name} ({number}).txt"));
    }
}
