//! Turns the terminal's events into actions.

use std::sync::mpsc::Sender;
use std::time::Instant;
use std::{io, thread};

use crossterm::event::{self, Event, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::Message;
use crate::app::{Action, App, keys};
use crate::ui::{self, Theme};

/// Reads on a thread of its own: after a hang-up crossterm's read may never return.
pub fn forward(messages: Sender<Message>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        loop {
            let message = match event::read() {
                Ok(event) => Message::Input(event, Instant::now()),
                Err(error) => return messages.send(Message::InputFailed(error)),
            };
            messages.send(message)?;
        }
    })?;
    Ok(())
}

pub fn action_for(event: &Event, app: &App, theme: Theme, window: Rect) -> Option<Action> {
    let action = match event {
        Event::Key(key) => keys::action_for(*key, app.place_of_keys(), app.setup),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            ui::click(app, theme, window, Position::new(mouse.column, mouse.row))
        }
        // Pasted text above all must not play moves.
        _ => None,
    };
    // In a window too small to show the game, the game waits.
    action.filter(|action| ui::fits(window) || matches!(action, Action::Quit | Action::Suspend))
}
