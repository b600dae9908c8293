//! What is waited for between the last key and the shell.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crossterm::event::{Event, MouseEventKind};

use super::modes;
use super::saving::Report;
use super::session::Session;
use super::wakeup::{Interruption, Message, Wakeup};
use crate::printable::complain;
use crate::save::Trouble;

/// When no input has come for this long, no more is on its way.
const QUIET: Duration = Duration::from_millis(20);
/// How long a finger may stay on the mouse button after clicking `quit`.
const SLOW_RELEASE: Duration = Duration::from_millis(400);
const LONGEST_DRAIN: Duration = Duration::from_secs(1);
const SILENT_WAIT: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(8);

pub struct Shutdown<'a> {
    wakeups: &'a Receiver<Wakeup>,
    troubles: Vec<Trouble>,
    is_saving: bool,
    /// A signal has come since the game ended.
    is_hurried: bool,
    is_button_down: bool,
}

impl<'a> Shutdown<'a> {
    pub fn new(session: Session, wakeups: &'a Receiver<Wakeup>) -> Self {
        let troubles = session.closing_notes;
        let is_button_down = session.is_button_down;
        let is_saving = session.saver.is_some();
        // This says goodbye to the other machine, and lets the saver's thread finish.
        drop(session.network);
        drop(session.saver);
        Self { wakeups, troubles, is_saving, is_hurried: false, is_button_down }
    }

    /// Takes in the mouse reports that are still on their way, or the shell would get them.
    pub fn drain_input(&mut self) {
        modes::stop_reports();
        let start = Instant::now();
        let mut last_input = Instant::now();
        while start.elapsed() < LONGEST_DRAIN {
            let patience = if self.is_button_down { SLOW_RELEASE } else { QUIET };
            let Ok(wakeup) =
                self.wakeups.recv_timeout(patience.saturating_sub(last_input.elapsed()))
            else {
                return;
            };
            if matches!(wakeup, Wakeup::Message(Message::Input(_), _)) {
                last_input = Instant::now();
            }
            self.take_in(wakeup);
        }
    }

    /// Waits for the last write, and tells of any trouble that the screen did not get to show.
    pub fn wait_for_the_saver(mut self) {
        self.wait(SILENT_WAIT);
        if self.is_saving && !self.is_hurried {
            complain(
                "waiting for the save file: another numtac holds it, or the disk is slow. Ctrl-C gives up.",
            );
            self.wait(LONGEST_WAIT);
        }
        for trouble in &self.troubles {
            complain(trouble);
        }
        if self.is_saving {
            complain("the latest changes have not been saved");
        }
    }

    fn wait(&mut self, time: Duration) {
        let start = Instant::now();
        while self.is_saving
            && !self.is_hurried
            && let Ok(wakeup) = self.wakeups.recv_timeout(time.saturating_sub(start.elapsed()))
        {
            self.take_in(wakeup);
        }
    }

    fn take_in(&mut self, wakeup: Wakeup) {
        match wakeup {
            Wakeup::Message(message, _) => match message {
                Message::Saved(Report::Trouble(trouble)) => self.troubles.push(trouble),
                Message::Saved(Report::Finished) => self.is_saving = false,
                Message::Input(Event::Mouse(mouse)) => {
                    self.is_button_down = matches!(mouse.kind, MouseEventKind::Down(_));
                }
                _ => {}
            },
            // One that came with the last key is not about the wait.
            Wakeup::Interruption(Interruption::CtrlC | Interruption::Terminate(_)) => {
                self.is_hurried |= !modes::is_entered();
            }
            Wakeup::Interruption(_) => {}
        }
    }
}
