//! A home of its own for each test, so that none touches the user's files.

use std::ffi::OsStr;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use tempfile::TempDir;

pub const NUMTAC: &str = env!("CARGO_BIN_EXE_numtac");

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    /// One for each line of the output.
    pub fn objects(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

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
        // Windows programs cannot load their own libraries without it.
        command.envs(env::var_os("SYSTEMROOT").map(|root| ("SYSTEMROOT", root)));
        command
    }

    /// A name that starts with `numtac/` is in the folder that has the save.
    pub fn path(&self, name: &str) -> PathBuf {
        let is_in_library = cfg!(target_os = "macos") && name.split('/').next() == Some("numtac");
        let folder = if is_in_library { "Library/Application Support" } else { "" };
        self.home.path().join(folder).join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        Self::finish(&mut self.numtac(args), input)
    }

    pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref().to_vec();
        thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// `args` are separated by spaces.
    pub fn numtac(&self, args: &str) -> Command {
        let mut command = self.command(NUMTAC);
        command.args(args.split_whitespace());
        command
    }
}
