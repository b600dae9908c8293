//! Puts a puzzle's goal, its hints and the verdict on a try into words.

use numtac::Value;

use super::advice::Advice;
use super::analysis::{AnalysisCache, loses_at_once};
use super::describer::{MoveDescriber, capitalised, parity};
use super::facts::{Fact, facts};
use super::idea::Idea;
use super::judge::{Hint, PuzzleJudge, PuzzleStage, SuccessCriterion};
use super::lesson_terms::{sum_of_a_miss, what_it_lacks};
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
            _ if self.criterion == SuccessCriterion::Opening => "find a winning first move".into(),
            _ if self.criterion == SuccessCriterion::WholeGame => {
                format!("place an {} number", parity(self.side()))
            }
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
                SuccessCriterion::Safe => {
                    format!("{} gives no line away.", describer.subject(advice.best))
                }
                SuccessCriterion::Any => {
                    format!("Any move will do, such as {}.", describer.describe_move(advice.best))
                }
                _ => return Some(advice.hint(describer)),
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
        let told = if effects.is_empty() { "makes no threat" } else { &effects };
        let last_move = Sentence::new(format!("{} {told}.", describer.subject(last)), highlights);
        if self.is_practice() {
            return Some(last_move);
        }

        let tried = self.judgement(cache)?;
        let is_the_try = before_last == tried.before;
        let is_wrong = self.has_failed(cache);
        match self.criterion {
            _ if self.misses_the_taught_line(&tried) => {
                return Some(sum_of_a_miss(&tried, describer));
            }
            // In a game the lines are for the player to see, and a move is not praised.
            SuccessCriterion::WholeGame if !is_wrong && self.position().turn().is_some() => {
                let reply = capitalised(&describer.describe_reply(last));
                return (!is_the_try).then(|| Sentence::new(reply + ".", []));
            }
            SuccessCriterion::WholeGame if !is_wrong => return Some(last_move),
            SuccessCriterion::Opening if !is_wrong && !is_the_try => return Some(last_move),
            _ => {}
        }

        let verdict = self.about_the_try(&tried, describer);
        if is_the_try {
            let is_a_win = self.criterion.asks_for_the_best()
                && self.grade(&tried) == PuzzleStage::Solved
                && tried.rating.value() == Value::Win;
            return Some(if is_a_win && !effects.is_empty() {
                let played = describer.describe_owned_move(last);
                Sentence::new(
                    format!("{}: {played} {effects}.", self.praise()),
                    last_move.highlights,
                )
            } else {
                Sentence::new(format!("{verdict}."), [])
            });
        }
        let sequel = if before_last == tried.after() {
            describer.describe_reply(last)
        } else {
            format!("later comes {}", describer.describe_owned_move(last))
        };
        // After a right try, what the reply leaves open is for the player to find. A lesson keeps
        // back all but a full line, since the rest may be an idea that comes later.
        let is_known = self.criterion == SuccessCriterion::Best || self.position().turn().is_none();
        let is_told = is_wrong && is_known && !effects.is_empty() && !describer.is_brief;
        Some(if is_told {
            Sentence::new(format!("{verdict}; {sequel}, which {effects}."), last_move.highlights)
        } else {
            Sentence::new(format!("{verdict}; {sequel}."), [])
        })
    }

    /// Returns the verdict without the moves that followed the try, for where there is little room.
    pub fn verdict_on_the_try(
        &self,
        cache: &AnalysisCache,
        describer: &MoveDescriber,
    ) -> Option<String> {
        let tried =
            self.judgement(cache).filter(|_| self.criterion != SuccessCriterion::WholeGame)?;
        Some(self.about_the_try(&tried, describer) + ".")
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
            (PuzzleStage::Wrong, _) if self.criterion != SuccessCriterion::Best => {
                format!("No: {played} {}", what_it_lacks(tried))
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
            _ if self.criterion == SuccessCriterion::Opening => {
                format!("{praise}: {played} wins against every defence")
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
