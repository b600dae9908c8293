//! Runs the full-screen game on a real terminal.

mod event_loop;
pub mod input;
mod modes;
mod signals;
#[cfg(test)]
mod tests;
mod thinker;

use std::io::{self, IsTerminal};
use std::sync::mpsc;
use std::time::Instant;

use anyhow::{Context, Result};
use crossterm::event::Event;
use event_loop::EventLoop;
use thinker::Thinker;

use crate::app::{App, Game};
use crate::coach::Answer;
use crate::store::{Report, Saver, Writer};
use crate::ui::Theme;

pub enum Message {
    Input(Event, Instant),
    InputFailed(io::Error),
    Answer(Box<Answer>),
    Saved(Report),
    Suspend,
    Continued,
    Terminate(i32),
}

enum Ending {
    Quit,
    Signal(i32),
}

pub struct Launch {
    /// Without one, the menu opens.
    pub game: Option<Game>,
    pub seed: u64,
    pub saves: bool,
    pub theme: Theme,
}

/// Plays until the player quits, a signal arrives or the terminal goes away.
pub fn run(launch: Launch) -> Result<()> {
    let (sender, messages) = mpsc::channel();
    let (mut app, reports) = (App::new(launch.seed, Instant::now()), sender.clone());
    let report = move |report| drop(reports.send(Message::Saved(report)));
    let writer = if launch.saves { Writer::load(&mut app, report) } else { None };
    if let Some(game) = launch.game {
        app.open_game(game);
    }
    let caught = signals::catch().context("cannot listen for signals")?;
    modes::leave_on_panic();
    let mut event_loop = EventLoop::new(app, launch.theme, Thinker::new(sender.clone()))
        .context("cannot use the terminal")?;
    let ending = modes::enter().and_then(|()| {
        // The first frame does not wait for threads to start.
        event_loop.draw()?;
        signals::forward(caught, sender.clone())?;
        input::forward(sender)?;
        event_loop.saver = writer.map(Saver::start).transpose()?;
        event_loop.serve(&messages)
    });
    modes::leave();
    event_loop.close(&messages);
    match ending {
        Ok(Ending::Signal(signal)) => signals::die_of(signal),
        Err(error) if io::stdout().is_terminal() => {
            return Err(error).context("the terminal failed");
        }
        // A terminal that has gone is an ending like any other.
        Ok(Ending::Quit) | Err(_) => {}
    }
    Ok(())
}
