//! Draws the app. Drawing only reads.

mod analysis;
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
mod review;
mod row;
mod scoreboard;
mod status;
mod theme;
mod words;

use layout::{Layout, MIN_SIZE};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use row::Targets;
pub use theme::Theme;

use crate::app::{Action, App, Screen};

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
    match (Layout::new(window, app.setup.mode, theme.ascii).filter(|_| fits(window)), app.help_page)
    {
        (None, _) => render_too_small(buf, &mut targets),
        (_, Some(page)) => help::render(app, page, window, buf, &mut targets),
        (Some(layout), None) => render_screen(app, theme, &layout, buf, &mut targets),
    }
    targets
}

fn render_screen(
    app: &App,
    theme: Theme,
    layout: &Layout,
    buf: &mut Buffer,
    targets: &mut Targets,
) {
    let game = match &app.screen {
        Screen::Menu(focus) => return menu::render(app, *focus, theme, buf, targets),
        Screen::Game(play) => {
            game::render(app, play, layout, buf, targets);
            &play.game
        }
        Screen::Result(finished) => {
            result::render(app, &finished.game, layout, buf, targets);
            &finished.game
        }
        Screen::Review(review) => {
            review::render(app, review, layout, buf, targets);
            &review.finished.game
        }
    };
    header::render(game, layout.header, buf, targets);
    key_bar::render(app, layout.key_bar, buf, targets);
}

fn render_too_small(buf: &mut Buffer, targets: &mut Targets) {
    let window = buf.area;
    let text = format!(
        "numtac needs {}×{}, and this window is {}×{}. Enlarge it, or q to quit.",
        MIN_SIZE.width, MIN_SIZE.height, window.width, window.height
    );
    status::render_centred(&row::wrap(&text, window.width, theme::PLAIN), window, buf, targets);
}
