//! Comments on one move: what it did, what punishes it, and what was better.

use numtac::{Move, Position, Record, Value};

use super::advice::Advice;
use super::analysis::AnalysisCache;
use super::describer::MoveDescriber;
use super::facts::{Fact, facts};
use super::lines::{BoardLine, completions, is_open_to};
use super::pattern::OpeningPattern;
use super::review::Judgement;
use super::sentence::{Highlight, Sentence};
use crate::game::{Game, move_number};

/// The coach's comment on one move of a game.
pub struct MoveComment {
    pub judgement: Judgement,
    /// What the move did.
    facts: Vec<Fact>,
    /// The opponent's answer to a mistake that gave up value or lost at once. Where the game's own
    /// answer was sound, it is that one.
    pub punishment: Option<Advice>,
    /// For a mistake: the lines of the opponent's attack, or those of a win that was given up for a draw.
    key_lines: Vec<BoardLine>,
    better: Option<Advice>,
    pattern: Option<OpeningPattern>,
}

impl MoveComment {
    /// Returns the comment on the move at `step` in `game`, counted from 1, or `None` until that
    /// move is judged.
    pub fn at(game: &Game, step: usize, cache: &AnalysisCache) -> Option<Self> {
        let judgement = Judgement::at(game, step, cache)?;
        let before = &judgement.before;
        let after = judgement.after();
        let is_punished = judgement.lowers_the_value() || judgement.loses_needlessly();
        let answer = match Judgement::at(game, step + 1, cache) {
            Some(reply) if !reply.is_mistake() => Advice::of_move(&after, reply.played, cache),
            _ => Advice::new(&after, cache),
        };
        let punishment = answer.filter(|_| is_punished);
        let better = Advice::new(before, cache).filter(|_| judgement.is_mistake());
        let key_lines = match (&better, &punishment) {
            (_, Some(reply)) if judgement.rating.value() == Value::Loss => {
                lines_of_attack(reply, after, cache)
            }
            (Some(better), Some(_)) => lines_of_attack(better, *before, cache),
            _ => Vec::new(),
        };
        let is_opening = move_number(before) < before.mode().size();
        let pattern = OpeningPattern::new(before, cache)
            .filter(|_| is_opening && judgement.lowers_the_value());
        let facts = facts(before, judgement.played);
        Some(Self { judgement, facts, punishment, key_lines, better, pattern })
    }

    /// Returns the punishment, and best play after it as far as that is known.
    pub fn punishing_line(&self, cache: &AnalysisCache) -> Option<Record> {
        let reply = self.punishment.as_ref()?;
        Some(cache.best_play_after(self.judgement.after(), reply.best))
    }

    /// Returns what the move did, or for a mistake what it allowed. It does not tell the better
    /// move.
    pub fn why(&self, describer: &MoveDescriber) -> Vec<Sentence> {
        let mover = self.judgement.mover();
        if self.judgement.misses_a_win() {
            return vec![Sentence::new("A line could have been completed.".into(), [])];
        }
        let Some(reply) = &self.punishment else {
            let text = format!("It {}.", describer.describe_facts(&self.facts));
            let highlights = Highlight::after_the_move(&self.facts, mover, describer);
            return if self.facts.is_empty() {
                Vec::new()
            } else {
                vec![Sentence::new(text, highlights)]
            };
        };
        match reply.facts[..] {
            [Fact::Completes(line)] => self.how_it_gave_away(line, reply.best, describer),
            _ => vec![what_it_allows(reply, describer)],
        }
    }

    fn how_it_gave_away(
        &self,
        line: BoardLine,
        winning: Move,
        describer: &MoveDescriber,
    ) -> Vec<Sentence> {
        let opponent = winning.mark().player();
        let stood_before = completions(&self.judgement.before, opponent);
        let name = describer.describe_line(line);
        let need = winning.mark();
        let what = if stood_before.iter().any(|threat| threat.line == line) {
            format!("did not block {name}, which needed {need}")
        } else {
            format!("made {name} need {need}")
        };
        let merit = match self.facts.first() {
            Some(Fact::Blocks(blocked)) => {
                format!("blocked {}, but ", describer.describe_line(blocked))
            }
            _ => String::new(),
        };
        vec![
            Sentence::new(format!("It {merit}{what}."), [Highlight::Line(line, opponent)]),
            Sentence::new(
                format!("Now {} wins.", describer.describe_move(winning)),
                [Highlight::Reply(winning)],
            ),
        ]
    }

