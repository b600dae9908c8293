//! Connects the controller to the save file and the network, for both front ends.

use std::time::Duration;
use std::{io, mem};

use super::{Controller, Moment, Seeds};
use crate::bot::Bot;
use crate::net::{Event, Message, Network};
use crate::save::{BackgroundSaver, LastWrite, Saver, Trouble};

/// What the command line says about a session.
pub struct SessionOptions {
    pub saves: bool,
    /// Who answers for a bot's seat.
    pub bot: Option<Bot>,
}

pub struct Session {
    saver: Option<BackgroundSaver>,
    network: Network,
    /// These wait for the saver, so that the other machine hears of nothing that a crash would lose.
    unsent: Vec<Message>,
    troubles: Vec<Trouble>,
}

impl Session {
    /// `wake` is called on other threads, when it is time to [`Self::dispatch`] again. A save file
    /// that cannot be used is a trouble, and the game goes on without.
    pub fn open(
        options: SessionOptions,
        wake: impl Fn() + Clone + Send + Sync + 'static,
    ) -> io::Result<(Self, Controller)> {
        let (saver, troubles) = match options.saves.then(Saver::open).transpose() {
            Ok(saver) => (saver, Vec::new()),
            Err(trouble) => (None, vec![trouble]),
        };
        let saved = saver.as_ref().map(|saver| saver.progress().clone());
        let mut controller = Controller::new(saved, Seeds::fresh(), Moment::now());
        controller.bot = options.bot;
        let saver = saver.map(|saver| BackgroundSaver::start(saver, wake.clone())).transpose()?;
        Ok((Self { saver, network: Network::new(wake), unsent: Vec::new(), troubles }, controller))
    }

    /// Hands on what the controller wants saved and sent. Never waits.
    pub fn dispatch(&mut self, controller: &mut Controller) {
        self.save(controller, Duration::ZERO);
        self.send(controller);
    }

    /// The same, but it returns only when the changes have been written, or have failed to be.
    pub fn dispatch_and_wait(&mut self, controller: &mut Controller) {
        self.save(controller, Duration::MAX);
        self.send(controller);
    }

    /// What the other machine has done. Dispatch after each.
    pub fn take_event(&mut self) -> Option<Event> {
        // The next event may be a new connection, which must not get the last one's messages.
        if self.unsent.is_empty() { self.network.take_event() } else { None }
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        mem::take(&mut self.troubles)
    }

    /// Says goodbye to the other machine, and lets the saver finish.
    pub fn close(self) -> LastWrite {
        self.network.send(&self.unsent);
        let mut last_write = self.saver.map(BackgroundSaver::finish).unwrap_or_default();
        last_write.troubles = self.troubles;
        last_write
    }

    fn save(&mut self, controller: &mut Controller, patience: Duration) {
        let changes = controller.saved.take_changes();
        let Some(saver) = &mut self.saver else { return };
        if !changes.is_empty() {
            saver.save(changes);
        }
        while let Some(written) = saver.next_write(patience) {
            self.troubles.extend(written.trouble);
            if let Some(results) = written.results {
                controller.saved.catch_up(results);
            }
        }
    }

    fn send(&mut self, controller: &mut Controller) {
        self.unsent.extend(controller.take_messages());
        let plan = controller.remote().map(|remote| &remote.plan);
        if plan.is_none() || !self.saver.as_ref().is_some_and(BackgroundSaver::is_busy) {
            self.network.send(&mem::take(&mut self.unsent));
        }
        self.network.follow(plan);
    }
}
