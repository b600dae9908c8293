//! Writes the part of `numtac stats` that is about puzzles.

use chrono::NaiveDate;
use numtac::Mode;
use serde::Serialize;

use crate::coach::Idea;
use crate::puzzle::{DailyResult, FIVE, PuzzleHistory, Skill};
use crate::save::{BestRunRow, best_run_rows};

/// How many of the latest ratings and days the text shows. The JSON has them all.
const LATEST: usize = 7;

/// The statistics of puzzles, for the text and the JSON.
#[derive(Serialize)]
pub struct PuzzleStats {
    solved: u32,
    failed: u32,
    streak: u32,
    best_streak: u32,
    ratings: Vec<ModeRating>,
    /// The days of the daily five, the earliest first.
    dailies: Vec<Day>,
    best_runs: Vec<BestRunRow>,
}

/// The player's puzzle rating in one mode.
#[derive(Serialize)]
struct ModeRating {
    mode: String,
    rating: u16,
    curve: Vec<u16>,
    ideas: Vec<IdeaSuccess>,
}

/// How many puzzles about one idea were solved and failed.
#[derive(Serialize)]
struct IdeaSuccess {
    idea: &'static str,
    solved: u32,
    failed: u32,
}

/// The result of one day's five puzzles.
#[derive(Serialize)]
struct Day {
    date: String,
    solved: usize,
    tried: usize,
}

impl PuzzleStats {
    /// Returns the statistics, or `None` until a puzzle has been tried.
    pub fn new(puzzles: &PuzzleHistory, today: NaiveDate) -> Option<Self> {
        let PuzzleHistory { totals, skills, dailies, .. } = puzzles;
        let rating = |&mode: &Mode| Some(ModeRating::new(mode, skills.get(&mode)?));
        let mut results: Vec<&DailyResult> =
            dailies.results.iter().filter(|it| !it.marks.is_empty()).collect();
        results.sort_by_key(|result| result.date);
        (totals.tried() > 0).then(|| Self {
            solved: totals.solved,
            failed: totals.failed,
            streak: dailies.streak.on(today),
            best_streak: dailies.streak.best(today),
            ratings: Mode::ALL.iter().filter_map(rating).collect(),
            dailies: results.into_iter().map(Day::new).collect(),
            best_runs: best_run_rows(puzzles),
        })
    }

    pub fn paragraphs(&self) -> Vec<String> {
        let Self { solved, failed, streak, .. } = self;
        let mut paragraphs: Vec<String> = self.ratings.iter().map(ModeRating::text).collect();
        if !self.dailies.is_empty() {
            let days: String = latest(&self.dailies).iter().map(Day::line).collect();
            paragraphs
                .push(format!("Daily five: streak {streak}, best {}{days}", self.best_streak));
        }
        if !self.best_runs.is_empty() {
            let line =
                |run: &BestRunRow| format!("Best run in {}: {} solved", run.mode, run.solved);
            paragraphs.push(self.best_runs.iter().map(line).collect::<Vec<_>>().join("\n"));
        }
        paragraphs
            .push(format!("Puzzles: {solved} solved, {failed} failed, daily streak {streak}"));
        paragraphs
    }
}

impl ModeRating {
    fn new(mode: Mode, skill: &Skill) -> Self {
        let of_idea = |idea: Idea| {
            let success = skill.ideas.get(idea.name())?;
            Some(IdeaSuccess { idea: idea.name(), solved: success.solved, failed: success.failed })
        };
        let ideas = Idea::all(mode).iter().copied().filter_map(of_idea).collect();
        Self { mode: mode.to_string(), rating: skill.rating, curve: skill.curve(), ideas }
    }

    fn text(&self) -> String {
        let mut lines = vec![format!("Rating in {}: {}", self.mode, self.rating)];
        if self.curve.len() > 1 {
            let ratings: Vec<String> = latest(&self.curve).iter().map(u16::to_string).collect();
            lines.push(format!("  {:<14} {}", "lately", ratings.join(", ")));
        }
        for IdeaSuccess { idea, solved, failed } in &self.ideas {
            lines.push(format!("  {idea:<14} {solved} solved, {failed} failed"));
        }
        lines.join("\n")
    }
}

impl Day {
    fn new(result: &DailyResult) -> Self {
        Self { date: result.date.to_string(), solved: result.solved(), tried: result.marks.len() }
    }

    fn line(&self) -> String {
        let Self { date, solved, tried } = self;
        match FIVE - tried {
            0 => format!("\n  {date:<14} {solved} of {FIVE} solved"),
            left => format!("\n  {date:<14} {solved} solved, {left} to go"),
        }
    }
}

fn latest<T>(items: &[T]) -> &[T] {
    &items[items.len().saturating_sub(LATEST)..]
}
