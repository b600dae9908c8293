//! Recommends a best move, and says why it is one.

use std::cmp::Reverse;

use numtac::{Mark, Move, Position, Rating, Value};

use super::analysis::AnalysisCache;
use super::describer::{MoveDescriber, join_words, parity};
use super::facts::{Fact, facts};
use super::lines::{BoardLine, completions};
use super::sentence::{Highlight, Sentence};

/// A best move, with the facts that explain it.
#[derive(Clone, Debug)]
pub struct Advice {
    pub best: Move,
    pub rating: Rating,
    pub facts: Vec<Fact>,
    /// Whether there are other moves, and each has a lower value.
    is_only_move: bool,
    half_sum: Option<HalfSum>,
}

/// Two numbers that make half of a line's sum. Whatever the opponent adds, the line can be completed.
#[derive(Clone, Copy, Debug)]
struct HalfSum {
    line: BoardLine,
    /// The number that was there first.
    partner: Mark,
    sum: u8,
}

/// The longest win, in plies, that a person can follow without being given a reason.
const SHORT_WIN: u8 = 5;

impl HalfSum {
    fn made_by(position: &Position, played: Move) -> Option<Self> {
        let after = position.play(played).ok()?;
        let half = |line: BoardLine| {
            let [partner] =
                line.iter().filter_map(|&square| position.board().get(square)).collect::<Vec<_>>()
                    [..]
            else {
                return None;
            };
            let sum = partner.number()? + played.mark().number()?;
            let mut additions = after.legal_moves().filter(|reply| line.contains(&reply.square()));
            let loses_the_line = |reply| {
                let mover = played.mark().player();
                after
                    .play(reply)
                    .is_ok_and(|next| completions(&next, mover).iter().any(|win| win.line == line))
            };
            (Some(2 * sum) == position.mode().target() && additions.all(loses_the_line))
                .then_some(Self { line, partner, sum })
        };
        position.mode().lines().filter(|line| line.contains(&played.square())).find_map(half)
    }
}

impl Advice {
    /// Returns the advice for `position`, or `None` until its every move is rated.
    pub fn new(position: &Position, cache: &AnalysisCache) -> Option<Self> {
        Self::of_move(position, cache.best(position)?.0, cache)
    }

    /// Returns the advice for a hint. Where the end is far off, it prefers a move of the same value
    /// that has a reason.
    pub fn for_a_hint(position: &Position, cache: &AnalysisCache) -> Option<Self> {
        let best = Self::new(position, cache)?;
        let is_near = best.rating.plies().is_some_and(|plies| plies <= SHORT_WIN);
        if is_near || best.rating.value() == Value::Loss {
            return Some(best);
        }
        let mut pairing = cache.ratings(position)?;
        pairing.retain(|&(played, rating)| {
            rating.value() == best.rating.value() && HalfSum::made_by(position, played).is_some()
        });
        match pairing.into_iter().min_by_key(|&(_, rating)| Reverse(rating)) {
            Some((played, _)) => Self::of_move(position, played, cache),
            None => Some(best),
        }
    }

    /// Returns the advice to play `best`, which keeps the value, though another move may be
    /// quicker.
    pub fn of_move(position: &Position, best: Move, cache: &AnalysisCache) -> Option<Self> {
        let ratings = cache.ratings(position)?;
        let rating = cache.rating(position, best)?;
        let as_good = ratings.iter().filter(|(_, other)| other.value() == rating.value()).count();
        let is_only_move = as_good == 1 && ratings.len() > 1;
        let facts = facts(position, best);
        let half_sum = HalfSum::made_by(position, best).filter(|_| facts.is_empty());
        Some(Self { best, rating, facts, is_only_move, half_sum })
    }

    /// Returns a sentence with the move and what it does.
    pub fn sentence(&self, describer: &MoveDescriber) -> String {
        format!("{} {}.", describer.subject(self.best), self.effects(describer))
    }

    /// Returns what the move does, in words that follow it in a sentence.
    pub fn effects(&self, describer: &MoveDescriber) -> String {
        let mut parts = describer.each_fact(&self.facts);
        let speaks_for_itself =
            self.facts.iter().any(|fact| fact.is_decisive() || matches!(fact, Fact::Allows(_)));
        if !speaks_for_itself {
            parts.push(self.merit(describer));
        }
        join_words(&parts, "and")
    }

    /// Returns the sentence of a hint, for the board before the move. It warns if even this move
    /// loses.
    pub fn hint(&self, describer: &MoveDescriber) -> Sentence {
        let mover = self.best.mark().player();
        let subject = describer.subject(self.best);
        let effects = self.effects(describer);
        let mut highlights = Highlight::before_the_move(&self.facts, mover, describer);
        let text = match (self.rating.value(), self.half_sum) {
            (Value::Loss, _) if describer.is_brief => format!("{subject} {effects}."),
            (Value::Loss, _) => format!("{subject} {effects}, but best play still beats it."),
            (_, Some(HalfSum { line, partner, sum })) => {
                highlights.push(Highlight::Line(line, mover));
                let theirs = parity(mover.other());
                let line = describer.describe_line(line);
                format!(
                    "{subject} {effects}: it makes {sum} with the {partner}, so any {theirs} number in {line} gives that line away."
                )
            }
            (_, None) => format!("{subject} {effects}."),
        };
        Sentence::new(text, highlights)
    }

    fn merit(&self, describer: &MoveDescriber) -> String {
        let merit = match self.rating.value() {
            Value::Win => format!("forces a {}", self.rating),
            Value::Draw if self.is_only_move => "avoids losing".into(),
            Value::Draw => "keeps the draw".into(),
            Value::Loss if self.rating.plies().is_some() => "holds out the longest".into(),
            Value::Loss => "does not lose soon".into(),
        };
        if self.is_only_move && !describer.is_brief {
            format!("is the only move that {merit}")
        } else {
            merit
        }
    }
}
