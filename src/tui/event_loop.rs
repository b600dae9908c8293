//! Runs the event loop: wait for an event, update the app, carry out the effects, draw.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Receiver;

use anyhow::Result;

use super::app::{App, Effect, StartScreen};
use super::event::{self, AppEvent, EventSender, TimedEvent};
use super::terminal::shutdown::{self, Exit};
use super::terminal::{Display, input, modes, signals};
use super::theme::Theme;
use super::worker::Worker;
use crate::controller::{Session, SessionOptions, Timestamp};
use crate::printable::print_error;
use crate::save::SaveError;

/// Plays on the full screen until the player quits, a signal arrives or the terminal goes away.
pub fn run(options: SessionOptions, theme: Theme, start_screen: StartScreen) -> Result<()> {
    let mut event_loop = EventLoop::new(options, theme)?;
    event_loop.app.open(start_screen);
    let exit = event_loop.run();
    event_loop.shut_down(exit)
}

/// The app, together with everything that does I/O for it.
struct EventLoop {
    app: App,
    display: Display,
    worker: Worker,
    session: Session,
    sender: EventSender,
    events: Receiver<TimedEvent>,
    /// Errors to repeat in the shell afterwards, where a path can be read in full and copied.
    closing_errors: Vec<SaveError>,
}

impl EventLoop {
    /// Takes the terminal over and runs the loop. [`Self::shut_down`] gives the terminal back.
    fn run(&mut self) -> io::Result<Exit> {
        self.display.draw(&mut self.app)?;
        input::forward(self.sender.clone())?;
        self.sender.send(AppEvent::Wake);
        while io::stdout().is_terminal() {
            // 1. Wait for an event.
            let mut next = self.wait_for_event();
            while let Some((event, time)) = next.transpose()? {
                // 2. Update the app.
                let effect = self.app.update(event, time);
                // 3. Carry out the effects.
                self.worker.work_on(self.app.search_request())?;
                self.save_and_send();
                if let Some(exit) = self.carry_out(effect)? {
                    return Ok(exit);
                }
                self.display.invalidate();
                next = self.queued_event();
            }
            // 4. Draw, once for all the events that came together.
            if signals::is_foreground() && io::stdout().is_terminal() {
                self.display.draw(&mut self.app)?;
            }
        }
        Ok(Exit::Quit)
    }

    /// Waits a short while for an event. Midnight is one too, so that no screen shows yesterday.
    fn wait_for_event(&self) -> Option<TimedEvent> {
        signals::receive(&self.events).or_else(|| {
            let now = Timestamp::now();
            self.app.is_new_day(now).then_some(Ok((AppEvent::Wake, now)))
        })
    }

    /// Returns an event that is waiting already, from the other machine or else from a thread.
    fn queued_event(&mut self) -> Option<TimedEvent> {
        match self.session.take_event(&mut self.app.shared.controller) {
            Some(event) => Some(Ok((AppEvent::Network(event.into()), Timestamp::now()))),
            None => self.events.try_recv().ok(),
        }
    }

    /// Hands the controller's changes to the saver and the other machine, and shows any save error.
    fn save_and_send(&mut self) {
        self.session.dispatch(&mut self.app.shared.controller);
        for error in self.session.take_save_errors() {
            self.app.shared.warn(&error);
            if matches!(error, SaveError::SetAside(_)) {
                self.closing_errors.push(error);
            }
        }
    }

    /// Carries out an effect. Returns how the loop ends, if the effect ends it.
    fn carry_out(&mut self, effect: Option<Effect>) -> io::Result<Option<Exit>> {
        match effect {
            None => {}
            Some(Effect::Copy(text)) => self.display.copy_to_clipboard(text),
            Some(Effect::Bell) => self.display.ring_bell()?,
            Some(Effect::Repaint) => self.display.forget_frame(),
            Some(Effect::Suspend) => signals::suspend(),
            Some(Effect::Resume) => signals::resume(),
            Some(Effect::Quit) => return Ok(Some(Exit::Quit)),
            Some(Effect::Fail(error)) => return Ok(Some(Exit::Failure(error))),
            Some(Effect::Terminate(signal)) => return Ok(Some(Exit::Signal(signal))),
        }
        Ok(None)
    }

    /// Opens the save file, and starts the threads that send events.
    fn new(options: SessionOptions, theme: Theme) -> io::Result<Self> {
        let (sender, events) = event::channel();
        signals::wait_for_the_foreground();
        signals::forward(sender.clone())?;
        modes::leave_on_panic();

        let waker = sender.clone();
        let (session, controller) = Session::open(options, move || waker.send(AppEvent::Wake))?;
        let searcher = sender.clone();
        let worker =
            Worker::with_threads(move |message| searcher.send(AppEvent::Search(message.into())));
        Ok(Self {
            app: App::new(controller, theme),
            display: Display::new(),
            worker,
            session,
            sender,
            events,
            closing_errors: Vec::new(),
        })
    }

    /// Gives the terminal back, lets the saver finish, and turns `exit` into the command's result.
    fn shut_down(self, exit: io::Result<Exit>) -> Result<()> {
        let Self { mut app, worker, mut session, events, closing_errors, .. } = self;
        drop(worker);
        session.begin_closing();
        shutdown::drain_input(&events, app.is_button_down);
        modes::leave();
        app.shared.controller.quit_warning().iter().for_each(print_error);
        closing_errors.iter().for_each(print_error);
        shutdown::wait_for_the_saver(&mut session, &events);
        shutdown::conclude(exit, session.close(&mut app.shared.controller))
    }
}
