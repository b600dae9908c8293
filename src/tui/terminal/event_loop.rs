//! The event loop: one channel in, one frame out per batch of messages.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use crossterm::style::Print;

use super::display::Display;
use super::wakeup::{Interruption, Waker, Wakeup};
use super::{input, modes, signals};
use crate::controller::{Session, Timestamp};
use crate::net::LinkError;
use crate::printable::BELL;
use crate::save::SaveError;
use crate::tui::app::Effect;
use crate::tui::frame;
use crate::tui::full_screen::{FullScreen, Message};

/// How often an idle game checks that its terminal is still there, and the date still the same.
const HANG_UP_CHECK: Duration = Duration::from_secs(1);
/// How long a job in the background runs, which lets a `kill` that woke it arrive.
const BACKGROUND_TIME: Duration = Duration::from_millis(250);

pub enum Exit {
    Quit,
    Failure(LinkError),
    Signal(i32),
}

pub struct EventLoop {
    pub screen: FullScreen,
    pub session: Session,
    /// Repeated in the shell afterwards, where a path can be read in full and copied.
    pub closing_notes: Vec<SaveError>,
    display: Display,
    /// Something has happened since the last frame.
    is_stale: bool,
    reports_clicks: bool,
}

impl EventLoop {
    pub fn new(screen: FullScreen, session: Session) -> Self {
        Self {
            screen,
            session,
            closing_notes: Vec::new(),
            display: Display::new(),
            is_stale: true,
            reports_clicks: true,
        }
    }

    /// Takes the terminal over. Whatever this returns, the caller has to give it back.
    pub fn run(&mut self, waker: &Waker, wakeups: &Receiver<Wakeup>) -> io::Result<Exit> {
        modes::enter()?;
        self.draw()?;
        input::forward(waker.clone())?;
        self.screen.start_work()?;
        waker.wake_for_the_session();
        loop {
            let first = next_wakeup(wakeups).or_else(|| self.new_day());
            for wakeup in first.into_iter().chain(wakeups.try_iter()) {
                if let Some(exit) = self.handle(wakeup)? {
                    return Ok(exit);
                }
            }
            if !io::stdout().is_terminal() {
                return Ok(Exit::Quit);
            }
            if signals::is_foreground() {
                self.refresh()?;
            }
        }
    }

    fn new_day(&self) -> Option<Wakeup> {
        let now = Timestamp::now();
        self.screen.new_day(now).map(|message| Wakeup::Message(message, now))
    }

    fn handle(&mut self, wakeup: Wakeup) -> io::Result<Option<Exit>> {
        self.is_stale = true;
        match wakeup {
            Wakeup::Message(message, moment) => self.step(message, moment),
            Wakeup::Interruption(interruption) => self.interrupt(interruption),
            Wakeup::Session => self.attend_to_the_session(),
        }
    }

    fn step(&mut self, message: Message, moment: Timestamp) -> io::Result<Option<Exit>> {
        let effect = self.screen.step(message, moment)?;
        self.session.dispatch(&mut self.screen.app.shared.controller);
        effect.map_or(Ok(None), |effect| self.carry_out(effect))
    }

    fn attend_to_the_session(&mut self) -> io::Result<Option<Exit>> {
        self.session.dispatch(&mut self.screen.app.shared.controller);
        while let Some(event) = self.session.take_event(&mut self.screen.app.shared.controller) {
            if let Some(exit) = self.step(Message::Network(event.into()), Timestamp::now())? {
                return Ok(Some(exit));
            }
        }
        for save_error in self.session.take_save_errors() {
            self.screen.app.shared.warn(&save_error);
            if matches!(save_error, SaveError::SetAside(_)) {
                self.closing_notes.push(save_error);
            }
        }
        Ok(None)
    }

    fn carry_out(&mut self, effect: Effect) -> io::Result<Option<Exit>> {
        match effect {
            Effect::Quit => return Ok(Some(Exit::Quit)),
            Effect::Fail(cause) => return Ok(Some(Exit::Failure(cause))),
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

    fn interrupt(&mut self, interruption: Interruption) -> io::Result<Option<Exit>> {
        match interruption {
            // Even a resize back to the same size may have scrambled the screen.
            Interruption::Resized => self.display.forget(),
            Interruption::CtrlC => return Ok(Some(Exit::Quit)),
            Interruption::InputFailed(error) => return Err(error),
            Interruption::Suspend => {
                modes::leave();
                signals::stop();
            }
            // After an outside SIGSTOP the shell has had the terminal without our leaving it.
            Interruption::Continued if signals::is_foreground() => modes::leave(),
            Interruption::Terminate(signal) => return Ok(Some(Exit::Signal(signal))),
            Interruption::Continued => {}
        }
        Ok(None)
    }

    fn draw(&mut self) -> io::Result<()> {
        self.is_stale = false;
        let wants_clicks = self.screen.app.wants_clicks();
        if wants_clicks != self.reports_clicks {
            modes::report_clicks(wants_clicks)?;
            self.reports_clicks = wants_clicks;
        }
        let FullScreen { app, theme, window, .. } = &mut self.screen;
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
