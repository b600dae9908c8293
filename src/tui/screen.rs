//! What every screen has in common.

use std::any::Any;

use numtac::{Mode, Record};

use super::action::Action;
use super::canvas::Canvas;
use super::keys::Binding;
use super::scene::Scene;
use super::shared::{Notice, SharedState};
use crate::controller::{PuzzleTask, Refusal, SearchRequest, SearchResult};
use crate::game::Seats;
use crate::puzzle::PuzzleRequest;

pub trait Screen: Any {
    /// From the most to the least useful: a narrow key bar shows the first few and the last two.
    fn keys(&self, shared: &SharedState) -> Vec<Binding>;

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition;

    /// Drawing only reads.
    fn draw(&self, scene: &Scene, canvas: &mut Canvas);

    /// The mode that its help is about.
    fn mode(&self, shared: &SharedState) -> Mode {
        shared.settings().mode
    }

    fn help(&self, shared: &SharedState) -> HelpPage {
        HelpPage { topic: Topic::Keys, mode: self.mode(shared), bindings: self.keys(shared) }
    }

    fn to_copy(&self, _shared: &SharedState) -> Option<Clip> {
        None
    }

    /// Whether letters are text here, and not commands.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether the mouse is left to the terminal, which then selects text with it.
    fn has_text_to_select(&self) -> bool {
        false
    }

    /// Pasted text above all must not play moves.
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

/// Where an action leads. A game that starts or ends brings up its screen by itself.
pub enum Transition {
    Stay,
    /// Stays, and says this in the status line.
    Say(Notice),
    /// Stays, and says what leaving would cost, and then this way to insist.
    ConfirmLeaving(&'static str),
    Menu,
    /// A new game in the menu's mode.
    Game(Seats),
    /// In place of this screen and of those below it.
    Show(Box<dyn Screen>),
    /// Over this screen, until [`Transition::Back`].
    Open(Box<dyn Screen>),
    /// Over this screen, or in place of it if it is an exercise.
    Puzzle(PuzzleTask),
    Back,
    /// Leaves the action to the screen below.
    BackAnd(Action),
}

impl Transition {
    pub fn show(screen: impl Screen) -> Self {
        Self::Show(Box::new(screen))
    }

    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn puzzle(request: PuzzleRequest) -> Self {
        Self::Puzzle(PuzzleTask::Puzzle(request))
    }

    pub fn remark(text: impl ToString) -> Self {
        Self::Say(Notice::Remark(text.to_string()))
    }

    pub fn refuse(reason: impl ToString) -> Self {
        Self::Say(Notice::Refusal(reason.to_string()))
    }
}

impl From<Result<(), Refusal>> for Transition {
    fn from(outcome: Result<(), Refusal>) -> Self {
        outcome.map_or_else(Self::refuse, |()| Self::Stay)
    }
}

/// Where the help opens.
pub struct HelpPage {
    pub topic: Topic,
    pub mode: Mode,
    pub bindings: Vec<Binding>,
}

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
    /// Otherwise it is the result of the daily five.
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
