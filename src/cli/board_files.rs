//! Reports on each board of the files that are named on the command line.

use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Error, Result, anyhow};
use numtac::{Board, Imported, Mode};
use serde::Serialize;

use super::args::FileArgs;
use super::input;
use super::status_after;
use crate::coach::counted;
use crate::json;
use crate::lines::LineReader;
use crate::printable::{print_error, printable};

/// The size of the output buffer, in bytes.
const BUFFER: usize = 64 * 1024;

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

/// The JSON of a board that was refused.
#[derive(Serialize)]
struct JsonError<'a> {
    #[serde(flatten)]
    source: Source<'a>,
    error: String,
}

/// Prints what `report` makes of each board. A refusal stops nothing.
pub fn report_each(
    args: &FileArgs,
    report: impl FnMut(Source, Imported) -> Result<String>,
) -> Result<ExitCode> {
    let out = BufWriter::with_capacity(BUFFER, io::stdout().lock());
    let mut reporter = Reporter { args, report, out, has_printed: false, has_refused: false };
    let printing = args.files.iter().try_for_each(|file| reporter.file(file));
    status_after(printing, reporter.has_refused)
}

/// The state of [`report_each`] while it works through the files.
struct Reporter<'a, R, W> {
    args: &'a FileArgs,
    report: R,
    out: W,
    has_printed: bool,
    has_refused: bool,
}

impl<R: FnMut(Source, Imported) -> Result<String>, W: Write> Reporter<'_, R, W> {
    fn file(&mut self, file: &Path) -> io::Result<()> {
        let name = file.to_string_lossy();
        let source = Source { file: Some(&name), line: None };
        if self.args.each_line {
            match input::lines(file) {
                Ok(lines) => self.lines(source, lines)?,
                Err(error) => self.refuse(source, &error)?,
            }
        } else {
            self.board(source, read_one_board(file, self.args.mode))?;
        }
        self.out.flush()
    }

    fn lines(&mut self, file: Source, mut lines: LineReader<impl Read>) -> io::Result<()> {
        let mut promised = None;
        let mut boards = 0;
        for number in 1.. {
            // Whoever sends one board at a time gets each answer before the next is awaited.
            if lines.is_drained() {
                self.out.flush()?;
            }
            let source = Source { line: Some(number), ..file };
            let line = match lines.next_line() {
                Ok(Some(line)) => line,
                Ok(None) => break,
                Err(error) => return self.refuse(source, &error.into()),
            };
            if number == 1 && !line.is_too_long {
                promised = count(line.bytes);
            }
            let is_the_count = number == 1 && promised.is_some();
            if line.is_too_long || !(is_the_count || is_blank(line.bytes)) {
                boards += 1;
                let imported = Imported::read(line.bytes, self.args.mode);
                self.board(source, imported.map_err(Error::from))?;
            }
        }
        let Some(count) = promised.filter(|&count| count != boards) else { return Ok(()) };
        let follow = counted(boards, "line");
        let error = anyhow!("{count} is no board, and no count of the {follow} after it");
        self.refuse(Source { line: Some(1), ..file }, &error)
    }

    fn board(&mut self, source: Source, imported: Result<Imported>) -> io::Result<()> {
        if let Some(contradiction) = imported.as_ref().ok().and_then(Imported::contradiction) {
            self.out.flush()?;
            print_error(format_args!("{}: warning: {contradiction}", source.title()));
        }
        let text = match imported.and_then(|imported| (self.report)(source, imported)) {
            Ok(text) => text,
            Err(error) => return self.refuse(source, &error),
        };
        let has_titles = !self.args.json && (self.args.each_line || self.args.files.len() > 1);
        if has_titles {
            let gap = if self.has_printed { "\n" } else { "" };
            writeln!(self.out, "{gap}{}", printable(source.title()))?;
        }
        self.has_printed = true;
        writeln!(self.out, "{text}")
    }

    fn refuse(&mut self, source: Source, error: &Error) -> io::Result<()> {
        self.has_refused = true;
        let reason = error.to_string();
        if self.args.json {
            return writeln!(self.out, "{}", json::line(&JsonError { source, error: reason })?);
        }
        self.out.flush()?;
        print_error(format_args!("{}: {reason}", source.title()));
        Ok(())
    }
}

/// Returns whether `line` holds no board. A line with a space for each square is not blank: it is
/// the empty board.
fn is_blank(line: &[u8]) -> bool {
    line.trim_ascii().is_empty() && Board::from_reader(line).is_err()
}

/// Reads `line` as the count that programming contests put before their boards. With nine digits it
/// would be a board.
fn count(line: &[u8]) -> Option<u64> {
    let digits = str::from_utf8(line).ok()?.trim();
    digits.parse().ok().filter(|_| digits.len() < Mode::Numerical.squares().count())
}

/// Reads the board in `file`. If it has several, the error advises `--each-line` where that reads it.
fn read_one_board(file: &Path, mode: Option<Mode>) -> Result<Imported> {
    let bytes = input::read_bytes(file)?;
    let reads_by_line = || {
        let mut lines = bytes.split(|&byte| byte == b'\n').enumerate();
        lines.all(|(index, line)| {
            is_blank(line)
                || (index == 0 && count(line).is_some())
                || Imported::read(line, mode).is_ok()
        })
    };
    Imported::read(&bytes, mode).map_err(|error| match error.boards_found() {
        Some(_) if reads_by_line() => anyhow!("{error}; use --each-line"),
        Some(_) => anyhow!("{error}; put each in a file of its own"),
        None => error.into(),
    })
}
