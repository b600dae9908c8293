//! Shows what comes before a game with another machine: the form, and then the wait.

use crossterm::event::KeyCode::Tab;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::game::Name;
use crate::modes;
use crate::net::Invitation;
use crate::net::{ConnectionPlan, Route};
use crate::printable::is_unsafe;
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{Binding, ESCAPE, QUIT, bind, form_keys};
use crate::tui::layout::{PAGE_WIDTH, centred};
use crate::tui::screens::Screen;
use crate::tui::screens::component::{Component, RenderContext};
use crate::tui::shared::{Notice, SharedState};
use crate::tui::theme::{BAD, FAINT, GOOD, PLAIN, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::{KeyBar, Label, StatusLine, TextField};
use crate::tui::{sentences, text};

const NEXT_ADDRESS: Binding =
    bind(&[(Tab, Action::NextAddress)], "Tab", "other address", "another address");
/// The longest command that the form takes, which has room for any machine's name.
const MAX_COMMAND_LENGTH: usize = 300;
/// The start of a host's command. Whoever types this for a name has not seen the other field.
const COMMAND_START: &str = "numtac j";

const PAGE_HEIGHT: u16 = 16;
const FIELD_WIDTH: u16 = 52;

/// The form for your name and the host's command. With no command, you are the host.
#[derive(Default)]
pub struct LobbyScreen {
    pub name: String,
    pub command: String,
    pub is_on_command: bool,
}

impl LobbyScreen {
    /// Returns the form as if `command` had been pasted into it.
    pub fn with_command(command: &str) -> Self {
        let as_typed = |_| command.split_whitespace().collect::<Vec<_>>().join(" ");
        let command =
            command.parse::<Invitation>().map_or_else(as_typed, |found| found.to_string());
        Self { command, ..Self::default() }
    }

    fn field(&mut self) -> &mut String {
        if self.is_on_command { &mut self.command } else { &mut self.name }
    }

    fn add(&mut self, text: &str) -> Transition {
        if !self.is_on_command && format!("{}{text}", self.name) == COMMAND_START {
            *self = Self { command: COMMAND_START.into(), is_on_command: true, ..Self::default() };
            return Transition::Stay;
        }
        let longer = format!("{}{text}", self.field());
        if !self.is_on_command {
            if let Err(reason) = Name::check_start(&longer) {
                return Transition::refuse(reason);
            }
        } else if longer.len() > MAX_COMMAND_LENGTH || longer.contains(is_unsafe) {
            return Transition::refuse(sentences::NOT_A_JOIN_COMMAND);
        }
        *self.field() = longer;
        Transition::Stay
    }

    fn plan(&self, shared: &SharedState) -> anyhow::Result<ConnectionPlan> {
        let route = match self.command.trim() {
            "" => Route::Host { listen: None, mode: shared.settings().mode, side: None },
            command => Route::Join(command.parse()?),
        };
        let name = match self.name.trim() {
            "" => None,
            name => Some(name.parse()?),
        };
        Ok(ConnectionPlan { route, name })
    }
}

impl Component for LobbyScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        let enter = if self.command.trim().is_empty() { "host" } else { "join" };
        form_keys(enter)
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        match action {
            Action::Type(letter) => return self.add(&letter.to_string()),
            Action::Erase => text::erase_last(self.field()),
            Action::NextField => self.is_on_command = !self.is_on_command,
            Action::Choose(field) => self.is_on_command = field == 1,
            Action::Confirm => match self.plan(shared) {
                Ok(plan) => {
                    shared.controller.connect(plan);
                    return Transition::open(Screen::Waiting(WaitingScreen));
                }
                Err(reason) => return Transition::refuse(reason),
            },
            Action::Back => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    fn paste(&mut self, text: &str, _: &mut SharedState) -> Transition {
        self.is_on_command |= text.contains(':');
        self.add(&Self::with_command(text).command)
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let field = Length(TextField::HEIGHT);
        let rows = [Length(2), field, field, Fill(1), Length(1)];
        let [top, first, second, status, key_bar] =
            Layout::vertical(rows).areas(centred(area, PAGE_WIDTH, PAGE_HEIGHT));
        let narrowed = |row: Rect| centred(row, FIELD_WIDTH, row.height);
        Label::new(Line::styled("Play a friend on another machine", STRONG).centered())
            .render(top, buf);
        let fields = [
            ("Your name", &self.name, first),
            ("Your friend's command, to join", &self.command, second),
        ];
        for (index, (label, text, row)) in fields.into_iter().enumerate() {
            let has_focus = self.is_on_command == (index == 1);
            TextField { index, label, text, style: STRONG, has_focus }.render(
                narrowed(row),
                buf,
                clicks,
            );
        }
        let about = sentences::how_to_meet(modes::info(context.shared.settings().mode).title);
        StatusLine::new(&about, FAINT, context.shared).render(narrowed(status), buf);
        KeyBar(context.keys).render(key_bar, buf, clicks);
    }
}

/// The screen that waits for the other side. What it shows is the controller's.
pub struct WaitingScreen;

impl Component for WaitingScreen {
    fn keys(&self, shared: &SharedState) -> Vec<Binding> {
        let mut keys = vec![bind(ESCAPE, "Esc", "back", "back"), QUIT];
        if shared.controller.remote().is_some_and(|remote| remote.invitations.len() > 1) {
            keys.insert(0, NEXT_ADDRESS);
        }
        keys
    }

    fn has_text_to_select(&self) -> bool {
        true
    }

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        match action {
            Action::NextAddress => shared.controller.try_next_address(),
            Action::Back => {
                shared.controller.leave();
                return Transition::Back;
            }
            _ => {}
        }
        Transition::Stay
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let [body, key_bar] =
            Layout::vertical([Fill(1), Length(1)]).areas(centred(area, PAGE_WIDTH, PAGE_HEIGHT));
        let controller = &context.shared.controller;
        let Some(remote) = controller.remote() else { return };
        let paragraphs =
            match (controller.failure(), remote.invitations.first(), &remote.plan.route) {
                (Some(failure), ..) => vec![(failure.to_string(), BAD)],
                (_, Some(invitation), _) => vec![
                    ("Waiting for your friend, who runs this:".into(), PLAIN),
                    (invitation.to_string(), GOOD),
                    match context.shared.notice_on_show() {
                        Some(Notice::Refusal(text) | Notice::Remark(text)) => (text.clone(), BAD),
                        None => (sentences::ABOUT_THE_CODE.into(), FAINT),
                    },
                ],
                (.., Route::Join(invitation)) => {
                    vec![(sentences::connecting(&invitation.address), PLAIN)]
                }
                (.., Route::Host { .. }) => Vec::new(),
            };
        let wrapped: Vec<Vec<Line>> =
            paragraphs.iter().map(|(text, style)| text::wrap(text, body.width, *style)).collect();
        Label::centred(wrapped.join(&Line::default())).render(body, buf);
        KeyBar(context.keys).render(key_bar, buf, clicks);
    }
}
