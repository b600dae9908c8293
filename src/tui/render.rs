//! Draws one frame of the app.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::action::Action;
use super::app::App;
use super::click_map::ClickMap;
use super::layout::{self, MIN_SIZE};
use super::screens::RenderContext;
use super::theme::PLAIN;
use super::widgets::Label;
use super::{sentences, text};

impl StatefulWidget for &App {
    type State = ClickMap;

    /// Renders the current screen, or else says that the window is too small for it.
    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        if layout::is_large_enough(area) {
            let context =
                RenderContext { shared: &self.shared, keys: &self.keys(), theme: self.theme };
            self.screen.component().render(&context, area, buf, clicks);
        } else {
            let advice = sentences::too_small(MIN_SIZE, area.as_size());
            Label::centred(text::wrap(&advice, area.width, PLAIN)).render(area, buf);
        }
    }
}

impl App {
    /// Returns the finished frame, in the app's theme, and the place for the terminal's cursor.
    pub fn frame(&self) -> (Buffer, Position) {
        let mut buf = Buffer::empty(self.window);
        let mut clicks = ClickMap::default();
        self.render(self.window, &mut buf, &mut clicks);
        self.theme.apply(&mut buf);
        (buf, clicks.cursor)
    }

    /// Returns what a click at `point` does.
    ///
    /// It renders afresh, since keys may have changed the screen after the latest frame.
    pub fn action_at(&self, point: Position) -> Option<Action> {
        let mut clicks = ClickMap::default();
        self.render(self.window, &mut Buffer::empty(self.window), &mut clicks);
        clicks.action_at(point)
    }
}
