//! Finds the mistakes of a game.

use numtac::{Move, Player, Position, Rating, Value};

use super::analysis::{AnalysisCache, loses_at_once};
use super::describer::MoveDescriber;
use crate::game::{Game, move_number};

/// A move that was played, compared with the best that its position had.
#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    pub before: Position,
    pub played: Move,
    pub rating: Rating,
    pub best: Move,
    pub best_rating: Rating,
}

impl Judgement {
    /// Judges `played`. Returns `None` until every move of `before` is rated.
    pub fn new(before: &Position, played: Move, cache: &AnalysisCache) -> Option<Self> {
        let (best, best_rating) = cache.best(before)?;
        let rating = cache.rating(before, played)?;
        Some(Self { before: *before, played, rating, best, best_rating })
    }

    /// Judges the move at `step` in `game`, counted from 1.
    pub fn at(game: &Game, step: usize, cache: &AnalysisCache) -> Option<Self> {
        let index = step.checked_sub(1)?;
        Self::new(game.record().positions().get(index)?, *game.record().moves().get(index)?, cache)
    }

    pub fn is_mistake(&self) -> bool {
        self.lowers_the_value() || self.loses_needlessly() || self.misses_a_win()
    }

    pub fn lowers_the_value(&self) -> bool {
        self.rating.value() < self.best_rating.value()
    }

    /// Returns whether the move lets the opponent win at once, and another would not have.
    pub fn loses_needlessly(&self) -> bool {
        loses_at_once(self.rating) && !loses_at_once(self.best_rating)
    }

    pub fn misses_a_win(&self) -> bool {
        let wins_at_once =
            |rating: Rating| (rating.value(), rating.plies()) == (Value::Win, Some(1));
        wins_at_once(self.best_rating) && !wins_at_once(self.rating)
    }

    /// Returns whether the mover could have had a better result than `game` gave before this move,
    /// and no longer after it.
    pub fn decided(&self, game: &Game) -> bool {
        let result = match game.winner() {
            Some(winner) if winner == self.mover() => Value::Win,
            Some(_) => Value::Loss,
            None => Value::Draw,
        };
        game.is_over() && self.best_rating.value() > result && self.rating.value() <= result
    }

    pub fn mover(&self) -> Player {
        self.played.mark().player()
    }

    pub fn after(&self) -> Position {
        self.before.play(self.played).expect("only legal moves are rated")
    }

    pub fn headline(&self, describer: &MoveDescriber) -> String {
        let had = self.best_rating.value();
        let left = self.rating.value();
        let effect = match left {
            _ if self.lowers_the_value() => format!("turned a {had} into a {left}"),
            _ if self.misses_a_win() => "missed a win in one".into(),
            _ if self.loses_needlessly() => "lost sooner than it had to".into(),
            Value::Win if self.rating.plies() == Some(1) => "won the game".into(),
            Value::Win => "kept the win".into(),
            Value::Draw => "kept the draw".into(),
            Value::Loss => "came in a lost position".into(),
        };
        format!(
            "Move {}: {} {effect}.",
            move_number(&self.after()),
            describer.describe_owned_move(self.played)
        )
    }
}

/// Returns each move of `game` with its step, counted from 1, or `None` until all of them are
/// judged.
pub fn judge_all(game: &Game, cache: &AnalysisCache) -> Option<Vec<(usize, Judgement)>> {
    let steps = 1..=game.record().moves().len();
    steps.map(|step| Some((step, Judgement::at(game, step, cache)?))).collect()
}

/// Returns the mistake that there is most to learn from: one made at this keyboard, that cost the
/// result, and the last of those.
pub fn key_mistake(game: &Game, judged: &[(usize, Judgement)]) -> Option<(usize, Judgement)> {
    let weight = |(_, mistake): &(usize, Judgement)| {
        (game.seats.is_here(mistake.mover()), mistake.decided(game), mistake.lowers_the_value())
    };
    judged.iter().copied().filter(|(_, it)| it.is_mistake()).max_by_key(weight)
}

/// Returns the step that the review opens on: the key mistake, or else the last move.
pub fn first_step_to_show(game: &Game, cache: &AnalysisCache) -> usize {
    let mistake = judge_all(game, cache).and_then(|judged| key_mistake(game, &judged));
    mistake.map_or(game.record().moves().len(), |(step, _)| step)
}

/// Returns the next position of `game` to search. It goes from the end, where proofs are quickest.
pub fn next_to_analyse(game: &Game, cache: &AnalysisCache) -> Option<Position> {
    game.record().positions().iter().rfind(|position| !cache.has_searched(position)).copied()
}
