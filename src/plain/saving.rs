//! Saving from line mode, where nobody minds the wait.

use crate::printable::complain;
use crate::progress::{Change, Progress};
use crate::store::Saver;

pub struct Saved {
    pub progress: Progress,
    saver: Option<Saver>,
}

impl Saved {
    pub fn load(no_save: bool) -> Self {
        let saver = if no_save { None } else { Saver::open().map_err(complain).ok() };
        let progress = saver.as_ref().map(|saver| saver.progress().clone()).unwrap_or_default();
        Self { progress, saver }
    }

    pub fn apply(&mut self, change: &Change) {
        self.progress.apply(change);
        if let Some(saver) = &mut self.saver
            && let Some(trouble) = saver.save(vec![change.clone()])
        {
            complain(trouble);
        }
    }
}
