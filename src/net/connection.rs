//! Lines over one TCP connection, with a limit on their length.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;

use super::protocol::{LONGEST_LINE, Message};

pub enum Received {
    Message(Message),
    /// What was wrong with it, to follow "sent".
    Nonsense(String),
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

    /// Reads once at most, so it waits no longer than the stream is set to.
    pub fn receive(&mut self) -> Received {
        if !self.unread.contains(&b'\n') {
            let mut bytes = [0; LONGEST_LINE];
            match self.stream.read(&mut bytes[..LONGEST_LINE - self.unread.len()]) {
                Ok(count @ 1..) => self.unread.extend(&bytes[..count]),
                Err(error)
                    if matches!(
                        error.kind(),
                        ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted
                    ) => {}
                Ok(0) | Err(_) => return Received::Closed,
            }
        }
        match self.unread.iter().position(|&byte| byte == b'\n') {
            Some(end) => {
                let line: Vec<u8> = self.unread.drain(..=end).collect();
                String::from_utf8_lossy(&line)
                    .parse()
                    .map_or_else(Received::Nonsense, Received::Message)
            }
            None if self.unread.len() == LONGEST_LINE => {
                Received::Nonsense("a message that is too long".into())
            }
            None => Received::NothingYet,
        }
    }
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
