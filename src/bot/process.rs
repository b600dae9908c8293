//! A bot's process and all that it starts, none of which may outlive numtac.

use std::collections::BTreeMap;
use std::process::{self, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A variable that everything a bot starts inherits, also what leaves its process group.
const TAG: &str = "NUMTAC_BOT";
/// A process of another account cannot be killed, and is waited for no longer than this.
const DYING_TIME: Duration = Duration::from_millis(200);
const EXIT_GLANCE: Duration = Duration::from_micros(200);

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
        platform::confine(&mut command);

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

    /// `None` if it still runs after `time`.
    pub fn wait_for_exit(&self, time: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        while self.exit_status().is_none() && start.elapsed() < time {
            thread::sleep(EXIT_GLANCE);
        }
        self.exit_status()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(child) = running().get_mut(&self.tag) {
            // It may be gone already.
            let _ = child.start_kill();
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

/// For a program that is about to die. No bot can start until the result is dropped.
#[must_use]
pub fn kill_all() -> impl Sized {
    let mut running = running();
    for (tag, child) in running.iter_mut() {
        let _ = child.start_kill();
        kill_strays(tag);
    }
    running
}

#[cfg(unix)]
mod platform {
    use std::fs;

    use process_wrap::std::{CommandWrap, ProcessSession};

    /// A stray may start another before it is killed.
    const MOST_SWEEPS: usize = 50;

    /// A session of its own also has no terminal to write to.
    pub fn confine(command: &mut CommandWrap) {
        command.wrap(ProcessSession);
    }

    pub fn kill_processes_with(variable: &str) {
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

#[cfg(windows)]
mod platform {
    use std::sync::Once;

    use process_wrap::std::{CommandWrap, JobObject};
    use win32job::{ExtendedLimitInfo, Job, JobError};

    /// Each bot has a job of its own, inside one that ends with numtac however that ends.
    pub fn confine(command: &mut CommandWrap) {
        static JOINED: Once = Once::new();
        // Without the outer job, a bot still sees the end of its input.
        JOINED.call_once(|| _ = join_a_job_that_ends_with_us());
        command.wrap(JobObject);
    }

    fn join_a_job_that_ends_with_us() -> Result<(), JobError> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_current_process()?;
        // The system closes the handle when this process ends.
        job.into_handle();
        Ok(())
    }

    /// Nothing leaves a job.
    pub fn kill_processes_with(_: &str) {}
}
