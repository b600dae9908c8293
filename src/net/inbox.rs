//! Waiting for a message with a time limit, and without one on the socket.
//!
//! On Windows a socket is not to be used again after a read has timed out. So a thread reads for as
//! long as it takes, and the waiting is done on a channel.

use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{io, thread};

use super::connection::{Connection, Received};

/// Dropping it closes the connection, and so ends its thread.
pub struct Inbox {
    pub stream: TcpStream,
    received: Receiver<Received>,
}

impl Inbox {
    pub fn open(connection: Connection) -> io::Result<Self> {
        connection.stream.set_nonblocking(false)?;
        let stream = connection.stream.try_clone()?;
        // With no room in the channel, a flood of messages cannot pile up.
        let (sender, received) = mpsc::sync_channel(0);
        thread::Builder::new().spawn(move || read_to_the_end(connection, &sender))?;
        Ok(Self { stream, received })
    }

    pub fn next_within(&self, patience: Duration) -> Received {
        match self.received.recv_timeout(patience) {
            Ok(received) => received,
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

fn read_to_the_end(mut connection: Connection, inbox: &SyncSender<Received>) {
    loop {
        match connection.receive() {
            Received::NothingYet => {}
            Received::Closed => return,
            received => {
                if inbox.send(received).is_err() {
                    return;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::net::TcpListener;

    use super::*;
    use crate::net::Message;

    #[test]
    fn a_wait_that_runs_out_sets_no_timeout_on_the_socket_and_loses_nothing() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut sender = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let inbox = Inbox::open(Connection::new(listener.accept().unwrap().0).unwrap()).unwrap();
        sender.write_all(b"pi").unwrap();
        assert!(matches!(inbox.next_within(Duration::ZERO), Received::NothingYet));
        assert_eq!(inbox.stream.read_timeout().unwrap(), None);
        sender.write_all(b"ng\n").unwrap();
        let patience = Duration::from_secs(20);
        assert!(matches!(inbox.next_within(patience), Received::Message(Message::Ping)));
        drop(sender);
        assert!(matches!(inbox.next_within(patience), Received::Closed));
    }
}
