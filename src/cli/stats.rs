//! Runs `numtac stats`, which prints or resets the scores.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use numtac::{Level, Mode, Player};
use serde::Serialize;

use super::args::StatsArgs;
use super::puzzle_stats::PuzzleStats;
use crate::controller::Timestamp;
use crate::game::Opponent;
use crate::json;
use crate::printable::print_error;
use crate::save::{
    Ladder, Matchup, SaveData, SaveError, SaveFolder, ScoreRow, SeriesRow, TickRow, score_rows,
    series_rows, tick_rows,
};

/// The JSON of all the statistics.
#[derive(Serialize)]
struct Stats {
    scores: Vec<ScoreRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    series: Vec<SeriesRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ladder: Vec<TickRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles: Option<PuzzleStats>,
}

pub fn run(args: &StatsArgs) -> Result<()> {
    let folder = SaveFolder::locate()?;
    if args.reset {
        reset(&folder)?;
    }
    let progress = folder.read_and_warn()?;
    let scores = &progress.results.scores;
    let stats = Stats {
        scores: score_rows(scores),
        series: series_rows(scores),
        ladder: tick_rows(&progress.results.ladder),
        puzzles: PuzzleStats::new(&progress.results.puzzles, Timestamp::now().date),
    };
    let text = if args.json { json::line(&stats)? } else { stats.text(&progress.results.ladder) };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Resets the scores and the series. Games, the ladder, puzzles and the menu's choices stay.
fn reset(folder: &SaveFolder) -> Result<()> {
    let mut backup = None;
    let changed = folder.change(&SaveData::default(), |progress| {
        if !score_rows(&progress.results.scores).is_empty() {
            backup = Some(folder.back_up(progress)?);
            progress.results.reset_score();
        }
        Ok(())
    })?;
    if let Some(copy) = changed.damaged_copy {
        print_error(SaveError::SetAside(copy));
    }
    if let Some(backup) = backup {
        print_error(format_args!("the score is reset; the backup is {}", backup.display()));
    }
    Ok(())
}

impl Stats {
    fn text(&self, ladder: &Ladder) -> String {
        let mut parts = vec![self.table()];
        if !self.series.is_empty() {
            parts.push(self.series_list());
        }
        if !ladder.is_empty() {
            parts.push(ladder_table(ladder));
        }
        if let Some(puzzles) = &self.puzzles {
            parts.extend(puzzles.paragraphs());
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

/// Returns the ladder as a table of the modes that have a tick.
fn ladder_table(ladder: &Ladder) -> String {
    let mut lines = vec![format!("{:<20} {:<8} Second", "Ladder", "First")];
    for &mode in Mode::ALL.iter().filter(|&&mode| ladder.iter().any(|matchup| matchup.mode == mode))
    {
        for &level in Level::ALL {
            let [first, second] = [Player::One, Player::Two]
                .map(|side| state_of(Matchup { mode, side, level }, ladder));
            lines.push(format!("{mode:<11} {level:<8} {first:<8} {second}"));
        }
    }
    lines.join("\n")
}

fn state_of(matchup: Matchup, ladder: &Ladder) -> &'static str {
    match matchup.goal() {
        None => "hopeless",
        Some(_) if ladder.contains(&matchup) => "passed",
        Some(_) => "not yet",
    }
}

fn table_line(mode: &str, opponent: &str, [wins, losses, draws]: [impl Display; 3]) -> String {
    format!("{mode:<11} {opponent:<8} {wins:>6} {losses:>7} {draws:>6}")
}
