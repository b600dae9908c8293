//! Says why a try in a lesson is wrong, with no idea that the course comes to later.

use numtac::{Square, Value};

use super::analysis::loses_at_once;
use super::describer::MoveDescriber;
use super::facts::{Fact, facts};
use super::idea::Idea;
use super::lines::{BoardLine, completions, gaps};
use super::review::Judgement;
use super::sentence::{Highlight, Sentence};

/// Returns what a try adds up to, where a line could have been completed.
pub fn sum_of_a_miss(tried: &Judgement, describer: &MoveDescriber) -> Sentence {
    let after = tried.after();
    let board = after.board();
    let is_filled =
        |line: &BoardLine| line.contains(&tried.played.square()) && gaps(board, line).is_empty();
    // Of several lines, the one that could have won is the one that the player meant.
    let could_have_won = |line: &BoardLine| {
        tried
            .before
            .play(tried.best)
            .is_ok_and(|won| won.board().winning_lines().any(|it| it == *line))
    };
    let filled = after.mode().lines().filter(is_filled).max_by_key(could_have_won);
    let (Some(line), Some(target)) = (filled, after.mode().target()) else {
        let played = describer.describe_owned_move(tried.played);
        return Sentence::new(
            format!("No: {played} fills no line, and only a full line wins."),
            [],
        );
    };
    let number_on = |&square: &Square| board.get(square)?.number();
    let numbers: Vec<u8> = line.iter().filter_map(number_on).collect();
    let terms: Vec<String> = numbers.iter().map(u8::to_string).collect();
    let text = format!(
        "No: {} makes {} = {}, not {target}.",
        describer.describe_line(line),
        terms.join(" + "),
        numbers.iter().sum::<u8>()
    );
    Sentence::new(text, [Highlight::Line(line, tried.mover())])
}

/// Returns the words for what a wrong try fails to do, which follow the move in a sentence.
pub fn what_it_lacks(tried: &Judgement) -> &'static str {
    let facts = facts(&tried.before, tried.played);
    if loses_at_once(tried.rating) {
        let is_threatened = !completions(&tried.before, tried.mover().other()).is_empty();
        let blocks = matches!(facts[..], [Fact::Blocks(_), ..]);
        return if is_threatened && !blocks {
            "leaves the threat open"
        } else {
            "gives a line away"
        };
    }
    let threatens = facts.iter().any(|fact| matches!(fact, Fact::Threatens(_)));
    match Idea::of_move(&tried.before, tried.best, tried.best_rating.value()) {
        Some(Idea::Fork | Idea::PoisonedBlock | Idea::ForcedReply) if !threatens => {
            "makes no threat"
        }
        Some(Idea::Fork) => "makes only one threat",
        Some(Idea::PoisonedBlock) => "can be blocked safely",
        Some(Idea::ForcedReply) => "forces a block that does not help you",
        Some(Idea::NoSafeReply) => "leaves a safe reply",
        _ if tried.rating.value() == Value::Draw => "only draws",
        _ => "loses a few moves later",
    }
}
