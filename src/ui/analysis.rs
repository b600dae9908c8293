//! The values of moves, on the board and under the picker.

use numtac::{Mark, Move, Position};
use ratatui::style::Style;

use super::board::Note;
use super::layout::Grid;
use super::theme::{self, FAINT};
use crate::app::{App, Play};
use crate::coach::Analysis;
use crate::solver::{self, Value, Worth};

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
        (app.shows_analysis && play.picked().is_some())
            .then(|| Self { position, analysis: app.knowledge.get(&position) })
    }

    /// What `mark` would do on each empty square.
    pub fn notes(&self, mark: Mark, grid: &Grid) -> Vec<Note> {
        let note = |played: Move| {
            let (text, style) = match self.worth(played) {
                Some(worth) => (describe(worth, grid), theme::value(worth.value)),
                None => self.unknown(),
            };
            Note { square: played.square(), text, style }
        };
        self.moves_of(mark).map(note).collect()
    }

    /// W, D or L: the best that `mark` does on any square.
    pub fn letter(&self, mark: Mark) -> (String, Style) {
        let values: Vec<Option<Value>> =
            self.moves_of(mark).map(|played| Some(self.worth(played)?.value)).collect();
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

    fn worth(&self, played: Move) -> Option<Worth> {
        self.analysis?.moves.get(&played).copied()
    }

    /// A small position is solved by the next frame, and question marks would only flicker.
    fn unknown(&self) -> (String, Style) {
        (if solver::is_small(&self.position) { "" } else { UNKNOWN }.into(), FAINT)
    }
}

fn initial(value: Value) -> String {
    value.to_string()[..1].to_uppercase()
}

fn describe(worth: Worth, grid: &Grid) -> String {
    let distance =
        worth.plies.filter(|_| worth.value != Value::Draw).map(|plies| plies.to_string());
    let long = worth.to_string();
    grid.fitting([
        long.clone(),
        long.replace(" in", ""),
        initial(worth.value) + &distance.unwrap_or_default(),
    ])
}
