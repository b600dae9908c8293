//! The event loop: one channel in, one frame out per batch of messages.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

use super::display::Display;
use super::session::Session;
use super::{Ending, Interruption, Wakeup, modes, signals};
use crate::app::Effect;
use crate::ui;

/// How often an idle game checks that its terminal is still there.
const HANG_UP_CHECK: Duration = Duration::from_secs(1);
/// How long a job in the background runs, which lets a `kill` that woke it arrive.
const BACKGROUND_TIME: Duration = Duration::from_millis(250);

pub struct EventLoop {
    pub session: Session,
    display: Display,
}

impl EventLoop {
    pub fn new(session: Session) -> Self {
        Self { session, display: Display::new() }
    }

    pub fn serve(&mut self, wakeups: &Receiver<Wakeup>) -> io::Result<Ending> {
        let mut first = None;
        loop {
            let mut is_stale = first.is_some();
            if let Some(ending) =
                self.handle_batch(first.into_iter().chain(wakeups.try_iter()), &mut is_stale)?
            {
                return Ok(ending);
            }
            if !io::stdout().is_terminal() {
                return Ok(Ending::Quit);
            }
            if !modes::is_entered() && signals::is_foreground() {
                modes::enter()?;
                self.display.forget();
                is_stale = true;
            }
            if is_stale && modes::is_entered() && signals::is_foreground() {
                self.draw()?;
            }
            first = next_wakeup(wakeups);
        }
    }

    /// Gives the session its messages, up to the first thing that concerns the terminal itself.
    fn handle_batch(
        &mut self,
        batch: impl Iterator<Item = Wakeup>,
        is_stale: &mut bool,
    ) -> io::Result<Option<Ending>> {
        let mut interruption = None;
        let mut messages = batch.inspect(|_| *is_stale = true).map_while(|wakeup| match wakeup {
            Wakeup::Message(message) => Some(message),
            Wakeup::Interruption(found) => {
                interruption = Some(found);
                None
            }
        });
        let effect = self.session.step(&mut messages)?;
        drop(messages);
        match effect {
            Some(Effect::Quit) => return Ok(Some(Ending::Quit)),
            Some(Effect::Fail(cause)) => return Ok(Some(Ending::Failure(cause))),
            Some(Effect::Suspend) => interruption = Some(Interruption::Suspend),
            // Not every terminal can. The screen shows the text anyway.
            Some(Effect::Copy(text)) => {
                _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
            }
            Some(Effect::Repaint) => self.display.forget(),
            None => {}
        }
        interruption.map_or(Ok(None), |interruption| self.interrupt(interruption))
    }

    fn interrupt(&mut self, interruption: Interruption) -> io::Result<Option<Ending>> {
        match interruption {
            // Even a resize back to the same size may have scrambled the screen.
            Interruption::Resized => self.display.forget(),
            Interruption::CtrlC => return Ok(Some(Ending::Quit)),
            Interruption::InputFailed(error) => return Err(error),
            Interruption::Suspend => {
                modes::leave();
                signals::stop();
            }
            // After an outside SIGSTOP the shell has had the terminal without our leaving it.
            Interruption::Continued if signals::is_foreground() => modes::leave(),
            Interruption::Terminate(signal) => return Ok(Some(Ending::Signal(signal))),
            Interruption::Continued => {}
        }
        Ok(None)
    }

    pub fn draw(&mut self) -> io::Result<()> {
        let Session { app, theme, window, .. } = &mut self.session;
        *window = self.display.draw(|frame| ui::draw(app, *theme, frame))?;
        Ok(())
    }
}

/// After `bg` the game stops again, as an editor does: `fg` tells only a stopped job of its return.
fn next_wakeup(wakeups: &Receiver<Wakeup>) -> Option<Wakeup> {
    if signals::is_foreground() {
        return wakeups.recv_timeout(HANG_UP_CHECK).ok();
    }
    let wakeup = wakeups.recv_timeout(BACKGROUND_TIME).ok();
    if wakeup.is_none() && !signals::is_foreground() {
        signals::stop();
    }
    wakeup
}