    /// Returns a better move, and what it does that the played one did not.
    pub fn better(&self, describer: &MoveDescriber) -> Option<String> {
        let mut better = self.better.clone()?;
        better.facts.retain(|fact| !self.facts.contains(fact));
        let more = self
            .pattern
            .as_ref()
            .map(|it| it.sentence(describer))
            .or_else(|| self.contrast(&better, describer));
        let sentences: Vec<String> = [better.sentence(describer)].into_iter().chain(more).collect();
        Some(format!("Better: {}", sentences.join(" ")))
    }

    /// Returns why the punishment does not work after the better move, unless that is plain
    /// already.
    fn contrast(&self, better: &Advice, describer: &MoveDescriber) -> Option<String> {
        let reply = self.punishment.as_ref()?;
        if better.facts.iter().any(|fact| fact.is_decisive() || matches!(fact, Fact::Blocks(_))) {
            return None;
        }
        if reply.rating.value() == Value::Draw {
            let ending = describer.describe_line(self.key_lines.first()?);
            return Some(if better.facts.iter().any(|fact| matches!(fact, Fact::Threatens(_))) {
                "Then no reply saves the draw.".into()
            } else {
                format!("Then no reply saves the draw, and best play ends in {ending}.")
            });
        }
        let instead = self.judgement.before.play(better.best).ok()?;
        let opponent = reply.best.mark().player();
        if let Some(line) = self.key_lines.iter().find(|line| !is_open_to(&instead, line, opponent))
        {
            return Some(format!(
                "Then {} can never complete {}.",
                describer.name(opponent),
                describer.describe_line(line)
            ));
        }
        let wins_at_once = reply.rating.plies() == Some(1);
        let failure = match instead.play(reply.best) {
            Err(_) => "is not possible",
            Ok(_) if wins_at_once => "completes no line",
            Ok(_) => "does not win",
        };
        Some(format!("Then {} {failure}.", describer.describe_move(reply.best)))
    }
}

/// Returns the sentence about a mistake whose punishing `reply` does not win at once.
fn what_it_allows(reply: &Advice, describer: &MoveDescriber) -> Sentence {
    let opponent = reply.best.mark().player();
    let name = describer.name(opponent);
    let first = describer.describe_move(reply.best);
    let mut highlights = vec![Highlight::Reply(reply.best)];
    let text = if reply.rating.value() == Value::Draw {
        format!("It lets {name} save a draw with {first}.")
    } else if reply.facts.iter().any(Fact::is_decisive) {
        highlights.extend(Highlight::before_the_move(&reply.facts, opponent, describer));
        format!("Now {}", reply.sentence(describer))
    } else if let Some(Fact::Threatens(threat)) = reply.facts.last()
        && !describer.is_brief
    {
        highlights.push(Highlight::Line(threat.line, opponent));
        let line = describer.describe_line(threat.line);
        format!(
            "It lets {name} force a {}, starting with {first}, a threat in {line}.",
            reply.rating
        )
    } else {
        format!("It lets {name} force a {}, starting with {first}.", reply.rating)
    };
    Sentence::new(text, highlights)
}

/// Returns the lines that a winning `reply` wins or threatens with, or else the line on which best
/// play ends.
fn lines_of_attack(reply: &Advice, start: Position, cache: &AnalysisCache) -> Vec<BoardLine> {
    let attacks = reply.facts.iter().filter(|fact| !matches!(fact, Fact::Blocks(_)));
    let lines: Vec<BoardLine> = attacks.flat_map(Fact::lines).collect();
    if !lines.is_empty() {
        return lines;
    }
    let end = cache.best_play_after(start, reply.best).position();
    end.board().winning_lines().take(1).collect()
}
