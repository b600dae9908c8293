//! Before a game with another machine: the form, and then the wait.

use ratatui::layout::Rect;

use super::names::{FIELD_HEIGHT, Field};
use crate::app::{App, Lobby};
use crate::net::Route;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{PAGE_WIDTH, centred, last_line};
use crate::ui::row::{Row, wrap};
use crate::ui::theme::{BAD, FAINT, GOOD, PLAIN, STRONG};
use crate::ui::widgets::{key_bar, status};
use crate::ui::words;

const PAGE_HEIGHT: u16 = 16;
const FIELD_WIDTH: u16 = 52;

pub fn render(app: &App, lobby: &Lobby, canvas: &mut Canvas) {
    let page = centred(canvas.area(), PAGE_WIDTH, PAGE_HEIGHT);
    canvas.centre(&Row::new("Play a friend on another machine", STRONG), page);
    let mut area = Rect { y: page.y + 2, height: FIELD_HEIGHT, ..centred(page, FIELD_WIDTH, 1) };
    for (index, (label, text)) in
        [("Your name", &lobby.name), ("Your friend's command, to join", &lobby.command)]
            .into_iter()
            .enumerate()
    {
        Field { index, label, text, style: STRONG, has_focus: lobby.is_on_command == (index == 1) }
            .render(area, canvas);
        area.y += FIELD_HEIGHT;
    }
    let mode = words::mode_title(app.shared.choices().mode);
    let about = format!(
        "One of you hosts: leave the command empty, and Enter opens a game of {mode}. The other types or pastes the command that the host then sees."
    );
    status::render(app, &about, FAINT, Rect { height: page.bottom() - 1 - area.y, ..area }, canvas);
    key_bar::render(app, last_line(page), canvas);
}

pub fn render_waiting(app: &App, canvas: &mut Canvas) {
    let page = centred(canvas.area(), PAGE_WIDTH, PAGE_HEIGHT);
    let Some(remote) = app.shared.controller.remote() else { return };
    let paragraphs = match (app.shared.controller.failure(), remote.invitations.first(), &remote.plan.route) {
        (Some(trouble), ..) => vec![(trouble.to_string(), BAD)],
        (_, Some(invitation), _) => vec![
            ("Waiting for your friend, who runs this:".into(), PLAIN),
            (invitation.to_string(), GOOD),
            ("Or pastes it on numtac's menu. Only who has the code gets in. The connection is not encrypted.".into(), FAINT),
        ],
        (.., Route::Join(invitation)) => vec![(format!("Connecting to {}...", invitation.address), PLAIN)],
        (.., Route::Host { .. }) => Vec::new(),
    };
    let rows: Vec<Vec<Row>> =
        paragraphs.iter().map(|(text, style)| wrap(text, page.width, *style)).collect();
    canvas.centre_rows(&rows.join(&Row::default()), Rect { height: page.height - 1, ..page });
    key_bar::render(app, last_line(page), canvas);
}
