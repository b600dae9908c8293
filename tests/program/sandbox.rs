//! A home of its own for each test, so that none touches the user's files.

use std::ffi::OsStr;
use std::process::Command;

use tempfile::TempDir;

pub const NUMTAC: &str = env!("CARGO_BIN_EXE_numtac");

pub struct Sandbox {
    home: TempDir,
}

impl Sandbox {
    pub fn new() -> Self {
        Self { home: TempDir::new().unwrap() }
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().current_dir(self.home.path()).env("TERM", "xterm-256color");
        command.envs(["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, self.home.path())));
        command
    }

    /// `args` are separated by spaces.
    pub fn numtac(&self, args: &str) -> Command {
        let mut command = self.command(NUMTAC);
        command.args(args.split_whitespace());
        command
    }
}
