//! One step of the event loop, without the terminal: events in, work and changes out.

use std::io;
use std::time::Instant;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::Message;
use super::worker::Worker;
use crate::app::{Action, App, Effect, keys};
use crate::net::Network;
use crate::store::{Report, Saver, Trouble};
use crate::ui::{self, Theme};

pub struct Session {
    pub app: App,
    pub theme: Theme,
    pub window: Rect,
    pub saver: Option<Saver>,
    pub network: Option<Network>,
    /// Repeated in the shell afterwards, where a path can be read in full and copied.
    pub closing_notes: Vec<Trouble>,
    pub is_button_down: bool,
    worker: Worker,
}

impl Session {
    pub fn new(app: App, theme: Theme, worker: Worker) -> Self {
        Self {
            app,
            theme,
            window: Rect::ZERO,
            saver: None,
            network: None,
            closing_notes: Vec::new(),
            is_button_down: false,
            worker,
        }
    }

    /// Handles a batch of messages. It stops early at one that needs the terminal.
    pub fn step(
        &mut self,
        batch: &mut impl Iterator<Item = Message>,
    ) -> io::Result<Option<Effect>> {
        let mut effect = None;
        loop {
            // Before each message: within one batch a question can be answered and asked anew.
            self.worker.work_on(self.app.question())?;
            if let Some(network) = &mut self.network {
                network.follow(self.app.shared.remote.as_ref().map(|remote| &remote.plan));
                if let Some(remote) = &mut self.app.shared.remote {
                    network.send(&remote.take_messages());
                }
            }
            let Some(message) = effect.is_none().then(|| batch.next()).flatten() else { break };
            effect = self.handle(message);
        }
        if let Some(saver) = &mut self.saver {
            saver.save(self.app.shared.take_changes());
        }
        Ok(effect)
    }

    fn handle(&mut self, message: Message) -> Option<Effect> {
        match message {
            Message::Input(event, at) => return self.input(&event, at),
            Message::Answer(answer, at) => self.app.receive(*answer, at),
            Message::Network(delivery, at) => {
                let event = self.network.as_mut()?.accept(delivery)?;
                return self.app.hear_from_elsewhere(event, at);
            }
            Message::Saved(report) => self.hear_from_saver(report),
        }
        None
    }

    fn input(&mut self, event: &Event, at: Instant) -> Option<Effect> {
        // In a window too small to show the game, the game waits.
        let is_visible = ui::fits(self.window);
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
                ui::click(
                    &self.app,
                    self.theme,
                    self.window,
                    Position::new(mouse.column, mouse.row),
                )
            }
            Event::Paste(text) if is_visible => {
                self.app.paste(text, at);
                None
            }
            _ => None,
        };
        self.app.update(action?, at)
    }

    fn hear_from_saver(&mut self, report: Report) {
        match report {
            Report::Written { changes, results } => {
                if self.saver.as_ref().is_some_and(|saver| saver.changes_sent() == changes) {
                    self.app.shared.catch_up(results);
                }
            }
            Report::Finished => {}
            Report::Trouble(trouble) => {
                self.app.shared.warn(trouble.to_string(), Instant::now());
                if matches!(trouble, Trouble::SetAside(_)) {
                    self.closing_notes.push(trouble);
                }
            }
        }
    }
}
