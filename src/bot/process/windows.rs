//! Kills a bot's processes on Windows, where they form a job.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::Once;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use win32job::{ExtendedLimitInfo, Job, JobError};

use super::Pipes;

/// A bot and what it starts: a job, inside one that ends with numtac however that ends.
pub struct ProcessGroup(Box<dyn ChildWrapper>);

impl ProcessGroup {
    pub fn start(command: Command) -> io::Result<Self> {
        static JOINED: Once = Once::new();
        // Without the outer job, a bot still sees the end of its input.
        JOINED.call_once(|| _ = join_a_job_that_ends_with_us());
        CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
    }

    pub fn take_pipes(&mut self) -> Option<Pipes> {
        Some(Pipes {
            input: self.0.stdin().take()?,
            output: self.0.stdout().take()?,
            errors: self.0.stderr().take()?,
        })
    }

    /// Returns the exit status of the bot itself, or `None` while it runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.inner_mut().try_wait().ok()?
    }

    /// Kills the whole job. It does no harm if all have ended.
    pub fn kill(&mut self) {
        let _ = self.0.start_kill();
    }
}

fn join_a_job_that_ends_with_us() -> Result<(), JobError> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process()?;
    // The system closes the handle when this process ends.
    job.into_handle();
    Ok(())
}

/// Does nothing, since no process can leave a job.
pub fn kill_processes_with(_: &str) {}
