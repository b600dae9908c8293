//! Makes the opening book, or goes on with it. See `docs/solver.md`.

use std::path::PathBuf;
use std::{env, io};

fn main() -> io::Result<()> {
    let path = env::args_os().nth(1).ok_or(io::Error::other("name the file to write"))?;
    numtac::make_book(&PathBuf::from(path))
}
