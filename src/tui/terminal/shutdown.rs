//! Waits for what has to end between the last key and the shell.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::event::{Event, MouseEventKind};

use super::{modes, signals};
use crate::bot;
use crate::controller::{NotSaved, Session};
use crate::net::LinkError;
use crate::printable::print_error;
use crate::tui::app::Effect;
use crate::tui::event::{AppEvent, TimedEvent};

/// The time without input after which no more is on its way.
const QUIET: Duration = Duration::from_millis(20);
/// How long a finger may stay on the mouse button after clicking `quit`.
const SLOW_RELEASE: Duration = Duration::from_millis(400);
const MAX_DRAIN_TIME: Duration = Duration::from_secs(1);
const SILENT_WAIT: Duration = Duration::from_millis(500);
const MAX_WAIT_TIME: Duration = Duration::from_secs(8);
/// How often a wait for the saver looks whether the player has given up.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Why the event loop has ended.
pub enum Exit {
    Quit,
    /// The command could not host or join.
    Failure(LinkError),
    Signal(i32),
}

/// Takes in the mouse reports that are still on their way, or the shell would get them.
pub fn drain_input(events: &Receiver<TimedEvent>, mut is_button_down: bool) {
    modes::stop_reports();
    let start = Instant::now();
    let mut last_input = Instant::now();
    while start.elapsed() < MAX_DRAIN_TIME {
        let timeout = if is_button_down { SLOW_RELEASE } else { QUIET };
        let Ok(received) = events.recv_timeout(timeout.saturating_sub(last_input.elapsed())) else {
            return;
        };
        if let Ok((AppEvent::Input(event), _)) = received {
            last_input = Instant::now();
            if let Event::Mouse(mouse) = event {
                is_button_down = matches!(mouse.kind, MouseEventKind::Down(_));
            }
        }
    }
}

/// Waits for the saver, and prints any save error that the screen did not get to show.
pub fn wait_for_the_saver(session: &mut Session, events: &Receiver<TimedEvent>) {
    if !session.wait_for_the_saver(SILENT_WAIT) {
        wait_longer(session, events);
    }
    session.take_save_errors().iter().for_each(print_error);
}

fn wait_longer(session: &mut Session, events: &Receiver<TimedEvent>) {
    print_error(
        "waiting for the save file: another numtac holds it, or the disk is slow. Ctrl-C gives up.",
    );
    let gives_up =
        |event| matches!(event, Ok((AppEvent::Signal(Effect::Quit | Effect::Terminate(_)), _)));
    let start = Instant::now();
    while start.elapsed() < MAX_WAIT_TIME && !events.try_iter().any(gives_up) {
        if session.wait_for_the_saver(POLL_INTERVAL) {
            return;
        }
    }
}

/// Turns how the loop ended, and whether all was saved, into the result of the command.
pub fn conclude(exit: io::Result<Exit>, saved: Result<(), NotSaved>) -> Result<()> {
    match exit {
        Ok(Exit::Quit) => Ok(saved?),
        Ok(Exit::Failure(cause)) => {
            saved.unwrap_or_else(print_error);
            Err(cause.into())
        }
        Ok(Exit::Signal(signal)) => {
            saved.unwrap_or_else(print_error);
            let _no_more_bots = bot::kill_all();
            signals::die_of(signal);
            Ok(())
        }
        Err(error) if io::stdout().is_terminal() => {
            saved.unwrap_or_else(print_error);
            Err(error).context("the terminal failed")
        }
        // A terminal that has gone is an ending like any other.
        Err(_) => Ok(saved?),
    }
}
