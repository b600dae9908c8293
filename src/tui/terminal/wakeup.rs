//! What the other threads send to the event loop.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::controller::Timestamp;
use crate::tui::full_screen::Message;

pub enum Wakeup {
    /// With the moment at which it came.
    Message(Message, Timestamp),
    Interruption(Interruption),
    /// From the saver or the network.
    Session,
}

/// News about the terminal or the process.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Interruption {
    Resized,
    InputFailed(io::Error),
    Suspend,
    Continued,
    CtrlC,
    Terminate(i32),
}

/// A thread's way to the event loop. Once that has ended, nobody minds what is lost.
#[derive(Clone)]
pub struct Waker(Sender<Wakeup>);

impl Waker {
    pub fn new() -> (Self, Receiver<Wakeup>) {
        let (sender, wakeups) = mpsc::channel();
        (Self(sender), wakeups)
    }

    pub fn send(&self, message: Message) {
        let _ = self.0.send(Wakeup::Message(message, Timestamp::now()));
    }

    pub fn wake_for_the_session(&self) {
        let _ = self.0.send(Wakeup::Session);
    }

    pub fn interrupt(&self, interruption: Interruption) {
        let _ = self.0.send(Wakeup::Interruption(interruption));
    }
}
