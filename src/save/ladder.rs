//! The computer's levels that the player has got past without help.

use std::collections::HashSet;

use numtac::{Level, Mode, Outcome, Player};

use crate::game::Game;
use crate::modes;

/// The matchups that are ticked.
pub type Ladder = HashSet<Matchup>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Matchup {
    pub mode: Mode,
    /// The person's.
    pub side: Player,
    pub level: Level,
}

impl Matchup {
    /// By mode, level and side.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_level =
            |mode, level| [Player::One, Player::Two].map(|side| Self { mode, side, level });
        Mode::ALL
            .iter()
            .flat_map(move |&mode| Level::ALL.iter().flat_map(move |&level| of_level(mode, level)))
    }

    /// The one whose goal this finished game has reached, with help or without.
    pub fn reached_by(game: &Game) -> Option<Self> {
        let matchup =
            Self { mode: game.mode(), side: game.seats.own_side(), level: game.seats.level()? };
        let is_reached = game.position().outcome() == Some(matchup.goal()?);
        (is_reached && game.is_scored()).then_some(matchup)
    }

    /// The best that can be had against this level. `None` where it always wins.
    pub fn goal(self) -> Option<Outcome> {
        let best = if self.level == Level::Perfect {
            modes::row(self.mode).best_outcome
        } else {
            Outcome::Win(self.side)
        };
        (best != Outcome::Win(self.side.other())).then_some(best)
    }

    pub fn next_level(self) -> Option<Level> {
        Level::ALL.iter().copied().skip_while(|&level| level != self.level).nth(1)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use numtac::{Move, Position, Rating, Solver, Value};

    use super::*;

    /// The moves that the computer might play. Each level but `perfect` sees only so far.
    fn possible_moves(level: Level, position: &Position) -> Vec<Move> {
        let horizon = match level {
            Level::Easy => 0,
            Level::Medium => 2,
            Level::Hard => 4,
            _ => u8::MAX,
        };
        let rated = Solver::new().rate_moves(position).unwrap();
        let seen = |rating: Rating| match rating.value() {
            value if value != Value::Draw && rating.plies() <= Some(horizon) => {
                (value, Some(rating))
            }
            _ => (Value::Draw, None),
        };
        let best = rated.iter().map(|&(_, rating)| seen(rating)).max();
        rated
            .into_iter()
            .filter(|&(_, rating)| Some(seen(rating)) == best)
            .map(|(next, _)| next)
            .collect()
    }

    /// The best that `matchup.side` can get, if the level picks kindly among its possible moves.
    fn best_value(
        matchup: Matchup,
        position: Position,
        known: &mut HashMap<Position, Value>,
    ) -> Value {
        let Some(turn) = position.turn() else {
            return value_for(matchup.side, position.outcome());
        };
        if let Some(&value) = known.get(&position) {
            return value;
        }
        let moves = if turn == matchup.side {
            position.legal_moves().collect()
        } else {
            possible_moves(matchup.level, &position)
        };
        let mut value = Value::Loss;
        for next in moves {
            value = value.max(best_value(matchup, position.play(next).unwrap(), known));
            if value == Value::Win {
                break;
            }
        }
        known.insert(position, value);
        value
    }

    fn value_for(side: Player, outcome: Option<Outcome>) -> Value {
        match outcome {
            Some(Outcome::Win(winner)) if winner == side => Value::Win,
            Some(Outcome::Draw) => Value::Draw,
            _ => Value::Loss,
        }
    }

    /// Whether `perfect`, on the person's side, wins the game with this seed.
    fn is_beaten(matchup: Matchup, seed: u64) -> bool {
        let mut position = Position::new(matchup.mode);
        while let Some(turn) = position.turn() {
            let level = if turn == matchup.side { Level::Perfect } else { matchup.level };
            position =
                position.play(Solver::new().choose(&position, level, seed).unwrap()).unwrap();
        }
        position.outcome() == Some(Outcome::Win(matchup.side))
    }

    #[test]
    #[ignore = "slow: searches every game against each level"]
    fn on_3x3_each_goal_is_the_best_that_any_game_gives() {
        for matchup in Matchup::all().filter(|matchup| matchup.mode.size() == 3) {
            let best = best_value(matchup, Position::new(matchup.mode), &mut HashMap::new());
            let goal =
                matchup.goal().map_or(Value::Loss, |goal| value_for(matchup.side, Some(goal)));
            assert_eq!(best, goal, "{matchup:?}");
        }
    }

    #[test]
    #[ignore = "slow: whole games of perfect on 4×4"]
    fn on_4x4_every_level_that_has_to_be_beaten_can_be() {
        for matchup in
            Matchup::all().filter(|matchup| matchup.mode.size() == 4 && matchup.goal().is_some())
        {
            assert!((0..200).any(|seed| is_beaten(matchup, seed)), "{matchup:?}");
        }
    }
}
