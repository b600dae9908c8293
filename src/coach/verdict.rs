//! Puts a puzzle's goal, its hints and the verdict on a try into words.

use numtac::Value;

use super::advice::Advice;
use super::analysis::{AnalysisCache, loses_at_once};
use super::describer::MoveDescriber;
use super::facts::{Fact, facts};
use super::idea::Idea;
use super::judge::{Hint, PuzzleJudge, PuzzleStage, SuccessCriterion};
use super::review::Judgement;
use super::sentence::{Highlight, Sentence};

impl PuzzleJudge {
    /// Returns the goal, such as `Player 1 to win in 3`, counted from the position that is being
    /// asked about.
    pub fn goal(&self, cache: &AnalysisCache, describer: &MoveDescriber) -> String {
        if self.is_practice() {
            return describer.task(self.side(), "play on");
        }
        let is_asking = self.stage(cache) == PuzzleStage::Asking;
        let asked = if is_asking { self.position() } else { self.before_the_try() };
        let aim = match cache.best(&asked).map(|(_, rating)| (rating.value(), rating)) {
            _ if self.criterion == SuccessCriterion::Any => "place a number".into(),
            _ if self.criterion == SuccessCriterion::Safe => "give no line away".into(),
            Some((Value::Win, rating)) => rating.to_string(),
            Some((Value::Draw, _)) => "avoid losing".into(),
            Some((Value::Loss, _)) => "avoid losing at once".into(),
            None => "move".into(),
        };
        describer.task(self.side(), &aim)
    }

    /// Returns the hint that has been given, if there is one.
    pub fn hint_sentence(
        &self,
        cache: &AnalysisCache,
        describer: &MoveDescriber,
    ) -> Option<Sentence> {
        let hint = self.hint?;
        let advice = Advice::new(&self.position(), cache)?;
        let text = match (hint, &advice.facts[..]) {
            (Hint::Idea, &[Fact::Completes(line)]) => {
                let text = format!("Look at {}.", describer.describe_line(line));
                return Some(Sentence::new(text, [Highlight::Line(line, self.side())]));
            }
            (Hint::Idea, facts) => match (Idea::of(&self.position(), cache), facts) {
                (Some(idea), _) => idea.hint().into(),
                (None, [.., Fact::Allows(_)]) => "Every move gives a line away.".into(),
                (None, _) => {
                    "Every move loses against best play, so hold out as long as you can.".into()
                }
            },
            (Hint::Square, _) => {
                format!("Play {}.", describer.describe_square(advice.best.square()))
            }
            (Hint::Move, _) => match self.criterion {
                SuccessCriterion::Best => return Some(advice.hint(describer)),
                SuccessCriterion::Safe => {
                    format!("{} gives no line away.", describer.subject(advice.best))
                }
                SuccessCriterion::Any => {
                    format!("Any move will do, such as {}.", describer.describe_move(advice.best))
                }
            },
        };
        Some(Sentence::new(text, []))
    }

    /// Returns what the latest try did, and the latest move after it. In practice it returns what
    /// the last move did.
    pub fn verdict(&self, cache: &AnalysisCache, describer: &MoveDescriber) -> Option<Sentence> {
        let (&[.., last], &[.., before_last, _]) =
            (self.record().moves(), self.record().positions())
        else {
            return None;
        };
        let last_facts = facts(&before_last, last);
        let effects = describer.describe_facts(&last_facts);
        let highlights = Highlight::after_the_move(&last_facts, last.mark().player(), describer);
        if self.is_practice() {
            let effects = if effects.is_empty() { "was the last move" } else { &effects };
            return Some(Sentence::new(
                format!("{} {effects}.", describer.subject(last)),
                highlights,
            ));
        }

        let tried = self.judgement(cache)?;
        let verdict = self.about_the_try(&tried, describer);
        if before_last == tried.before {
            let is_a_win = self.criterion == SuccessCriterion::Best
                && self.grade(&tried) == PuzzleStage::Solved
                && tried.rating.value() == Value::Win;
            if is_a_win && !effects.is_empty() {
                let text = format!(
                    "{}: {} {effects}.",
                    self.praise(),
                    describer.describe_owned_move(last)
                );
                return Some(Sentence::new(text, highlights));
            }
            return Some(Sentence::new(format!("{verdict}."), []));
        }
        let sequel = if before_last == tried.after() {
            describer.describe_reply(last)
        } else {
            format!("later comes {}", describer.describe_owned_move(last))
        };
        // After a right try, what the reply leaves open is for the player to find.
        let is_told = self.has_failed(cache) && !effects.is_empty() && !describer.is_brief;
        Some(if is_told {
            Sentence::new(format!("{verdict}; {sequel}, which {effects}."), highlights)
        } else {
            Sentence::new(format!("{verdict}; {sequel}."), [])
        })
    }

    /// Returns the first clause of a verdict.
    fn about_the_try(&self, tried: &Judgement, describer: &MoveDescriber) -> String {
        let played = describer.describe_owned_move(tried.played);
        let praise = self.praise();
        match (self.grade(tried), tried.rating.value()) {
            (PuzzleStage::Slower, _) => {
                format!(
                    "{} wins too, but there is a {}",
                    describer.subject(tried.played),
                    tried.best_rating
                )
            }
            (PuzzleStage::Wrong, Value::Draw) => format!("No: {played} only draws"),
            (PuzzleStage::Wrong, _) if loses_at_once(tried.rating) => {
                format!("No: {played} loses at once")
            }
            (PuzzleStage::Wrong, _) => format!("No: {played} is a {}", tried.rating),
            _ if self.criterion == SuccessCriterion::Any => {
                format!("You have placed {}", describer.describe_move(tried.played))
            }
            _ if self.criterion == SuccessCriterion::Safe => {
                format!("{praise}: {played} gives no line away")
            }
            (_, Value::Draw) => format!("{praise}: {played} avoids losing"),
            (_, Value::Loss) => format!("{praise}: {played} fights on"),
            (_, Value::Win) => {
                let facts = facts(&tried.before, tried.played);
                // The lines are left out, since they would give the next move away.
                let merit = match facts.last() {
                    Some(Fact::Forks(_)) => Some("makes two threats".into()),
                    Some(Fact::Traps(_)) => describer.each_fact(&facts).pop(),
                    _ => None,
                };
                format!("{praise}: {played} {}", merit.as_deref().unwrap_or("keeps the win"))
            }
        }
    }

    fn praise(&self) -> &'static str {
        if self.is_shown() { "The solution" } else { "Right" }
    }
}
