//! One frame of the app.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::action::Action;
use super::app::App;
use super::canvas::Canvas;
use super::layout::MIN_SIZE;
use super::row;
use super::scene::Scene;
use super::theme::{self, Theme};
use crate::tui::sentences;

/// Returns where the selection is.
pub fn draw(app: &App, theme: Theme, buf: &mut Buffer) -> Position {
    let mut canvas = Canvas::new(buf);
    render(app, theme, &mut canvas);
    theme.apply(canvas.buf);
    canvas.selection
}

/// What a click at `point` does. The frame is drawn afresh, since keys may have come first.
pub fn click(app: &App, theme: Theme, window: Rect, point: Position) -> Option<Action> {
    let mut buf = Buffer::empty(window);
    let mut canvas = Canvas::new(&mut buf);
    render(app, theme, &mut canvas);
    canvas.action_at(point)
}

/// The text that the screen cuts off, hides or draws over.
#[cfg(test)]
pub fn damaged_text(app: &App, theme: Theme, buf: &mut Buffer) -> Vec<String> {
    let mut canvas = Canvas::new(buf);
    render(app, theme, &mut canvas);
    canvas.damaged
}

pub fn fits(window: Rect) -> bool {
    window.width >= MIN_SIZE.width && window.height >= MIN_SIZE.height
}

pub fn render(app: &App, theme: Theme, canvas: &mut Canvas) {
    if !fits(canvas.area()) {
        return render_too_small(canvas);
    }
    app.screen.component().draw(&Scene { shared: &app.shared, keys: &app.keys(), theme }, canvas);
}

fn render_too_small(canvas: &mut Canvas) {
    let window = canvas.area();
    let text = sentences::too_small(MIN_SIZE.width, MIN_SIZE.height, window.width, window.height);
    canvas.centre_rows(&row::wrap(&text, window.width, theme::PLAIN), window);
}
