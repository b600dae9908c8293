//! What host and guest share: the connection of the moment, and keeping it alive.

use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::connection::{Connection, Received, send};
use super::protocol::{Message, View};
use super::remote::Event;
use crate::game::Name;

pub const PING_EVERY: Duration = Duration::from_secs(2);
const LOST_AFTER: Duration = Duration::from_secs(10);
/// A write waits only if the other side has stopped reading, and then it is given up.
const LONGEST_WRITE: Duration = Duration::from_millis(5);
/// Between messages, so that a flood of them cannot pile up.
const BREATH: Duration = Duration::from_millis(2);

#[derive(Default)]
struct State {
    /// With a number that tells it from the connections before it.
    current: Option<(u64, TcpStream)>,
    connections: u64,
    /// Sent whenever it changes, and to every new connection.
    view: Option<View>,
    is_dropped: bool,
}

impl State {
    fn send(&self, message: &Message) {
        if let Some((_, stream)) = &self.current
            && send(stream, message).is_err()
        {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

/// The threads' end of a [`Link`].
pub struct Wire {
    state: Mutex<State>,
    report: Box<dyn Fn(Event) + Send + Sync>,
}

/// Dropping it tells the other side, and ends its threads.
pub struct Link(Arc<Wire>);

impl Link {
    /// Runs `work` on a thread of its own. An error is its last event.
    pub fn start(
        report: impl Fn(Event) + Send + Sync + 'static,
        work: impl FnOnce(&Arc<Wire>) -> Result<(), String> + Send + 'static,
    ) -> io::Result<Self> {
        let wire = Arc::new(Wire { state: Mutex::default(), report: Box::new(report) });
        let link = Self(Arc::clone(&wire));
        thread::Builder::new()
            .spawn(move || work(&wire).unwrap_or_else(|cause| wire.report(Event::Failed(cause))))?;
        Ok(link)
    }

    pub fn publish(&self, view: Option<View>) {
        let mut state = self.0.state();
        if let Some(view) = view.filter(|view| state.view.as_ref() != Some(view)) {
            state.send(&Message::View(view.clone()));
            state.view = Some(view);
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.send(&Message::Bye);
        state.is_dropped = true;
        if let Some((_, stream)) = state.current.take() {
            let _ = stream.shutdown(Shutdown::Write);
        }
    }
}

impl Wire {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a panic ends the process")
    }

    pub fn is_dropped(&self) -> bool {
        self.state().is_dropped
    }

    pub fn report(&self, event: Event) {
        if !self.is_dropped() {
            (self.report)(event);
        }
    }

    /// Makes this the current connection, and serves it to its end. Returns the last event, unless
    /// another connection took its place.
    pub fn serve(&self, mut connection: Connection, other: Name) -> Option<Event> {
        let Ok(number) = self.take_over(&connection.stream) else { return Some(Event::Lost) };
        self.report(Event::Connected(other));
        let is_current =
            || self.state().current.as_ref().is_some_and(|(current, _)| *current == number);
        let mut last_heard = Instant::now();
        let mut last_ping = Instant::now();
        let ending = loop {
            let received = connection.receive();
            if !is_current() {
                return None;
            }
            if last_ping.elapsed() >= PING_EVERY {
                last_ping = Instant::now();
                self.state().send(&Message::Ping);
            }
            if matches!(received, Received::Message(_)) {
                last_heard = Instant::now();
                thread::sleep(BREATH);
            }
            match received {
                Received::Message(Message::View(view)) => self.report(Event::View(view)),
                Received::Message(Message::Ping) => {}
                Received::Message(Message::Bye) => break Event::Left,
                Received::Message(Message::Replaced) => {
                    break Event::Failed("Somebody else has joined with this code.".into());
                }
                Received::Message(_) => break Event::Rejected("a second greeting".into()),
                Received::Nonsense(what) => break Event::Rejected(what),
                Received::NothingYet if last_heard.elapsed() < LOST_AFTER => {}
                Received::NothingYet | Received::Closed => break Event::Lost,
            }
        };
        self.state().current.take_if(|(current, _)| *current == number).map(|_| ending)
    }

    fn take_over(&self, stream: &TcpStream) -> io::Result<u64> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PING_EVERY))?;
        stream.set_write_timeout(Some(LONGEST_WRITE))?;
        let mut state = self.state();
        if state.is_dropped {
            return Err(io::ErrorKind::NotConnected.into());
        }
        state.send(&Message::Replaced);
        state.connections += 1;
        state.current = Some((state.connections, stream.try_clone()?));
        state.view.clone().into_iter().for_each(|view| state.send(&Message::View(view)));
        Ok(state.connections)
    }
}
