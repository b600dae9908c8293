//! One step of the event loop, without the terminal: a message in, work and an effect out.

use std::io;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::action::Action;
use super::app::{App, Effect};
use super::theme::Theme;
use super::worker::Worker;
use super::{frame, keys};
use crate::controller::{Timestamp, WorkerMessage};
use crate::net;

pub enum Message {
    Input(Event),
    Answer(Box<WorkerMessage>),
    Network(Box<net::LinkEvent>),
    /// Midnight has passed while nothing else happened.
    NewDay,
}

pub struct FullScreen {
    pub app: App,
    pub theme: Theme,
    pub window: Rect,
    pub is_button_down: bool,
    worker: Worker,
}

impl FullScreen {
    pub fn new(app: App, theme: Theme, worker: Worker) -> Self {
        Self { app, theme, window: Rect::ZERO, is_button_down: false, worker }
    }

    /// Returns what is left for the terminal to do.
    pub fn step(&mut self, message: Message, moment: Timestamp) -> io::Result<Option<Effect>> {
        self.app.shared.controller.set_time(moment);
        let effect = self.handle(message);
        self.start_work()?;
        Ok(effect)
    }

    /// What an idle game has to hear `now`, so that it does not go on showing yesterday.
    pub fn new_day(&self, now: Timestamp) -> Option<Message> {
        (now.date != self.app.shared.today()).then_some(Message::NewDay)
    }

    /// Hands on what the app wants worked out.
    pub fn start_work(&mut self) -> io::Result<()> {
        self.worker.work_on(self.app.search_request())
    }

    fn handle(&mut self, message: Message) -> Option<Effect> {
        match message {
            Message::Input(event) => return self.input(&event),
            Message::Network(event) => return self.app.on_network_event(*event),
            Message::Answer(answer) => self.app.on_worker_message(*answer),
            Message::NewDay => {}
        }
        None
    }

    fn input(&mut self, event: &Event) -> Option<Effect> {
        // In a window too small to show the game, the game waits.
        let is_visible = frame::fits(self.window);
        if let Event::Mouse(mouse) = event {
            self.is_button_down = matches!(mouse.kind, MouseEventKind::Down(_));
        }
        let action = match event {
            Event::Key(key) if is_visible => {
                keys::action_for(*key, &self.app.keys(), self.app.takes_text())
            }
            Event::Key(key) => keys::action_for(*key, &[keys::QUIT], false).filter(|action| {
                matches!(action, Action::Quit | Action::Suspend | Action::Repaint)
            }),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                frame::click(
                    &self.app,
                    self.theme,
                    self.window,
                    Position::new(mouse.column, mouse.row),
                )
            }
            Event::Paste(text) if is_visible => {
                self.app.paste(text);
                None
            }
            _ => None,
        };
        self.app.update(action?)
    }
}
