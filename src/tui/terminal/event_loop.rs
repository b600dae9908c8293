//! The event loop: one channel in, one frame out per batch of messages.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use crossterm::style::Print;

use super::display::Display;
use super::session::Session;
use super::wakeup::{Interruption, Waker, Wakeup};
use super::{input, modes, signals};
use crate::controller::Moment;
use crate::net::LinkError;
use crate::printable::BELL;
use crate::tui::app::Effect;
use crate::tui::frame;

/// How often an idle game checks that its terminal is still there, and the date still the same.
const HANG_UP_CHECK: Duration = Duration::from_secs(1);
/// How long a job in the background runs, which lets a `kill` that woke it arrive.
const BACKGROUND_TIME: Duration = Duration::from_millis(250);

pub enum Ending {
    Quit,
    Failure(LinkError),
    Signal(i32),
}

pub struct EventLoop {
    pub session: Session,
    display: Display,
    /// Something has happened since the last frame.
    is_stale: bool,
    reports_clicks: bool,
}

impl EventLoop {
    pub fn new(session: Session) -> Self {
        Self { session, display: Display::new(), is_stale: true, reports_clicks: true }
    }

    /// Takes the terminal over. Whatever this returns, the caller has to give it back.
    pub fn run(&mut self, waker: Waker, wakeups: &Receiver<Wakeup>) -> io::Result<Ending> {
        modes::enter()?;
        self.draw()?;
        input::forward(waker)?;
        self.session.dispatch()?;
        loop {
            let first = next_wakeup(wakeups).or_else(|| self.session.new_day(Moment::now()));
            for wakeup in first.into_iter().chain(wakeups.try_iter()) {
                if let Some(ending) = self.handle(wakeup)? {
                    return Ok(ending);
                }
            }
            if !io::stdout().is_terminal() {
                return Ok(Ending::Quit);
            }
            if signals::is_foreground() {
                self.refresh()?;
            }
        }
    }

    fn handle(&mut self, wakeup: Wakeup) -> io::Result<Option<Ending>> {
        self.is_stale = true;
        match wakeup {
            Wakeup::Message(message, moment) => match self.session.step(message, moment)? {
                Some(effect) => self.carry_out(effect),
                None => Ok(None),
            },
            Wakeup::Interruption(interruption) => self.interrupt(interruption),
        }
    }

    fn carry_out(&mut self, effect: Effect) -> io::Result<Option<Ending>> {
        match effect {
            Effect::Quit => return Ok(Some(Ending::Quit)),
            Effect::Fail(cause) => return Ok(Some(Ending::Failure(cause))),
            Effect::Suspend => return self.interrupt(Interruption::Suspend),
            Effect::Copy(text) => {
                // Not every terminal can. The screen shows the text anyway.
                let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
            }
            Effect::Bell => execute!(io::stdout(), Print(BELL))?,
            Effect::Repaint => self.display.forget(),
        }
        Ok(None)
    }

    /// Takes the terminal back after a stop, and draws what has changed.
    fn refresh(&mut self) -> io::Result<()> {
        if !modes::is_entered() {
            modes::enter()?;
            self.display.forget();
            self.reports_clicks = true;
            self.is_stale = true;
        }
        if self.is_stale { self.draw() } else { Ok(()) }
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

    fn draw(&mut self) -> io::Result<()> {
        self.is_stale = false;
        let wants_clicks = self.session.app.wants_clicks();
        if wants_clicks != self.reports_clicks {
            modes::report_clicks(wants_clicks)?;
            self.reports_clicks = wants_clicks;
        }
        let Session { app, theme, window, .. } = &mut self.session;
        *window = self.display.draw(|buf| frame::draw(app, *theme, buf))?;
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
