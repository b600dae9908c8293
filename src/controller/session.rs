//! Connects the controller to the save file and the network, for both front ends.

use std::collections::BTreeSet;
use std::time::Duration;
use std::{io, mem};

use thiserror::Error;

use super::{Controller, Seeds, Timestamp};
use crate::bot::Bot;
use crate::coach::join_words;
use crate::net::{LinkError, LinkEvent, Network, PeerMessage, new_key_pair};
use crate::save::{BackgroundSaver, FriendChange, SaveChange, SaveData, SaveError, Saver, causes};

/// What the command line says about a session.
pub struct SessionOptions {
    pub saves: bool,
    /// The program that answers for a bot's seat.
    pub bot: Option<Bot>,
}

/// The error of a session that ends with changes unsaved.
#[derive(Debug, Error)]
#[error("{what} could not be saved: {why}")]
pub struct NotSaved {
    what: String,
    why: String,
}

/// The I/O around a [`Controller`]: the thread that saves, and the network.
pub struct Session {
    saver: Option<BackgroundSaver>,
    /// The subjects of the changes that the file lacks.
    subjects_at_risk: BTreeSet<&'static str>,
    /// Why the file could not be opened or written, the last time that it could not.
    failure: Option<String>,
    save_errors: Vec<SaveError>,
    network: Network,
    has_asked_for_keys: bool,
    /// Messages that wait for the saver, so that the other machine hears of nothing that a crash
    /// would lose.
    unsent: Vec<PeerMessage>,
    /// A new connection. It waits for what other windows have saved about this friend.
    arrival: Option<LinkEvent>,
}

impl Session {
    /// Opens the save, and makes the controller. `wake` is called on other threads when it is time
    /// to [`Self::dispatch`] again. If the save file cannot be used, that is reported and the game
    /// goes on without it.
    pub fn open(
        options: SessionOptions,
        wake: impl Fn() + Clone + Send + Sync + 'static,
    ) -> io::Result<(Self, Controller)> {
        let mut session = Self {
            saver: None,
            subjects_at_risk: BTreeSet::new(),
            failure: None,
            save_errors: Vec::new(),
            network: Network::new(wake.clone()),
            has_asked_for_keys: false,
            unsent: Vec::new(),
            arrival: None,
        };
        let mut saved = None;
        match options.saves.then(Saver::open) {
            Some(Ok(saver)) => {
                saved = Some(saver.data().clone());
                session.saver = Some(BackgroundSaver::start(saver, wake)?);
            }
            Some(Err(save_error)) => session.note(save_error),
            None => {}
        }
        let mut controller = Controller::new(saved, Seeds::fresh(), Timestamp::now());
        controller.bot = options.bot;
        Ok((session, controller))
    }

    /// Hands on what the controller wants saved and sent, without waiting.
    pub fn dispatch(&mut self, controller: &mut Controller) {
        self.dispatch_within(Duration::ZERO, controller);
    }

    /// Does what [`Self::dispatch`] does, but returns only when the changes have been written or
    /// have failed to be.
    pub fn dispatch_and_wait(&mut self, controller: &mut Controller) {
        self.dispatch_within(Duration::MAX, controller);
    }

    /// Takes the next event from the other machine. The caller dispatches after each.
    pub fn take_event(&mut self, controller: &mut Controller) -> Option<LinkEvent> {
        // The next event may be a new connection, which must not get the last one's messages.
        if self.arrival.is_none() && self.unsent.is_empty() {
            match self.network.take_event()? {
                arrival @ LinkEvent::Connected(_) => self.arrival = Some(arrival),
                event => return Some(event),
            }
            self.has_asked_for_keys = false;
        }
        self.dispatch(controller);
        if self.is_saving() { None } else { self.arrival.take() }
    }

    /// Takes the save errors that have not been reported. A failure to write is among them only
    /// once.
    pub fn take_save_errors(&mut self) -> Vec<SaveError> {
        mem::take(&mut self.save_errors)
    }

