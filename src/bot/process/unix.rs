//! Kills a bot's processes on Unix: its process group, and those that have left it.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::{fs, io};

use super::Pipes;

/// How often to search for processes that left the group, since each may start another before it is
/// killed.
const MAX_SWEEPS: usize = 50;

/// A bot and what it starts: a process group, in a session of its own and so without a terminal.
pub struct ProcessGroup(Child);

impl ProcessGroup {
    pub fn start(mut command: Command) -> io::Result<Self> {
        // SAFETY: `setsid` touches no memory, and may be called between `fork` and `exec`.
        unsafe {
            command.pre_exec(|| match libc::setsid() {
                -1 => Err(io::Error::last_os_error()),
                _ => Ok(()),
            });
        }
        command.spawn().map(Self)
    }

    pub fn take_pipes(&mut self) -> Option<Pipes> {
        let Child { stdin, stdout, stderr, .. } = &mut self.0;
        Some(Pipes { input: stdin.take()?, output: stdout.take()?, errors: stderr.take()? })
    }

    /// Returns the exit status of the bot itself, or `None` while it runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok()?
    }

    /// Kills the whole group. It does no harm if all have ended.
    pub fn kill(&mut self) {
        // SAFETY: the call touches no memory.
        unsafe { libc::killpg(self.0.id().cast_signed(), libc::SIGKILL) };
    }
}

pub fn kill_processes_with(variable: &str) {
    for _ in 0..MAX_SWEEPS {
        let strays = processes_with(variable);
        if strays.is_empty() {
            return;
        }
        for stray in strays {
            // SAFETY: the call touches no memory.
            unsafe { libc::kill(stray, libc::SIGKILL) };
        }
    }
}

/// Returns the processes that have `variable` in their environment. It finds none on a system
/// without `/proc`.
fn processes_with(variable: &str) -> Vec<libc::pid_t> {
    let has_it = |id: &libc::pid_t| {
        let environment = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|entry| entry == variable.as_bytes())
    };
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    ids.filter(has_it).collect()
}
