//! Handles signals and job control, which only Unix has.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use platform::stop;
pub use platform::{die_of, forward, is_foreground, wait_for_the_foreground};

use super::modes;

/// How often an idle game checks that its terminal is still there, and the date still the same.
const IDLE_TIMEOUT: Duration = Duration::from_secs(1);
/// How long a job in the background runs, which lets a `kill` that woke it arrive.
const BACKGROUND_TIME: Duration = Duration::from_millis(250);

/// Waits a short while for the next event.
///
/// After `bg` an idle game stops again, as an editor does, since `fg` signals only a stopped job.
pub fn receive<T>(events: &Receiver<T>) -> Option<T> {
    if is_foreground() {
        return events.recv_timeout(IDLE_TIMEOUT).ok();
    }
    let event = events.recv_timeout(BACKGROUND_TIME).ok();
    if event.is_none() && !is_foreground() {
        stop();
    }
    event
}

/// Gives the terminal back to the shell, and stops the job until it is continued.
pub fn suspend() {
    modes::leave();
    stop();
}

/// Lets the next frame take the terminal over afresh.
///
/// After an outside SIGSTOP, the shell has had the terminal without our leaving it.
pub fn resume() {
    if is_foreground() {
        modes::leave();
    }
}

#[cfg(unix)]
mod platform {
    use std::ffi::c_int;

    use std::{io, mem, ptr, thread};

    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    };
    use signal_hook::iterator::SignalsInfo;
    use signal_hook::iterator::exfiltrator::WithRawSiginfo;

    use crate::tui::app::Effect;
    use crate::tui::event::{AppEvent, EventSender};

    const CAUGHT: [c_int; 8] =
        [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ];

    /// Whether a signal from the terminal has no sender. Others, such as macOS, name whichever
    /// process was running.
    const TERMINAL_SENDS_AS_NOBODY: bool = cfg!(any(target_os = "linux", target_os = "android"));

    /// Stops a job that was started with `&` until `fg`. Before [`forward`], `kill` can still end it.
    pub fn wait_for_the_foreground() {
        if !is_foreground() {
            // SAFETY: the call touches no memory.
            unsafe { libc::tcdrain(libc::STDOUT_FILENO) };
        }
    }

    pub fn forward(sender: EventSender) -> io::Result<()> {
        let mut signals = SignalsInfo::<WithRawSiginfo>::new(CAUGHT)?;

        thread::Builder::new().spawn(move || {
            for effect in signals.forever().filter_map(effect_of) {
                sender.send(AppEvent::Signal(effect));
            }
        })?;
        Ok(())
    }

    fn effect_of(signal: libc::siginfo_t) -> Option<Effect> {
        Some(match signal.si_signo {
            // Catching this turns a file size limit into an ordinary failure to save.
            SIGXFSZ => return None,
            // Even a resize back to the same size may have scrambled the screen.
            SIGWINCH => Effect::Repaint,
            SIGTSTP => Effect::Suspend,
            SIGCONT => Effect::Resume,
            // SAFETY: SIGINT always comes with the sender's id.
            SIGINT if is_ctrl_c(unsafe { signal.si_pid() }, TERMINAL_SENDS_AS_NOBODY) => {
                Effect::Quit
            }
            other => Effect::Terminate(other),
        })
    }

    /// Returns whether a SIGINT from `sender` is Ctrl-C. Where the terminal cannot be told from
    /// `kill`, that is by far the likelier.
    fn is_ctrl_c(sender: libc::pid_t, terminal_sends_as_nobody: bool) -> bool {
        sender == 0 || !terminal_sends_as_nobody
    }

    /// Stops the whole process group, or a wrapper such as `sh -c` would keep the shell waiting.
    ///
    /// SIGTSTP rather than SIGSTOP: the kernel drops it when no shell could resume us.
    pub fn stop() {
        // SAFETY: all zeroes is the default action, and the handler is put back as it was read.
        unsafe {
            let (default, mut ours): (libc::sigaction, libc::sigaction) = mem::zeroed();
            libc::sigaction(SIGTSTP, &default, &mut ours);
            libc::kill(0, SIGTSTP);
            libc::sigaction(SIGTSTP, &ours, ptr::null_mut());
        }
    }

    /// Returns whether this is the foreground job. A background job must leave the terminal to the
    /// shell.
    pub fn is_foreground() -> bool {
        // SAFETY: both calls only read process state.
        let (foreground, ours) = unsafe { (libc::tcgetpgrp(libc::STDOUT_FILENO), libc::getpgrp()) };
        foreground < 0 || foreground == ours
    }

    /// Ends the process so that its parent sees which signal did it.
    pub fn die_of(signal: i32) {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }

    #[test]
    fn ctrl_c_is_told_from_kill_only_where_that_is_possible() {
        assert!(is_ctrl_c(0, true) && !is_ctrl_c(4321, true) && is_ctrl_c(4321, false));
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;

    use crate::tui::event::EventSender;

    pub fn wait_for_the_foreground() {}

    pub fn forward(_: EventSender) -> io::Result<()> {
        Ok(())
    }

    pub fn stop() {}

    pub fn is_foreground() -> bool {
        true
    }

    pub fn die_of(_: i32) {}
}
