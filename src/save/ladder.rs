//! Keeps the ladder: the computer's levels that the player has got past without help.

use std::collections::HashSet;

use numtac::{Level, Mode, Move, Outcome, Player, Position, Record, Solver, Value};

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

/// What a game that has reached its level's goal does for the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LadderResult {
    /// It earns this tick.
    Passed(Matchup),
    /// The ladder has this tick already.
    PassedBefore(Matchup),
    /// It earns nothing, because the player had help.
    Helped,
    /// It earns nothing, because `hard` overlooked the losing move at this step, counted from 1.
    Overlooked(usize),
}

impl LadderResult {
    /// Returns what the `finished` game does for `ladder`, or `None` if it has reached no goal.
    pub fn of(finished: &Game, ladder: &Ladder) -> Option<Self> {
        let matchup = Matchup::reached_by(finished)?;
        if ladder.contains(&matchup) {
            return Some(Self::PassedBefore(matchup));
        }
        if finished.had_help {
            return Some(Self::Helped);
        }
        let overlooked = matchup.overlooked_mistake(finished.record());
        Some(overlooked.map_or(Self::Passed(matchup), Self::Overlooked))
    }

    /// Returns the matchup that is on offer now that this one is passed.
    pub fn next(self) -> Option<Matchup> {
        match self {
            Self::Passed(matchup) | Self::PassedBefore(matchup) => matchup.next(),
            Self::Helped | Self::Overlooked(_) => None,
        }
    }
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
    fn reached_by(game: &Game) -> Option<Self> {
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

    /// Returns the next level, on the same side unless that level cannot be passed from there.
    fn next(self) -> Option<Self> {
        let level = Level::ALL.iter().copied().skip_while(|&level| level != self.level).nth(1)?;
        let on_each_side = [self.side, self.side.other()].map(|side| Self { level, side, ..self });
        on_each_side.into_iter().find(|matchup| matchup.goal().is_some())
    }

    /// Returns the step of the person's last losing move in a game that they did not lose.
    ///
    /// Only `hard` asks for a game without one. The levels below it are there to forgive mistakes.
    fn overlooked_mistake(self, record: &Record) -> Option<usize> {
        if self.level != Level::Hard {
            return None;
        }
        let is_losing = |(before, &played): (&Position, &Move)| {
            before.turn() == Some(self.side) && is_losing_mistake(before, played)
        };
        let index = record.positions().iter().zip(record.moves()).rposition(is_losing)?;
        Some(index + 1)
    }
}

/// Returns whether `played` loses where another move would not have.
///
/// On 4×4 nobody can see that far, so there it means only a loss at once.
fn is_losing_mistake(before: &Position, played: Move) -> bool {
    if before.mode() == Mode::Numerical4 {
        let loses_at_once = |next| before.play(next).is_ok_and(|after| can_win_at_once(&after));
        return loses_at_once(played) && !before.legal_moves().all(loses_at_once);
    }
    let solver = Solver::new();
    let loses = solver.rate(before, played).is_ok_and(|rating| rating.value() == Value::Loss);
    loses && solver.solve(before).is_ok_and(|best| best.rating().value() != Value::Loss)
}

fn can_win_at_once(position: &Position) -> bool {
    let wins = |next| position.play(next).is_ok_and(|after| after.board().has_winning_line());
    position.legal_moves().any(wins)
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::game::{Seats, Setup};

    /// Returns whether `perfect`, on the person's side, earns the tick in the game with this seed.
    fn earns_the_tick(matchup: Matchup, seed: u64) -> bool {
        let seats = Seats::against(matchup.level, matchup.side);
        let mut game = Game::new(0, Setup::new(matchup.mode, seats, seed));
        while let Some(turn) = game.turn() {
            let level = if turn == matchup.side { Level::Perfect } else { matchup.level };
            game.play(Solver::new().choose(&game.position(), level, seed).unwrap()).unwrap();
        }
        LadderResult::of(&game, &Ladder::new()) == Some(LadderResult::Passed(matchup))
    }

    fn check_ticks(size: usize, games: u64) {
        for matchup in Matchup::all().filter(|it| it.mode.size() == size && it.goal().is_some()) {
            let earned = (0..games).filter(|&seed| earns_the_tick(matchup, seed)).count() as u64;
            println!("{matchup:?}: {earned} of {games}");
            assert!(4 * earned >= games, "{matchup:?}: {earned} of {games}");
        }
    }

    #[test]
    fn on_4x4_only_a_needless_loss_at_once_is_a_losing_mistake() {
        let record: Record = "numerical4: 15 at 0,0; 14 at 0,1".parse().unwrap();
        let is_mistake = |text: &str| is_losing_mistake(&record.position(), text.parse().unwrap());
        assert!(is_mistake("3 at 0,2"));
        assert!(!is_mistake("3 at 3,1"));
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
