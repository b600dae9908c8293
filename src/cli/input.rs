//! Reads the files that are named on the command line, whole or line by line.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use numtac::{Imported, Mode, Record};

use crate::lines::LineReader;
use crate::printable::print_error;

pub fn is_stdin(file: &Path) -> bool {
    file == Path::new("-")
}

fn open(file: &Path) -> Result<Box<dyn Read>> {
    if is_stdin(file) {
        return Ok(Box::new(io::stdin()));
    }
    let name = file.to_string_lossy();
    let is_a_board = || Imported::read(name.as_bytes(), None).is_ok();
    match File::open(file) {
        Ok(opened) => Ok(Box::new(opened)),
        Err(error) if error.kind() == ErrorKind::NotFound && is_a_board() => bail!(
            "this is a board, and no file's name; write - in its place, and pipe it in: echo '{name}' | numtac ... -"
        ),
        Err(error) => Err(error.into()),
    }
}

/// Reads a file up to one byte past the longest board.
pub fn read_bytes(file: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(file)?.take(Imported::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a game or a board from `file`. An error names the file.
pub fn read_record(file: &Path, mode: Option<Mode>) -> Result<Record> {
    let name = || file.display().to_string();
    let bytes = read_bytes(file).with_context(name)?;
    let imported = Imported::read(&bytes, mode).with_context(name)?;
    if let Some(contradiction) = imported.contradiction() {
        print_error(format_args!("{}: warning: {contradiction}", name()));
    }
    imported.into_record().with_context(name)
}

/// Returns the lines of a file, in constant memory.
pub fn lines(file: &Path) -> Result<LineReader<impl Read + use<>>> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    // UTF-16 becomes UTF-8 here. Any other bytes are left to whoever reads the line.
    decoder.utf8_passthru(true).strip_bom(true);
    Ok(LineReader::new(decoder.build(open(file)?), Imported::MAX_BYTES))
}
