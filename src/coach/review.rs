//! The mistakes of a game, and what to say about each move.

use numtac::{Move, Position, Rating, Value};

use super::advice::Advice;
use super::analysis::{Knowledge, loses_at_once};
use super::facts::{Fact, facts};
use super::lines::{Line, completions, is_open_to};
use super::pattern::Pattern;
use super::voice::{Voice, list};
use crate::game::{Game, move_number};

/// A move beside the best that its position had.
#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    pub before: Position,
    pub played: Move,
    pub rating: Rating,
    pub best: Move,
    pub best_rating: Rating,
}

impl Judgement {
    /// `None` until every move of `before` is rated.
    pub fn new(before: &Position, played: Move, knowledge: &Knowledge) -> Option<Self> {
        let (best, best_rating) = knowledge.best(before)?;
        let rating = knowledge.rating(before, played)?;
        Some(Self { before: *before, played, rating, best, best_rating })
    }

    /// Of the move at `step` in `game`, counted from 1.
    pub fn at(game: &Game, step: usize, knowledge: &Knowledge) -> Option<Self> {
        let index = step.checked_sub(1)?;
        Self::new(
            game.record().positions().get(index)?,
            *game.record().moves().get(index)?,
            knowledge,
        )
    }

    pub fn is_mistake(&self) -> bool {
        self.lowers_the_value() || self.loses_needlessly() || self.misses_a_win()
    }

    pub fn lowers_the_value(&self) -> bool {
        self.rating.value() < self.best_rating.value()
    }

    /// It lets the opponent win at once, and another move would not have.
    pub fn loses_needlessly(&self) -> bool {
        loses_at_once(self.rating) && !loses_at_once(self.best_rating)
    }

    fn misses_a_win(&self) -> bool {
        let wins_at_once =
            |rating: Rating| (rating.value(), rating.plies()) == (Value::Win, Some(1));
        wins_at_once(self.best_rating) && !wins_at_once(self.rating)
    }

    pub fn after(&self) -> Position {
        self.before.play(self.played).expect("only legal moves are rated")
    }

    pub fn headline(&self, voice: &Voice) -> String {
        let had = self.best_rating.value();
        let left = self.rating.value();
        let effect = match left {
            _ if self.lowers_the_value() => format!("turned a {had} into a {left}"),
            _ if self.misses_a_win() => "missed a win in one".into(),
            _ if self.loses_needlessly() => {
                "lost at once, when other moves would have held out".into()
            }
            Value::Win if self.rating.plies() == Some(1) => "won the game".into(),
            Value::Win => "kept the win".into(),
            Value::Draw => "held the draw".into(),
            Value::Loss => "came in a lost position".into(),
        };
        format!("Move {}: {} {effect}.", move_number(&self.after()), voice.owned(self.played))
    }
}

/// The mistake that there is most to learn from: one made at this keyboard, that changed the
/// result, and the last of those. Without mistakes it is the last move.
pub fn opening_step(game: &Game, knowledge: &Knowledge) -> usize {
    let last = game.record().moves().len();
    let judged = (1..=last).map(|step| Some((step, Judgement::at(game, step, knowledge)?)));
    let mistakes =
        judged.collect::<Option<Vec<_>>>().into_iter().flatten().filter(|(_, it)| it.is_mistake());
    let weight = |(_, mistake): &(usize, Judgement)| {
        (game.seats.is_here(mistake.played.mark().player()), mistake.lowers_the_value())
    };
    mistakes.max_by_key(weight).map_or(last, |(step, _)| step)
}

/// What the coach makes of one move.
pub struct Comment {
    pub judgement: Judgement,
    /// What the move did.
    pub facts: Vec<Fact>,
    /// The opponent's best answer to a mistake that gave up value or lost at once.
    pub punishment: Option<Advice>,
    /// For a mistake: the lines that the punishment uses, or else those that would have won.
    pub key_lines: Vec<Line>,
    better: Option<Advice>,
    pattern: Option<Pattern>,
}

impl Comment {
    pub fn new(judgement: Judgement, knowledge: &Knowledge) -> Self {
        let before = &judgement.before;
        let after = judgement.after();
        let is_punished = judgement.lowers_the_value() || judgement.loses_needlessly();
        let punishment = Advice::new(&after, knowledge).filter(|_| is_punished);
        let better = Advice::new(before, knowledge).filter(|_| judgement.is_mistake());
        let key_lines = match (&better, &punishment) {
            (Some(better), _) if judgement.misses_a_win() => better.facts[0].lines(),
            (_, Some(reply)) if judgement.rating.value() == Value::Loss => {
                lines_of_attack(reply, after, knowledge)
            }
            (Some(better), Some(_)) => lines_of_attack(better, *before, knowledge),
            _ => Vec::new(),
        };
        let is_opening = move_number(before) < before.mode().size();
        let pattern =
            Pattern::new(before, knowledge).filter(|_| is_opening && judgement.lowers_the_value());
        Self {
            judgement,
            facts: facts(before, judgement.played),
            punishment,
            key_lines,
            better,
            pattern,
        }
    }

