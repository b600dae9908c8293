//! Draws the app. Drawing only reads.

mod canvas;
mod font;
mod layout;
mod row;
mod screens;
mod text;
mod theme;
mod widgets;
mod words;

use canvas::Canvas;
pub use layout::Layout;
use layout::MIN_SIZE;
use numtac::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use screens::{
    challenge, copied, five_done, game, help, lesson, lobby, menu, names, past, progress, result,
    review,
};
pub use theme::Theme;
use widgets::{header, key_bar};

use crate::app::{Action, App, Screen};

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

fn render(app: &App, theme: Theme, canvas: &mut Canvas) {
    if !fits(canvas.area()) {
        return render_too_small(canvas);
    }
    let can_switch = app.keys().iter().any(|binding| binding.click() == Some(Action::NextMode));
    let mut around = |mode: Mode, label: String| {
        let layout = Layout::new(canvas.area(), mode, theme.ascii);
        header::render(mode, can_switch, &label, layout.header, canvas);
        key_bar::render(app, layout.key_bar, canvas);
        layout
    };
    let mut around_game = || around(app.shared.game().mode(), header::label(app.shared.game()));
    match &app.screen {
        Screen::Menu(menu) => menu::render(app, menu, theme, canvas),
        Screen::PastGames(list) => past::render(app, list, theme, canvas),
        Screen::Progress(screen) => progress::render(app, screen, canvas),
        Screen::FiveDone(screen) => five_done::render(app, screen, canvas),
        Screen::Copied(copied) => copied::render(app, copied, canvas),
        Screen::Lobby(lobby) => lobby::render(app, lobby, canvas),
        Screen::Waiting(_) => lobby::render_waiting(app, canvas),
        Screen::Names(form) => names::render(app, form, canvas),
        Screen::Help(help) => help::render(app, help, theme, canvas),
        Screen::Game(play) => game::render(app, play, &around_game(), canvas),
        Screen::Result(_) => result::render(app, &around_game(), canvas),
        Screen::Review(review) => {
            review::render(app, review, &around(review.game.mode(), "Review".into()), canvas)
        }
        Screen::Challenge(screen) => {
            challenge::render(app, screen, &around(screen.mode, challenge::label(screen)), canvas)
        }
        Screen::Lesson(lesson) => {
            let layout = around(lesson.mode, "Lesson".into());
            lesson::render(app, lesson, &layout, canvas);
        }
    }
}

fn render_too_small(canvas: &mut Canvas) {
    let window = canvas.area();
    let text = format!(
        "numtac needs {}×{}, and this window is {}×{}. Enlarge it, or q to quit.",
        MIN_SIZE.width, MIN_SIZE.height, window.width, window.height
    );
    canvas.centre_rows(&row::wrap(&text, window.width, theme::PLAIN), window);
}
