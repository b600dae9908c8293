//! Reading the files that are named on the command line, whole or line by line.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use numtac::{Board, Mode, Record};

use crate::game::import::{Imported, MAX_BYTES};
use crate::printable::complain;

/// In bytes: room for a board.
const USUAL_LINE: usize = 64;

pub fn is_stdin(file: &Path) -> bool {
    file == Path::new("-")
}

fn open(file: &Path) -> Result<Box<dyn Read>> {
    if is_stdin(file) {
        return Ok(Box::new(io::stdin()));
    }
    let name = file.to_string_lossy();
    let is_a_board = || name.parse::<Board>().is_ok() || name.parse::<Record>().is_ok();
    match File::open(file) {
        Ok(opened) => Ok(Box::new(opened)),
        Err(error) if error.kind() == ErrorKind::NotFound && is_a_board() => bail!(
            "no such file; to give the board itself, use standard input: echo '{name}' | numtac solve -"
        ),
        Err(error) => Err(error.into()),
    }
}

pub fn read(file: &Path, mode: Option<Mode>) -> Result<Imported> {
    let mut bytes = Vec::new();
    open(file)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Imported::read(&bytes, mode)?)
}

/// An error names the file.
pub fn read_record(file: &Path, mode: Option<Mode>) -> Result<Record> {
    let name = || file.display().to_string();
    let imported = read(file, mode).with_context(name)?;
    if let Some(contradiction) = imported.contradiction() {
        complain(format_args!("{}: warning: {contradiction}", name()));
    }
    imported.into_record().with_context(name)
}

/// The lines of a file, whatever ends them, in constant memory.
pub struct Lines {
    text: BufReader<Box<dyn Read>>,
    is_after_return: bool,
}

impl Lines {
    pub fn open(file: &Path) -> Result<Self> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true);
        let text: Box<dyn Read> = Box::new(decoder.build(open(file)?));
        Ok(Self { text: BufReader::new(text), is_after_return: false })
    }

    /// Whether the next line may have to be waited for.
    pub fn is_drained(&self) -> bool {
        matches!(self.text.buffer(), b"" | b"\n")
    }

    /// Keeps no more of a line than it takes to know that it is too long.
    pub fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::with_capacity(USUAL_LINE);
        for byte in self.text.by_ref().bytes() {
            let byte = byte?;
            if byte == 0 && line.is_empty() {
                // NUL is invisible, so it does not make a line of its own.
                continue;
            }
            let ends_the_same_line = byte == b'\n' && self.is_after_return;
            self.is_after_return = byte == b'\r';
            match byte {
                _ if ends_the_same_line => {}
                b'\n' | b'\r' => return Ok(Some(line)),
                _ if line.len() <= MAX_BYTES => line.push(byte),
                _ => {}
            }
        }
        Ok(if line.is_empty() { None } else { Some(line) })
    }
}
