//! Saves on a thread of its own, so that a slow disk never delays a key.

use std::path::PathBuf;

use std::sync::mpsc::{self, Receiver, Sender};
use std::{fmt, thread};

use anyhow::Result;

use super::folder::Folder;

use crate::printable::printable;
use crate::progress::{Change, Progress, Results};

pub enum Report {
    /// What the file holds after the first so many `changes`, with other windows' games.
    Written {
        changes: usize,
        results: Results,
    },
    Trouble(Trouble),
    /// The saver has been dropped, and its last write is over.
    Finished,
}

pub enum Trouble {
    SetAside(PathBuf),
    CannotSave(String),
}

impl Trouble {
    pub fn cannot_save(error: &anyhow::Error) -> Self {
        // The cause first: a narrow window may cut a long path short.
        let causes: Vec<String> = error.chain().rev().map(ToString::to_string).collect();
        Self::CannotSave(causes.join(": "))
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetAside(path) => {
                write!(f, "The save file was damaged. It is kept as {}", printable(path.display()))
            }
            Self::CannotSave(reason) => write!(f, "Cannot save: {}", printable(reason)),
        }
    }
}

pub struct Saver {
    changes_sent: usize,
    updates: Sender<Vec<Change>>,
}

impl Saver {
    /// Returns what has been saved too. Fails if there is no file that may be written.
    pub fn start(report: impl Fn(Report) + Send + 'static) -> Result<(Self, Progress)> {
        let folder = Folder::locate()?;
        let found = folder.read()?;
        let (updates, queue) = mpsc::channel();
        if found.damage.is_some() {
            // A write sets the file aside.
            let _ = updates.send(Vec::new());
        }
        let saved = found.progress.unwrap_or_default();
        let known = saved.clone();
        let report = Box::new(report);
        let writer = Writer { folder, known, unwritten: Vec::new(), changes_written: 0, report };
        thread::Builder::new().spawn(move || writer.run(&queue))?;
        Ok((Self { changes_sent: 0, updates }, saved))
    }

    pub fn save(&mut self, changes: Vec<Change>) {
        if !changes.is_empty() {
            self.changes_sent += changes.len();
            let _ = self.updates.send(changes);
        }
    }

    pub fn changes_sent(&self) -> usize {
        self.changes_sent
    }
}

struct Writer {
    folder: Folder,
    /// What the file held last, in case it is damaged while this window is open.
    known: Progress,
    /// What a failed write should have added stays here, and so goes into the next one.
    unwritten: Vec<Change>,
    changes_written: usize,
    report: Box<dyn Fn(Report) + Send>,
}

impl Writer {
    fn run(mut self, queue: &Receiver<Vec<Change>>) {
        let mut has_complained = false;
        for first in queue {
            self.unwritten.extend(first.into_iter().chain(queue.try_iter().flatten()));
            if let Err(error) = self.write()
                && !has_complained
            {
                (self.report)(Report::Trouble(Trouble::cannot_save(&error)));
                has_complained = true;
            }
        }
        // There may be room by now. If not, the player has been told.
        // And if the file has been damaged since, this window is the last to know what it held.
        if !self.unwritten.is_empty()
            || self.folder.read().is_ok_and(|found| found.damage.is_some())
        {
            let _ = self.write();
        }
        (self.report)(Report::Finished);
    }

    fn write(&mut self) -> Result<()> {
        let changed = self.folder.change(&self.known, |saved| {
            for change in &self.unwritten {
                saved.apply(change);
            }
            Ok(())
        })?;
        if let Some(path) = changed.damaged_copy {
            (self.report)(Report::Trouble(Trouble::SetAside(path)));
        }
        self.changes_written += self.unwritten.drain(..).count();
        self.known = changed.progress;
        (self.report)(Report::Written {
            changes: self.changes_written,
            results: self.known.results.clone(),
        });
        Ok(())
    }
}