    /// Lets the saver finish. [`Self::wait_for_the_saver`] and [`Self::close`] have to follow.
    pub fn begin_closing(&mut self) {
        if let Some(saver) = &mut self.saver {
            saver.finish();
        }
    }

    /// Waits up to `timeout`, and returns whether the saver has nothing left to write.
    pub fn wait_for_the_saver(&mut self, timeout: Duration) -> bool {
        self.take_writes(timeout);
        !self.is_saving()
    }

    /// Says goodbye to the other machine, and reports what has not been saved.
    pub fn close(mut self, controller: &mut Controller) -> Result<(), NotSaved> {
        if self.subjects_at_risk.is_empty() && self.arrival.is_none() {
            controller.saved.note_written();
            self.unsent.extend(controller.take_messages());
        }
        let is_saving = self.is_saving();
        self.network.send(self.unsent);
        let what = join_words(&Vec::from_iter(&self.subjects_at_risk), "and");
        match self.failure {
            _ if self.subjects_at_risk.is_empty() => Ok(()),
            _ if is_saving => Err(NotSaved { what, why: "the wait was given up".into() }),
            Some(why) => Err(NotSaved { what, why }),
            // There is no save file to keep.
            None => Ok(()),
        }
    }

    fn dispatch_within(&mut self, timeout: Duration, controller: &mut Controller) {
        self.ask_for_keys(controller);
        let changes = controller.saved.take_changes();
        self.subjects_at_risk.extend(changes.iter().map(SaveChange::subject));
        if let Some(saver) = self.saver.as_mut().filter(|_| !changes.is_empty()) {
            saver.save(changes);
        }
        if let Some(data) = self.take_writes(timeout) {
            controller.saved.catch_up(data);
        }
        self.send(controller);
    }

    /// Offers the save new keys, which it takes only if it has none. This write also brings in
    /// other windows' games.
    fn ask_for_keys(&mut self, controller: &mut Controller) {
        let is_remote = controller.remote().is_some();
        if is_remote && !self.has_asked_for_keys {
            let keys = controller.saved.friends().keys.or_else(|| new_key_pair().ok());
            if let Some(keys) = keys {
                controller.saved.record(SaveChange::Friend(FriendChange::Keys(keys)));
            }
        }
        self.has_asked_for_keys = is_remote;
    }

    /// Returns what the file holds, if it now has every change.
    fn take_writes(&mut self, timeout: Duration) -> Option<SaveData> {
        let mut data = None;
        while let Some(written) = self.saver.as_mut()?.next_write(timeout) {
            if let Some(save_error) = written.save_error {
                self.note(save_error);
            }
            data = written.data;
        }
        if data.is_some() {
            self.subjects_at_risk.clear();
        }
        data
    }

    fn note(&mut self, save_error: SaveError) {
        let is_known = match &save_error {
            SaveError::CannotSave(error) => self.failure.replace(causes(error)).is_some(),
            SaveError::SetAside(_) => false,
        };
        if !is_known {
            self.save_errors.push(save_error);
        }
    }

    fn is_saving(&self) -> bool {
        self.saver.as_ref().is_some_and(BackgroundSaver::is_busy)
    }

    fn send(&mut self, controller: &mut Controller) {
        self.unsent.extend(controller.take_messages());
        if self.arrival.is_some() {
            // They were for the last connection.
            self.unsent.clear();
        }
        match controller.remote() {
            None => {
                self.arrival = None;
                self.network.send(mem::take(&mut self.unsent));
                self.network.close();
            }
            Some(_) if self.is_saving() => {}
            Some(_) if self.network.is_open() => self.network.send(mem::take(&mut self.unsent)),
            Some(remote) => {
                let keys = controller.saved.friends().keys.ok_or(LinkError::NoRandomness);
                self.network.open(&remote.plan, keys);
            }
        }
    }
}
