//! A bot gets a seat of its own, and its forfeit is no longer a resignation.

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Fields;

#[derive(Deserialize)]
struct OldFile {
    finished: Vec<OldGame>,
}

#[derive(Deserialize)]
struct OldGame {
    seats: [Value; 2],
    resigned: Option<usize>,
    #[serde(flatten)]
    rest: Fields,
}

pub fn upgrade(file: &mut Fields) -> Result<()> {
    let old = OldFile::deserialize(&*file)?;
    file.insert("finished".into(), old.finished.into_iter().map(finished_game).collect());
    Ok(())
}

fn finished_game(OldGame { mut seats, resigned, mut rest }: OldGame) -> Value {
    // On two machines both have names, so this is no friend who is called Bot.
    let is_against_a_bot = seats.contains(&json!({"person": null}));
    let bot =
        seats.iter().position(|seat| is_against_a_bot && *seat == json!({"elsewhere": "Bot"}));
    if let Some(index) = bot {
        seats[index] = json!("bot");
    }
    let early_ending = resigned.map(|loser| match bot {
        Some(_) => json!({"by": "forfeit", "loser": loser, "cause": "unknown"}),
        None => json!({"by": "resignation", "loser": loser}),
    });
    rest.insert("seats".into(), json!(seats));
    rest.insert("early_ending".into(), json!(early_ending));
    rest.into()
}
