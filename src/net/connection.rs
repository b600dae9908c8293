//! Lines over one TCP connection, with a limit on their length.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;

use super::protocol::{LONGEST_LINE, Message, ProtocolError};

pub enum Received {
    Message(Message),
    Invalid(ProtocolError),
    NothingYet,
    Closed,
}

pub struct Connection {
    pub stream: TcpStream,
    unread: Vec<u8>,
}

impl Connection {
    pub fn new(stream: TcpStream) -> Self {
        Self { stream, unread: Vec::new() }
    }

    /// Reads once at most, so it waits only if the stream does.
    pub fn receive(&mut self) -> Received {
        if !self.unread.contains(&b'\n') {
            match self.read_more() {
                Ok(1..) => {}
                Err(error) if is_pause(&error) => {}
                Ok(0) | Err(_) => return Received::Closed,
            }
        }
        match self.unread.iter().position(|&byte| byte == b'\n') {
            Some(end) => self.take_line(end),
            None if self.unread.len() == LONGEST_LINE => Received::Invalid(ProtocolError::TooLong),
            None => Received::NothingYet,
        }
    }

    /// For a stream that does not wait: whether the other side has closed it since it last wrote.
    pub fn is_abandoned(&self) -> bool {
        match self.stream.peek(&mut [0]) {
            Ok(count) => count == 0,
            Err(error) => !is_pause(&error),
        }
    }

    fn read_more(&mut self) -> io::Result<usize> {
        let mut room = vec![0; LONGEST_LINE - self.unread.len()];
        let count = self.stream.read(&mut room)?;
        self.unread.extend(&room[..count]);
        Ok(count)
    }

    fn take_line(&mut self, end: usize) -> Received {
        let line: Vec<u8> = self.unread.drain(..=end).collect();
        match String::from_utf8_lossy(&line).parse() {
            Ok(message) => Received::Message(message),
            Err(error) => Received::Invalid(error),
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
        let mut connection = Connection::new(listener.accept().unwrap().0);
        for byte in b"ping" {
            sender.write_all(&[*byte]).unwrap();
            assert!(matches!(connection.receive(), Received::NothingYet));
        }
        sender.write_all(b"\n").unwrap();
        assert!(matches!(connection.receive(), Received::Message(Message::Ping)));
    }
}
