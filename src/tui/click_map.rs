//! Records what a click does on each part of a frame.

use ratatui::layout::{Position, Rect};

use super::action::Action;

/// The state of every clickable widget: where it was drawn, and what a click there does.
///
/// It is filled in while the frame is drawn, so the picture and the clicks cannot disagree.
#[derive(Default)]
pub struct ClickMap {
    regions: Vec<(Rect, Action)>,
    /// Where the terminal's own cursor belongs: on whatever is selected.
    pub cursor: Position,
}

impl ClickMap {
    /// Makes a click in `area` do `action`.
    pub fn add(&mut self, area: Rect, action: Action) {
        self.regions.push((area, action));
    }

    /// Returns what a click at `point` does. What was drawn last lies on top.
    pub fn action_at(&self, point: Position) -> Option<Action> {
        self.regions.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, action)| action)
    }
}
