//! Listens, and lets in whoever has the code.

use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use super::addresses;
use super::connection::{Connection, Received, send};
use super::event::{Event, LinkError};
use super::inbox::Inbox;
use super::invitation::{Code, Invitation};
use super::link::{Disconnection, Link};
use super::protocol::{Message, VERSION};
use crate::game::Name;

/// 15 and 34, the sums that win.
const USUAL_PORT: u16 = 15034;
const ANY_FREE_PORT: u16 = 0;
/// One thread looks at the door this often, so that strangers cost no thread each.
const TICK: Duration = Duration::from_millis(100);
/// With [`TICK`], this also bounds the guesses: 640 a second, of 2^40.
const MOST_STRANGERS: usize = 64;
const TIME_TO_GREET: Duration = Duration::from_secs(5);
const WRONG_CODE_DELAY: Duration = Duration::from_secs(1);

/// A connection that has not shown the code.
struct Stranger {
    connection: Connection,
    deadline: Instant,
    has_guessed: bool,
}

/// What is to become of a stranger.
enum Verdict {
    Wait,
    Admit(Name),
    Dismiss,
}

pub fn run(link: &Arc<Link>, listen: Option<SocketAddr>, name: &Name) -> Result<(), LinkError> {
    let (listener, address) = listen_on(listen)?;
    let code = Code::fresh().map_err(LinkError::NoCode)?;
    let invite = |address: SocketAddr| Invitation { address: address.to_string(), code };
    link.report(Event::Listening(addresses::reaching(address).into_iter().map(invite).collect()));
    let mut strangers = Vec::new();
    while !link.is_closed() {
        strangers.extend(arrivals(&listener));
        for mut stranger in mem::take(&mut strangers) {
            match stranger.examine(code) {
                Verdict::Wait => strangers.push(stranger),
                // A guest who cannot be let in finds the connection closed, and tries again.
                Verdict::Admit(guest) => _ = admit(link, stranger.connection, guest, name),
                Verdict::Dismiss => {}
            }
        }
        // The newest stay, and each has been heard once before it can be pushed out.
        let surplus = strangers.len().saturating_sub(MOST_STRANGERS);
        strangers.drain(..surplus);
        thread::sleep(TICK);
    }
    Ok(())
}

fn arrivals(listener: &TcpListener) -> impl Iterator<Item = Stranger> {
    let streams = listener.incoming().take(MOST_STRANGERS).map_while(Result::ok);
    streams.filter_map(|stream| Stranger::new(stream).ok())
}

impl Stranger {
    fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        let deadline = Instant::now() + TIME_TO_GREET;
        Ok(Self { connection: Connection::new(stream)?, deadline, has_guessed: false })
    }

    fn examine(&mut self, code: Code) -> Verdict {
        let is_due = Instant::now() >= self.deadline;
        if self.has_guessed {
            return if is_due { self.dismiss_with(&Message::WrongCode) } else { Verdict::Wait };
        }
        match self.connection.receive() {
            Received::Message(Message::Join(shown, guest)) if shown == code => {
                // A host that has slept finds all the tries that its guest has given up meanwhile.
                if self.connection.is_abandoned() {
                    Verdict::Dismiss
                } else {
                    Verdict::Admit(guest)
                }
            }
            Received::Message(Message::Join(..)) => {
                self.has_guessed = true;
                self.deadline = Instant::now() + WRONG_CODE_DELAY;
                Verdict::Wait
            }
            Received::Message(Message::Version(_)) => self.dismiss_with(&Message::Version(VERSION)),
            Received::NothingYet if !is_due => Verdict::Wait,
            _ => Verdict::Dismiss,
        }
    }

    fn dismiss_with(&self, answer: &Message) -> Verdict {
        let _ = send(&self.connection.stream, answer);
        Verdict::Dismiss
    }
}

/// Gives `guest` the seat, and a thread to serve the connection.
fn admit(link: &Arc<Link>, connection: Connection, guest: Name, host: &Name) -> io::Result<()> {
    send(&connection.stream, &Message::Welcome(host.clone()))?;
    let inbox = Inbox::open(connection)?;
    let number = link.attach(&inbox.stream, guest)?;
    let link = Arc::clone(link);
    thread::Builder::new().spawn(move || {
        let event = match link.serve(number, &inbox) {
            Disconnection::Left => Event::Left,
            Disconnection::Rejected(error) => Event::Rejected(error),
            // A guest cannot end the hosting.
            Disconnection::Lost | Disconnection::Replaced => Event::Lost,
        };
        link.detach(number, event);
    })?;
    Ok(())
}

/// Returns the address that it got too.
fn listen_on(asked: Option<SocketAddr>) -> Result<(TcpListener, SocketAddr), LinkError> {
    let everywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
    let choices = match asked {
        Some(address) => vec![address],
        None => vec![everywhere(USUAL_PORT), everywhere(ANY_FREE_PORT)],
    };
    let cannot_listen = |error: io::Error| LinkError::CannotListen(choices[0], error.kind());
    let listener = TcpListener::bind(&choices[..]).map_err(cannot_listen)?;
    listener.set_nonblocking(true).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    Ok((listener, address))
}
