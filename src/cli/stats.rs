//! `numtac stats`.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::args::StatsArgs;
use super::json;
use crate::controller::Moment;
use crate::game::Opponent;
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
    let progress = folder.read_and_warn()?;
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
        let mut parts = vec![self.table()];
        if !self.series.is_empty() {
            parts.push(self.series_list());
        }
        if let Some(Puzzles { level, solved, failed, streak }) = &self.puzzles {
            parts.push(format!(
                "Puzzles: level {level}, {solved} solved, {failed} failed, daily streak {streak}"
            ));
        }
        parts.join("\n\n")
    }

    fn table(&self) -> String {
        if self.scores.is_empty() {
            return "No finished games yet.".into();
        }
        // A series counts by name and the table by seat, so beside one the table says so.
        let whose = |text| if self.series.is_empty() { String::new() } else { format!("  {text}") };
        let mut lines = vec![
            table_line("Mode", "Opponent", ["Wins", "Losses", "Draws"]) + &whose("Whose wins"),
        ];
        for row in &self.scores {
            let is_human = row.opponent == Opponent::Human.to_string();
            let owner = if is_human { "Player 1's; yours on two machines" } else { "yours" };
            lines.push(
                table_line(&row.mode, &row.opponent, [row.wins, row.losses, row.draws])
                    + &whose(owner),
            );
        }
        lines.join("\n")
    }

    fn series_list(&self) -> String {
        let mut lines = vec!["Series".to_owned()];
        for SeriesRow { mode, names: [first, second], wins: [won, lost], draws } in &self.series {
            lines.push(format!(
                "{mode:<11} {first} {won}, {second} {lost}, drawn {draws}; {first} opens next"
            ));
        }
        lines.join("\n")
    }
}

fn table_line(mode: &str, opponent: &str, [wins, losses, draws]: [impl Display; 3]) -> String {
    format!("{mode:<11} {opponent:<8} {wins:>6} {losses:>7} {draws:>6}")
}
