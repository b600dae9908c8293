//! The list of past games.

use super::keys::{ARROWS, Binding, CONFIRM, COPY, HELP, MENU, QUIT, bind};
use super::screen::{Component, Next};
use super::{Action, Copied, Review, Screen, Shared};
use crate::progress::PastGame;

/// How far left and right go.
const PAGE: isize = 10;

pub struct PastGames {
    /// The newest first, as they were when the list was opened.
    pub games: Vec<PastGame>,
    pub selected: usize,
}

impl PastGames {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { games: shared.progress().results.newest_first().cloned().collect(), selected: 0 }
    }

    fn open(&self, shared: &mut Shared) -> Next {
        match self.games.get(self.selected).map(PastGame::game) {
            Some(Ok(game)) => Next::Open(Screen::Review(Review::reopened(game))),
            Some(Err(reason)) => shared.refuse(format!("This game cannot be read: {reason}")),
            None => shared.refuse("No game has been finished yet"),
        }
    }
}

impl Component for PastGames {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        let review = bind(CONFIRM, "Enter", "review", "review this game");
        vec![
            review,
            MENU,
            bind(ARROWS, "↑↓", "choose", "choose; ← → go ten at a time"),
            COPY,
            HELP,
            QUIT,
        ]
    }

    fn to_copy(&self, _: &Shared) -> Option<Copied> {
        Some(Copied::record(&self.games.get(self.selected)?.record.parse().ok()?))
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Go(direction) => {
                let steps = direction.sign() * if direction.is_vertical() { 1 } else { PAGE };
                self.selected = self
                    .selected
                    .saturating_add_signed(steps)
                    .min(self.games.len().saturating_sub(1));
            }
            Action::Choose(index) if index != self.selected => self.selected = index,
            Action::Choose(_) | Action::Confirm | Action::PlaceAt(_) => return self.open(shared),
            Action::Back => return Next::Back,
            _ => {}
        }
        Next::Stay
    }
}
