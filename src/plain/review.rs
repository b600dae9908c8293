//! The review as text.

use numtac::{Position, Value};

use crate::coach::{Comment, Judgement, Knowledge, Voice};
use crate::controller::work_out;
use crate::game::Game;

/// A line for each move, and under each mistake what it allowed and what was better.
pub fn review(game: &Game) -> String {
    let mut knowledge = Knowledge::default();
    let voice = Voice::of(game).with_rows_and_columns();
    for position in game.record().positions() {
        work_out(position, &mut knowledge);
    }
    let mut lines = Vec::new();
    let mut mistakes = 0;
    for (step, played) in (1..).zip(game.record().moves()) {
        match Judgement::at(game, step, &knowledge) {
            None => lines.push(format!("{played} could not be judged in time.")),
            Some(judgement) if judgement.is_mistake() => {
                mistakes += 1;
                lines.push(judgement.headline(&voice));
                lines.extend(
                    explain(judgement, &mut knowledge, &voice).map(|line| format!("  {line}")),
                );
            }
            Some(judgement) => lines.push(judgement.headline(&voice)),
        }
    }
    lines.push(match mistakes {
        0 if lines.is_empty() => "No move has been played.".into(),
        0 => "No mistake was found.".into(),
        1 => "There was one mistake.".into(),
        count => format!("There were {count} mistakes."),
    });
    lines.join("\n")
}

fn explain(
    mistake: Judgement,
    knowledge: &mut Knowledge,
    voice: &Voice,
) -> impl Iterator<Item = String> + use<> {
    let is_lost = mistake.rating.value() == Value::Loss && mistake.rating.plies() != Some(2);
    let punishment =
        is_lost.then(|| format!("Best play from here: {}.", best_play(mistake.after(), knowledge)));
    let comment = Comment::new(mistake, knowledge);
    [comment.why(voice), punishment, comment.better(voice)].into_iter().flatten()
}

fn best_play(start: Position, knowledge: &mut Knowledge) -> String {
    loop {
        let record = knowledge.best_play(start);
        if knowledge.has_searched(&record.position()) {
            return record.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join("; ");
        }
        work_out(&record.position(), knowledge);
    }
}