    /// Whether the key lines are the mover's lost chances, and not the opponent's new ones.
    pub fn marks_own_lines(&self) -> bool {
        self.judgement.misses_a_win() || self.judgement.rating.value() != Value::Loss
    }

    /// What the move did, or for a mistake what it allowed.
    pub fn why(&self, voice: &Voice) -> Option<String> {
        if self.judgement.misses_a_win() {
            let winning = self.judgement.best;
            return Some(format!(
                "{} would have completed {}.",
                voice.play(winning),
                voice.line(self.key_lines[0])
            ));
        }
        let Some(reply) = &self.punishment else {
            let facts: Vec<String> = self.facts.iter().map(|fact| voice.fact(fact)).collect();
            return (!facts.is_empty()).then(|| format!("It {}.", list(&facts, "and")));
        };
        let opponent = voice.name(reply.best.mark().player());
        Some(match (&reply.facts[..], self.key_lines.first()) {
            ([Fact::Completes(line)], _) => self.how_it_gave_away(line, reply.best, voice),
            _ if reply.rating.value() == Value::Draw => {
                format!("It lets {opponent} hold the draw with {}.", voice.play(reply.best))
            }
            (facts, _) if facts.iter().any(Fact::is_decisive) => {
                format!("Now {}", reply.sentence(voice))
            }
            (_, Some(line)) => {
                let start = format!(
                    "It lets {opponent} force a {}, starting with {}",
                    reply.rating,
                    voice.play(reply.best)
                );
                if reply.facts.iter().any(|fact| matches!(fact, Fact::Threatens(_))) {
                    format!("{start}, a threat in {}.", voice.line(line))
                } else {
                    format!("{start}. Best play ends in {}.", voice.line(line))
                }
            }
            (_, None) => format!(
                "It lets {opponent} force a {}, starting with {}.",
                reply.rating,
                voice.play(reply.best)
            ),
        })
    }

    fn how_it_gave_away(&self, line: Line, winning: Move, voice: &Voice) -> String {
        let stood_before = completions(&self.judgement.before, winning.mark().player());
        let name = voice.line(line);
        let need = winning.mark();
        let what = if stood_before.iter().any(|threat| threat.line == line) {
            format!("did not block {name}, which needed {need}")
        } else {
            format!("made {name} need {need}")
        };
        let merit = match self.facts.first() {
            Some(Fact::Blocks(blocked)) => format!("blocked {}, but ", voice.line(blocked)),
            _ => String::new(),
        };
        format!("It {merit}{what}. Now {} wins.", voice.play(winning))
    }

    /// A better move, and what it does that the played one did not.
    pub fn better(&self, voice: &Voice) -> Option<String> {
        let mut better = self.better.clone().filter(|_| !self.judgement.misses_a_win())?;
        better.facts.retain(|fact| !self.facts.contains(fact));
        let more = self
            .pattern
            .as_ref()
            .map(|it| it.sentence(voice))
            .or_else(|| self.contrast(&better, voice));
        let sentences: Vec<String> = [better.sentence(voice)].into_iter().chain(more).collect();
        Some(format!("Better: {}", sentences.join(" ")))
    }

    /// Why the punishment does not work after the better move, unless that is plain already.
    fn contrast(&self, better: &Advice, voice: &Voice) -> Option<String> {
        let reply = self.punishment.as_ref()?;
        if better.facts.iter().any(|fact| fact.is_decisive() || matches!(fact, Fact::Blocks(_))) {
            return None;
        }
        if reply.rating.value() == Value::Draw {
            let ending = voice.line(self.key_lines.first()?);
            return Some(if better.facts.iter().any(|fact| matches!(fact, Fact::Threatens(_))) {
                "Then no reply holds.".into()
            } else {
                format!("Then no reply holds, and best play ends in {ending}.")
            });
        }
        let instead = self.judgement.before.play(better.best).ok()?;
        let opponent = reply.best.mark().player();
        if let Some(line) = self.key_lines.iter().find(|line| !is_open_to(&instead, line, opponent))
        {
            return Some(format!(
                "Then {} can never complete {}.",
                voice.name(opponent),
                voice.line(line)
            ));
        }
        let wins_at_once = reply.rating.plies() == Some(1);
        let failure = match instead.play(reply.best) {
            Err(_) => "is not possible",
            Ok(_) if wins_at_once => "completes no line",
            Ok(_) => "does not win",
        };
        Some(format!("Then {} {failure}.", voice.play(reply.best)))
    }
}

/// The lines that a winning `reply` wins or threatens with, or else the line on which best play ends.
fn lines_of_attack(reply: &Advice, start: Position, knowledge: &Knowledge) -> Vec<Line> {
    if reply.facts.iter().all(|fact| matches!(fact, Fact::Blocks(_))) {
        return knowledge.best_play(start).position().board().winning_lines().take(1).collect();
    }
    reply
        .facts
        .iter()
        .filter(|fact| !matches!(fact, Fact::Blocks(_)))
        .flat_map(Fact::lines)
        .collect()
}
