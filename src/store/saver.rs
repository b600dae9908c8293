//! Saves on a thread of its own, so that a slow disk never delays a key.

use std::fmt;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use anyhow::Result;

use super::folder::{Folder, Found};
use crate::app::{App, Progress, Scores};
use crate::printable::printable;

pub enum Report {
    /// The all-time score, less this window's games.
    Elsewhere(Scores),
    Trouble(Trouble),
}

pub enum Trouble {
    SetAside(PathBuf),
    CannotSave(String),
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
    sent: Progress,
    updates: Sender<Progress>,
    thread: JoinHandle<()>,
}

impl Saver {
    /// Gives `app` what was saved. If there is no file that may be written, it says why instead.
    pub fn start(
        app: &mut App,
        report: impl Fn(Report) + Send + 'static,
    ) -> io::Result<Option<Self>> {
        let (folder, found) = match Folder::locate().and_then(|folder| Ok((folder.read()?, folder)))
        {
            Ok((found, folder)) => (folder, found),
            Err(error) => {
                report(cannot_save(&error));
                return Ok(None);
            }
        };
        let (updates, queue) = mpsc::channel();
        let is_damaged = matches!(found, Found::Damaged(_));
        app.restore(if let Found::Sound(progress) = found {
            progress
        } else {
            Progress::default()
        });
        let sent = app.progress();
        if is_damaged {
            let _ = updates.send(sent.clone());
        }
        let writer = Writer { folder, written: sent.clone(), report };
        let thread = thread::Builder::new().spawn(move || writer.run(&queue))?;
        Ok(Some(Self { sent, updates, thread }))
    }

    pub fn save(&mut self, progress: Progress) {
        if progress != self.sent {
            self.sent = progress.clone();
            let _ = self.updates.send(progress);
        }
    }

    /// Waits for the last write.
    pub fn finish(self) {
        drop(self.updates);
        let _ = self.thread.join();
    }
}

fn cannot_save(error: &anyhow::Error) -> Report {
    // The cause first: a narrow window may cut a long path short.
    let causes: Vec<String> = error.chain().rev().map(ToString::to_string).collect();
    Report::Trouble(Trouble::CannotSave(causes.join(": ")))
}

struct Writer<R> {
    folder: Folder,
    /// This window's progress as of its last successful write. Whatever a failed write should
    /// have added is still the difference to this, and so goes into the next one.
    written: Progress,
    report: R,
}

impl<R: Fn(Report)> Writer<R> {
    fn run(mut self, queue: &Receiver<Progress>) {
        let (mut has_complained, mut unsaved) = (false, None);
        for first in queue {
            let latest = queue.try_iter().last().unwrap_or(first);
            let failure = self.write(&latest).err();
            if let Some(error) = failure.as_ref().filter(|_| !has_complained) {
                (self.report)(cannot_save(error));
                has_complained = true;
            }
            unsaved = failure.map(|_| latest);
        }
        // There may be room by now. If not, the player has been told.
        if let Some(latest) = unsaved {
            let _ = self.write(&latest);
        }
    }

    /// Lock, reread, add: other windows may have saved in the meantime.
    fn write(&mut self, progress: &Progress) -> Result<()> {
        let locked = self.folder.lock()?;
        let (mut saved, aside) = locked.read()?;
        if let Some(path) = aside {
            (self.report)(Report::Trouble(Trouble::SetAside(path)));
        }
        saved.apply_change(&self.written, progress);
        locked.write(&saved)?;
        saved.scores.add_all(&progress.scores, -1);
        (self.report)(Report::Elsewhere(saved.scores));
        self.written = progress.clone();
        Ok(())
    }
}
