//! Draws the app. Drawing only reads.

mod analysis;
mod board;
mod canvas;
mod cues;
mod font;
mod game;
mod header;
mod help;
mod key_bar;
mod layout;
mod line_labels;
mod menu;
mod move_list;
mod names;
mod panel;
mod picker;
mod piece;
mod result;
mod review;
mod row;
mod scoreboard;
mod status;
mod text;
mod theme;
mod words;

use canvas::Canvas;
use layout::{Layout, MIN_SIZE};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
pub use theme::Theme;

use crate::app::{Action, App, Screen};
use crate::game::Game;

pub fn draw(app: &App, theme: Theme, buf: &mut Buffer) {
    render(app, theme, &mut Canvas::new(buf));
    theme.apply(buf);
}

/// What a click at `point` does. The frame is drawn afresh, since keys may have come first.
pub fn click(app: &App, theme: Theme, window: Rect, point: Position) -> Option<Action> {
    let mut buf = Buffer::empty(window);
    let mut canvas = Canvas::new(&mut buf);
    render(app, theme, &mut canvas);
    canvas.action_at(point)
}

pub fn fits(window: Rect) -> bool {
    window.width >= MIN_SIZE.width && window.height >= MIN_SIZE.height
}

fn render(app: &App, theme: Theme, canvas: &mut Canvas) {
    if !fits(canvas.area()) {
        return render_too_small(canvas);
    }
    let mut around = |game: &Game| {
        let layout = Layout::new(canvas.area(), game.mode(), theme.ascii);
        header::render(game, layout.header, canvas);
        key_bar::render(app, layout.key_bar, canvas);
        layout
    };
    match &app.screen {
        Screen::Menu(menu) => menu::render(app, menu, theme, canvas),
        Screen::Names(form) => names::render(app, form, canvas),
        Screen::Help(help) => help::render(app, help, theme, canvas),
        Screen::Play(play) => game::render(app, play, &around(&play.game), canvas),
        Screen::Result(end) => result::render(app, end, &around(&end.game), canvas),
        Screen::Review(review) => review::render(app, review, &around(&review.game), canvas),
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
