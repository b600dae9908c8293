//! What a link reports.

use std::io::ErrorKind;
use std::net::SocketAddr;

use thiserror::Error;

use super::invitation::{Code, Invitation};
use super::protocol::{ProtocolError, Series, VERSION, View};
use crate::game::Name;

#[derive(Debug)]
pub enum Event {
    /// One for each address of the host, the likeliest first.
    Listening(Vec<Invitation>),
    Connected(Name),
    View(View),
    Series(Series),
    /// The guest has saved the game with this id.
    Kept(u64),
    /// The other side sent this, and the connection was closed for it.
    Rejected(ProtocolError),
    Lost,
    Left,
    /// There will be no more events.
    Failed(LinkError),
}

/// Why there is no link, or no longer one.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LinkError {
    #[error("{}", explain_listening(.0, .1))]
    CannotListen(SocketAddr, ErrorKind),
    #[error("{}", explain_connecting(.0, .1))]
    CannotConnect(String, ErrorKind),
    #[error("{0} took the connection, but gave no answer.")]
    NoAnswer(String),
    #[error("What answers at {0} is not numtac.")]
    NotNumtac(String),
    #[error("The host says that {0} is not the code.")]
    WrongCode(Code),
    #[error(
        "The host speaks protocol version {0}, and this numtac version {VERSION}. The older one needs an update."
    )]
    OtherVersion(u32),
    #[error("Somebody else has joined with this code.")]
    Replaced,
    #[error("Cannot make a code: {0}")]
    NoCode(getrandom::Error),
    #[error("Cannot start the link: {0}")]
    CannotStart(ErrorKind),
}

impl LinkError {
    /// Whether another try could get another answer.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::CannotConnect(..) | Self::NoAnswer(_))
    }
}

fn explain_listening(address: &SocketAddr, error: &ErrorKind) -> String {
    match error {
        ErrorKind::AddrInUse => {
            format!("Port {} is in use. Port 0 takes a free one.", address.port())
        }
        ErrorKind::AddrNotAvailable => {
            format!("{} is not an address of this machine.", address.ip())
        }
        _ => format!("Cannot listen on {address}: {error}"),
    }
}

fn explain_connecting(address: &str, error: &ErrorKind) -> String {
    match error {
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
