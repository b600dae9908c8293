//! One step of the event loop, without the terminal: events in, work and changes out.

use std::io;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::saving::{Report, SaverThread};
use super::wakeup::{Message, Wakeup};
use super::worker::Worker;
use crate::controller::Moment;
use crate::net::Network;
use crate::save::Trouble;
use crate::tui::action::Action;
use crate::tui::app::{App, Effect};
use crate::tui::theme::Theme;
use crate::tui::{frame, keys};

pub struct Session {
    pub app: App,
    pub theme: Theme,
    pub window: Rect,
    pub saver: Option<SaverThread>,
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

    /// Returns what is left for the terminal to do.
    pub fn step(&mut self, message: Message, moment: Moment) -> io::Result<Option<Effect>> {
        self.app.shared.controller.set_time(moment);
        let effect = self.handle(message);
        self.dispatch()?;
        Ok(effect)
    }

    /// What an idle game has to hear `now`, so that it does not go on showing yesterday.
    pub fn new_day(&self, now: Moment) -> Option<Wakeup> {
        (now.date != self.app.shared.today()).then_some(Wakeup::Message(Message::NewDay, now))
    }

    /// Hands on what the app wants worked out, sent and saved.
    pub fn dispatch(&mut self) -> io::Result<()> {
        let controller = &mut self.app.shared.controller;
        if let Some(saver) = &mut self.saver {
            saver.save(controller.ledger.take_changes());
        }
        if let Some(network) = &mut self.network {
            network.follow(controller.remote().map(|remote| &remote.plan));
            network.send(&controller.take_messages());
        }
        self.worker.work_on(self.app.question())
    }

    fn handle(&mut self, message: Message) -> Option<Effect> {
        match message {
            Message::Input(event) => return self.input(&event),
            Message::Answer(answer) => self.app.on_answer(*answer),
            Message::Network(delivery) => {
                let event = self.network.as_mut()?.accept(delivery)?;
                return self.app.on_network_event(event);
            }
            Message::Saved(report) => self.on_saver_report(report),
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

    fn on_saver_report(&mut self, report: Report) {
        match report {
            Report::Written { changes, results } => {
                if self.saver.as_ref().is_some_and(|saver| saver.changes_sent() == changes) {
                    self.app.shared.controller.ledger.catch_up(*results);
                }
            }
            Report::Finished => {}
            Report::Trouble(trouble) => {
                self.app.shared.warn(&trouble);
                if matches!(trouble, Trouble::SetAside(_)) {
                    self.closing_notes.push(trouble);
                }
            }
        }
    }
}
