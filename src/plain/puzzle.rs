//! Runs puzzles in line mode.

use std::io;

use anyhow::Result;
use chrono::NaiveDate;

use super::console::Console;
use super::prompt::{PromptExit, ask_without_undo, say, yes_or_no};
use super::puzzle_dialogue::PuzzleDialogue;
use super::sentences;
use crate::controller::{NextPuzzle, PuzzleDriver, PuzzleTask};
use crate::puzzle::{PuzzleHistory, PuzzleRequest, PuzzleScorer};

pub fn solve_puzzles(first: PuzzleRequest, mut console: Console) -> Result<()> {
    let outcome = solve_from(PuzzleTask::Puzzle(first), &mut console);
    super::say_goodbye(outcome, console)
}

fn solve_from(mut task: PuzzleTask, console: &mut Console) -> Result<(), PromptExit> {
    console.welcome()?;
    let mut last_analysis = None;
    while let Some(driver) = PuzzleDriver::start(task, console.controller_now()) {
        driver.scorer().iter().map(heading).try_for_each(say)?;
        driver.chosen_idea().iter().try_for_each(|idea| say(idea.text()))?;
        let mut puzzle = PuzzleDialogue::new(driver, console);
        puzzle.last_analysis = last_analysis;
        task = match solve(&mut puzzle) {
            Ok(next) | Err(PromptExit::Another(next)) => next,
            Err(stop) => return Err(stop),
        };
        last_analysis = puzzle.driver.is_daily().then(|| puzzle.analysis());
    }
    console.dispatch();
    if let PuzzleTask::Puzzle(PuzzleRequest::Daily(date)) = task {
        tell_the_days_result(date, console.controller.saved.puzzles())?;
    }
    Ok(())
}

/// Plays one puzzle, and returns the one that is to follow.
fn solve(puzzle: &mut PuzzleDialogue) -> Result<PuzzleTask, PromptExit> {
    puzzle.solve()?;
    let goes_on =
        puzzle.driver.is_daily() || ask_without_undo(sentences::ANOTHER_PUZZLE, puzzle, yes_or_no)?;
    let next = puzzle.driver.followed_by(NextPuzzle::Next).ok().flatten();
    next.filter(|_| goes_on).ok_or(PromptExit::Quit)
}

fn heading(scorer: &PuzzleScorer) -> String {
    let rating = scorer.puzzle.entry.rating;
    match scorer.daily_heading() {
        Some(place) => sentences::heading_of_a_daily(place, rating),
        None => sentences::heading_of_a_puzzle(rating),
    }
}

fn tell_the_days_result(date: NaiveDate, puzzles: &PuzzleHistory) -> io::Result<()> {
    let solved = puzzles.dailies.result_of(date).solved();
    say(format!("\nThe five of {date} are done, and you solved {solved}. To share:"))?;
    say(puzzles.dailies.text_to_share(date))
}
