//! `numtac stats`.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::args::StatsArgs;
use super::json;
use crate::controller::Moment;
use crate::printable::complain;
use crate::progress::{Progress, PuzzleTotals};
use crate::store::{Folder, ScoreRow, SeriesRow, Trouble, score_rows, series_rows};

#[derive(Serialize)]
struct Stats {
    scores: Vec<ScoreRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    series: Vec<SeriesRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles: Option<Puzzles>,
}

#[derive(Serialize)]
struct Puzzles {
    level: u8,
    solved: u32,
    failed: u32,
    streak: u32,
}

pub fn run(args: &StatsArgs) -> Result<()> {
    let folder = Folder::locate()?;
    if args.reset {
        reset(&folder)?;
    }
    let progress = folder.read_sound()?;
    let scores = &progress.results.scores;
    let totals = progress.results.puzzles;
    let puzzles = (totals != PuzzleTotals::default()).then(|| Puzzles {
        level: progress.choices.puzzle_level,
        solved: totals.solved,
        failed: totals.failed,
        streak: totals.streak_on(Moment::now().date),
    });
    let stats = Stats { scores: score_rows(scores), series: series_rows(scores), puzzles };
    let text = if args.json { json::line(&stats)? } else { stats.text() };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Games, puzzle totals and the menu's choices stay.
fn reset(folder: &Folder) -> Result<()> {
    let mut backup = None;
    let changed = folder.change(&Progress::default(), |progress| {
        if !score_rows(&progress.results.scores).is_empty() {
            backup = Some(folder.back_up(progress)?);
            progress.results.reset_score();
        }
        Ok(())
    })?;
    if let Some(copy) = changed.damaged_copy {
        complain(Trouble::SetAside(copy));
    }
    if let Some(backup) = backup {
        complain(format_args!("the score is reset; the backup is {}", backup.display()));
    }
    Ok(())
}

impl Stats {
    fn text(&self) -> String {
        let puzzles = self.puzzles.as_ref().map(|Puzzles { level, solved, failed, streak }| {
            format!("\n\nPuzzles: level {level}, {solved} solved, {failed} failed, daily streak {streak}")
        });
        table(&self.scores) + &series_list(&self.series) + &puzzles.unwrap_or_default()
    }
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

fn series_list(rows: &[SeriesRow]) -> String {
    let line =
        |SeriesRow { mode, names: [first, second], wins: [won, lost], draws }: &SeriesRow| {
            format!(
                "\n{mode:<11} {first} {won}, {second} {lost}, drawn {draws}; {first} opens next"
            )
        };
    let heading = if rows.is_empty() { "" } else { "\n\nSeries" };
    [heading.into()].into_iter().chain(rows.iter().map(line)).collect()
}
