//! Shows the values of moves, on the board and in the status.

use std::cmp::Reverse;

use numtac::{Mark, Move, Position, Rating, Square, Value, is_small};

use crate::coach::{AnalysisCache, MoveDescriber, join_words};
use crate::tui::layout::Grid;
use crate::tui::sentences::{self, OFF_THE_MOVES};
use crate::tui::theme::{self, FAINT};
use crate::tui::widgets::Note;

const UNKNOWN: &str = "?";

/// A move with its rating.
type Rated = (Move, Rating);

/// What is proved about the moves of the position on screen.
#[derive(Clone, Copy)]
pub struct MoveValues<'a> {
    pub position: Position,
    pub cache: &'a AnalysisCache,
}

impl MoveValues<'_> {
    /// Returns a note for each square that does not lose: its best number, and under that `picked`
    /// if it does worse.
    pub fn notes(&self, picked: Mark, grid: &Grid) -> Vec<Note> {
        self.empty_squares().flat_map(|square| self.notes_on(square, picked, grid)).collect()
    }

    fn notes_on(&self, square: Square, picked: Mark, grid: &Grid) -> Vec<Note> {
        let Some(rated) = self.rated_on(square) else {
            // A small position is solved by the next frame, and question marks would only flicker.
            let sign = if is_small(&self.position) { "" } else { UNKNOWN };
            return vec![Note::new(square, sign, FAINT)];
        };
        let Some((best, rating)) = best_unless_lost(&rated, picked) else { return Vec::new() };
        let note = |text: String| Note::new(square, text, theme::value(rating.value()));
        let outlook = note(grid.fitting(&[rating.to_string(), rating.value().to_string()]));
        if grid.square.height == 1 || best.mark().number().is_none() {
            return vec![outlook];
        }
        let with_what = if rated.len() > 1 && rated.iter().all(|&(_, other)| other == rating) {
            grid.fitting(&["any number".into(), "any".into()])
        } else {
            format!("with {}", best.mark())
        };
        let mut notes = vec![outlook, note(with_what)];
        let of_picked = rated.iter().find(|(played, _)| played.mark() == picked);
        if let Some(&(_, worse)) = of_picked.filter(|&&(_, other)| is_proved_worse(other, rating)) {
            let shortfall = match worse.value() {
                Value::Win => "slower",
                Value::Draw => "draws",
                Value::Loss => "loses",
            };
            notes.push(Note::new(square, format!("{picked} {shortfall}"), FAINT));
        }
        notes
    }

    /// Returns what the move at the cursor does, and then what the board leaves unsaid.
    pub fn status(&self, aimed: Move, grid: &Grid, describer: &MoveDescriber) -> String {
        let Some(rated) = self.cache.provisional_ratings(&self.position) else {
            return self.progress();
        };
        let here = match self.cache.rating(&self.position, aimed) {
            Some(rating) => format!("{}: {rating}.", describer.subject(aimed)),
            None => OFF_THE_MOVES.into(),
        };
        let better = self.better_here(aimed).filter(|_| grid.square.height == 1);
        let sentences = [Some(here), better, self.lost_squares(aimed.mark()), good_numbers(&rated)];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn progress(&self) -> String {
        let moves: Vec<Move> = self.position.legal_moves().collect();
        let is_proved = |played: &&Move| self.cache.rating(&self.position, **played).is_some();
        let proved = moves.iter().filter(is_proved).count();
        let has_stopped = self.cache.has_searched(&self.position);
        let state = if has_stopped { "Out of time" } else { "Searching" };
        format!("{state}: {proved} of {} moves proved.", moves.len())
    }

    /// Returns the words for a better number on the aimed square, for when that is too small to
    /// show it.
    fn better_here(&self, aimed: Move) -> Option<String> {
        let (best, rating) = best_unless_lost(&self.rated_on(aimed.square())?, aimed.mark())?;
        (best != aimed).then(|| format!("With {}: {rating}.", best.mark()))
    }

    /// Returns the words that explain the squares which have no note.
    fn lost_squares(&self, picked: Mark) -> Option<String> {
        let is_lost = |square| {
            self.rated_on(square).is_some_and(|rated| best_unless_lost(&rated, picked).is_none())
        };
        if self.empty_squares().all(is_lost) {
            return Some(sentences::EVERY_MOVE_LOSES.into());
        }
        self.empty_squares().any(is_lost).then(|| sentences::BLANK_SQUARES_LOSE.into())
    }

    fn empty_squares(&self) -> impl Iterator<Item = Square> {
        self.position.mode().squares().filter(|&square| self.position.board().is_empty(square))
    }

    /// Returns the moves on `square` with their ratings, once all of them are proved.
    fn rated_on(&self, square: Square) -> Option<Vec<Rated>> {
        let moves = self.position.legal_moves().filter(|played| played.square() == square);
        moves.map(|played| Some((played, self.cache.rating(&self.position, played)?))).collect()
    }
}

/// Returns whether `rating` is surely worse than `best`. A win whose distance is still to come may
/// yet be the quicker one.
fn is_proved_worse(rating: Rating, best: Rating) -> bool {
    rating.value() < best.value() || (rating < best && rating.plies().is_some())
}

/// Returns the best move, or `None` if even that loses. Ties go to `picked`.
fn best_unless_lost(rated: &[Rated], picked: Mark) -> Option<Rated> {
    let rank = |&(played, rating): &Rated| (Reverse(rating), played.mark() != picked);
    let best = rated.iter().copied().min_by_key(rank)?;
    (best.1.value() != Value::Loss).then_some(best)
}

/// Returns the words for the numbers that do best somewhere, unless all do.
fn good_numbers(rated: &[Rated]) -> Option<String> {
    let best = rated.iter().map(|(_, rating)| rating.value()).max()?;
    let numbers_at_least = |least: Value| {
        let moves = rated.iter().filter(|(_, rating)| rating.value() >= least);
        let mut numbers: Vec<u8> = moves.filter_map(|(played, _)| played.mark().number()).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    };
    let good = numbers_at_least(best);
    let all = numbers_at_least(Value::Loss);
    let kind = if best == Value::Win { "winning" } else { "drawing" };
    (good != all).then(|| format!("The {kind} moves use {}.", join_words(&good, "or")))
}
