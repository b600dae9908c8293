//! Reads the lines that come in, and waits for one with a time limit that is not on the socket.
//!
//! On Windows a socket is not to be used again after a read has timed out. So a thread reads until
//! the connection is lost, and the shorter waits are done on a channel.

use std::io::{self, ErrorKind};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::protocol::MAX_LINE_LENGTH;
use crate::lines::LineReader;

/// The silence after which the reading thread ends by itself. The link gives up long before, but on
/// Windows its shutdown does not wake a blocked read.
const READ_TIMEOUT: Duration = Duration::from_secs(30);

/// The result of waiting for a line.
#[derive(Debug, PartialEq, Eq)]
pub enum Received {
    Line(String),
    NothingYet,
    /// The other side has closed the connection, or has sent a line that is too long.
    Closed,
}

/// The lines that arrive on a stream.
pub struct IncomingLines(LineReader<TcpStream>);

impl IncomingLines {
    pub fn of(stream: &TcpStream) -> io::Result<Self> {
        Ok(Self(LineReader::new(stream.try_clone()?, MAX_LINE_LENGTH)))
    }

    /// Reads a line, and waits only if the stream is blocking.
    pub fn receive(&mut self) -> Received {
        match self.0.next_line() {
            Ok(Some(line)) if !line.is_too_long => {
                Received::Line(String::from_utf8_lossy(line.bytes).into())
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => Received::NothingYet,
            _ => Received::Closed,
        }
    }
}

/// The lines that a thread reads from a connection. Dropping it closes the connection, and so ends
/// the thread.
pub struct Inbox {
    pub stream: TcpStream,
    lines: Receiver<String>,
}

impl Inbox {
    pub fn open(stream: TcpStream, mut incoming: IncomingLines) -> io::Result<Self> {
        stream.set_nonblocking(false)?;
        stream.set_read_timeout(Some(READ_TIMEOUT))?;
        // With no room in the channel, a flood of messages cannot pile up.
        let (sender, lines) = mpsc::sync_channel(0);
        thread::Builder::new().spawn(move || {
            while let Received::Line(line) = incoming.receive() {
                if sender.send(line).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self { stream, lines })
    }

    pub fn next_within(&self, timeout: Duration) -> Received {
        match self.lines.recv_timeout(timeout) {
            Ok(line) => Received::Line(line),
            Err(RecvTimeoutError::Timeout) => Received::NothingYet,
            Err(RecvTimeoutError::Disconnected) => Received::Closed,
        }
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_wait_that_runs_out_loses_nothing_and_no_read_blocks_for_ever() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut sender = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let (stream, _) = listener.accept().unwrap();
        stream.set_nonblocking(true).unwrap();
        let mut incoming = IncomingLines::of(&stream).unwrap();
        sender.write_all(b"pi").unwrap();
        assert_eq!(incoming.receive(), Received::NothingYet);
        let inbox = Inbox::open(stream, incoming).unwrap();
        assert_eq!(inbox.next_within(Duration::ZERO), Received::NothingYet);
        assert_eq!(inbox.stream.read_timeout().unwrap(), Some(READ_TIMEOUT));
        sender.write_all(b"ng\n").unwrap();
        let timeout = Duration::from_secs(20);
        assert_eq!(inbox.next_within(timeout), Received::Line("ping".into()));
        drop(sender);
        assert_eq!(inbox.next_within(timeout), Received::Closed);
    }
}
