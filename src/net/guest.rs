//! Connects to a host, and again whenever the connection is lost.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::thread;
use std::time::{Duration, Instant};

use super::connection::{Connection, Received, send};
use super::invitation::Invitation;
use super::link::{PING_EVERY, Wire};
use super::protocol::{Message, VERSION};
use super::remote::Event;
use crate::game::Name;

const PATIENCE: Duration = Duration::from_secs(6);
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

enum Failure {
    /// Another try would get the same answer.
    Refused(String),
    Unreachable(String),
}

pub fn run(wire: &Wire, invitation: &Invitation, name: &Name) -> Result<(), String> {
    let mut has_met = false;
    while !wire.is_dropped() {
        match knock(invitation, name) {
            Ok((connection, host)) => {
                has_met = true;
                let Some(ending) = wire.serve(connection, host) else { break };
                let is_final = matches!(ending, Event::Left | Event::Failed(_));
                wire.report(ending);
                if is_final {
                    break;
                }
            }
            Err(Failure::Unreachable(_)) if has_met => {}
            Err(Failure::Refused(cause) | Failure::Unreachable(cause)) => return Err(cause),
        }
        thread::sleep(BETWEEN_TRIES);
    }
    Ok(())
}

fn knock(
    Invitation { address, code }: &Invitation,
    name: &Name,
) -> Result<(Connection, Name), Failure> {
    let greet = |stream: TcpStream| {
        stream.set_read_timeout(Some(PING_EVERY))?;
        send(&stream, &Message::Join(*code, name.clone())).map(|()| Connection::new(stream))
    };
    let mut connection = connect(address)
        .and_then(greet)
        .map_err(|error| Failure::Unreachable(explain(address, &error)))?;
    let start = Instant::now();
    loop {
        return Err(match connection.receive() {
            Received::Message(Message::Welcome(host)) => return Ok((connection, host)),
            Received::NothingYet if start.elapsed() < PATIENCE => continue,
            Received::Message(Message::WrongCode) => {
                Failure::Refused(format!("The host says that {code} is not the code."))
            }
            Received::Message(Message::Version(theirs)) => Failure::Refused(format!(
                "The host speaks protocol version {theirs}, and this numtac version {VERSION}. The older one needs an update."
            )),
            Received::NothingYet | Received::Closed => {
                Failure::Unreachable(format!("{address} took the connection, but gave no answer."))
            }
            Received::Message(_) | Received::Nonsense(_) => {
                Failure::Refused(format!("What answers at {address} is not numtac."))
            }
        });
    }
}

fn connect(address: &str) -> io::Result<TcpStream> {
    let mut result = Err(ErrorKind::NotFound.into());
    for candidate in address.to_socket_addrs().map_err(|_| ErrorKind::NotFound)? {
        result = result.or_else(|_: io::Error| TcpStream::connect_timeout(&candidate, PATIENCE));
    }
    result
}

fn explain(address: &str, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => format!("No machine is known as {address}."),
        ErrorKind::ConnectionRefused => {
            format!("{address} refused the connection. Is numtac host running there?")
        }
        ErrorKind::TimedOut => {
            format!("{address} does not answer. Check the address, and the host's firewall.")
        }
        _ => format!("Cannot reach {address}: {error}"),
    }
}
