//! Encrypts and writes the lines that go out.

use std::fmt::Display;
use std::io::{self, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use super::cipher::Encryptor;
use super::protocol::Packet;

/// The time after which a write is given up. It waits only if the other side has stopped reading.
const MAX_WRITE_TIME: Duration = Duration::from_millis(5);

pub fn write_line(mut stream: &TcpStream, line: impl Display) -> io::Result<()> {
    stream.write_all(format!("{line}\n").as_bytes())
}

/// The sending half of a connection.
pub struct Outbox {
    stream: TcpStream,
    encryptor: Encryptor,
}

impl Outbox {
    pub fn new(stream: &TcpStream, encryptor: Encryptor) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(MAX_WRITE_TIME))?;
        Ok(Self { stream: stream.try_clone()?, encryptor })
    }

    pub fn send(&mut self, packet: &Packet) {
        let encrypted = self.encryptor.encrypt(&packet.to_string());
        if !encrypted.is_ok_and(|line| write_line(&self.stream, line).is_ok()) {
            // Whoever reads the stream then reports the loss.
            let _ = self.stream.shutdown(Shutdown::Both);
        }
    }

    pub fn close_with(mut self, packet: &Packet) {
        self.send(packet);
        let _ = self.stream.shutdown(Shutdown::Write);
    }
}
