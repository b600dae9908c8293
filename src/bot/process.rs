//! A bot's process and all that it starts, none of which may outlive numtac.

use std::collections::BTreeMap;
use std::io;
use std::process::{self, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A variable that everything a bot starts inherits, also what leaves its process group.
const TAG: &str = "NUMTAC_BOT";

/// By their tags. They are kept here, so that a signal can end them whatever each thread is doing.
type Running = BTreeMap<String, Box<dyn ChildWrapper>>;
static RUNNING: Mutex<Running> = Mutex::new(BTreeMap::new());
static STARTED: AtomicU64 = AtomicU64::new(0);

/// Dropping it kills it.
pub struct Process {
    tag: String,
}

pub struct Pipes {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub errors: ChildStderr,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<(Self, Pipes)> {
        let tag = format!("{}-{}", process::id(), STARTED.fetch_add(1, Ordering::Relaxed));
        command.env(TAG, &tag).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        // A session of its own also has no terminal to write to.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let mut running = running();
        let mut child = command.spawn()?;
        let pipes = Pipes {
            input: child.stdin().take().expect("it is piped"),
            output: child.stdout().take().expect("it is piped"),
            errors: child.stderr().take().expect("it is piped"),
        };
        running.insert(tag.clone(), child);
        Ok((Self { tag }, pipes))
    }

    /// `None` while it runs.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        running().get_mut(&self.tag)?.inner_mut().try_wait().ok()?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut running = running();
        if let Some(child) = running.remove(&self.tag) {
            kill(&self.tag, child);
        }
    }
}

fn running() -> MutexGuard<'static, Running> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill(tag: &str, mut child: Box<dyn ChildWrapper>) {
    // It may be gone already.
    let _ = child.start_kill();
    let _ = child.wait();
    platform::kill_strays(&format!("{TAG}={tag}"));
}

/// For a program that is about to die. No bot can start until the result is dropped.
#[must_use]
pub fn kill_all() -> impl Sized {
    let mut running = running();
    while let Some((tag, child)) = running.pop_first() {
        kill(&tag, child);
    }
    running
}

pub use platform::kill_all_on_a_signal;

#[cfg(unix)]
mod platform {
    use std::{fs, io, mem, ptr, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    /// A stray may start another before it is killed.
    const MOST_SWEEPS: usize = 50;

    /// For a command that handles no signals itself. Ctrl-C does not reach a bot's own session.
    pub fn kill_all_on_a_signal() -> io::Result<()> {
        let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&it| !is_ignored(it));
        let mut signals = Signals::new(fatal)?;
        thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                let _no_more_bots = super::kill_all();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        })?;
        Ok(())
    }

    /// As under `nohup`, where a long match must go on.
    fn is_ignored(signal: libc::c_int) -> bool {
        // SAFETY: all zeroes is a valid action, and the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, ptr::null(), &mut action);
            action.sa_sigaction == libc::SIG_IGN
        }
    }

    pub fn kill_strays(variable: &str) {
        for _ in 0..MOST_SWEEPS {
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

    /// None on a system without `/proc`.
    fn processes_with(variable: &str) -> Vec<libc::pid_t> {
        let has_it = |id: &libc::pid_t| {
            let environment = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
            environment.split(|&byte| byte == 0).any(|entry| entry == variable.as_bytes())
        };
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        ids.filter(has_it).collect()
    }
}

/// Ctrl-C reaches every process of the console, and a job holds all that a bot starts.
#[cfg(not(unix))]
mod platform {
    pub fn kill_all_on_a_signal() -> std::io::Result<()> {
        Ok(())
    }

    pub fn kill_strays(_: &str) {}
}
