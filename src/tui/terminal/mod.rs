//! Runs the full-screen game on a real terminal.

mod display;
mod event_loop;
mod input;
mod modes;
mod quirks;
mod saving;
pub(super) mod session;
mod shutdown;
mod signals;
pub(super) mod wakeup;
pub(super) mod worker;

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use event_loop::{Ending, EventLoop};
use saving::{Report, SaverThread};
use session::Session;
use shutdown::Shutdown;
use wakeup::{Message, Waker};
use worker::Worker;

use crate::bot;
use crate::controller::{Controller, Moment, Seeds};
use crate::net::Network;
use crate::printable::complain;
use crate::save::Saver;
use crate::tui::app::{App, Opening};
use crate::tui::theme::Theme;

pub struct Launch {
    pub saves: bool,
    pub theme: Theme,
}

/// Plays until the player quits, a signal arrives or the terminal goes away.
pub fn run(launch: &Launch, opening: Opening) -> Result<()> {
    quirks::make_room_for_pastes();
    let (waker, wakeups) = Waker::new();
    signals::wait_for_the_foreground();
    signals::forward(waker.clone())?;
    modes::leave_on_panic();

    let session = start_session(launch, opening, &waker)?;
    let mut event_loop = EventLoop::new(session);
    let ending = event_loop.run(waker, &wakeups);

    let loss = event_loop.session.app.shared.controller.cost_of_leaving();
    let mut shutdown = Shutdown::new(event_loop.session, &wakeups);
    shutdown.drain_input();
    modes::leave();
    if let Some(loss) = loss {
        complain(loss);
    }
    shutdown.wait_for_the_saver();
    conclude(ending)
}

fn start_session(launch: &Launch, opening: Opening, waker: &Waker) -> io::Result<Session> {
    let saver = if launch.saves { open_save_file(waker) } else { None };
    let saved = saver.as_ref().map(|saver| saver.progress().clone());
    let mut app = App::new(Controller::new(saved, Seeds::fresh(), Moment::now()));
    app.open(opening);

    let mut session = Session::new(app, launch.theme, Worker::with_threads(waker.clone()));
    if let Some(saver) = saver {
        session.saver = Some(SaverThread::start(saver, waker.clone())?);
    }
    let waker = waker.clone();
    session.network = Some(Network::new(move |delivery| waker.send(Message::Network(delivery))));
    Ok(session)
}

/// If that fails, the game says so and plays on without.
fn open_save_file(waker: &Waker) -> Option<Saver> {
    match Saver::open() {
        Ok(saver) => Some(saver),
        Err(trouble) => {
            waker.send(Message::Saved(Report::Trouble(trouble)));
            None
        }
    }
}

fn conclude(ending: io::Result<Ending>) -> Result<()> {
    match ending {
        Ok(Ending::Quit) => Ok(()),
        Ok(Ending::Failure(cause)) => Err(cause.into()),
        Ok(Ending::Signal(signal)) => {
            let _no_more_bots = bot::kill_all();
            signals::die_of(signal);
            Ok(())
        }
        Err(error) if io::stdout().is_terminal() => Err(error).context("the terminal failed"),
        // A terminal that has gone is an ending like any other.
        Err(_) => Ok(()),
    }
}
