//! The values of moves, on the board and under the picker.

use numtac::{Mark, Move, Position, Rating, Value};
use ratatui::style::Style;

use super::board::Note;
use super::layout::Grid;
use super::theme::{self, FAINT};
use crate::app::{App, Play};
use crate::coach::Analysis;

const UNKNOWN: &str = "?";

/// What is proved about the moves of the position on screen.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    position: Position,
    analysis: Option<&'a Analysis>,
}

impl<'a> Values<'a> {
    /// `None` when analysis is off, or on the computer's turn.
    pub fn shown(app: &'a App, play: &Play) -> Option<Self> {
        let position = play.game.position();
        (app.shared.shows_analysis && play.picked().is_some())
            .then(|| Self { position, analysis: app.shared.knowledge.get(&position) })
    }

    /// What `mark` would do on each empty square.
    pub fn notes(&self, mark: Mark, grid: &Grid) -> Vec<Note> {
        let note = |played: Move| {
            let (text, style) = match self.rating(played) {
                Some(rating) => (describe(rating, grid), theme::value(rating.value())),
                None => self.unknown(),
            };
            Note { square: played.square(), text, style }
        };
        self.moves_of(mark).map(note).collect()
    }

    /// W, D or L: the best that `mark` does on any square.
    pub fn letter(&self, mark: Mark) -> (String, Style) {
        let values: Vec<Option<Value>> =
            self.moves_of(mark).map(|played| Some(self.rating(played)?.value())).collect();
        match values.iter().flatten().max() {
            Some(&best) if best == Value::Win || !values.contains(&None) => {
                (initial(best), theme::value(best))
            }
            _ if values.is_empty() => (String::new(), FAINT),
            _ => self.unknown(),
        }
    }

    fn moves_of(&self, mark: Mark) -> impl Iterator<Item = Move> {
        self.position.legal_moves().filter(move |played| played.mark() == mark)
    }

    fn rating(&self, played: Move) -> Option<Rating> {
        self.analysis?.moves.get(&played).copied()
    }

    /// A small position is solved by the next frame, and question marks would only flicker.
    fn unknown(&self) -> (String, Style) {
        (if crate::coach::is_small(&self.position) { "" } else { UNKNOWN }.into(), FAINT)
    }
}

fn initial(value: Value) -> String {
    value.to_string()[..1].to_uppercase()
}

fn describe(rating: Rating, grid: &Grid) -> String {
    let distance =
        rating.plies().filter(|_| rating.value() != Value::Draw).map(|plies| plies.to_string());
    let long = rating.to_string();
    grid.fitting([
        long.clone(),
        long.replace(" in", ""),
        initial(rating.value()) + &distance.unwrap_or_default(),
    ])
}
