//! Explains why a puzzle's solution works, once it has been found.

use numtac::{Move, Position, Record, Value};

use super::analysis::{AnalysisCache, loses_at_once};
use super::describer::MoveDescriber;
use super::facts::{Fact, facts};
use super::lines::completions;

const MAX_TEMPTING_MOVES: usize = 2;

/// Returns how the win came about, or how the tempting moves lose.
pub fn explain_solution(
    solution: &Record,
    cache: &AnalysisCache,
    describer: &MoveDescriber,
) -> Vec<String> {
    let start = solution.start();
    match cache.best(&start) {
        Some((_, rating)) if rating.value() == Value::Draw => {
            explain_tempting_moves(&start, cache, describer)
        }
        _ => Vec::from_iter(why_the_defence_failed(solution, describer)),
    }
}

fn why_the_defence_failed(solution: &Record, describer: &MoveDescriber) -> Option<String> {
    let (&[.., defence, winning], &[.., before, _, end]) = (solution.moves(), solution.positions())
    else {
        return None;
    };
    let is_the_solvers = solution.start().turn() == Some(winning.mark().player());
    let line = end.board().winning_lines().next().filter(|_| is_the_solvers)?;
    let threats = completions(&before, winning.mark().player());
    let blocked = threats.iter().find(|threat| threat.winning.square() == defence.square());
    let stood_before = threats.iter().any(|threat| threat.line == line);
    let played = describer.describe_move(defence);
    let consequence = format!("made {} need {}", describer.describe_line(line), winning.mark());
    Some(match blocked.map(|threat| describer.describe_line(threat.line)) {
        Some(other) if stood_before => {
            format!(
                "{played} blocked {other}, but {} was still open.",
                describer.describe_line(line)
            )
        }
        Some(other) => format!("{played} had to block {other}, and that {consequence}."),
        None if stood_before => return None,
        None => format!("No move was safe, and {played} {consequence}."),
    })
}

/// Returns how the tempting moves lose. Those are the wrong blocks, or else the wrong moves that
/// give nothing away at once, or else any.
fn explain_tempting_moves(
    position: &Position,
    cache: &AnalysisCache,
    describer: &MoveDescriber,
) -> Vec<String> {
    let mut wrong = cache.ratings(position).unwrap_or_default();
    wrong.retain(|(_, rating)| rating.value() == Value::Loss);
    let blocks = |played| matches!(facts(position, played)[..], [Fact::Blocks(_), ..]);
    let appeal = |&(played, rating): &(Move, _)| (blocks(played), !loses_at_once(rating));
    let most = wrong.iter().map(appeal).max();
    let tempting = wrong.iter().filter(|it| Some(appeal(it)) == most);
    tempting
        .filter_map(|&(played, _)| how_it_loses(position, played, describer))
        .take(MAX_TEMPTING_MOVES)
        .collect()
}

/// Returns how `played` loses, or `None` if that takes more than four moves.
fn how_it_loses(position: &Position, played: Move, describer: &MoveDescriber) -> Option<String> {
    let after = position.play(played).ok()?;
    let replies = || after.legal_moves().map(|reply| (reply, facts(&after, reply)));
    let at_once = replies().find(|(_, facts)| matches!(facts[..], [Fact::Completes(_)]));
    let (reply, facts) =
        at_once.or_else(|| replies().find(|(_, facts)| facts.iter().any(Fact::is_decisive)))?;
    Some(format!(
        "{} would lose: {} {}.",
        describer.describe_move(played),
        describer.describe_move(reply),
        describer.describe_facts(&facts)
    ))
}
