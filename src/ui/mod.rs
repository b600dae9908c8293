//! Draws the app. Drawing only reads.

mod board;
mod font;
mod game;
mod header;
mod help;
mod key_bar;
mod layout;
mod line_labels;
mod menu;
mod move_list;
mod panel;
mod picker;
mod result;
mod row;
mod scoreboard;
mod status;
mod theme;
mod words;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::app::{Action, App, Screen};
use layout::{Layout, MIN_SIZE};
use row::Targets;
pub use theme::Theme;

pub fn draw(app: &App, theme: Theme, buf: &mut Buffer) {
    render(app, theme, buf);
    theme.apply(buf);
}

/// What a click at `point` does. The frame is drawn afresh, since keys may have come first.
pub fn click(app: &App, theme: Theme, window: Rect, point: Position) -> Option<Action> {
    render(app, theme, &mut Buffer::empty(window)).at(point)
}

pub fn fits(window: Rect) -> bool {
    window.width >= MIN_SIZE.width && window.height >= MIN_SIZE.height
}

fn render(app: &App, theme: Theme, buf: &mut Buffer) -> Targets {
    let (window, mut targets) = (buf.area, Targets::default());
    let layout = Layout::new(window, app.setup.mode, theme.ascii).filter(|_| fits(window));
    match (layout, app.help_page, &app.screen) {
        (None, ..) => render_too_small(buf, &mut targets),
        (_, Some(page), _) => help::render(app, page, window, buf, &mut targets),
        (_, _, Screen::Menu(focus)) => menu::render(app, *focus, theme, buf, &mut targets),
        (Some(layout), _, Screen::Game(play)) => {
            header::render(&play.game, layout.header, buf, &mut targets);
            game::render(app, play, &layout, buf, &mut targets);
            key_bar::render(app, layout.key_bar, buf, &mut targets);
        }
        (Some(layout), _, Screen::Result(finished)) => {
            header::render(&finished.game, layout.header, buf, &mut targets);
            result::render(app, finished, &layout, buf, &mut targets);
            key_bar::render(app, layout.key_bar, buf, &mut targets);
        }
    }
    targets
}

fn render_too_small(buf: &mut Buffer, targets: &mut Targets) {
    let window = buf.area;
    let text = format!(
        "numtac needs {}×{}, and this window is {}×{}. Enlarge it, or q to quit.",
        MIN_SIZE.width, MIN_SIZE.height, window.width, window.height
    );
    status::render_centred(&row::wrap(&text, window.width, theme::PLAIN), window, buf, targets);
}
