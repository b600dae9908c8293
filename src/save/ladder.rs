//! Keeps the ladder: the computer's levels that the player has got past without help.

use std::collections::HashSet;

use numtac::{Level, Mode, Outcome, Player, Value};

use crate::game::Game;
use crate::modes;

/// The matchups that are ticked.
pub type Ladder = HashSet<Matchup>;

/// One place on the ladder: a level, in a mode, from a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Matchup {
    pub mode: Mode,
    /// The person's side.
    pub side: Player,
    pub level: Level,
}

impl Matchup {
    /// Returns every matchup, by mode, level and side.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_level =
            |mode, level| [Player::One, Player::Two].map(|side| Self { mode, side, level });
        Mode::ALL
            .iter()
            .flat_map(move |&mode| Level::ALL.iter().flat_map(move |&level| of_level(mode, level)))
    }

    /// Returns the matchup whose goal this finished game has reached, with help or without.
    pub fn reached_by(game: &Game) -> Option<Self> {
        let matchup =
            Self { mode: game.mode(), side: game.seats.own_side(), level: game.seats.level()? };
        let is_reached = matchup.value_of(game.position().outcome()?) >= matchup.goal()?;
        (is_reached && game.is_scored()).then_some(matchup)
    }

    /// Returns the least result that earns the tick, or `None` where the level always wins.
    pub fn goal(self) -> Option<Value> {
        let best_outcome = modes::info(self.mode).best_outcome;
        // Where best play draws, the opener has the easier game.
        let favourite = best_outcome.winner().unwrap_or(Player::One);
        match self.level {
            Level::Perfect => Some(self.value_of(best_outcome)).filter(|&it| it != Value::Loss),
            Level::Hard if self.side != favourite => Some(Value::Draw),
            _ => Some(Value::Win),
        }
    }

    fn value_of(self, outcome: Outcome) -> Value {
        match outcome.winner() {
            Some(winner) if winner == self.side => Value::Win,
            Some(_) => Value::Loss,
            None => Value::Draw,
        }
    }

    pub fn next_level(self) -> Option<Level> {
        Level::ALL.iter().copied().skip_while(|&level| level != self.level).nth(1)
    }
}

#[cfg(test)]
mod tests {
    use numtac::{Position, Solver};

    use super::*;

    /// What `perfect`, on the person's side, gets out of the game with this seed.
    fn result(matchup: Matchup, seed: u64) -> Value {
        let mut position = Position::new(matchup.mode);
        while let Some(turn) = position.turn() {
            let level = if turn == matchup.side { Level::Perfect } else { matchup.level };
            let next = Solver::new().choose(&position, level, seed).unwrap();
            position = position.play(next).unwrap();
        }
        matchup.value_of(position.outcome().unwrap())
    }

    fn check_ticks(size: usize, games: u64) {
        for matchup in Matchup::all().filter(|matchup| matchup.mode.size() == size) {
            let Some(goal) = matchup.goal() else { continue };
            let earned = (0..games).filter(|&seed| result(matchup, seed) >= goal).count() as u64;
            println!("{matchup:?}: {earned} of {games}");
            assert!(4 * earned >= games, "{matchup:?}: {earned} of {games}");
        }
    }

    #[test]
    fn good_play_earns_each_3x3_tick_in_one_game_of_four() {
        check_ticks(3, 60);
    }

    #[test]
    #[ignore = "slow: whole games of perfect on 4×4"]
    fn good_play_earns_each_4x4_tick_in_one_game_of_four() {
        check_ticks(4, 20);
    }
}
