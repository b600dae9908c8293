//! The values of moves: on the board, on the pieces, and in the status.

use std::cmp::Reverse;

use numtac::{Mark, Move, Position, Rating, Square, Value};

use super::board::Note;
use crate::coach::{Knowledge, Voice, is_small};
use crate::ui::layout::Grid;
use crate::ui::row::Row;
use crate::ui::theme::{self, FAINT};

const UNKNOWN: &str = "?";
const OFF_THE_MOVES: &str = "Go to an empty square for its value. ";

/// What is proved about the moves of the position on screen.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub position: Position,
    pub knowledge: &'a Knowledge,
}

impl Values<'_> {
    /// On each empty square its best number, and under that `picked` if it does worse.
    pub fn notes(&self, picked: Mark, grid: &Grid) -> Vec<Note> {
        let squares =
            self.position.mode().squares().filter(|&at| self.position.board().is_empty(at));
        squares.flat_map(|square| self.notes_on(square, picked, grid)).collect()
    }

    fn notes_on(&self, square: Square, picked: Mark, grid: &Grid) -> Vec<Note> {
        let note = |text: String, style| Note::new(square, text, style);
        let Some(rated) = self.rated(|played| played.square() == square) else {
            return vec![note(self.unknown().into(), FAINT)];
        };
        // Of equals, the picked one.
        let rank =
            |&&(played, rating): &&(Move, Rating)| (Reverse(rating), played.mark() != picked);
        let Some(&(best, rating)) = rated.iter().min_by_key(rank) else { return Vec::new() };
        let style = theme::value(rating.value());
        let are_equal = rated.iter().all(|it| it.1 == rating);
        if grid.square.height == 1 {
            let text = if are_equal {
                short(rating)
            } else {
                format!("{}:{}", best.mark(), initial(rating.value()))
            };
            return vec![note(text, style)];
        }
        let who = if are_equal { "any".into() } else { format!("best {}", best.mark()) };
        let mut notes: Vec<Note> =
            (rated.len() > 1).then(|| note(who, style)).into_iter().collect();
        notes.push(note(describe("", rating, grid), style));
        if let Some(&(_, worse)) = rated.iter().find(|it| it.0.mark() == picked && it.1 != rating) {
            notes.push(note(describe(&format!("{picked}: "), worse, grid), FAINT));
        }
        notes
    }

    /// W, D or L: the best that `mark` does on any square.
    pub fn letter(&self, mark: Mark) -> Row {
        match self
            .rated(|played| played.mark() == mark)
            .map(|it| it.iter().map(|it| it.1.value()).max())
        {
            Some(Some(best)) => Row::new(initial(best), theme::value(best)),
            Some(None) => Row::default(),
            None => Row::new(self.unknown(), FAINT),
        }
    }

    /// What the move at the cursor does, and what the letters on show mean.
    pub fn status(&self, aimed: Move, voice: &Voice) -> String {
        let Some(ratings) = self.knowledge.ratings(&self.position) else {
            let proved = self
                .position
                .legal_moves()
                .filter_map(|it| self.knowledge.rating(&self.position, it));
            let state = if self.knowledge.has_searched(&self.position) {
                "Out of time"
            } else {
                "Searching"
            };
            return format!(
                "{state}: {} of {} moves proved.",
                proved.count(),
                self.position.legal_moves().count()
            );
        };
        let here = self
            .knowledge
            .rating(&self.position, aimed)
            .map(|it| format!("{}: {it}. ", voice.play(aimed)));
        let hand: Vec<Mark> =
            self.position.hand(aimed.mark().player()).filter(|it| it.number().is_some()).collect();
        let best_of = |&mark: &Mark| {
            ratings.iter().filter(|it| it.0.mark() == mark).map(|it| it.1.value()).max()
        };
        let meanings = [(Value::Win, "can win"), (Value::Draw, "can draw"), (Value::Loss, "loses")];
        let shown = meanings
            .iter()
            .filter(|(value, _)| hand.iter().any(|mark| best_of(mark) == Some(*value)));
        let legend: Vec<String> =
            shown.map(|(value, meaning)| format!("{} {meaning}", initial(*value))).collect();
        let legend = (!legend.is_empty()).then(|| format!("Numbers: {}.", legend.join(", ")));
        here.unwrap_or_else(|| OFF_THE_MOVES.into()) + &legend.unwrap_or_default()
    }

    /// The chosen moves with their ratings, once all of them are proved.
    fn rated(&self, is_chosen: impl Fn(&Move) -> bool) -> Option<Vec<(Move, Rating)>> {
        let chosen = self.position.legal_moves().filter(is_chosen);
        chosen
            .map(|played| Some((played, self.knowledge.rating(&self.position, played)?)))
            .collect()
    }

    /// A small position is solved by the next frame, and question marks would only flicker.
    fn unknown(&self) -> &'static str {
        if is_small(&self.position) { "" } else { UNKNOWN }
    }
}

fn initial(value: Value) -> &'static str {
    match value {
        Value::Win => "W",
        Value::Draw => "D",
        Value::Loss => "L",
    }
}

fn distance(rating: Rating) -> Option<u8> {
    rating.plies().filter(|_| rating.value() != Value::Draw)
}

fn short(rating: Rating) -> String {
    format!(
        "{}{}",
        initial(rating.value()),
        distance(rating).map(|it| it.to_string()).unwrap_or_default()
    )
}

fn describe(prefix: &str, rating: Rating, grid: &Grid) -> String {
    let brief =
        distance(rating).map_or(rating.to_string(), |plies| format!("{} {plies}", rating.value()));
    grid.fitting([rating.to_string(), brief, short(rating)].map(|text| format!("{prefix}{text}")))
}
