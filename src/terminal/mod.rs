//! The event loop: one channel in, one frame out per batch of messages.

pub mod input;
mod modes;
mod signals;
mod thinker;

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::event::Event;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use crate::app::{App, Effect};
use crate::coach::Answer;
use crate::ui::{self, Theme};
use thinker::Thinker;

/// How often an idle game checks that its terminal is still there.
const HANG_UP_CHECK: Duration = Duration::from_secs(1);
/// Large enough that a frame goes out in one write.
const OUTPUT_BUFFER: usize = 64 * 1024;

pub enum Message {
    Input(Event, Instant),
    InputFailed(io::Error),
    Answer(Box<Answer>),
    Suspend,
    Continued,
    Terminate(i32),
}

enum Ending {
    Quit,
    Signal(i32),
}

/// Plays until the player quits, a signal arrives or the terminal goes away.
pub fn run(app: App, theme: Theme) -> Result<()> {
    let (sender, messages) = mpsc::channel();
    signals::forward(sender.clone()).context("cannot listen for signals")?;
    modes::leave_on_panic();
    let backend = CrosstermBackend::new(BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout()));
    let terminal =
        ManuallyDrop::new(Terminal::new(backend).context("cannot read the terminal's size")?);
    let mut session = Session { app, theme, terminal, thinker: Thinker::new(sender.clone()) };

    let ending = modes::enter().and_then(|()| {
        session.draw()?;
        input::forward(sender)?;
        session.serve(&messages)
    });
    modes::leave();
    if let Ending::Signal(signal) = ending.context("the terminal failed")? {
        signals::die_of(signal);
    }
    Ok(())
}

struct Session {
    app: App,
    theme: Theme,
    thinker: Thinker,
    /// Never dropped: on a dead terminal its drop would abort the process.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Session {
    fn serve(&mut self, messages: &Receiver<Message>) -> io::Result<Ending> {
        loop {
            self.thinker.work_on(self.app.question())?;
            let first = messages.recv_timeout(HANG_UP_CHECK).ok();
            let mut stale = first.is_some();
            for message in first.into_iter().chain(messages.try_iter()) {
                if let Some(ending) = self.handle(message)? {
                    return Ok(ending);
                }
            }
            if !io::stdout().is_terminal() {
                return Ok(Ending::Quit);
            }
            if !modes::is_entered() && signals::is_foreground() {
                self.take_terminal_back()?;
                stale = true;
            }
            if stale && modes::is_entered() {
                self.draw()?;
            }
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<Option<Ending>> {
        let effect = match message {
            Message::Input(Event::Resize(..), _) if modes::is_entered() => {
                // Even a resize back to the same size may have scrambled the screen.
                self.forget_screen()?;
                None
            }
            Message::Input(event, at) => {
                fault_for_tests()?;
                let action = input::action_for(
                    &event,
                    &self.app,
                    self.theme,
                    self.terminal.get_frame().area(),
                );
                action.and_then(|action| self.app.update(action, at))
            }
            Message::InputFailed(error) => return Err(error),
            Message::Answer(answer) => {
                self.app.receive(*answer, Instant::now());
                None
            }
            Message::Suspend => Some(Effect::Suspend),
            Message::Continued => {
                // After an outside SIGSTOP the shell has had the terminal without our leaving it.
                if signals::is_foreground() {
                    modes::leave();
                }
                None
            }
            Message::Terminate(signal) => return Ok(Some(Ending::Signal(signal))),
        };
        if effect == Some(Effect::Suspend) {
            modes::leave();
            signals::stop();
        }
        Ok((effect == Some(Effect::Quit)).then_some(Ending::Quit))
    }

    fn take_terminal_back(&mut self) -> io::Result<()> {
        modes::enter()?;
        self.forget_screen()
    }

    /// `Terminal::clear` would ask for the cursor position, and fail when nothing answers.
    fn forget_screen(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.terminal.draw(|frame| ui::draw(&self.app, self.theme, frame.buffer_mut()))?;
        Ok(())
    }
}

/// Lets the tests see the shell survive an error and a panic. Release builds leave it out.
fn fault_for_tests() -> io::Result<()> {
    match cfg!(debug_assertions)
        .then(|| std::env::var("NUMTAC_TEST_FAULT").ok())
        .flatten()
        .as_deref()
    {
        Some("panic") => panic!("test fault"),
        Some(_) => Err(io::Error::other("test fault")),
        None => Ok(()),
    }
}
