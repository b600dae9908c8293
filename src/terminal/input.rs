//! Reads the terminal's events.

use std::sync::mpsc::Sender;
use std::time::Instant;
use std::{io, thread};

use crossterm::event::{self, Event};

use super::{Interruption, Message, Wakeup, quirks};

/// Reads on a thread of its own: after a hang-up crossterm's read may never return.
pub fn forward(wakeups: Sender<Wakeup>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        loop {
            let events = match read() {
                Ok(events) => events,
                Err(error) => return wakeups.send(Interruption::InputFailed(error).into()).ok(),
            };
            for event in events {
                let wakeup = match event {
                    // There the signal is forwarded, since crossterm misses it while it reads a key.
                    Event::Resize(..) if cfg!(unix) => continue,
                    Event::Resize(..) => Interruption::Resized.into(),
                    event => Message::Input(event, Instant::now()).into(),
                };
                wakeups.send(wakeup).ok()?;
            }
        }
    })?;
    Ok(())
}

fn read() -> io::Result<Vec<Event>> {
    let first = event::read()?;
    fault_for_tests()?;
    quirks::mend(first, cfg!(windows), |patience| {
        event::poll(patience)?.then(event::read).transpose()
    })
}

/// Lets the tests see the shell survive an error and a panic. Release builds leave it out.
fn fault_for_tests() -> io::Result<()> {
    let fault = cfg!(debug_assertions).then(|| std::env::var("NUMTAC_TEST_FAULT").ok()).flatten();
    match fault.as_deref() {
        Some("panic") => panic!("test fault"),
        Some(_) => Err(io::Error::other("test fault")),
        None => Ok(()),
    }
}
