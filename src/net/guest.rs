//! Connects to a host, and again whenever the connection is lost.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::thread;
use std::time::Duration;

use super::cipher::{CipherError, Decryptor, Endpoint, Handshake, KeyExchange};
use super::event::{LinkError, LinkEvent};
use super::identity::{Credentials, Peer};
use super::inbox::{Inbox, IncomingLines, Received};
use super::invitation::Invitation;
use super::link::{Disconnection, Link};
use super::outbox::{Outbox, write_line};
use super::protocol::{Greeting, Packet};

const TIMEOUT: Duration = Duration::from_secs(6);
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

pub fn run(link: &Link, invitation: &Invitation, own: &Credentials) -> Result<(), LinkError> {
    let mut has_met = false;
    let mut last_refusal = None;
    while !link.is_closed() {
        match connect_and_serve(link, invitation, own) {
            Ok(AfterDisconnect::Reconnect) => (has_met, last_refusal) = (true, None),
            Ok(AfterDisconnect::Stop) => break,
            Err(error) if !has_met => return Err(error),
            // Anybody on the way can forge a refusal, so none ends a series.
            Err(error @ (LinkError::WrongCode(_) | LinkError::Taken))
                if last_refusal.as_ref() != Some(&error) =>
            {
                last_refusal = Some(error.clone());
                link.report(LinkEvent::TurnedAway(error));
            }
            Err(_) => {}
        }
        thread::sleep(BETWEEN_TRIES);
    }
    Ok(())
}

/// Whether the guest connects again after a connection has ended.
enum AfterDisconnect {
    Reconnect,
    Stop,
}

/// Serves one connection, from its start to its end.
fn connect_and_serve(
    link: &Link,
    invitation: &Invitation,
    own: &Credentials,
) -> Result<AfterDisconnect, LinkError> {
    let attempt = JoinAttempt::to(invitation)?;
    let handshake = attempt.exchange_keys(own)?;
    let (host, outbox, decryptor) = attempt.introduce(handshake, own)?;
    let Some(number) = link.attach(outbox, host, None) else { return Ok(AfterDisconnect::Stop) };
    let (event, afterwards) = match link.serve(number, &attempt.inbox, decryptor) {
        Disconnection::Lost => (LinkEvent::Lost, AfterDisconnect::Reconnect),
        Disconnection::Rejected(error) => (LinkEvent::Rejected(error), AfterDisconnect::Reconnect),
        Disconnection::Left => (LinkEvent::Left, AfterDisconnect::Stop),
        Disconnection::Replaced => (LinkEvent::Failed(LinkError::Replaced), AfterDisconnect::Stop),
    };
    link.detach(number, event);
    Ok(afterwards)
}

/// A connection, up to the host's welcome.
struct JoinAttempt<'a> {
    invitation: &'a Invitation,
    inbox: Inbox,
}

impl<'a> JoinAttempt<'a> {
    fn to(invitation: &'a Invitation) -> Result<Self, LinkError> {
        let open = || {
            let stream = connect(&invitation.address)?;
            let incoming = IncomingLines::of(&stream)?;
            Inbox::open(stream, incoming)
        };
        let inbox = open().map_err(|error| cannot_connect(invitation, &error))?;
        Ok(Self { invitation, inbox })
    }

    fn exchange_keys(&self, own: &Credentials) -> Result<Handshake, LinkError> {
        let (exchange, share) = KeyExchange::start(Endpoint::Guest, self.invitation.code);
        match self.ask(Greeting::Join(share))?.parse() {
            Ok(Greeting::Key(share)) => self.checked(exchange.finish(&share, &own.keys)),
            Ok(Greeting::Version(theirs)) => Err(LinkError::OtherVersion(theirs)),
            _ => Err(LinkError::NotNumtac(self.invitation.address.clone())),
        }
    }

    fn introduce(
        &self,
        mut handshake: Handshake,
        own: &Credentials,
    ) -> Result<(Peer, Outbox, Decryptor), LinkError> {
        let answer = self.ask(self.checked(handshake.encrypt(""))?)?;
        if answer.parse() == Ok(Greeting::WrongCode) {
            return Err(LinkError::WrongCode(self.invitation.code));
        }
        let hosts_name = self.checked(handshake.decrypt(&answer))?;
        let verdict = self.ask(self.checked(handshake.encrypt(own.name_as_sent()))?)?;
        let (identity, encryptor, mut decryptor) = self.checked(handshake.finish())?;
        if self.checked(decryptor.decrypt(&verdict))?.parse() != Ok(Packet::Welcome) {
            return Err(LinkError::Taken);
        }
        let outbox = Outbox::new(&self.inbox.stream, encryptor)
            .map_err(|error| cannot_connect(self.invitation, &error))?;
        Ok((Peer::new(identity, &hosts_name), outbox, decryptor))
    }

    fn ask(&self, line: impl Display) -> Result<String, LinkError> {
        write_line(&self.inbox.stream, line)
            .map_err(|error| cannot_connect(self.invitation, &error))?;
        match self.inbox.next_within(TIMEOUT) {
            Received::Line(answer) => Ok(answer),
            Received::NothingYet | Received::Closed => {
                Err(LinkError::NoAnswer(self.invitation.address.clone()))
            }
        }
    }

    fn checked<T>(&self, outcome: Result<T, CipherError>) -> Result<T, LinkError> {
        outcome.map_err(|CipherError| LinkError::Damaged(self.invitation.address.clone()))
    }
}

fn cannot_connect(invitation: &Invitation, error: &io::Error) -> LinkError {
    LinkError::CannotConnect(invitation.address.clone(), error.kind())
}

/// Connects to the first of the addresses that the name stands for and that answers.
fn connect(address: &str) -> io::Result<TcpStream> {
    let mut last_error = io::Error::from(ErrorKind::NotFound);
    for candidate in address.to_socket_addrs().unwrap_or_default() {
        match TcpStream::connect_timeout(&candidate, TIMEOUT) {
            Ok(stream) => return Ok(stream),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
}
