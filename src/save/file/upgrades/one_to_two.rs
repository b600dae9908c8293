//! Upgrades version 1 to 2: games become records with seats, and series, finished games and puzzles
//! begin.

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Fields;

const MODES: [&str; 3] = ["numerical", "classic", "numerical4"];

/// The parts of a version 1 file that change.
#[derive(Deserialize)]
struct V1File {
    menu: V1Choices,
    games: Vec<V1Game>,
}

/// The menu's choices in version 1.
#[derive(Deserialize)]
struct V1Choices {
    mode: String,
    opponent: String,
    side: u8,
}

/// An unfinished game in version 1.
#[derive(Deserialize)]
struct V1Game {
    #[serde(flatten)]
    settings: V1Choices,
    /// The rows of a board, with slashes between them.
    practice_from: Option<String>,
    /// Each move's mark, row and column.
    moves: Vec<(String, usize, usize)>,
    played: usize,
}

pub fn upgrade(file: &mut Fields) -> Result<()> {
    let V1File { menu, games } = V1File::deserialize(&*file)?;
    let games = games.into_iter().map(game).collect::<Result<_>>()?;
    let menu = json!({
        "mode": menu.mode,
        "against_computer": menu.level().is_some(),
        "level": menu.level().unwrap_or("easy"),
        "side": menu.side,
    });
    file.insert("menu".into(), menu);
    file.insert("games".into(), games);
    file.insert("series".into(), json!([]));
    file.insert("finished".into(), json!([]));
    file.insert("puzzles".into(), json!({"solved": 0, "failed": 0, "streak": 0}));
    Ok(())
}

impl V1Choices {
    fn level(&self) -> Option<&str> {
        (self.opponent != "human").then_some(&self.opponent)
    }
}

fn game(V1Game { settings, practice_from, moves, played }: V1Game) -> Result<Value> {
    ensure!(matches!(settings.side, 1 | 2), "there is no side {}", settings.side);
    let person = json!({"person": null});
    let other = settings.level().map_or(person.clone(), |level| json!({"computer": level}));
    let seats = if settings.side == 1 { [person, other] } else { [other, person] };

    let is_practice = practice_from.is_some();
    let start = practice_from.map(|rows| format!(" from {rows}")).unwrap_or_default();
    let moves: Vec<String> =
        moves.iter().map(|(mark, row, col)| format!("{mark} at {row},{col}")).collect();
    // Any number serves, if it is the same in every window and differs from game to game.
    let id = 2 * MODES.iter().take_while(|&&mode| mode != settings.mode).count()
        + usize::from(is_practice);
    Ok(json!({
        "id": id,
        "seats": seats,
        "practice": is_practice,
        "seed": id,
        "helped": played < moves.len(),
        "record": format!("{}{start}: {}", settings.mode, moves.join("; ")).trim_end(),
        "played": played,
    }))
}
