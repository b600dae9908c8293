//! Explains why a puzzle's solution works, once it has been found.

use numtac::{Move, Position, Record, Value};

use super::analysis::{AnalysisCache, loses_at_once};
use super::describer::MoveDescriber;
use super::facts::{Fact, facts};
use super::lines::completions;
use super::sentence::{Highlight, Sentence};

/// Returns why the last defence in a won `solution` did not help, unless it simply ignored a threat.
pub fn why_the_defence_failed(solution: &Record, describer: &MoveDescriber) -> Option<Sentence> {
    let (&[.., defence, winning], &[.., before, _, end]) = (solution.moves(), solution.positions())
    else {
        return None;
    };
    let winner = winning.mark().player();
    let line =
        end.board().winning_lines().next().filter(|_| solution.start().turn() == Some(winner))?;
    let threats = completions(&before, winner);
    let blocked = threats.iter().find(|threat| threat.winning.square() == defence.square());
    let stood_before = threats.iter().any(|threat| threat.line == line);
    let subject = describer.subject(defence);
    let won = describer.describe_line(line);
    let text = match blocked.map(|threat| describer.describe_line(threat.line)) {
        Some(other) if stood_before => {
            format!("{subject} blocked {other}, but {won} was still open.")
        }
        Some(other) => format!("{subject} had to block {other}, and that gave {won} away."),
        None if stood_before => return None,
        None => format!("{subject} gave {won} away, since no move was safe."),
    };
    let highlight = blocked.map(|threat| Highlight::Line(threat.line, winner));
    Some(Sentence::new(text, Vec::from_iter(highlight)))
}

/// Returns the tempting moves that lose a drawn position. Those are the wrong blocks, or else the
/// wrong moves that give nothing away at once, or else any.
pub fn tempting_moves(position: &Position, cache: &AnalysisCache) -> Vec<Move> {
    let is_drawn = cache.best(position).is_some_and(|(_, rating)| rating.value() == Value::Draw);
    let mut wrong = cache.ratings(position).filter(|_| is_drawn).unwrap_or_default();
    wrong.retain(|(_, rating)| rating.value() == Value::Loss);
    let blocks = |played| matches!(facts(position, played)[..], [Fact::Blocks(_), ..]);
    let appeal = |&(played, rating): &(Move, _)| (blocks(played), !loses_at_once(rating));
    let most = wrong.iter().map(appeal).max();
    wrong.iter().filter(|it| Some(appeal(it)) == most).map(|&(played, _)| played).collect()
}

/// Returns how `played` would lose, for the board before it, or `None` unless it loses within four
/// moves.
pub fn how_it_loses(
    position: &Position,
    played: Move,
    describer: &MoveDescriber,
) -> Option<Sentence> {
    let after = position.play(played).ok()?;
    let replies = || after.legal_moves().map(|reply| (reply, facts(&after, reply)));
    let at_once = replies().find(|(_, facts)| matches!(facts[..], [Fact::Completes(_)]));
    let (reply, facts) =
        at_once.or_else(|| replies().find(|(_, facts)| facts.iter().any(Fact::is_decisive)))?;
    let mut highlights = vec![Highlight::LaterReply(reply)];
    let mut text =
        format!("{} would lose: {}", describer.subject(played), describer.describe_reply(reply));
    if !describer.is_brief {
        text += &format!(", which {}", describer.describe_facts(&facts));
        highlights.extend(Highlight::before_the_move(&facts, reply.mark().player(), describer));
    }
    Some(Sentence::new(text + ".", highlights))
}
