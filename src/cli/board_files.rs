//! Reading the board files named on the command line, and reporting on each.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::mem;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use numtac::{Board, Mode, Record};
use serde::Serialize;

use super::args::FileArgs;
use super::json;
use crate::game::import::{self, Imported, MAX_BYTES};
use crate::printable::{complain, printable};

pub fn is_stdin(file: &Path) -> bool {
    file == Path::new("-")
}

fn open(file: &Path) -> Result<Box<dyn Read>> {
    if is_stdin(file) {
        return Ok(Box::new(io::stdin()));
    }
    let name = file.to_string_lossy();
    let is_no_name = || name.parse::<Board>().is_ok() || name.parse::<Record>().is_ok();
    match File::open(file) {
        Ok(opened) => Ok(Box::new(opened)),
        Err(error) if error.kind() == ErrorKind::NotFound && is_no_name() => Err(anyhow!(
            "no such file; to give the board itself, use standard input: echo '{name}' | numtac solve -"
        )),
        Err(error) => Err(error.into()),
    }
}

/// `mode` settles what the file leaves open, and must agree with the rest.
pub fn read(file: &Path, mode: Option<Mode>) -> Result<Imported> {
    let mut bytes = Vec::new();
    open(file)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    in_mode(&bytes, mode)
}

fn in_mode(bytes: &[u8], mode: Option<Mode>) -> Result<Imported> {
    let given = import::read(bytes, mode)?;
    let found = given.board().mode();
    ensure!(
        mode.is_none_or(|mode| mode == found),
        "this is a {found} board, but --mode says {}",
        mode.unwrap_or(found)
    );
    Ok(given)
}

/// Where a board came from.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Source<'a> {
    pub file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
}

impl Source<'_> {
    fn title(self) -> String {
        let line = self.line.map(|line| format!(": line {line}")).unwrap_or_default();
        format!("{}{line}", self.file.unwrap_or_default())
    }
}

#[derive(Serialize)]
struct Refusal<'a> {
    #[serde(flatten)]
    source: Source<'a>,
    error: String,
}

/// Prints what `report` makes of each board. A refusal stops nothing, and counts even if nobody
/// reads on.
pub fn report_each(
    args: &FileArgs,
    report: impl FnMut(Source, Board) -> Result<String>,
) -> Result<ExitCode> {
    let out = BufWriter::new(io::stdout().lock());
    let mut reporter = Reporter { args, report, out, has_printed: false, has_refused: false };
    match args.files.iter().try_for_each(|file| reporter.file(file)) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if reporter.has_refused { ExitCode::FAILURE } else { ExitCode::SUCCESS }),
    }
}

struct Reporter<'a, R, W> {
    args: &'a FileArgs,
    report: R,
    out: W,
    has_printed: bool,
    has_refused: bool,
}

impl<R: FnMut(Source, Board) -> Result<String>, W: Write> Reporter<'_, R, W> {
    fn file(&mut self, file: &Path) -> io::Result<()> {
        let name = file.to_string_lossy();
        let source = Source { file: Some(&name), line: None };
        if !self.args.each_line {
            self.one(source, read(file, self.args.mode).map_err(point_to_each_line))?;
        } else {
            match open(file) {
                Ok(opened) => self.lines(source, BufReader::new(import::as_utf8(opened)))?,
                Err(error) => self.one(source, Err(error))?,
            }
        }
        self.out.flush()
    }

    fn lines(&mut self, source: Source, mut reader: BufReader<impl Read>) -> io::Result<()> {
        let mut bytes = Vec::new();
        let mut after_return = false;
        for line in 1.. {
            // Whoever sends one board at a time gets each answer before the next is awaited.
            if matches!(reader.buffer(), b"" | b"\n") {
                self.out.flush()?;
            }
            let source = Source { line: Some(line), ..source };
            match read_line(&mut reader, &mut bytes, &mut after_return) {
                Ok(false) => break,
                Ok(true) if bytes.is_empty() => {}
                Ok(true) => self.one(source, in_mode(&bytes, self.args.mode))?,
                Err(error) => return self.one(source, Err(error.into())),
            }
        }
        Ok(())
    }

    fn one(&mut self, source: Source, given: Result<Imported>) -> io::Result<()> {
        let has_titles = !self.args.json && (self.args.each_line || self.args.files.len() > 1);
        let text = match given.and_then(|given| (self.report)(source, given.board())) {
            Ok(text) if has_titles => {
                format!(
                    "{}{}\n{text}",
                    if self.has_printed { "\n" } else { "" },
                    printable(source.title())
                )
            }
            Ok(text) => text,
            Err(error) => {
                self.has_refused = true;
                // The reader counts lines from its own start, which is this line.
                let error = error.to_string();
                let error = error
                    .strip_prefix("line 1, ")
                    .filter(|_| source.line.is_some())
                    .unwrap_or(&error);
                if !self.args.json {
                    self.out.flush()?;
                    complain(format_args!("{}: {error}", source.title()));
                    return Ok(());
                }
                json::line(&Refusal { source, error: error.into() })?
            }
        };
        self.has_printed = true;
        writeln!(self.out, "{text}")
    }
}

/// Reads to any line end, and reports whether there was a line. It keeps no more of one than it takes
/// to know that it is too long.
fn read_line(
    reader: &mut impl BufRead,
    bytes: &mut Vec<u8>,
    after_return: &mut bool,
) -> io::Result<bool> {
    bytes.clear();
    for byte in reader.bytes() {
        let byte = byte?;
        match (byte, mem::replace(after_return, byte == b'\r')) {
            (b'\n', true) => {}
            (b'\n' | b'\r', _) => return Ok(true),
            _ => bytes.extend((bytes.len() as u64 <= MAX_BYTES).then_some(byte)),
        }
    }
    Ok(!bytes.is_empty())
}

fn point_to_each_line(error: anyhow::Error) -> anyhow::Error {
    if import::is_several(&error) {
        anyhow!("{error}; use --each-line, with one on each line")
    } else {
        error
    }
}
