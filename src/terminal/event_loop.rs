//! The event loop: one channel in, one frame out per batch of messages.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::session::Session;
use super::{Ending, Interruption, Message, Wakeup, modes, signals};
use crate::app::Effect;
use crate::store::Report;
use crate::ui;

/// How often an idle game checks that its terminal is still there.
const HANG_UP_CHECK: Duration = Duration::from_secs(1);
/// Large enough that a frame goes out in one write.
const OUTPUT_BUFFER: usize = 64 * 1024;

pub struct EventLoop {
    pub session: Session,
    /// Never dropped: on a dead terminal its drop would abort the process.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl EventLoop {
    pub fn new(session: Session) -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout()));
        Ok(Self { session, terminal: ManuallyDrop::new(Terminal::new(backend)?) })
    }

    /// Waits for the last write, and tells of any trouble that the screen did not get to show.
    pub fn close(self, wakeups: &Receiver<Wakeup>) {
        if let Some(saver) = self.session.saver {
            saver.finish();
        }
        let unseen = wakeups.try_iter().filter_map(|wakeup| match wakeup {
            Wakeup::Message(Message::Saved(Report::Trouble(trouble))) => Some(trouble),
            _ => None,
        });
        for trouble in self.session.parting_words.into_iter().chain(unseen) {
            let _ = writeln!(io::stderr(), "numtac: {trouble}");
        }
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
                self.forget_screen()?;
                is_stale = true;
            }
            if is_stale && modes::is_entered() && signals::is_foreground() {
                self.draw()?;
            }
            first = wakeups.recv_timeout(HANG_UP_CHECK).ok();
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
            Some(Effect::Suspend) => interruption = Some(Interruption::Suspend),
            None => {}
        }
        interruption.map_or(Ok(None), |interruption| self.interrupt(interruption))
    }

    fn interrupt(&mut self, interruption: Interruption) -> io::Result<Option<Ending>> {
        match interruption {
            // Even a resize back to the same size may have scrambled the screen.
            Interruption::Resized if modes::is_entered() => self.forget_screen()?,
            Interruption::InputFailed(error) => return Err(error),
            Interruption::Suspend => {
                modes::leave();
                signals::stop();
            }
            // After an outside SIGSTOP the shell has had the terminal without our leaving it.
            Interruption::Continued if signals::is_foreground() => modes::leave(),
            Interruption::Terminate(signal) => return Ok(Some(Ending::Signal(signal))),
            Interruption::Resized | Interruption::Continued => {}
        }
        Ok(None)
    }

    /// `Terminal::clear` would ask for the cursor position, and fail when nothing answers.
    fn forget_screen(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    pub fn draw(&mut self) -> io::Result<()> {
        let Session { app, theme, window, .. } = &mut self.session;
        *window = self.terminal.draw(|frame| ui::draw(app, *theme, frame.buffer_mut()))?.area;
        Ok(())
    }
}
