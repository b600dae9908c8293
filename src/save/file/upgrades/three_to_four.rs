//! Upgrades version 3 to 4: a bot gets a seat and forfeits of its own, the streak becomes its days,
//! and friends and the course begin. The daily five are others from here on.

use anyhow::{Context, Result};
use chrono::{Days, NaiveDate};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Fields;

const PUZZLES_A_DAY: usize = 5;

/// The parts of a version 3 file that change.
#[derive(Deserialize)]
struct V3File {
    finished: Vec<V3Game>,
    puzzles: V3Puzzles,
    dailies: Vec<V3Day>,
}

/// One day's five in version 3.
#[derive(Deserialize)]
struct V3Day {
    date: String,
    solved: Vec<bool>,
    on_time: bool,
}

/// The puzzle totals in version 3.
#[derive(Deserialize)]
struct V3Puzzles {
    streak: u32,
    best_streak: u32,
    last_daily: Option<String>,
    #[serde(flatten)]
    rest: Fields,
}

/// A finished game in version 3.
#[derive(Deserialize)]
struct V3Game {
    seats: [Value; 2],
    resigned: Option<usize>,
    #[serde(flatten)]
    rest: Fields,
}

pub fn upgrade(file: &mut Fields) -> Result<()> {
    let old = V3File::deserialize(&*file)?;
    file.insert("finished".into(), old.finished.into_iter().map(finished_game).collect());
    file.insert("puzzles".into(), puzzles(old.puzzles, &old.dailies)?);
    let day = |V3Day { date, solved, on_time }| json!({"date": date, "other_puzzles": !solved.is_empty(), "solved": solved, "on_time": on_time});
    file.insert("dailies".into(), old.dailies.into_iter().map(day).collect());
    file.insert("friends".into(), json!([]));
    Ok(())
}

fn puzzles(old: V3Puzzles, days: &[V3Day]) -> Result<Value> {
    let V3Puzzles { streak, best_streak, last_daily, mut rest } = old;
    let mut streaks = Vec::new();
    if let Some((last, earlier_days)) = last_daily.zip(streak.checked_sub(1)) {
        let last: NaiveDate = last.parse().context("a date is wrong")?;
        let first = last
            .checked_sub_days(Days::new(earlier_days.into()))
            .context("the streak is too long")?;
        streaks.push([first.to_string(), last.to_string()]);
        // A wrong clock may have ended an earlier streak. The day before this one did not count.
        let eve = first.pred_opt().unwrap_or(first);
        let is_earlier = |day: &&V3Day| day.date.parse().is_ok_and(|date: NaiveDate| date < eve);
        let finished = days.iter().filter(|day| day.on_time && day.solved.len() == PUZZLES_A_DAY);
        streaks.extend(finished.filter(is_earlier).map(|day| [day.date.clone(), day.date.clone()]));
    }
    // Which pictures had opened by themselves says nothing about the course.
    rest.remove("lessons");
    rest.insert("learned".into(), json!([]));
    rest.insert("played".into(), json!([]));
    rest.insert("streaks".into(), json!(streaks));
    rest.insert("earlier_best_streak".into(), best_streak.into());
    Ok(rest.into())
}

fn finished_game(V3Game { mut seats, resigned, mut rest }: V3Game) -> Value {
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
