//! Before a game with another machine: the form, and then the wait.

use crossterm::event::KeyCode::Tab;

use super::keys::{Binding, ESCAPE, QUIT, bind};
use super::names::{erase_last, form_keys};
use super::screen::{Component, Next};
use super::{Action, Screen, Shared};
use crate::game::Name;
use crate::net::{Plan, Route};
use crate::printable::is_unsafe;

const NEXT_ADDRESS: Binding =
    bind(&[(Tab, Action::NextAddress)], "Tab", "other address", "another address");
/// Room for any machine's name.
const LONGEST_COMMAND: usize = 300;
/// Whoever types this for a name has not seen the other field.
const COMMAND_START: &str = "numtac j";

/// Your name, and the host's command. With no command, you are the host.
#[derive(Default)]
pub struct Lobby {
    pub name: String,
    pub command: String,
    pub is_on_command: bool,
}

impl Lobby {
    /// As if `command` had been pasted into it.
    pub(super) fn with_command(command: &str) -> Self {
        Self {
            command: command.split_whitespace().collect::<Vec<_>>().join(" "),
            ..Self::default()
        }
    }

    fn field(&mut self) -> &mut String {
        if self.is_on_command { &mut self.command } else { &mut self.name }
    }

    fn add(&mut self, text: &str, shared: &mut Shared) -> Next {
        if !self.is_on_command && format!("{}{text}", self.name) == COMMAND_START {
            *self = Self { command: COMMAND_START.into(), is_on_command: true, ..Self::default() };
            return Next::Stay;
        }
        let longer = format!("{}{text}", self.field());
        if !self.is_on_command {
            if let Err(reason) = Name::check_start(&longer) {
                return shared.refuse(reason);
            }
        } else if longer.len() > LONGEST_COMMAND || longer.contains(is_unsafe) {
            return shared.refuse("That is not a command to join");
        }
        *self.field() = longer;
        Next::Stay
    }

    fn plan(&self, shared: &Shared) -> anyhow::Result<Plan> {
        let route = match self.command.trim() {
            "" => Route::Host { listen: None, mode: shared.choices().mode, side: None },
            command => Route::Join(command.parse()?),
        };
        let name = match self.name.trim() {
            "" => None,
            name => Some(name.parse()?),
        };
        Ok(Plan::new(route, name))
    }
}

impl Component for Lobby {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        let enter = if self.command.trim().is_empty() { "host" } else { "join" };
        form_keys(enter)
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Type(letter) => return self.add(&letter.to_string(), shared),
            Action::Erase => erase_last(self.field()),
            Action::NextField => self.is_on_command = !self.is_on_command,
            Action::Choose(field) => self.is_on_command = field == 1,
            Action::Confirm => match self.plan(shared) {
                Ok(plan) => {
                    shared.controller.connect(plan);
                    return Next::Open(Screen::Waiting(Waiting));
                }
                Err(reason) => return shared.refuse(reason),
            },
            Action::Back => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) -> Next {
        self.is_on_command |= text.contains(':');
        self.add(&Self::with_command(text).command, shared)
    }
}

/// Until the other side is there. What it shows is the controller's.
pub struct Waiting;

impl Component for Waiting {
    fn keys(&self, shared: &Shared) -> Vec<Binding> {
        let mut keys = vec![bind(ESCAPE, "Esc", "back", "back"), QUIT];
        if shared.controller.remote().is_some_and(|remote| remote.invitations.len() > 1) {
            keys.insert(0, NEXT_ADDRESS);
        }
        keys
    }

    fn has_text_to_select(&self) -> bool {
        true
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::NextAddress => shared.controller.try_next_address(),
            Action::Back => {
                shared.controller.leave();
                return Next::Back;
            }
            _ => {}
        }
        Next::Stay
    }
}
