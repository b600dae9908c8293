//! Holds the current connection of a host or a guest, and keeps it alive.

use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use super::cipher::Decryptor;
use super::event::LinkEvent;
use super::identity::{Identity, Peer};
use super::inbox::{Inbox, Received};
use super::outbox::Outbox;
use super::protocol::{Packet, ProtocolError};

const PING_EVERY: Duration = Duration::from_secs(2);
const LOST_AFTER: Duration = Duration::from_secs(10);
/// The pause between messages, so that a flood of them cannot pile up.
const PAUSE: Duration = Duration::from_millis(2);

/// The number of a connection on its link, from 1.
pub type ConnectionNumber = u64;

/// The state that the threads of one host or guest share. It outlasts each of its connections.
pub struct Link {
    state: Mutex<LinkState>,
    report: Box<dyn Fn(LinkEvent) + Send + Sync>,
}

/// What the lock of a [`Link`] guards.
#[derive(Default)]
struct LinkState {
    latest: ConnectionNumber,
    /// The outbox of the latest connection, while that lasts.
    outbox: Option<Outbox>,
    /// Who is at its other end.
    peer: Option<Identity>,
    is_closed: bool,
}

/// How a connection ended.
pub enum Disconnection {
    Lost,
    Left,
    Rejected(ProtocolError),
    /// The host says that this guest has come in again.
    Replaced,
}

impl LinkState {
    fn is_current(&self, number: ConnectionNumber) -> bool {
        number == self.latest && self.outbox.is_some()
    }

    fn close_with(&mut self, packet: &Packet) {
        if let Some(outbox) = self.outbox.take() {
            outbox.close_with(packet);
        }
    }
}

impl Link {
    /// Makes a link with no connection. `report` is called on the link's threads, and must not
    /// wait.
    pub fn new(report: impl Fn(LinkEvent) + Send + Sync + 'static) -> Self {
        Self { state: Mutex::default(), report: Box::new(report) }
    }

    fn state(&self) -> MutexGuard<'_, LinkState> {
        self.state.lock().expect("a panic ends the process")
    }

    pub fn is_closed(&self) -> bool {
        self.state().is_closed
    }

    /// Tells the other side, and lets the threads end.
    pub fn close(&self) {
        let mut state = self.state();
        state.close_with(&Packet::Bye);
        state.is_closed = true;
    }

    /// Sends `packet` on connection `number`. What was meant for an earlier connection is dropped:
    /// somebody else may be there now.
    pub fn send(&self, number: ConnectionNumber, packet: &Packet) {
        let mut state = self.state();
        if state.is_current(number)
            && let Some(outbox) = &mut state.outbox
        {
            outbox.send(packet);
        }
    }

    pub fn report(&self, event: LinkEvent) {
        (self.report)(event);
    }

    /// Reports an event of connection `number`. It holds the lock, so that no event of a connection
    /// follows the start of the next.
    fn report_from(&self, number: ConnectionNumber, event: LinkEvent) {
        let state = self.state();
        if state.is_current(number) {
            self.report(event);
        }
    }

    /// Makes this the current connection and sends any `welcome`, unless somebody else is connected.
    pub fn attach(
        &self,
        mut outbox: Outbox,
        peer: Peer,
        welcome: Option<Packet>,
    ) -> Option<ConnectionNumber> {
        let mut state = self.state();
        if state.is_closed {
            return None;
        }
        if state.outbox.is_some() && state.peer != Some(peer.identity) {
            outbox.close_with(&Packet::Taken);
            return None;
        }
        state.close_with(&Packet::Replaced);
        if let Some(welcome) = welcome {
            outbox.send(&welcome);
        }
        state.latest += 1;
        state.outbox = Some(outbox);
        state.peer = Some(peer.identity);
        self.report(LinkEvent::Connected(peer));
        Some(state.latest)
    }

    /// Ends a connection with its last `event`, unless another has taken its place.
    pub fn detach(&self, number: ConnectionNumber, event: LinkEvent) {
        let mut state = self.state();
        if state.is_current(number) {
            state.outbox = None;
            self.report(event);
        }
    }

    /// Reports what comes in, and sends pings, until the connection ends.
    pub fn serve(
        &self,
        number: ConnectionNumber,
        inbox: &Inbox,
        mut decryptor: Decryptor,
    ) -> Disconnection {
        let mut last_heard = Instant::now();
        let mut last_ping = Instant::now();
        while self.state().is_current(number) {
            match inbox.next_within(PING_EVERY) {
                Received::Line(line) => {
                    // A line that was changed on the way is nobody's word.
                    let Ok(text) = decryptor.decrypt(&line) else { break };
                    if let Some(disconnection) = self.handle(number, &text) {
                        return disconnection;
                    }
                    last_heard = Instant::now();
                    thread::sleep(PAUSE);
                }
                Received::NothingYet if last_heard.elapsed() < LOST_AFTER => {}
                Received::NothingYet | Received::Closed => break,
            }
            if last_ping.elapsed() >= PING_EVERY {
                last_ping = Instant::now();
                self.send(number, &Packet::Ping);
            }
        }
        Disconnection::Lost
    }

    /// Handles one line, and returns the disconnection if it brings one.
    fn handle(&self, number: ConnectionNumber, text: &str) -> Option<Disconnection> {
        match text.parse() {
            Ok(Packet::Message(message)) => self.report_from(number, LinkEvent::Message(message)),
            Ok(Packet::Ping) => {}
            Ok(Packet::Bye) => return Some(Disconnection::Left),
            Ok(Packet::Replaced) => return Some(Disconnection::Replaced),
            Ok(Packet::Welcome | Packet::Taken) => {
                return Some(Disconnection::Rejected(ProtocolError::SecondGreeting));
            }
            Err(error) => return Some(Disconnection::Rejected(error)),
        }
        None
    }
}
