//! Runs puzzles in line mode.

use std::io;

use anyhow::Result;

use super::console::Console;
use super::prompt::{PromptExit, ask_without_undo, say, yes_or_no};
use super::puzzle_dialogue::PuzzleDialogue;
use super::sentences;
use crate::controller::{NextPuzzle, PuzzleDriver, PuzzleTask};
use crate::puzzle::{PuzzleHistory, PuzzleRequest, PuzzleScorer, PuzzleSet};

/// Plays puzzles from `first` on. With `ascii`, a result to share has no emoji.
pub fn solve_puzzles(first: PuzzleRequest, mut console: Console, ascii: bool) -> Result<()> {
    let outcome = solve_from(PuzzleTask::Puzzle(first), &mut console, ascii);
    super::say_goodbye(outcome, console)
}

fn solve_from(mut task: PuzzleTask, console: &mut Console, ascii: bool) -> Result<(), PromptExit> {
    console.welcome()?;
    let mut last_analysis = None;
    while let Some(driver) = PuzzleDriver::start(task, console.controller_now()) {
        driver.scorer().iter().map(heading).try_for_each(say)?;
        driver.chosen_idea().iter().try_for_each(|idea| say(idea.text()))?;
        let mut puzzle = PuzzleDialogue::new(driver, console);
        puzzle.last_analysis = last_analysis;
        task = match solve(&mut puzzle) {
            Ok(next) | Err(PromptExit::Another(next)) => next,
            Err(stop) => {
                // Leaving ends a run, so its result comes now.
                if let Some(run) = puzzle.driver.run().filter(|run| run.is_begun()) {
                    tell_the_result(
                        PuzzleSet::Run(run),
                        console.controller.saved.puzzles(),
                        ascii,
                    )?;
                }
                return Err(stop);
            }
        };
        last_analysis = puzzle.driver.is_in_a_set().then(|| puzzle.analysis());
    }
    console.dispatch();
    if let PuzzleTask::Puzzle(PuzzleRequest::Set(set)) = task {
        tell_the_result(set, console.controller.saved.puzzles(), ascii)?;
    }
    Ok(())
}

/// Plays one puzzle, and returns the one that is to follow.
fn solve(puzzle: &mut PuzzleDialogue) -> Result<PuzzleTask, PromptExit> {
    puzzle.solve()?;
    let goes_on = puzzle.driver.is_in_a_set()
        || ask_without_undo(sentences::ANOTHER_PUZZLE, puzzle, yes_or_no)?;
    let next = puzzle.driver.followed_by(NextPuzzle::Next).ok().flatten();
    next.filter(|_| goes_on).ok_or(PromptExit::Quit)
}

fn heading(scorer: &PuzzleScorer) -> String {
    let rating = scorer.puzzle.entry.rating;
    match (scorer.heading_in_set(), scorer.run()) {
        (Some(place), Some(run)) => sentences::heading_in_a_run(place, rating, run.standing()),
        (Some(place), None) => sentences::heading_of_a_daily(place, rating),
        (None, _) => sentences::heading_of_a_puzzle(rating),
    }
}

fn tell_the_result(set: PuzzleSet, puzzles: &PuzzleHistory, ascii: bool) -> io::Result<()> {
    let result = match set {
        PuzzleSet::Daily(date) => {
            let solved = puzzles.dailies.result_of(date).solved();
            format!("The five of {date} are done, and you solved {solved}.")
        }
        PuzzleSet::Run(run) => {
            format!("The run is over, and you solved {}. {}", run.solved(), run.about_the_best())
        }
    };
    say(format!("\n{result} To share:"))?;
    say(set.text_to_share(puzzles, ascii))
}
