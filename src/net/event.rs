//! Defines the events and the errors that a link reports.

use std::io::ErrorKind;
use std::net::SocketAddr;

use thiserror::Error;

use super::identity::Peer;
use super::invitation::{Code, Invitation};
use super::protocol::{PeerMessage, ProtocolError, VERSION};

/// Something that has happened on the link to the other machine.
#[derive(Debug)]
pub enum LinkEvent {
    /// The host listens, with an invitation for each of its addresses, the likeliest first. This
    /// comes again with a new code.
    Listening(Vec<Invitation>),
    Connected(Peer),
    Message(PeerMessage),
    /// The other side sent this, and the connection was closed for it.
    Rejected(ProtocolError),
    Lost,
    Left,
    /// A guest who was cut off has not got back in, and tries again.
    TurnedAway(LinkError),
    /// The link has failed, and there will be no more events.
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
        "{}", explain_versions(*.0)
    )]
    OtherVersion(u32),
    #[error("What came from {0} was changed on the way, or is from somebody without the code.")]
    Damaged(String),
    #[error("The seat is taken: somebody else is playing with this host.")]
    Taken,
    #[error("You have joined this host again in another window, and the game goes on there.")]
    Replaced,
    #[error("The system gives no random numbers to make a code or a key from.")]
    NoRandomness,
    #[error("Cannot start the link: {0}")]
    CannotStart(ErrorKind),
}

const CHECK: &str = "Check the address, and the host's firewall.";

fn explain_versions(hosts: u32) -> String {
    let older = if hosts < VERSION { "the host" } else { "this machine" };
    format!(
        "The host speaks protocol {hosts}, and this numtac {VERSION}. Update numtac on {older}."
    )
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
        ErrorKind::TimedOut => format!("{address} does not answer. {CHECK}"),
        // A firewall often answers so.
        ErrorKind::HostUnreachable | ErrorKind::PermissionDenied => {
            format!("There is no route to {address}. {CHECK}")
        }
        _ => format!("Cannot reach {address}: {error}"),
    }
}

#[test]
fn no_route_to_the_host_points_to_the_firewall() {
    let error = LinkError::CannotConnect("192.0.2.7:15034".into(), ErrorKind::HostUnreachable);
    assert!(error.to_string().ends_with("the host's firewall."));
}
