//! Saves on a thread of its own, so that a slow disk never delays a key.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::{fmt, io};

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
    pub fn start(writer: Writer) -> io::Result<Self> {
        let (sent, (updates, queue)) = (writer.written.clone(), mpsc::channel());
        if writer.found_damage {
            // A write sets the file aside.
            let _ = updates.send(sent.clone());
        }
        let thread = thread::Builder::new().spawn(move || writer.run(&queue))?;
        Ok(Self { sent, updates, thread })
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

pub struct Writer {
    folder: Folder,
    /// This window's progress as of its last successful write. Whatever a failed write should
    /// have added is still the difference to this, and so goes into the next one.
    written: Progress,
    found_damage: bool,
    report: Box<dyn Fn(Report) + Send>,
}

impl Writer {
    /// Gives `app` what was saved. If there is no file that may be written, it reports why instead.
    pub fn load(app: &mut App, report: impl Fn(Report) + Send + 'static) -> Option<Self> {
        let opened = Folder::locate().and_then(|folder| Ok((folder.read()?, folder)));
        let (found, folder) = opened.inspect_err(|error| report(cannot_save(error))).ok()?;
        let found_damage = matches!(found, Found::Damaged(_));
        app.restore(if let Found::Sound(progress) = found {
            progress
        } else {
            Progress::default()
        });
        Some(Self { folder, written: app.progress(), found_damage, report: Box::new(report) })
    }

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
