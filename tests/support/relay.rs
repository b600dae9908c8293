//! Stands between a guest and a host on this machine, and sees or spoils all that passes.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

/// More than any test needs. After them the relay stops.
const MOST_CONNECTIONS: usize = 8;

pub const TO_HOST: usize = 0;
pub const TO_GUEST: usize = 1;

pub struct Relay {
    pub address: SocketAddr,
    state: Arc<Mutex<[Direction; 2]>>,
}

#[derive(Default)]
pub struct Direction {
    pub recording: Vec<u8>,
    /// The next bytes get one bit changed.
    pub spoils_next: bool,
    pub is_swallowed: bool,
}

impl Relay {
    pub fn to(host: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let (host, state) = (host.to_owned(), Arc::clone(&relay.state));
        thread::spawn(move || {
            for guest in listener.incoming().take(MOST_CONNECTIONS).flatten() {
                let Ok(host) = TcpStream::connect(&host) else { return };
                for (index, ends) in [(TO_HOST, [&guest, &host]), (TO_GUEST, [&host, &guest])] {
                    let [from, to] = ends.map(|end| end.try_clone().unwrap());
                    let state = Arc::clone(&state);
                    thread::spawn(move || carry(from, to, &state, index));
                }
            }
        });
        relay
    }

    pub fn directions(&self) -> MutexGuard<'_, [Direction; 2]> {
        self.state.lock().unwrap()
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, state: &Mutex<[Direction; 2]>, index: usize) {
    let mut bytes = [0; 4096];
    while let Ok(count @ 1..) = from.read(&mut bytes) {
        let direction = &mut state.lock().unwrap()[index];
        direction.recording.extend(&bytes[..count]);
        if std::mem::take(&mut direction.spoils_next) {
            bytes[0] ^= 1;
        }
        if !direction.is_swallowed && to.write_all(&bytes[..count]).is_err() {
            break;
        }
    }
    let _ = to.shutdown(Shutdown::Both);
}
