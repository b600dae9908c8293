//! Defines the events that the event loop waits for, and the channel that other threads send them on.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

use crossterm::event::Event;

use super::app::Effect;
use crate::controller::{Timestamp, WorkerMessage};
use crate::net::LinkEvent;

/// Something that has happened, and that the app is updated for.
pub enum AppEvent {
    /// A key, a click or a paste, from crossterm.
    Input(Event),
    /// Progress or a result from the search thread.
    Search(Box<WorkerMessage>),
    /// Something from the other machine.
    Network(Box<LinkEvent>),
    /// A signal or a resize, as the effect that it asks for.
    Signal(Effect),
    /// A reason to go round the loop once: the saver or the network has something, or midnight has
    /// passed.
    Wake,
}

/// An event with the time at which it happened, or the error that has ended the keyboard's thread.
pub type TimedEvent = io::Result<(AppEvent, Timestamp)>;

/// The sending end of the event loop's channel. Once the loop has ended, what is sent is dropped.
#[derive(Clone)]
pub struct EventSender(Sender<TimedEvent>);

pub fn channel() -> (EventSender, Receiver<TimedEvent>) {
    let (sender, receiver) = mpsc::channel();
    (EventSender(sender), receiver)
}

impl EventSender {
    pub fn send(&self, event: AppEvent) {
        let _ = self.0.send(Ok((event, Timestamp::now())));
    }

    pub fn send_error(&self, error: io::Error) {
        let _ = self.0.send(Err(error));
    }
}
