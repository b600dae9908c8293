//! Runs the saver on a thread of its own, so that a slow disk never delays a key.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use super::data::SaveChange;
use super::saver::{SaveError, Saver};
use crate::save::SaveData;

/// How one write went.
pub struct WriteReport {
    batches: usize,
    /// What the file holds, with other windows' changes, or `None` if it lacks a change of this
    /// one's.
    pub data: Option<SaveData>,
    pub save_error: Option<SaveError>,
}

/// A handle to the thread that saves.
pub struct BackgroundSaver {
    queue: Option<Sender<Vec<SaveChange>>>,
    writes: Receiver<WriteReport>,
    batches_waiting: usize,
}

impl BackgroundSaver {
    /// Starts the thread. `wake` is called after each write.
    pub fn start(saver: Saver, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (queue, batches) = mpsc::channel();
        let (reports, writes) = mpsc::channel();
        let report = move |written| {
            let _ = reports.send(written);
            wake();
        };
        thread::Builder::new().spawn(move || run(saver, &batches, report))?;
        let mut background = Self { queue: Some(queue), writes, batches_waiting: 0 };
        // Even with no changes, a damaged file is set aside at once.
        background.save(Vec::new());
        Ok(background)
    }

    pub fn save(&mut self, changes: Vec<SaveChange>) {
        if self.queue.as_ref().is_some_and(|queue| queue.send(changes).is_ok()) {
            self.batches_waiting += 1;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.batches_waiting > 0
    }

    /// Returns the report of the next write, if one ends within `timeout`.
    pub fn next_write(&mut self, timeout: Duration) -> Option<WriteReport> {
        if !self.is_busy() {
            return None;
        }
        let mut written = self.writes.recv_timeout(timeout).ok()?;
        self.batches_waiting -= written.batches;
        written.data.take_if(|_| self.is_busy());
        Some(written)
    }

    /// Asks for one last write, if any is needed.
    pub fn finish(&mut self) {
        self.queue = None;
        self.batches_waiting += 1;
    }
}

fn run(mut saver: Saver, queue: &Receiver<Vec<SaveChange>>, report: impl Fn(WriteReport)) {
    for first in queue {
        // What came during the last write goes into one more.
        let batches: Vec<Vec<SaveChange>> = [first].into_iter().chain(queue.try_iter()).collect();
        let save_error = saver.save(batches.concat());
        report(WriteReport {
            batches: batches.len(),
            data: saver.data_if_complete().cloned(),
            save_error,
        });
    }
    let save_error = saver.finish();
    report(WriteReport { batches: 1, data: saver.data_if_complete().cloned(), save_error });
}
