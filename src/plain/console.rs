//! Waits for whatever comes next in line mode: a typed line, or the other machine.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use super::prompt::{read_line, say};
use super::sentences;
use super::style::BoardStyle;
use crate::coach::MoveDescriber;
use crate::controller::{Controller, NotSaved, Session, SessionOptions, Timestamp};
use crate::lines::TextLine;
use crate::net::LinkEvent;
use crate::printable::print_error;

/// Line mode's controller, with its session and its standard input.
pub struct Console {
    pub controller: Controller,
    pub style: BoardStyle,
    session: Session,
    sender: Sender<ConsoleEvent>,
    wakeups: Receiver<ConsoleEvent>,
    /// Whether a thread is reading a line.
    is_reading: bool,
    /// A line that came when its question had lapsed. It answers the next one.
    typed_ahead: Option<io::Result<TextLine>>,
}

/// What another thread wakes the console for.
enum ConsoleEvent {
    Line(io::Result<TextLine>),
    Session,
}

/// A typed line, or an event from the other machine.
pub enum ConsoleInput {
    Line(TextLine),
    Event(LinkEvent),
}

impl Console {
    pub fn open(options: SessionOptions, style: BoardStyle) -> io::Result<Self> {
        let (sender, wakeups) = mpsc::channel();
        let waker = sender.clone();
        let (session, controller) =
            Session::open(options, move || _ = waker.send(ConsoleEvent::Session))?;
        let mut console = Self {
            controller,
            style,
            session,
            sender,
            wakeups,
            is_reading: false,
            typed_ahead: None,
        };
        console.dispatch();
        Ok(console)
    }

    /// Returns the controller with its clock set, since the player may have taken any time to
    /// answer.
    pub fn controller_now(&mut self) -> &mut Controller {
        self.controller.set_time(Timestamp::now());
        &mut self.controller
    }

    /// Saves and sends what has changed. It waits for the disk, since Ctrl-C ends line mode at
    /// once.
    pub fn dispatch(&mut self) {
        self.session.dispatch_and_wait(&mut self.controller);
        self.session.take_save_errors().iter().for_each(print_error);
    }

    pub fn close(mut self) -> Result<(), NotSaved> {
        #[cfg(unix)]
        super::typing::give_back();
        self.dispatch();
        self.session.begin_closing();
        self.session.wait_for_the_saver(Duration::MAX);
        self.session.take_save_errors().iter().for_each(print_error);
        self.session.close(&mut self.controller)
    }

    pub fn welcome(&self) -> io::Result<()> {
        if self.style == BoardStyle::Spoken { say(sentences::TYPE_HELP) } else { Ok(()) }
    }

    pub fn describer(&self) -> MoveDescriber {
        self.style.describer(MoveDescriber::of(self.controller.game()))
    }

    /// Waits for a line or for the other machine, whichever comes first.
    pub fn next_input(&mut self) -> io::Result<ConsoleInput> {
        if self.controller.remote().is_none() {
            return read_line(self.style).map(ConsoleInput::Line);
        }
        loop {
            if let Some(event) = self.session.take_event(&mut self.controller) {
                return Ok(ConsoleInput::Event(event));
            }
            if let Some(line) = self.typed_ahead.take() {
                return line.map(ConsoleInput::Line);
            }
            self.start_reading()?;
            self.sleep();
        }
    }

    pub fn next_event(&mut self) -> LinkEvent {
        loop {
            match self.session.take_event(&mut self.controller) {
                Some(event) => return event,
                None => self.sleep(),
            }
        }
    }

    /// Waits until something happens. A typed line is kept for its question.
    fn sleep(&mut self) {
        if let Ok(ConsoleEvent::Line(line)) = self.wakeups.recv() {
            self.is_reading = false;
            self.typed_ahead = Some(line);
        }
    }

    /// Starts a thread that reads one line only, so that a script's later answers wait for their
    /// questions.
    fn start_reading(&mut self) -> io::Result<()> {
        if !self.is_reading {
            let (lines, style) = (self.sender.clone(), self.style);
            thread::Builder::new()
                .spawn(move || lines.send(ConsoleEvent::Line(read_line(style))).ok())?;
            self.is_reading = true;
        }
        Ok(())
    }
}
