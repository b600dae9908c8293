//! What is waited for between the last key and the shell.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crossterm::event::{Event, MouseEventKind};

use super::modes;
use super::wakeup::{Interruption, Wakeup};
use crate::controller::Session;
use crate::printable::print_error;
use crate::tui::full_screen::Message;

/// When no input has come for this long, no more is on its way.
const QUIET: Duration = Duration::from_millis(20);
/// How long a finger may stay on the mouse button after clicking `quit`.
const SLOW_RELEASE: Duration = Duration::from_millis(400);
const MAX_DRAIN_TIME: Duration = Duration::from_secs(1);
const SILENT_WAIT: Duration = Duration::from_millis(500);
const MAX_WAIT_TIME: Duration = Duration::from_secs(8);
/// How often a wait for the saver looks whether the player has given up.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Takes in the mouse reports that are still on their way, or the shell would get them.
pub fn drain_input(wakeups: &Receiver<Wakeup>, mut is_button_down: bool) {
    modes::stop_reports();
    let start = Instant::now();
    let mut last_input = Instant::now();
    while start.elapsed() < MAX_DRAIN_TIME {
        let timeout = if is_button_down { SLOW_RELEASE } else { QUIET };
        let Ok(wakeup) = wakeups.recv_timeout(timeout.saturating_sub(last_input.elapsed())) else {
            return;
        };
        if let Wakeup::Message(Message::Input(event), _) = wakeup {
            last_input = Instant::now();
            if let Event::Mouse(mouse) = event {
                is_button_down = matches!(mouse.kind, MouseEventKind::Down(_));
            }
        }
    }
}

/// Tells of any trouble that the screen did not get to show.
pub fn wait_for_the_saver(session: &mut Session, wakeups: &Receiver<Wakeup>) {
    if !session.wait_for_the_saver(SILENT_WAIT) {
        wait_longer(session, wakeups);
    }
    session.take_save_errors().iter().for_each(print_error);
}

fn wait_longer(session: &mut Session, wakeups: &Receiver<Wakeup>) {
    print_error(
        "waiting for the save file: another numtac holds it, or the disk is slow. Ctrl-C gives up.",
    );
    let gives_up = |wakeup| {
        matches!(wakeup, Wakeup::Interruption(Interruption::CtrlC | Interruption::Terminate(_)))
    };
    let start = Instant::now();
    while start.elapsed() < MAX_WAIT_TIME && !wakeups.try_iter().any(gives_up) {
        if session.wait_for_the_saver(POLL_INTERVAL) {
            return;
        }
    }
}
