//! Reads the terminal's events.

use std::convert::Infallible;
use std::{io, thread};

use crossterm::event::{self, Event};

use super::quirks;
use super::wakeup::{Interruption, Waker};
use crate::tui::full_screen::Message;

/// Reads on a thread of its own: after a hang-up crossterm's read may never return.
pub fn forward(waker: Waker) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let Err(error) = forward_until_failure(&waker);
        waker.interrupt(Interruption::InputFailed(error));
    })?;
    Ok(())
}

fn forward_until_failure(waker: &Waker) -> io::Result<Infallible> {
    loop {
        for event in read()? {
            match event {
                // There the signal is forwarded, since crossterm misses it while it reads a key.
                Event::Resize(..) if cfg!(unix) => {}
                Event::Resize(..) => waker.interrupt(Interruption::Resized),
                event => waker.send(Message::Input(event)),
            }
        }
    }
}

fn read() -> io::Result<Vec<Event>> {
    let first = event::read()?;
    fault_for_tests()?;
    quirks::mend(first, cfg!(windows), |patience| {
        if event::poll(patience)? { event::read().map(Some) } else { Ok(None) }
    })
}

/// Lets the tests see the shell survive an error and a panic. Release builds leave it out.
fn fault_for_tests() -> io::Result<()> {
    if !cfg!(debug_assertions) {
        return Ok(());
    }
    match std::env::var("NUMTAC_TEST_FAULT").ok().as_deref() {
        Some("panic") => panic!("test fault"),
        Some(_) => Err(io::Error::other("test fault")),
        None => Ok(()),
    }
}
