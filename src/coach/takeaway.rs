//! Sums up what a finished game has to teach, in one sentence.

use numtac::{Outcome, Player, Value};

use super::analysis::AnalysisCache;
use super::describer::MoveDescriber;
use super::review::{Judgement, judge_all, key_mistake};
use crate::game::Game;

/// The one thing that the result screen says about a game.
pub enum Takeaway {
    /// The mistake that the review opens on.
    Mistake(Judgement),
    ResignedTooSoon,
    /// Nobody at this keyboard made a mistake. The winner may have had a won game from the start.
    Flawless {
        forced_by: Option<Player>,
    },
}

impl Takeaway {
    /// Returns the takeaway of `game`. There is none until the game has been searched, or after a
    /// win that was not flawless.
    pub fn of(game: &Game, cache: &AnalysisCache) -> Option<Self> {
        let judged = judge_all(game, cache)?;
        let winner_at = |position| cache.outcome(position).map(Outcome::winner);
        let end = game.position();
        let have_you_resigned = game.resigned().is_some_and(|loser| game.is_you(loser));
        if have_you_resigned && winner_at(&end)? != game.winner() {
            return Some(Self::ResignedTooSoon);
        }
        let own_mistake =
            key_mistake(game, &judged).filter(|(_, it)| game.seats.is_here(it.mover()));
        let have_you_won = game.winner().is_some_and(|winner| game.is_you(winner));
        match own_mistake {
            Some(_) if have_you_won => None,
            Some((_, mistake)) => Some(Self::Mistake(mistake)),
            None if !judged.iter().any(|(_, it)| game.seats.is_here(it.mover())) => None,
            None => {
                let from_the_start = winner_at(&game.record().positions()[0])?;
                let forced_by =
                    from_the_start.filter(|&it| Some(it) == game.winner() && !have_you_won);
                Some(Self::Flawless { forced_by })
            }
        }
    }

    pub fn sentence(&self, game: &Game, describer: &MoveDescriber) -> String {
        match *self {
            Self::Mistake(mistake) => about_a_mistake(&mistake, game, describer),
            Self::ResignedTooSoon => "You had not lost yet.".into(),
            Self::Flawless { forced_by } => {
                let praise = if game.seats.are_both_here() {
                    "Nobody made a mistake"
                } else {
                    "You made no mistake"
                };
                match forced_by.filter(|_| !describer.is_brief) {
                    Some(winner) => {
                        format!(
                            "{praise}: {} could force a win from the start.",
                            describer.name(winner)
                        )
                    }
                    None => format!("{praise}."),
                }
            }
        }
    }
}

fn about_a_mistake(mistake: &Judgement, game: &Game, describer: &MoveDescriber) -> String {
    let loses = mistake.lowers_the_value() && mistake.rating.value() == Value::Loss;
    let effect = match (mistake.decided(game), game.winner()) {
        (true, Some(_)) => "lost it",
        (true, None) => "let a win slip",
        (false, _) if loses => "could have lost it",
        (false, _) if mistake.misses_a_win() => "missed a win in one",
        (false, _) if mistake.loses_needlessly() => "gave a line away too soon",
        (false, _) => "was a mistake",
    };
    format!("{} {effect}.", describer.subject(mistake.played))
}

/// Returns why `game` does not pass `hard`, which overlooked the losing move at `step`.
pub fn why_no_tick(game: &Game, step: usize, describer: &MoveDescriber) -> String {
    let mistake = describer.describe_owned_move(game.record().moves()[step - 1]);
    format!("No tick: hard overlooked that {mistake} should have lost.")
}
