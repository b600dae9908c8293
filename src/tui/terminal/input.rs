//! Reads the terminal's events.

use std::convert::Infallible;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::Event;

#[cfg(windows)]
use super::console::Keyboard;
use super::quirks;
use crate::tui::app::Effect;
use crate::tui::event::{AppEvent, EventSender};

/// Starts a thread that sends the terminal's events on. After a hang-up, crossterm's read may never
/// return.
pub fn forward(sender: EventSender) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let Err(error) = forward_until_failure(&sender);
        sender.send_error(error);
    })?;
    Ok(())
}

fn forward_until_failure(sender: &EventSender) -> io::Result<Infallible> {
    let mut keyboard = Keyboard::open()?;
    loop {
        for event in read(&mut keyboard)? {
            match event {
                // There the signal is forwarded, since crossterm misses it while it reads a key.
                Event::Resize(..) if cfg!(unix) => {}
                Event::Resize(..) => sender.send(AppEvent::Signal(Effect::Repaint)),
                event => sender.send(AppEvent::Input(event)),
            }
        }
    }
}

fn read(keyboard: &mut Keyboard) -> io::Result<Vec<Event>> {
    let first = keyboard.next(Duration::MAX)?.ok_or(io::ErrorKind::UnexpectedEof)?;
    fault_for_tests()?;
    quirks::normalize(first, cfg!(windows), |timeout| keyboard.next(timeout))
}

/// The source of key events, where crossterm reads them all.
#[cfg(unix)]
struct Keyboard;

#[cfg(unix)]
impl Keyboard {
    fn open() -> io::Result<Self> {
        Ok(Self)
    }

    fn next(&mut self, timeout: Duration) -> io::Result<Option<Event>> {
        let has_one = timeout == Duration::MAX || crossterm::event::poll(timeout)?;
        has_one.then(crossterm::event::read).transpose()
    }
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
