//! Runs the saver on a thread of its own, so that a slow disk never delays a key.

use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, thread};

use super::wakeup::{Message, Waker};
use crate::save::{Change, Results, Saver, Trouble};

pub enum Report {
    /// What the file holds after the first so many `changes`, with other windows' games.
    Written {
        changes: usize,
        results: Box<Results>,
    },
    Trouble(Trouble),
    /// The [`SaverThread`] has been dropped, and its last write is over.
    Finished,
}

pub struct SaverThread {
    queue: Sender<Vec<Change>>,
    changes_sent: usize,
}

impl SaverThread {
    pub fn start(saver: Saver, waker: Waker) -> io::Result<Self> {
        let (queue, batches) = mpsc::channel();
        // Even with no changes, a damaged file is set aside at once.
        let _ = queue.send(Vec::new());
        let report = move |report| waker.send(Message::Saved(report));
        thread::Builder::new().spawn(move || run(saver, &batches, report))?;
        Ok(Self { queue, changes_sent: 0 })
    }

    pub fn save(&mut self, changes: Vec<Change>) {
        if !changes.is_empty() {
            self.changes_sent += changes.len();
            let _ = self.queue.send(changes);
        }
    }

    pub fn changes_sent(&self) -> usize {
        self.changes_sent
    }
}

fn run(mut saver: Saver, batches: &Receiver<Vec<Change>>, report: impl Fn(Report)) {
    let mut changes_taken = 0;
    for mut changes in batches {
        // What came during the last write goes into one more.
        changes.extend(batches.try_iter().flatten());
        changes_taken += changes.len();
        if let Some(trouble) = saver.save(changes) {
            report(Report::Trouble(trouble));
        }
        if changes_taken > 0
            && let Some(results) = saver.results()
        {
            report(Report::Written { changes: changes_taken, results: Box::new(results.clone()) });
        }
    }
    if let Some(trouble) = saver.finish() {
        report(Report::Trouble(trouble));
    }
    report(Report::Finished);
}
