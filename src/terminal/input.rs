//! Reads the terminal's events.

use std::sync::mpsc::Sender;
use std::time::Instant;
use std::{io, thread};

use crossterm::event::{self, Event};

use super::{Interruption, Message, Wakeup};

/// Reads on a thread of its own: after a hang-up crossterm's read may never return.
pub fn forward(wakeups: Sender<Wakeup>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        loop {
            wakeups
                .send(match event::read().and_then(fault_for_tests) {
                    Ok(Event::Resize(..)) => Interruption::Resized.into(),
                    Ok(event) => Message::Input(event, Instant::now()).into(),
                    Err(error) => {
                        return wakeups.send(Interruption::InputFailed(error).into()).ok();
                    }
                })
                .ok()?;
        }
    })?;
    Ok(())
}

/// Lets the tests see the shell survive an error and a panic. Release builds leave it out.
fn fault_for_tests(event: Event) -> io::Result<Event> {
    let fault = cfg!(debug_assertions).then(|| std::env::var("NUMTAC_TEST_FAULT").ok()).flatten();
    match fault.as_deref() {
        Some("panic") => panic!("test fault"),
        Some(_) => Err(io::Error::other("test fault")),
        None => Ok(event),
    }
}
