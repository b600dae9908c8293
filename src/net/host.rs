//! Listens, and lets in whoever has the code.

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
use std::{io, mem, thread};

use super::addresses;
use super::event::{LinkError, LinkEvent};
use super::identity::Credentials;
use super::invitation::{Code, Invitation};
use super::link::{Disconnection, Link};
use super::pending::{Guest, PendingConnection, PollResult};
use super::protocol::Packet;

/// The usual port, which is made of 15 and 34, the sums that win.
const DEFAULT_PORT: u16 = 15034;
const ANY_FREE_PORT: u16 = 0;
/// How often new connections are accepted. One thread does it all, so that strangers cost no thread
/// each.
const ROUND_TIME: Duration = Duration::from_millis(100);
/// How often pending connections are polled in a round, so that a guest nearby is through its
/// handshake before more arrive.
const POLLS_PER_ROUND: u32 = 10;
/// The most connections that may be in their handshake. With [`ROUND_TIME`], this also bounds the
/// guesses: 640 a second, of 2^40.
const MAX_PENDING: usize = 64;

pub fn run(
    link: &Arc<Link>,
    listen: Option<SocketAddr>,
    own: &Credentials,
) -> Result<(), LinkError> {
    let (listener, address) = listen_on(listen)?;
    let mut code = invite(link, address)?;
    let mut pending = Vec::new();
    while !link.is_closed() {
        pending.extend(arrivals(&listener));
        let polls = if pending.is_empty() { 1 } else { POLLS_PER_ROUND };
        for _ in 0..polls {
            for connection in mem::take(&mut pending) {
                match connection.poll(code, own) {
                    Some(PollResult::Waiting(connection)) => pending.push(connection),
                    Some(PollResult::Guest(guest)) => admit(link, guest),
                    Some(PollResult::CodeInClear) => code = invite(link, address)?,
                    None => {}
                }
            }
            thread::sleep(ROUND_TIME / polls);
        }
        // Those stay who have got furthest, and of those the newest.
        pending.sort_by_key(PendingConnection::progress);
        pending.drain(..pending.len().saturating_sub(MAX_PENDING));
    }
    Ok(())
}

fn invite(link: &Link, address: SocketAddr) -> Result<Code, LinkError> {
    let code = Code::fresh().map_err(|_| LinkError::NoRandomness)?;
    let invitation = |address: SocketAddr| Invitation { address: address.to_string(), code };
    link.report(LinkEvent::Listening(
        addresses::reaching(address).into_iter().map(invitation).collect(),
    ));
    Ok(code)
}

fn arrivals(listener: &TcpListener) -> impl Iterator<Item = PendingConnection> {
    let streams = listener.incoming().take(MAX_PENDING).map_while(Result::ok);
    streams.filter_map(|stream| PendingConnection::new(stream).ok())
}

/// Gives the guest the seat if it is free, and a thread to serve the connection.
fn admit(link: &Arc<Link>, Guest { peer, inbox, outbox, decryptor }: Guest) {
    let Some(number) = link.attach(outbox, peer, Some(Packet::Welcome)) else { return };
    let threads_link = Arc::clone(link);
    let serve = move || {
        let event = match threads_link.serve(number, &inbox, decryptor) {
            Disconnection::Left => LinkEvent::Left,
            Disconnection::Rejected(error) => LinkEvent::Rejected(error),
            // A guest cannot end the hosting.
            Disconnection::Lost | Disconnection::Replaced => LinkEvent::Lost,
        };
        threads_link.detach(number, event);
    };
    if thread::Builder::new().spawn(serve).is_err() {
        link.detach(number, LinkEvent::Lost);
    }
}

/// Binds the listener, and returns it with the address that it got.
fn listen_on(asked: Option<SocketAddr>) -> Result<(TcpListener, SocketAddr), LinkError> {
    let everywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
    let choices = match asked {
        Some(address) => vec![address],
        None => vec![everywhere(DEFAULT_PORT), everywhere(ANY_FREE_PORT)],
    };
    let cannot_listen = |error: io::Error| LinkError::CannotListen(choices[0], error.kind());
    let listener = TcpListener::bind(&choices[..]).map_err(cannot_listen)?;
    listener.set_nonblocking(true).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    Ok((listener, address))
}
