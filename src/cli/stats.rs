//! `numtac stats`.

use std::io::{self, Write};

use anyhow::{Result, bail};
use serde::Serialize;

use super::args::StatsArgs;
use super::output::{complain, json_line};
use crate::app::{Progress, Scores};
use crate::store::{Folder, Found, ScoreRow, Trouble, score_rows};

#[derive(Serialize)]
struct Stats {
    scores: Vec<ScoreRow>,
}

pub fn run(args: &StatsArgs) -> Result<()> {
    let folder = Folder::locate()?;
    if args.reset {
        reset(&folder)?;
    }
    let scores = match folder.read()? {
        Found::Sound(progress) => score_rows(&progress),
        Found::Damaged(reason) => {
            bail!("{} is damaged: {reason}; the game will set it aside", folder.file().display())
        }
    };
    let text = if args.json { json_line(&Stats { scores })? } else { table(&scores) };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Unfinished games and the menu's choices stay.
fn reset(folder: &Folder) -> Result<()> {
    let locked = folder.lock()?;
    let (progress, aside) = locked.read()?;
    if let Some(path) = aside {
        complain(Trouble::SetAside(path));
    }
    if !score_rows(&progress).is_empty() {
        let backup = locked.back_up(&progress)?;
        locked.write(&Progress { scores: Scores::default(), ..progress })?;
        complain(format_args!("the score is reset; the backup is {}", backup.display()));
    }
    Ok(())
}

fn table(rows: &[ScoreRow]) -> String {
    if rows.is_empty() {
        return "No finished games yet.".into();
    }
    let line = |mode: &str, opponent: &str, [wins, losses, draws]: [String; 3]| {
        format!("{mode:<11} {opponent:<8} {wins:>6} {losses:>7} {draws:>6}")
    };
    let heading = line("Mode", "Opponent", ["Wins", "Losses", "Draws"].map(String::from));
    let lines = rows.iter().map(|row| {
        line(
            &row.mode,
            &row.opponent,
            [row.wins, row.losses, row.draws].map(|count| count.to_string()),
        )
    });
    [heading].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}
