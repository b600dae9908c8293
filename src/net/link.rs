//! What host and guest have in common: the connection of the moment, and keeping it alive.

use std::net::{Shutdown, TcpStream};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::connection::{Received, send};
use super::event::Event;
use super::inbox::Inbox;
use super::protocol::{Message, ProtocolError};
use crate::game::Name;

const PING_EVERY: Duration = Duration::from_secs(2);
const LOST_AFTER: Duration = Duration::from_secs(10);
/// A write waits only if the other side has stopped reading, and then it is given up.
const LONGEST_WRITE: Duration = Duration::from_millis(5);
/// Between messages, so that a flood of them cannot pile up.
const PAUSE: Duration = Duration::from_millis(2);

/// Counts the connections of a link, from 1.
pub type ConnectionNumber = u64;

/// Shared by the threads of one host or guest. It outlasts each of its connections.
pub struct Link {
    state: Mutex<State>,
    report: Box<dyn Fn(Event) + Send + Sync>,
}

#[derive(Default)]
struct State {
    latest: ConnectionNumber,
    /// The latest connection's, while that lasts.
    stream: Option<TcpStream>,
    is_closed: bool,
}

/// How a connection ended.
pub enum Disconnection {
    Lost,
    Left,
    Rejected(ProtocolError),
    /// The other side says that somebody else has the seat.
    Replaced,
}

impl State {
    fn is_current(&self, number: ConnectionNumber) -> bool {
        number == self.latest && self.stream.is_some()
    }

    fn send(&self, message: &Message) {
        if let Some(stream) = &self.stream
            && send(stream, message).is_err()
        {
            // Whoever reads the stream then reports the loss.
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

impl Link {
    /// `report` is called on the link's threads, and must not wait.
    pub fn new(report: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self { state: Mutex::default(), report: Box::new(report) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a panic ends the process")
    }

    pub fn is_closed(&self) -> bool {
        self.state().is_closed
    }

    /// Tells the other side, and lets the threads end.
    pub fn close(&self) {
        let mut state = self.state();
        state.send(&Message::Bye);
        state.is_closed = true;
        if let Some(stream) = state.stream.take() {
            let _ = stream.shutdown(Shutdown::Write);
        }
    }

    /// What was meant for an earlier connection is dropped: somebody else may be there now.
    pub fn send(&self, number: ConnectionNumber, message: &Message) {
        let state = self.state();
        if state.is_current(number) {
            state.send(message);
        }
    }

    pub fn report(&self, event: Event) {
        (self.report)(event);
    }

    /// Under the lock, so that no event of a connection follows the start of the next.
    fn report_from(&self, number: ConnectionNumber, event: Event) {
        let state = self.state();
        if state.is_current(number) {
            self.report(event);
        }
    }

    /// Makes `stream` the current connection, to somebody called `name`.
    pub fn attach(&self, stream: &TcpStream, name: Name) -> io::Result<ConnectionNumber> {
        stream.set_nodelay(true)?;

        stream.set_write_timeout(Some(LONGEST_WRITE))?;
        let stream = stream.try_clone()?;
        let mut state = self.state();
        if state.is_closed {
            return Err(io::ErrorKind::NotConnected.into());
        }
        state.send(&Message::Replaced);
        state.latest += 1;
        state.stream = Some(stream);
        self.report(Event::Connected(name));
        Ok(state.latest)
    }

    /// Ends a connection with its last `event`, unless another has taken its place.
    pub fn detach(&self, number: ConnectionNumber, event: Event) {
        let mut state = self.state();
        if state.is_current(number) {
            state.stream = None;
            self.report(event);
        }
    }

    /// Reports what comes in, and sends pings, until the connection ends.
    pub fn serve(&self, number: ConnectionNumber, inbox: &Inbox) -> Disconnection {
        let mut last_heard = Instant::now();
        let mut last_ping = Instant::now();
        while self.state().is_current(number) {
            match inbox.next_within(PING_EVERY) {
                Received::Message(message) => {
                    if let Some(ending) = self.handle(number, message) {
                        return ending;
                    }
                    last_heard = Instant::now();
                    thread::sleep(PAUSE);
                }
                Received::Invalid(error) => return Disconnection::Rejected(error),
                Received::NothingYet if last_heard.elapsed() < LOST_AFTER => {}
                Received::NothingYet | Received::Closed => break,
            }
            if last_ping.elapsed() >= PING_EVERY {
                last_ping = Instant::now();
                self.send(number, &Message::Ping);
            }
        }
        Disconnection::Lost
    }

    /// Returns the ending, if `message` is one.
    fn handle(&self, number: ConnectionNumber, message: Message) -> Option<Disconnection> {
        match message {
            Message::View(view) => self.report_from(number, Event::View(view)),
            Message::Series(series) => self.report_from(number, Event::Series(series)),
            Message::Kept(id) => self.report_from(number, Event::Kept(id)),
            Message::Ping => {}
            Message::Bye => return Some(Disconnection::Left),
            Message::Replaced => return Some(Disconnection::Replaced),
            Message::Join(..) | Message::Welcome(_) | Message::WrongCode | Message::Version(_) => {
                return Some(Disconnection::Rejected(ProtocolError::SecondGreeting));
            }
        }
        None
    }
}
