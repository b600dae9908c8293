//! Finds the installed Python 3, and runs scripts with it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

const LAUNCHER: &str = include_str!("../../assets/launcher/student_file.py");

/// The commands to try, in order. On Windows `python3` is most often a stub that opens a shop.
const NAMES: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };
/// A script that prints the interpreter's path. It fails on Python 2, which has no `buffer`.
const SAY_WHERE: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";

/// Returns the command that runs `script`, which can import `student_file` to load the file that is
/// its first argument.
pub fn launch(python: &Path, script: &str) -> Command {
    let mut command = Command::new(python);
    command.args(["-c", LAUNCHER, script]);
    command
}

/// Returns the path of the interpreter itself, which starts sooner than a wrapper on the `PATH`
/// does.
pub fn interpreter() -> Option<&'static Path> {
    static FOUND: LazyLock<Option<PathBuf>> = LazyLock::new(|| NAMES.iter().find_map(locate));
    FOUND.as_deref()
}

fn locate(name: &&str) -> Option<PathBuf> {
    let output = Command::new(name).args(["-c", SAY_WHERE]).stdin(Stdio::null()).output().ok()?;
    let path = PathBuf::from(String::from_utf8(output.stdout).ok()?);
    (output.status.success() && path.is_file()).then_some(path)
}
