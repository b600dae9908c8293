//! Takes a new connection to the host through its handshake, without ever making the host wait.

use std::io;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use super::cipher::{Decryptor, Endpoint, Handshake, KeyExchange};
use super::identity::{Credentials, Peer};
use super::inbox::{Inbox, IncomingLines, Received};
use super::invitation::Code;
use super::outbox::{Outbox, write_line};
use super::protocol::{Greeting, VERSION};

const TIME_TO_GREET: Duration = Duration::from_secs(5);
const WRONG_CODE_DELAY: Duration = Duration::from_secs(1);

/// A connection that has yet to prove that it has the code.
pub struct PendingConnection {
    stream: TcpStream,
    incoming: IncomingLines,
    deadline: Instant,
    awaited: Awaited,
}

/// What has to come next.
enum Awaited {
    Greeting,
    ProofOfTheCode(Handshake),
    Name(Handshake),
    /// Nothing but its deadline, since its guess was wrong.
    Deadline,
}

/// What a [`PendingConnection`] has become after a step.
pub enum PollResult {
    Waiting(PendingConnection),
    Guest(Guest),
    /// It is of an older version, whose greeting holds the code.
    CodeInClear,
}

/// Somebody who has the code.
pub struct Guest {
    pub peer: Peer,
    pub inbox: Inbox,
    pub outbox: Outbox,
    pub decryptor: Decryptor,
}

impl PendingConnection {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        let incoming = IncomingLines::of(&stream)?;
        Ok(Self {
            stream,
            incoming,
            deadline: Instant::now() + TIME_TO_GREET,
            awaited: Awaited::Greeting,
        })
    }

    /// Returns how far the handshake has come. The higher, the nearer it is to getting in.
    pub fn progress(&self) -> u8 {
        match self.awaited {
            Awaited::Greeting | Awaited::Deadline => 0,
            Awaited::ProofOfTheCode(_) => 1,
            Awaited::Name(_) => 2,
        }
    }

    /// Takes one step, if there is one to take. `None` closes the connection.
    pub fn poll(mut self, code: Code, host: &Credentials) -> Option<PollResult> {
        let received = match self.awaited {
            Awaited::Deadline => Received::NothingYet,
            _ => self.incoming.receive(),
        };
        match received {
            Received::Line(line) => self.answer(&line, code, host),
            Received::NothingYet if Instant::now() < self.deadline => {
                Some(PollResult::Waiting(self))
            }
            Received::NothingYet if matches!(self.awaited, Awaited::Deadline) => {
                self.dismiss_with(&Greeting::WrongCode);
                None
            }
            Received::NothingYet | Received::Closed => None,
        }
    }

    fn answer(mut self, line: &str, code: Code, host: &Credentials) -> Option<PollResult> {
        self.awaited = match self.awaited {
            Awaited::Greeting => match line.parse().ok()? {
                Greeting::Join(guests_share) => {
                    let (exchange, share) = KeyExchange::start(Endpoint::Host, code);
                    write_line(&self.stream, Greeting::Key(share)).ok()?;
                    Awaited::ProofOfTheCode(exchange.finish(&guests_share, &host.keys).ok()?)
                }
                Greeting::Version(_) => {
                    self.dismiss_with(&Greeting::Version(VERSION));
                    return line.contains(&code.to_string()).then_some(PollResult::CodeInClear);
                }
                Greeting::Key(_) | Greeting::WrongCode => return None,
            },
            Awaited::ProofOfTheCode(mut handshake) => {
                if handshake.decrypt(line).is_ok() {
                    write_line(&self.stream, handshake.encrypt(host.name_as_sent()).ok()?).ok()?;
                    Awaited::Name(handshake)
                } else {
                    self.deadline = Instant::now() + WRONG_CODE_DELAY;
                    Awaited::Deadline
                }
            }
            Awaited::Name(handshake) => {
                return Guest::new(self.stream, self.incoming, handshake, line)
                    .map(PollResult::Guest);
            }
            Awaited::Deadline => return None,
        };
        Some(PollResult::Waiting(self))
    }

    fn dismiss_with(&self, answer: &Greeting) {
        let _ = write_line(&self.stream, answer);
    }
}

impl Guest {
    fn new(
        stream: TcpStream,
        incoming: IncomingLines,
        mut handshake: Handshake,
        last_line: &str,
    ) -> Option<Self> {
        let name = handshake.decrypt(last_line).ok()?;
        let (identity, encryptor, decryptor) = handshake.finish().ok()?;
        let outbox = Outbox::new(&stream, encryptor).ok()?;
        let inbox = Inbox::open(stream, incoming).ok()?;
        Some(Self { peer: Peer::new(identity, &name), inbox, outbox, decryptor })
    }
}
