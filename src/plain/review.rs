//! Writes a game's review as text.

use numtac::Value;

use super::{BoardStyle, speech};
use crate::coach::{AnalysisCache, Judgement, MoveComment, MoveDescriber, loses_at_once};
use crate::controller::{analyse_all, analyse_blocking};
use crate::game::Game;
use crate::plain::sentences;

/// Returns the review under the final board, for a game that has not just been played here.
pub fn review_with_the_board(game: &Game, style: BoardStyle) -> String {
    let record = game.record();
    let describer = style.describer(MoveDescriber::of(game));
    let board = match style {
        BoardStyle::Drawn => format!("{record}\n{}", record.position().board()),
        BoardStyle::Spoken => speech::board(record, &describer),
    };
    format!("{board}\n{}\n\n{}", game.verdict(), review(game, &describer))
}

/// Returns a line for each move, and under each mistake what it allowed and what was better.
pub fn review(game: &Game, describer: &MoveDescriber) -> String {
    let mut cache = analyse_all(game.record().positions());
    let mut lines = Vec::new();
    let mut mistakes = 0;
    for (step, &played) in (1..).zip(game.record().moves()) {
        match Judgement::at(game, step, &cache) {
            None => lines.push(sentences::move_not_judged(describer.describe_move(played))),
            Some(judgement) if judgement.is_mistake() => {
                mistakes += 1;
                lines.push(judgement.headline(describer));
                let explanation = explain(game, step, &mut cache, describer);
                lines.extend(explanation.iter().map(|line| format!("  {line}")));
            }
            Some(judgement) => lines.push(judgement.headline(describer)),
        }
    }
    lines.push(match mistakes {
        0 if lines.is_empty() => sentences::NO_MOVES.into(),
        0 => sentences::NO_MISTAKES.into(),
        1 => sentences::ONE_MISTAKE.into(),
        count => sentences::several_mistakes(count),
    });
    lines.join("\n")
}

/// Returns what the move at `step` did, what that allowed and what was better.
pub fn review_of_move(game: &Game, step: usize) -> Vec<String> {
    let move_and_reply = game.record().positions().iter().skip(step - 1).take(2);
    let mut cache = analyse_all(move_and_reply);
    let describer = BoardStyle::Drawn.describer(MoveDescriber::of(game));
    let headline = Judgement::at(game, step, &cache).map(|it| it.headline(&describer));
    headline.into_iter().chain(explain(game, step, &mut cache, &describer)).collect()
}

fn explain(
    game: &Game,
    step: usize,
    cache: &mut AnalysisCache,
    describer: &MoveDescriber,
) -> Vec<String> {
    let Some(comment) = MoveComment::at(game, step, cache) else { return Vec::new() };
    let rating = comment.judgement.rating;
    let is_lost_later = rating.value() == Value::Loss && !loses_at_once(rating);
    let punishment = if is_lost_later { punishment(&comment, cache, describer) } else { None };
    // Playing the punishment out has proved more.
    let comment = MoveComment::at(game, step, cache).unwrap_or(comment);
    let why = comment.why(describer).map(|why| why.text);
    let better = comment.better(describer).map(|better| better.text);
    [why, punishment, better, comment.pattern(describer)].into_iter().flatten().collect()
}

fn punishment(
    comment: &MoveComment,
    cache: &mut AnalysisCache,
    describer: &MoveDescriber,
) -> Option<String> {
    let mut line = comment.punishing_line(cache)?;
    while !cache.has_searched(&line.position()) {
        analyse_blocking(&line.position(), cache);
        line = comment.punishing_line(cache)?;
    }
    let moves: Vec<String> =
        line.moves().iter().map(|&next| describer.describe_move(next)).collect();
    Some(sentences::best_play(moves.join("; ")))
}
