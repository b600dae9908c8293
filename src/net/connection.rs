//! Lines over one TCP connection, with a limit on their length.

use std::io::{self, ErrorKind, Write};
use std::net::TcpStream;

use super::protocol::{LONGEST_LINE, Message, ProtocolError};
use crate::lines::{LineReader, TextLine};

pub enum Received {
    Message(Message),
    Invalid(ProtocolError),
    NothingYet,
    Closed,
}

pub struct Connection {
    pub stream: TcpStream,
    lines: LineReader<TcpStream>,
}

impl Connection {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        Ok(Self { lines: LineReader::new(stream.try_clone()?, LONGEST_LINE), stream })
    }

    /// Waits only if the stream does.
    pub fn receive(&mut self) -> Received {
        match self.lines.next_line() {
            Ok(Some(line)) if line.is_too_long => Received::Invalid(ProtocolError::TooLong),
            Ok(Some(line)) => {
                TextLine::from(line).text.parse().map_or_else(Received::Invalid, Received::Message)
            }
            Err(error) if is_pause(&error) => Received::NothingYet,
            Ok(None) | Err(_) => Received::Closed,
        }
    }

    /// For a stream that does not wait: whether the other side has closed it since it last wrote.
    pub fn is_abandoned(&self) -> bool {
        match self.stream.peek(&mut [0]) {
            Ok(count) => count == 0,
            Err(error) => !is_pause(&error),
        }
    }
}

fn is_pause(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

pub fn send(mut stream: &TcpStream, message: &Message) -> io::Result<()> {
    stream.write_all(format!("{message}\n").as_bytes())
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_line_may_arrive_in_pieces() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut sender = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let mut connection = Connection::new(listener.accept().unwrap().0).unwrap();
        connection.stream.set_nonblocking(true).unwrap();
        for byte in b"ping" {
            sender.write_all(&[*byte]).unwrap();
            assert!(matches!(connection.receive(), Received::NothingYet));
        }
        sender.write_all(b"\n").unwrap();
        connection.stream.set_nonblocking(false).unwrap();
        assert!(matches!(connection.receive(), Received::Message(Message::Ping)));
    }
}
