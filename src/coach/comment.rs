//! Comments on one move: what it did, what punishes it, and what was better.

use numtac::{Position, Record, Value};

use super::advice::Advice;
use super::analysis::AnalysisCache;
use super::describer::MoveDescriber;
use super::facts::{Fact, facts};
use super::lines::{BoardLine, Completion, completions, is_open_to};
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
    pub fn why(&self, describer: &MoveDescriber) -> Option<Sentence> {
        let mover = self.judgement.mover();
        let subject = self.subject(describer);
        if self.judgement.misses_a_win() {
            let text = format!("{subject} passes up a line that could have been completed.");
            return Some(Sentence::new(text, []));
        }
        let Some(reply) = &self.punishment else {
            let text = format!("{subject} {}.", describer.describe_facts(&self.facts));
            let highlights = Highlight::after_the_move(&self.facts, mover, describer);
            return (!self.facts.is_empty()).then(|| Sentence::new(text, highlights));
        };
        Some(match reply.facts[..] {
            [Fact::Completes(line)] => {
                self.how_it_gave_away(Completion { line, winning: reply.best }, describer)
            }
            _ => what_it_allows(&subject, reply, describer),
        })
    }

    /// Returns [`Self::why`] for a player who is about to look for the better move. It keeps back
    /// a reply whose square is the answer.
    pub fn why_without_the_answer(&self, describer: &MoveDescriber) -> Option<Sentence> {
        let (Some(reply), Some(better)) = (&self.punishment, &self.better) else {
            return self.why(describer);
        };
        if reply.best.square() != better.best.square() || self.judgement.misses_a_win() {
            return self.why(describer);
        }
        let opponent = self.judgement.mover().other();
        let name = describer.name(opponent);
        let was_threatened = !completions(&self.judgement.before, opponent).is_empty();
        let effect = match (reply.rating.value(), reply.rating.plies()) {
            (Value::Win, Some(1)) if was_threatened => "overlooks a threat".into(),
            (Value::Win, Some(1)) => format!("lets {name} complete a line"),
            (Value::Win, _) => format!("lets {name} force a {}", reply.rating),
            _ => format!("lets {name} save a draw"),
        };
        Some(Sentence::new(format!("{} {effect}.", self.subject(describer)), []))
    }

    /// Returns the words for the move at the start of a sentence. Where they must be few, the
    /// headline has named it.
    fn subject(&self, describer: &MoveDescriber) -> String {
        if describer.is_brief { "It".into() } else { describer.subject(self.judgement.played) }
    }

    fn how_it_gave_away(&self, win: Completion, describer: &MoveDescriber) -> Sentence {
        let opponent = win.winning.mark().player();
        let mut highlights =
            vec![Highlight::Line(win.line, opponent), Highlight::Reply(win.winning)];
        let merit = match self.facts.first() {
            Some(&Fact::Blocks(blocked)) if !describer.is_brief => {
                highlights.insert(0, Highlight::Line(blocked, opponent));
                format!("blocks {}, but ", describer.describe_line(blocked))
            }
            _ => String::new(),
        };
        let subject = self.subject(describer);
        let name = describer.name(opponent);
        let completion = describer.describe_completion(&win);
        Sentence::new(format!("{subject} {merit}lets {name} {completion}."), highlights)
    }

    /// Returns a better move, and what it does that the played one did not. The highlights are for
    /// the board after that move.
    pub fn better(&self, describer: &MoveDescriber) -> Option<Sentence> {
        let mut better = self.better.clone()?;
        better.facts.retain(|fact| !self.facts.contains(fact));
        let mover = self.judgement.mover();
        let mut highlights = Highlight::after_the_move(&better.facts, mover, describer);
        let played = describer.describe_owned_move(better.best);
        let mut text = format!("Better: {played} {}", better.effects(describer));
        if let Some(contrast) = self.contrast(&better, describer).filter(|_| self.pattern.is_none())
        {
            text += &format!("; then {contrast}");
            highlights.extend(contrast.highlights);
        }
        Some(Sentence::new(text + ".", highlights))
    }

    /// Returns what the good moves had in common, after a mistake in the opening.
    pub fn pattern(&self, describer: &MoveDescriber) -> Option<String> {
        Some(self.pattern.as_ref()?.sentence(describer))
    }

    /// Returns a clause on why the punishment does not work after the better move, unless that is
    /// plain already.
    fn contrast(&self, better: &Advice, describer: &MoveDescriber) -> Option<Sentence> {
        let reply = self.punishment.as_ref()?;
        if better.facts.iter().any(|fact| fact.is_decisive() || matches!(fact, Fact::Blocks(_))) {
            return None;
        }
        let mover = self.judgement.mover();
        if reply.rating.value() == Value::Draw {
            let &ending = self.key_lines.first()?;
            if better.facts.iter().any(|fact| matches!(fact, Fact::Threatens(_))) {
                return Some(Sentence::new("no reply saves the draw".into(), []));
            }
            let text = format!("best play ends in {}", describer.describe_line(ending));
            return Some(Sentence::new(text, [Highlight::Line(ending, mover)]));
        }
        let instead = self.judgement.before.play(better.best).ok()?;
        let opponent = mover.other();
        if let Some(&line) =
            self.key_lines.iter().find(|line| !is_open_to(&instead, line, opponent))
        {
            let name = describer.name(opponent);
            let text = format!("{name} can never complete {}", describer.describe_line(line));
            return Some(Sentence::new(text, [Highlight::Line(line, opponent)]));
        }
        let wins_at_once = reply.rating.plies() == Some(1);
        let (failure, marked) = match instead.play(reply.best) {
            Err(_) => ("is not possible", None),
            Ok(_) if wins_at_once => ("completes no line", Some(Highlight::Reply(reply.best))),
            Ok(_) => ("does not win", Some(Highlight::Reply(reply.best))),
        };
        let text = format!("{} {failure}", describer.describe_owned_move(reply.best));
        Some(Sentence::new(text, Vec::from_iter(marked)))
    }
}

/// Returns the sentence about a mistake whose punishing `reply` does not win at once.
fn what_it_allows(subject: &str, reply: &Advice, describer: &MoveDescriber) -> Sentence {
    let opponent = reply.best.mark().player();
    let name = describer.name(opponent);
    let first = describer.describe_move(reply.best);
    let mut highlights = vec![Highlight::Reply(reply.best)];
    let chance = if reply.rating.value() == Value::Draw {
        format!("save a draw with {first}")
    } else if describer.is_brief || reply.facts.is_empty() {
        format!("force a {} with {first}", reply.rating)
    } else {
        highlights.extend(Highlight::before_the_move(&reply.facts, opponent, describer));
        let facts = describer.describe_facts(&reply.facts);
        format!("force a {} with {first}, which {facts}", reply.rating)
    };
    Sentence::new(format!("{subject} lets {name} {chance}."), highlights)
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
