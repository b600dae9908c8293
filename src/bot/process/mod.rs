//! Starts and kills a bot's process with all that it starts, none of which may outlive numtac.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::collections::HashMap;
use std::process::{self, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use platform::ProcessGroup;

/// The name of an environment variable that marks everything a bot starts, even what leaves its
/// process group.
const TAG: &str = "NUMTAC_BOT";
/// How long to wait for a killed process, since one of another account cannot be killed.
const DYING_TIME: Duration = Duration::from_millis(200);
const EXIT_POLL_INTERVAL: Duration = Duration::from_micros(200);

/// The running bots, by their tags. They are global so that a signal can end them whatever each
/// thread is doing.
type Running = HashMap<String, ProcessGroup>;
static RUNNING: LazyLock<Mutex<Running>> = LazyLock::new(Mutex::default);
static STARTED: AtomicU64 = AtomicU64::new(0);

/// A bot's process, which is killed when this is dropped.
pub struct Process {
    tag: String,
}

/// The standard streams of a [`Process`].
pub struct Pipes {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub errors: ChildStderr,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<(Self, Pipes)> {
        let tag = format!("{}-{}", process::id(), STARTED.fetch_add(1, Ordering::Relaxed));
        command.env(TAG, &tag).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = running();
        let mut group = ProcessGroup::start(command)?;
        let pipes = group.take_pipes().expect("all three are piped");
        running.insert(tag.clone(), group);
        Ok((Self { tag }, pipes))
    }

    /// Returns the exit status, or `None` while the process runs.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        running().get_mut(&self.tag)?.exit_status()
    }

    /// Waits up to `time` for the exit status.
    pub fn wait_for_exit(&self, time: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        while self.exit_status().is_none() && start.elapsed() < time {
            thread::sleep(EXIT_POLL_INTERVAL);
        }
        self.exit_status()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(group) = running().get_mut(&self.tag) {
            group.kill();
        }
        self.wait_for_exit(DYING_TIME);
        kill_strays(&self.tag);
        running().remove(&self.tag);
    }
}

fn running() -> MutexGuard<'static, Running> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill_strays(tag: &str) {
    platform::kill_processes_with(&format!("{TAG}={tag}"));
}

/// Kills every bot, for when numtac is about to die. No bot can start until the result is dropped.
#[must_use]
pub fn kill_all() -> impl Sized {
    let mut running = running();
    for (tag, group) in running.iter_mut() {
        group.kill();
        kill_strays(tag);
    }
    running
}
