//! Connects the controller to the save file and the network. Line mode waits for both.

use std::sync::mpsc::{self, Receiver};

use crate::controller::{Controller, Moment, Seeds};
use crate::net::{Delivery, Event, Network};
use crate::printable::complain;
use crate::store::Saver;

pub struct Session {
    pub controller: Controller,
    saver: Option<Saver>,
    network: Network,
    deliveries: Receiver<Delivery>,
}

impl Session {
    /// If the save file cannot be used, it says so and goes on without.
    pub fn new(saves: bool) -> Self {
        let saver = if saves { Saver::open().map_err(complain).ok() } else { None };
        let saved = saver.as_ref().map(|saver| saver.progress().clone());
        let controller = Controller::new(saved, Seeds::fresh(), Moment::now());
        let (sender, deliveries) = mpsc::channel();
        let network = Network::new(move |delivery| _ = sender.send(delivery));
        Self { controller, saver, network, deliveries }
    }

    /// Hands on what the controller wants sent and saved.
    pub(super) fn dispatch(&mut self) {
        self.network.follow(self.controller.remote().map(|remote| &remote.plan));
        self.network.send(&self.controller.take_messages());
        let changes = self.controller.ledger.take_changes();
        if let Some(saver) = &mut self.saver
            && let Some(trouble) = saver.save(changes)
        {
            complain(trouble);
        }
    }

    /// Waits for the other machine.
    pub(super) fn next_event(&mut self) -> Option<Event> {
        self.network.accept(self.deliveries.recv().ok()?)
    }

    /// What has come from the other machine while a question was open.
    pub(super) fn waiting_event(&mut self) -> Option<Event> {
        self.network.accept(self.deliveries.try_recv().ok()?)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Some(trouble) = self.saver.take().and_then(Saver::finish) {
            complain(trouble);
        }
    }
}
