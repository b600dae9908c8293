//! A best move, and why it is one.

use numtac::{Move, Position, Rating, Value};

use super::analysis::Knowledge;
use super::facts::{Fact, facts};
use super::voice::{Voice, list};

#[derive(Clone, Debug)]
pub struct Advice {
    pub best: Move,
    pub rating: Rating,
    pub facts: Vec<Fact>,
    /// Every other move has a lower value, and there are others.
    is_only_move: bool,
}

impl Advice {
    /// `None` until every move of `position` is rated.
    pub fn new(position: &Position, knowledge: &Knowledge) -> Option<Self> {
        Self::of_move(position, knowledge.best(position)?.0, knowledge)
    }

    /// For a `best` that keeps the value, though another move may be quicker.
    pub fn of_move(position: &Position, best: Move, knowledge: &Knowledge) -> Option<Self> {
        let ratings = knowledge.ratings(position)?;
        let rating = knowledge.rating(position, best)?;
        let as_good = ratings.iter().filter(|(_, other)| other.value() == rating.value()).count();
        let is_only_move = as_good == 1 && ratings.len() > 1;
        Some(Self { best, rating, facts: facts(position, best), is_only_move })
    }

    /// The move and what it does.
    pub fn sentence(&self, voice: &Voice) -> String {
        let facts = voice.worth_telling(&self.facts);
        let mut parts: Vec<String> = facts.iter().map(|fact| voice.fact(fact)).collect();
        let speaks_for_itself =
            self.facts.iter().any(|fact| fact.is_decisive() || matches!(fact, Fact::Allows(_)));
        if !speaks_for_itself {
            parts.push(self.merit());
        }
        format!("{} {}.", voice.play(self.best), list(&parts, "and"))
    }

    /// The sentence, with a warning if even this move loses.
    pub fn hint(&self, voice: &Voice) -> String {
        match self.rating.value() {
            Value::Loss => {
                format!("{} Against best play it is still a {}.", self.sentence(voice), self.rating)
            }
            Value::Draw | Value::Win => self.sentence(voice),
        }
    }

    fn merit(&self) -> String {
        let merit = match self.rating.value() {
            Value::Win => format!("forces a {}", self.rating),
            Value::Draw => "avoids losing".into(),
            Value::Loss if self.rating.plies().is_some() => "holds out the longest".into(),
            Value::Loss => "does not lose soon".into(),
        };
        if self.is_only_move { format!("is the only move that {merit}") } else { merit }
    }
}
