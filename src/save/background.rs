//! Runs the saver on a thread of its own, so that a slow disk never delays a key.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use super::progress::Change;
use super::results::Results;
use super::saver::{Saver, Trouble};

/// How one write went.
pub struct Written {
    batches: usize,
    /// What the file holds, with other windows' games. `None` if it lacks a change of this one's.
    pub results: Option<Results>,
    pub trouble: Option<Trouble>,
}

pub struct BackgroundSaver {
    queue: Sender<Vec<Change>>,
    writes: Receiver<Written>,
    batches_waiting: usize,
}

impl BackgroundSaver {
    /// `wake` is called after each write.
    pub fn start(saver: Saver, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (queue, batches) = mpsc::channel();
        let (reports, writes) = mpsc::channel();
        let report = move |written| {
            let _ = reports.send(written);
            wake();
        };
        thread::Builder::new().spawn(move || run(saver, &batches, report))?;
        let mut background = Self { queue, writes, batches_waiting: 0 };
        // Even with no changes, a damaged file is set aside at once.
        background.save(Vec::new());
        Ok(background)
    }

    pub fn save(&mut self, changes: Vec<Change>) {
        self.batches_waiting += 1;
        let _ = self.queue.send(changes);
    }

    pub fn is_busy(&self) -> bool {
        self.batches_waiting > 0
    }

    /// The next write that ends within `patience`.
    pub fn next_write(&mut self, patience: Duration) -> Option<Written> {
        if !self.is_busy() {
            return None;
        }
        let mut written = self.writes.recv_timeout(patience).ok()?;
        self.batches_waiting -= written.batches;
        written.results.take_if(|_| self.is_busy());
        Some(written)
    }

    pub fn finish(self) -> LastWrite {
        LastWrite { writes: Some(self.writes), troubles: Vec::new() }
    }
}

/// What a window waits for before it ends.
#[derive(Default)]
pub struct LastWrite {
    writes: Option<Receiver<Written>>,
    pub troubles: Vec<Trouble>,
}

impl LastWrite {
    /// Reports whether it is over.
    pub fn wait(&mut self, patience: Duration) -> bool {
        let Some(writes) = &self.writes else { return true };
        loop {
            match writes.recv_timeout(patience) {
                Ok(written) => self.troubles.extend(written.trouble),
                Err(error) => return error == RecvTimeoutError::Disconnected,
            }
        }
    }
}

fn run(mut saver: Saver, queue: &Receiver<Vec<Change>>, report: impl Fn(Written)) {
    for first in queue {
        // What came during the last write goes into one more.
        let batches: Vec<Vec<Change>> = [first].into_iter().chain(queue.try_iter()).collect();
        let trouble = saver.save(batches.concat());
        report(Written { batches: batches.len(), results: saver.results().cloned(), trouble });
    }
    report(Written { batches: 0, results: None, trouble: saver.finish() });
}
