//! Saving from line mode, where nobody minds the wait.

use crate::printable::complain;
use crate::progress::{Change, Progress};
use crate::store::{Folder, Trouble};

pub struct Saved {
    pub progress: Progress,
    /// `None` with `--no-save`, and after a failure, which is reported once.
    folder: Option<Folder>,
}

impl Saved {
    pub fn load(no_save: bool) -> Self {
        let folder = Folder::locate().ok().filter(|_| !no_save);
        Self {
            progress: folder
                .as_ref()
                .and_then(|folder| folder.read().ok()?.progress)
                .unwrap_or_default(),
            folder,
        }
    }

    pub fn apply(&mut self, change: &Change) {
        let apply = |saved: &mut Progress| {
            saved.apply(change);
            Ok(())
        };
        match self.folder.as_ref().map(|folder| folder.change(&self.progress, apply)) {
            Some(Ok(changed)) => {
                changed.damaged_copy.map(Trouble::SetAside).into_iter().for_each(complain)
            }
            Some(Err(error)) => {
                complain(Trouble::cannot_save(&error));
                self.folder = None;
            }
            None => {}
        }
        self.progress.apply(change);
    }
}
