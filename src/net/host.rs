//! Listens, and lets in whoever has the code.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::connection::{Connection, Received, send};
use super::invitation::{Code, Invitation};
use super::link::Wire;
use super::protocol::{Message, VERSION};
use super::remote::Event;
use crate::game::Name;

/// The two sums that win.
const USUAL_PORT: u16 = 15034;
/// One thread looks at the door this often, so that strangers cost no thread each.
const TICK: Duration = Duration::from_millis(100);
/// With [`TICK`], this also bounds the guesses: 640 a second, of 2^40.
const MOST_STRANGERS: usize = 64;
const TIME_TO_GREET: Duration = Duration::from_secs(5);
const WRONG_CODE_DELAY: Duration = Duration::from_secs(1);

/// A connection that has not shown the code.
struct Stranger {
    connection: Connection,
    leaves_at: Instant,
    has_guessed: bool,
}

pub fn run(wire: &Arc<Wire>, listen: Option<SocketAddr>, name: &Name) -> Result<(), String> {
    let listener = bind(listen)?;
    let code = Code::fresh().map_err(|error| format!("cannot make a code: {error}"))?;
    let address = listener
        .set_nonblocking(true)
        .and(listener.local_addr())
        .map_err(|error| error.to_string())?;
    wire.report(Event::Listening(Invitation { address: reachable(address).to_string(), code }));
    let mut strangers = VecDeque::new();
    while !wire.is_dropped() {
        let arrivals = listener.incoming().take(MOST_STRANGERS).map_while(Result::ok);
        strangers.extend(arrivals.filter(|stream| stream.set_nonblocking(true).is_ok()).map(
            |stream| Stranger {
                connection: Connection::new(stream),
                leaves_at: Instant::now() + TIME_TO_GREET,
                has_guessed: false,
            },
        ));
        strangers = strangers
            .into_iter()
            .filter_map(|stranger| attend(stranger, wire, code, name))
            .collect();
        // The newest stay, and each has been heard once before it can be pushed out.
        strangers.drain(..strangers.len().saturating_sub(MOST_STRANGERS));
        thread::sleep(TICK);
    }
    Ok(())
}

/// Returns the stranger if it is to wait on.
fn attend(mut stranger: Stranger, wire: &Arc<Wire>, code: Code, name: &Name) -> Option<Stranger> {
    let is_due = Instant::now() >= stranger.leaves_at;
    let answer = |connection: &Connection, message| send(&connection.stream, &message).ok();
    if stranger.has_guessed {
        return if is_due {
            answer(&stranger.connection, Message::WrongCode).and(None)
        } else {
            Some(stranger)
        };
    }
    match stranger.connection.receive() {
        Received::Message(Message::Join(given, guest)) if given == code => {
            answer(&stranger.connection, Message::Welcome(name.clone()))?;
            let wire = Arc::clone(wire);
            let serve = move || {
                wire.serve(stranger.connection, guest).into_iter().for_each(|ending| {
                    // A guest cannot end the hosting.
                    wire.report(if matches!(ending, Event::Failed(_)) {
                        Event::Lost
                    } else {
                        ending
                    });
                })
            };
            thread::Builder::new().spawn(serve).ok().and(None)
        }
        Received::Message(Message::Join(..)) => Some(Stranger {
            leaves_at: Instant::now() + WRONG_CODE_DELAY,
            has_guessed: true,
            ..stranger
        }),
        Received::Message(Message::Version(_)) => {
            answer(&stranger.connection, Message::Version(VERSION)).and(None)
        }
        Received::NothingYet if !is_due => Some(stranger),
        _ => None,
    }
}

fn bind(listen: Option<SocketAddr>) -> Result<TcpListener, String> {
    let Some(address) = listen else {
        let ports = [USUAL_PORT, 0].map(|port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)));
        return TcpListener::bind(&ports[..]).map_err(|error| format!("Cannot listen: {error}"));
    };
    TcpListener::bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            format!("Port {} is in use. Port 0 takes a free one.", address.port())
        }
        ErrorKind::AddrNotAvailable => {
            format!("{} is not an address of this machine.", address.ip())
        }
        _ => format!("Cannot listen on {address}: {error}"),
    })
}

/// In place of "every interface", the one that a friend most likely shares. Nothing is contacted.
fn reachable(bound: SocketAddr) -> SocketAddr {
    if !bound.ip().is_unspecified() {
        return bound;
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|it| {
        !it.is_loopback() && !it.is_link_local() && (bound.is_ipv6() || it.ip().is_ipv4())
    });
    // Home networks are mostly 192.168, and the bridges of containers 172.
    let rank = |ip: &IpAddr| match ip {
        IpAddr::V4(ip) => [192, 10].iter().position(|&first| ip.octets()[0] == first).unwrap_or(2),
        IpAddr::V6(_) => 3,
    };
    let best = interfaces.iter().min_by_key(|it| (!it.is_oper_up(), rank(&it.ip())));
    SocketAddr::new(best.map_or(Ipv4Addr::LOCALHOST.into(), if_addrs::Interface::ip), bound.port())
}
