//! Connects to a host, and again whenever the connection is lost.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::thread;
use std::time::Duration;

use super::connection::{Connection, Received, send};
use super::event::{Event, LinkError};
use super::inbox::Inbox;
use super::invitation::Invitation;
use super::link::{Disconnection, Link};
use super::protocol::Message;
use crate::game::Name;

const PATIENCE: Duration = Duration::from_secs(6);
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

pub fn run(link: &Link, invitation: &Invitation, name: &Name) -> Result<(), LinkError> {
    let mut has_met = false;
    while !link.is_closed() {
        match visit(link, invitation, name) {
            Ok(Afterwards::ComeBack) => has_met = true,
            Ok(Afterwards::StayAway) => break,
            Err(error) if has_met && error.may_pass() => {}
            Err(error) => return Err(error),
        }
        thread::sleep(BETWEEN_TRIES);
    }
    Ok(())
}

enum Afterwards {
    ComeBack,
    StayAway,
}

/// One connection, from its start to its end.
fn visit(link: &Link, invitation: &Invitation, name: &Name) -> Result<Afterwards, LinkError> {
    let cannot_connect =
        |error: io::Error| LinkError::CannotConnect(invitation.address.clone(), error.kind());
    let inbox = greet(invitation, name).map_err(cannot_connect)?;
    let host = await_welcome(&inbox, invitation)?;
    let number = link.attach(&inbox.stream, host).map_err(cannot_connect)?;
    let (event, afterwards) = match link.serve(number, &inbox) {
        Disconnection::Lost => (Event::Lost, Afterwards::ComeBack),
        Disconnection::Rejected(error) => (Event::Rejected(error), Afterwards::ComeBack),
        Disconnection::Left => (Event::Left, Afterwards::StayAway),
        Disconnection::Replaced => (Event::Failed(LinkError::Replaced), Afterwards::StayAway),
    };
    link.detach(number, event);
    Ok(afterwards)
}

fn greet(invitation: &Invitation, name: &Name) -> io::Result<Inbox> {
    let stream = connect(&invitation.address)?;

    send(&stream, &Message::Join(invitation.code, name.clone()))?;
    Inbox::open(Connection::new(stream)?)
}

/// Tries each address that the name stands for.
fn connect(address: &str) -> io::Result<TcpStream> {
    let mut last_error = io::Error::from(ErrorKind::NotFound);
    for candidate in address.to_socket_addrs().unwrap_or_default() {
        match TcpStream::connect_timeout(&candidate, PATIENCE) {
            Ok(stream) => return Ok(stream),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
}

/// Returns the host's name.
fn await_welcome(inbox: &Inbox, invitation: &Invitation) -> Result<Name, LinkError> {
    let address = invitation.address.clone();
    match inbox.next_within(PATIENCE) {
        Received::Message(Message::Welcome(host)) => Ok(host),
        Received::Message(Message::WrongCode) => Err(LinkError::WrongCode(invitation.code)),
        Received::Message(Message::Version(theirs)) => Err(LinkError::OtherVersion(theirs)),
        Received::Message(_) | Received::Invalid(_) => Err(LinkError::NotNumtac(address)),
        Received::NothingYet | Received::Closed => Err(LinkError::NoAnswer(address)),
    }
}
