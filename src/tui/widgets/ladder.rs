//! The ticks for the computer's levels, beside the all-time score.

use numtac::{Level, Mode, Player};

use crate::game::Opponent;
use crate::save::{Ladder, Matchup, Results, Tally};
use crate::tui::row::Row;
use crate::tui::theme::{FAINT, GOOD, PLAIN, SELECTED};

const HEADING: &str = "        1st 2nd   won drawn  lost";
const NO_TICKS: &str = "        ";

/// `chosen` is the level that Enter would play.
pub fn rows(results: &Results, mode: Mode, chosen: Option<Level>) -> Vec<Row> {
    let row = |opponent: Opponent| {
        let ticks = match opponent {
            Opponent::Computer(level) => {
                let matchups = [Player::One, Player::Two].map(|side| Matchup { mode, side, level });
                matchups.into_iter().map(|matchup| tick(matchup, &results.ladder)).collect()
            }
            Opponent::Human => Row::new(NO_TICKS, PLAIN),
        };
        let tally = results.scores.by_opponent.get(&(mode, opponent)).copied().unwrap_or_default();
        let style = if chosen.map(Opponent::Computer) == Some(opponent) { SELECTED } else { PLAIN };
        Row::new(format!("{opponent:7}"), style).join(ticks).join(score(tally))
    };
    let mut opponents = Opponent::all();
    // People come after the levels.
    opponents.rotate_left(1);
    [Row::new(HEADING, FAINT)].into_iter().chain(opponents.into_iter().map(row)).collect()
}

/// Blank where there is nothing to tick.
fn tick(matchup: Matchup, ladder: &Ladder) -> Row {
    match matchup.goal() {
        None => Row::new("    ", PLAIN),
        Some(_) if ladder.contains(&matchup) => Row::new("  ✓ ", GOOD),
        Some(_) => Row::new("  · ", FAINT),
    }
}

fn score(tally: Tally) -> Row {
    let Tally { wins, losses, draws } = tally;
    Row::new(format!("{wins:6}{draws:6}{losses:6}"), if tally.is_empty() { FAINT } else { PLAIN })
}
