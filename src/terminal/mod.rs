//! Runs the full-screen game on a real terminal.

mod display;
mod event_loop;
mod input;

mod modes;
mod quirks;
mod session;
mod shutdown;
mod signals;
#[cfg(test)]
mod tests;
mod worker;

use std::io::{self, IsTerminal};
use std::sync::mpsc;

use std::time::Instant;

use anyhow::{Context, Result, bail};
use crossterm::event::Event;
use event_loop::EventLoop;

use session::Session;
use shutdown::Shutdown;
use worker::Worker;

use crate::app::{App, Opening};
use crate::controller::Answer;
use crate::net::{Delivery, Network};
use crate::progress::Progress;
use crate::store::{Report, Saver, Trouble};
use crate::ui::Theme;

/// What the threads send to the event loop.
pub enum Wakeup {
    Message(Message),
    Interruption(Interruption),
}

/// News for the app, with the time at which it came.
pub enum Message {
    Input(Event, Instant),
    Answer(Box<Answer>, Instant),
    Saved(Report),
    Network(Delivery, Instant),
}

/// News about the terminal or the process.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Interruption {
    Resized,
    InputFailed(io::Error),
    Suspend,
    Continued,
    CtrlC,
    Terminate(i32),
}

impl From<Message> for Wakeup {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Interruption> for Wakeup {
    fn from(interruption: Interruption) -> Self {
        Self::Interruption(interruption)
    }
}

enum Ending {
    Quit,
    Failure(String),
    Signal(i32),
}

pub struct Launch {
    pub saves: bool,
    pub theme: Theme,
}

/// Plays until the player quits, a signal arrives or the terminal goes away.
pub fn run(launch: Launch, opening: impl FnOnce(&Progress) -> Opening) -> Result<()> {
    let (sender, wakeups) = mpsc::channel();
    let reports = sender.clone();
    let report = move |report| drop(reports.send(Message::Saved(report).into()));
    let opened = if launch.saves { open_save_file(report) } else { None };
    let (saver, saved) = opened.unzip();
    let mut app = App::new(saved, Instant::now());
    app.open(opening(app.shared.progress()));
    signals::wait_for_the_foreground();
    signals::forward(sender.clone())?;
    modes::leave_on_panic();
    let mut session = Session::new(app, launch.theme, Worker::with_threads(sender.clone()));
    let deliveries = sender.clone();
    session.network = Some(Network::new(move |delivery| {
        _ = deliveries.send(Message::Network(delivery, Instant::now()).into())
    }));
    session.saver = saver;
    let mut event_loop = EventLoop::new(session);
    let ending = modes::enter().and_then(|()| {
        event_loop.draw()?;
        input::forward(sender)?;
        event_loop.serve(&wakeups)
    });
    let mut shutdown = Shutdown::new(event_loop.session, &wakeups);
    shutdown.drain_input();
    modes::leave();
    shutdown.wait_for_the_saver();
    match ending {
        Ok(Ending::Failure(cause)) => bail!(cause),
        Ok(Ending::Signal(signal)) => signals::die_of(signal),
        Err(error) if io::stdout().is_terminal() => {
            return Err(error).context("the terminal failed");
        }
        // A terminal that has gone is an ending like any other.
        Ok(Ending::Quit) | Err(_) => {}
    }
    Ok(())
}

fn open_save_file(report: impl Fn(Report) + Clone + Send + 'static) -> Option<(Saver, Progress)> {
    match Saver::start(report.clone()) {
        Ok(opened) => Some(opened),
        Err(error) => {
            report(Report::Trouble(Trouble::cannot_save(&error)));
            None
        }
    }
}
