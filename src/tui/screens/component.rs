//! Defines what every screen has in common.

use numtac::{Mode, Record};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::controller::{SearchRequest, SearchResult};
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::Binding;
use crate::tui::shared::SharedState;
use crate::tui::theme::Theme;
use crate::tui::transition::Transition;

/// A screen's keys, its handling of actions, and its drawing.
pub trait Component {
    /// Returns the screen's keys, from the most to the least useful. A narrow key bar shows the
    /// first few and the last two.
    fn keys(&self, shared: &SharedState) -> Vec<Binding>;

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition;

    /// Draws the screen in `area`, which is the whole window.
    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap);

    /// Returns the mode that its help is about.
    fn mode(&self, shared: &SharedState) -> Mode {
        shared.settings().mode
    }

    fn help(&self, shared: &SharedState) -> HelpPage {
        HelpPage { topic: Topic::Keys, mode: self.mode(shared), bindings: self.keys(shared) }
    }

    fn to_copy(&self, _shared: &SharedState) -> Option<Clip> {
        None
    }

    /// Returns what quitting from this screen would end, if the player should be asked twice.
    fn quit_warning(&self) -> Option<&'static str> {
        None
    }

    /// Returns whether letters are text here, and not commands.
    fn takes_text(&self) -> bool {
        false
    }

    /// Returns whether the mouse is left to the terminal, which then selects text with it.
    fn has_text_to_select(&self) -> bool {
        false
    }

    /// Handles pasted text. By default it is refused, since above all it must not play moves.
    fn paste(&mut self, _text: &str, _shared: &mut SharedState) -> Transition {
        Transition::refuse(
            "Pasting works on the menu, where it opens a record or a board. Esc leads there.",
        )
    }

    fn search_request(&self, _shared: &SharedState) -> Option<SearchRequest> {
        None
    }

    fn on_search_result(
        &mut self,
        _response: SearchResult,
        _shared: &mut SharedState,
    ) -> Transition {
        Transition::Stay
    }
}

/// All that a screen may read while it is drawn, beside its own state.
pub struct RenderContext<'a> {
    pub shared: &'a SharedState,
    /// The screen's keys, for the key bar.
    pub keys: &'a [Binding],
    pub theme: Theme,
}

/// The page on which the help opens.
pub struct HelpPage {
    pub topic: Topic,
    pub mode: Mode,
    pub bindings: Vec<Binding>,
}

/// A part of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Rules,
    Keys,
    Signs,
}

impl Topic {
    pub const ALL: [Self; 3] = [Self::Rules, Self::Keys, Self::Signs];
}

/// Text for the clipboard.
pub struct Clip {
    pub text: String,
    /// Whether it is a game's record, and not the result of a set of puzzles.
    pub is_a_record: bool,
}

impl Clip {
    pub fn record(record: &Record) -> Self {
        Self { text: record.to_string(), is_a_record: true }
    }

    pub fn result(text: String) -> Self {
        Self { text, is_a_record: false }
    }
}
