//! Runs the full-screen game on a real terminal.

#[cfg(any(windows, test))]
mod console;
mod display;
mod event_loop;
mod input;
mod modes;
mod quirks;
mod shutdown;
mod signals;
mod wakeup;

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use event_loop::{EventLoop, Exit};
use wakeup::Waker;

use super::app::{App, StartScreen};
use super::full_screen::{FullScreen, Message};
use super::theme::Theme;
use super::worker::Worker;
use crate::bot;
use crate::controller::{NotSaved, Session, SessionOptions};
use crate::printable::print_error;

/// Plays until the player quits, a signal arrives or the terminal goes away.
pub fn run(options: SessionOptions, theme: Theme, start_screen: StartScreen) -> Result<()> {
    let (waker, wakeups) = Waker::new();
    signals::wait_for_the_foreground();
    signals::forward(waker.clone())?;
    modes::leave_on_panic();

    let mut event_loop = start(options, theme, start_screen, &waker)?;
    let exit = event_loop.run(&waker, &wakeups);

    let EventLoop { screen, mut session, closing_notes, .. } = event_loop;
    let warning = screen.app.shared.controller.quit_warning();
    let is_button_down = screen.is_button_down;
    drop(screen);
    session.begin_closing();
    shutdown::drain_input(&wakeups, is_button_down);
    modes::leave();
    warning.iter().for_each(print_error);
    closing_notes.iter().for_each(print_error);
    shutdown::wait_for_the_saver(&mut session, &wakeups);
    conclude(exit, session.close())
}

fn start(
    options: SessionOptions,
    theme: Theme,
    start_screen: StartScreen,
    waker: &Waker,
) -> io::Result<EventLoop> {
    let [for_the_session, for_the_worker] = [waker; 2].map(Waker::clone);
    let (session, controller) =
        Session::open(options, move || for_the_session.wake_for_the_session())?;
    let mut app = App::new(controller);
    app.open(start_screen);
    let worker =
        Worker::with_threads(move |answer| for_the_worker.send(Message::Answer(answer.into())));
    Ok(EventLoop::new(FullScreen::new(app, theme, worker), session))
}

fn conclude(exit: io::Result<Exit>, saved: Result<(), NotSaved>) -> Result<()> {
    match exit {
        Ok(Exit::Quit) => Ok(saved?),
        Ok(Exit::Failure(cause)) => {
            saved.unwrap_or_else(print_error);
            Err(cause.into())
        }
        Ok(Exit::Signal(signal)) => {
            saved.unwrap_or_else(print_error);
            let _no_more_bots = bot::kill_all();
            signals::die_of(signal);
            Ok(())
        }
        Err(error) if io::stdout().is_terminal() => {
            saved.unwrap_or_else(print_error);
            Err(error).context("the terminal failed")
        }
        // A terminal that has gone is an ending like any other.
        Err(_) => Ok(saved?),
    }
}
