//! Finds the installed Python 3.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use thiserror::Error;

/// The commands to try, in order. On Windows `python3` is most often a stub that opens a shop.
const NAMES: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };
/// A script that prints the interpreter's minor version and path. It fails on Python 2, which has no
/// `buffer`.
const DESCRIBE: &str = "import sys; sys.stdout.buffer.write(('%d %s' % (sys.version_info[1], sys.executable)).encode())";
/// The oldest Python 3 that the grader runs on.
const OLDEST_MINOR: u32 = 9;

static FOUND: LazyLock<Option<Python>> = LazyLock::new(find);

/// An interpreter of Python 3.
struct Python {
    /// The interpreter itself, which starts sooner than a wrapper on the `PATH` does.
    path: PathBuf,
    minor: u32,
}

/// Why there is no Python to grade with.
#[derive(Debug, Error)]
pub enum NoPython {
    #[error("grading needs Python 3, and none was found on the PATH")]
    Missing,
    #[error("grading needs Python 3.{OLDEST_MINOR} or later, and {} is 3.{minor}", path.display())]
    TooOld { path: PathBuf, minor: u32 },
}

pub fn interpreter() -> Option<&'static Path> {
    Some(&FOUND.as_ref()?.path)
}

pub fn interpreter_for_grading() -> Result<&'static Path, NoPython> {
    let Python { path, minor } = FOUND.as_ref().ok_or(NoPython::Missing)?;
    if *minor < OLDEST_MINOR {
        return Err(NoPython::TooOld { path: path.clone(), minor: *minor });
    }
    Ok(path)
}

fn find() -> Option<Python> {
    let beside_numtac = own_environment().map(|scripts| scripts.join("python"));
    beside_numtac.into_iter().chain(NAMES.iter().map(PathBuf::from)).find_map(describe)
}

/// Returns the folder of programs of the virtual environment that numtac is installed in, whose
/// Python has the packages of the course. One that pipx or uv has made for numtac alone has none.
fn own_environment() -> Option<PathBuf> {
    let numtac = env::current_exe().ok()?;
    let scripts = numtac.parent()?;
    let has = |name: &str| scripts.with_file_name(name).exists();
    let is_shared = !has("pipx_metadata.json") && !has("uv-receipt.toml");
    (has("pyvenv.cfg") && is_shared).then(|| scripts.into())
}

fn describe(command: PathBuf) -> Option<Python> {
    let output = Command::new(command).args(["-c", DESCRIBE]).stdin(Stdio::null()).output().ok()?;
    let text = String::from_utf8(output.stdout).ok().filter(|_| output.status.success())?;
    let (minor, path) = text.split_once(' ')?;
    Some(Python { path: path.into(), minor: minor.parse().ok()? }).filter(|it| it.path.is_file())
}
