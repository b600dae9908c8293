//! The event loop: one channel in, one frame out per batch of messages.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::thinker::Thinker;
use super::{Ending, Message, input, modes, signals};
use crate::app::{App, Effect, Notice};
use crate::store::{Report, Saver, Trouble};
use crate::ui::{self, Theme};

/// How often an idle game checks that its terminal is still there.
const HANG_UP_CHECK: Duration = Duration::from_secs(1);
/// Large enough that a frame goes out in one write.
const OUTPUT_BUFFER: usize = 64 * 1024;

pub struct EventLoop {
    app: App,
    theme: Theme,
    thinker: Thinker,
    pub saver: Option<Saver>,
    /// Repeated in the shell afterwards, where a path can be read in full and copied.
    parting_words: Vec<Trouble>,
    /// Never dropped: on a dead terminal its drop would abort the process.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl EventLoop {
    pub fn new(app: App, theme: Theme, thinker: Thinker) -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout()));
        let terminal = ManuallyDrop::new(Terminal::new(backend)?);
        Ok(Self { app, theme, thinker, saver: None, parting_words: Vec::new(), terminal })
    }

    /// Waits for the last write, and tells of any trouble that the screen did not get to show.
    pub fn close(mut self, messages: &Receiver<Message>) {
        self.save();
        if let Some(saver) = self.saver {
            saver.finish();
        }
        let unseen = messages.try_iter().filter_map(|message| match message {
            Message::Saved(Report::Trouble(trouble)) => Some(trouble),
            _ => None,
        });
        for trouble in self.parting_words.into_iter().chain(unseen) {
            let _ = writeln!(io::stderr(), "numtac: {trouble}");
        }
    }

    fn save(&mut self) {
        if let Some(saver) = &mut self.saver {
            saver.save(self.app.progress());
        }
    }

    fn hear_from_saver(&mut self, report: Report) {
        match report {
            Report::Elsewhere(scores) => self.app.elsewhere = Some(scores),
            Report::Trouble(trouble) => {
                self.app.notice =
                    Some(Notice::Warning { text: trouble.to_string(), since: Instant::now() });
                self.parting_words
                    .extend(matches!(trouble, Trouble::SetAside(_)).then_some(trouble));
            }
        }
    }

    pub fn serve(&mut self, messages: &Receiver<Message>) -> io::Result<Ending> {
        self.thinker.work_on(self.app.question())?;
        loop {
            let first = messages.recv_timeout(HANG_UP_CHECK).ok();
            let mut stale = first.is_some();
            for message in first.into_iter().chain(messages.try_iter()) {
                if let Some(ending) = self.handle(message)? {
                    return Ok(ending);
                }
                // After each message: within one batch a question can be answered and asked anew.
                self.thinker.work_on(self.app.question())?;
            }
            self.save();
            if !io::stdout().is_terminal() {
                return Ok(Ending::Quit);
            }
            if !modes::is_entered() && signals::is_foreground() {
                self.take_terminal_back()?;
                stale = true;
            }
            if stale && modes::is_entered() && signals::is_foreground() {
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
            Message::Saved(report) => {
                self.hear_from_saver(report);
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

    pub fn draw(&mut self) -> io::Result<()> {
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
