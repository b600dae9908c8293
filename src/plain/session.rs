//! Connects the controller to the save file and the network. Line mode waits for both.

use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, thread};

use super::Manner;
use super::prompt::{Line, read_line};
use crate::coach::Voice;
use crate::controller::{Controller, Moment, Seeds};
use crate::net::{Delivery, Event, Network};
use crate::printable::complain;
use crate::save::Saver;

pub struct Session {
    pub(super) controller: Controller,
    pub(super) manner: Manner,
    saver: Option<Saver>,
    network: Network,
    sender: Sender<Arrival>,
    arrivals: Receiver<Arrival>,
    /// A thread is reading a line.
    is_reading: bool,
    /// A line that came when its question had lapsed. It answers the next one.
    typed_ahead: Option<io::Result<Line>>,
}

enum Arrival {
    Line(io::Result<Line>),
    Network(Delivery),
}

pub enum Input {
    Line(Line),
    Event(Event),
}

impl Session {
    /// If the save file cannot be used, it says so and goes on without.
    pub fn new(manner: Manner, saves: bool) -> Self {
        let saver = if saves { Saver::open().map_err(complain).ok() } else { None };
        let saved = saver.as_ref().map(|saver| saver.progress().clone());
        let controller = Controller::new(saved, Seeds::fresh(), Moment::now());
        let (sender, arrivals) = mpsc::channel();
        let deliveries = sender.clone();
        let network = Network::new(move |delivery| {
            let _ = deliveries.send(Arrival::Network(delivery));
        });
        Self {
            controller,
            manner,
            saver,
            network,
            sender,
            arrivals,
            is_reading: false,
            typed_ahead: None,
        }
    }

    /// With the time of this moment, since the player may have taken any time to answer.
    pub(super) fn controller_now(&mut self) -> &mut Controller {
        self.controller.set_time(Moment::now());
        &mut self.controller
    }

    /// Hands on what the controller wants saved and sent. No result is sent before it is saved.
    pub(super) fn dispatch(&mut self) {
        let changes = self.controller.ledger.take_changes();
        if let Some(saver) = &mut self.saver
            && let Some(trouble) = saver.save(changes)
        {
            complain(trouble);
        }
        // Other windows may have added to it.
        if let Some(results) = self.saver.as_ref().and_then(Saver::results) {
            self.controller.ledger.catch_up(results.clone());
        }
        self.network.follow(self.controller.remote().map(|remote| &remote.plan));
        self.network.send(&self.controller.take_messages());
    }

    pub(super) fn voice(&self) -> Voice {
        self.manner.voice(Voice::of(self.controller.game()))
    }

    /// Waits for a line or for the other machine, whichever comes first.
    pub(super) fn next_input(&mut self) -> io::Result<Input> {
        if self.controller.remote().is_none() {
            return read_line().map(Input::Line);
        }
        loop {
            if let Some(event) = self.waiting_event() {
                return Ok(Input::Event(event));
            }
            if let Some(line) = self.typed_ahead.take() {
                return line.map(Input::Line);
            }
            self.start_reading()?;
            if let Some(event) = self.next_event() {
                return Ok(Input::Event(event));
            }
        }
    }

    /// Waits for anything. A typed line is kept for its question, and gives `None`.
    pub(super) fn next_event(&mut self) -> Option<Event> {
        let arrival = self.arrivals.recv().ok()?;
        self.event_or_keep_line(arrival)
    }

    fn waiting_event(&mut self) -> Option<Event> {
        let arrival = self.arrivals.try_recv().ok()?;
        self.event_or_keep_line(arrival)
    }

    fn event_or_keep_line(&mut self, arrival: Arrival) -> Option<Event> {
        match arrival {
            Arrival::Network(delivery) => self.network.accept(delivery),
            Arrival::Line(line) => {
                self.is_reading = false;
                self.typed_ahead = Some(line);
                None
            }
        }
    }

    /// One line only, so that a script's later answers wait for their questions.
    fn start_reading(&mut self) -> io::Result<()> {
        if !self.is_reading {
            let lines = self.sender.clone();
            thread::Builder::new().spawn(move || lines.send(Arrival::Line(read_line())).ok())?;
            self.is_reading = true;
        }
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Some(trouble) = self.saver.take().and_then(Saver::finish) {
            complain(trouble);
        }
    }
}
