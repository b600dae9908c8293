//! Handles signals for a command that runs bots and has no screen. No signal reaches a bot's own
//! session.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use signal_hook::consts::SIGINT;
use signal_hook::low_level::emulate_default_handler;

static TEMPORARY_FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// Registers a folder for a fatal signal to remove.
pub fn remove_on_a_signal(folder: &Path) {
    TEMPORARY_FOLDER.get_or_init(|| folder.into());
}

/// Makes any fatal signal end the bots, and then numtac.
pub fn kill_all_on_a_signal() -> io::Result<()> {
    platform::watch(None)
}

/// Does what [`kill_all_on_a_signal`] does, except that the first Ctrl-C only sets the returned
/// flag, so that the results so far can be printed.
pub fn stop_flag_for_ctrl_c() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::default();
    platform::watch(Some(Arc::clone(&stop)))?;
    Ok(stop)
}

/// Ends numtac as Ctrl-C would have, so that a script around it stops too.
pub fn die_of_ctrl_c() -> io::Result<()> {
    let _no_more_bots = super::kill_all();
    emulate_default_handler(SIGINT)
}

#[cfg(unix)]
mod platform {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::{fs, io, mem, ptr, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    pub fn watch(stop: Option<Arc<AtomicBool>>) -> io::Result<()> {
        let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&it| !is_ignored(it));
        let mut signals = Signals::new(fatal)?;
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                match &stop {
                    Some(stop) if signal == SIGINT && !stop.load(Ordering::Relaxed) => {
                        stop.store(true, Ordering::Relaxed);
                    }
                    _ => {
                        let _no_more_bots = crate::bot::kill_all();
                        let _ = super::TEMPORARY_FOLDER.get().map(fs::remove_dir_all);
                        let _ = emulate_default_handler(signal);
                    }
                }
            }
        })?;
        Ok(())
    }

    /// Returns whether `signal` is ignored, as under `nohup`, where a long match must go on.
    fn is_ignored(signal: libc::c_int) -> bool {
        // SAFETY: all zeroes is a valid action, and the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, ptr::null(), &mut action);
            action.sa_sigaction == libc::SIG_IGN
        }
    }
}

/// The handlers for Windows, where the bots' job ends with numtac and there is nothing to kill.
#[cfg(windows)]
mod platform {
    use std::io;
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use signal_hook::consts::SIGINT;
    use signal_hook::flag;

    pub fn watch(stop: Option<Arc<AtomicBool>>) -> io::Result<()> {
        if let Some(stop) = stop {
            flag::register_conditional_default(SIGINT, Arc::clone(&stop))?;
            flag::register(SIGINT, stop)?;
        }
        Ok(())
    }
}
