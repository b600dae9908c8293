//! `numtac puzzle --plain`.

use std::cell::RefCell;
use std::io;

use numtac::Solver;

use super::entry::ask_for_move;
use super::prompt::{Coach, Request, Stop, ask_past_undo, say};
use super::saving::Saved;
use crate::coach::{Challenge, Knowledge, Stage, Voice};
use crate::controller::{Moment, Question, Response};
use crate::progress::Attempt;
use crate::puzzle::{Idea, Recipe};

pub fn solve_puzzles(first: Attempt, saved: Saved) -> io::Result<()> {
    super::until_goodbye(Sitting { saved }.run(first))
}

struct Sitting {
    saved: Saved,
}

impl Sitting {
    fn run(&mut self, mut attempt: Attempt) -> Result<(), Stop> {
        let mut explained = None;
        loop {
            let Recipe { mode, level, seed } = attempt.recipe;
            say(&format!(
                "Puzzle {seed}, level {level}. Type hint, undo, help or quit at any prompt."
            ))?;
            if explained.replace(level) != Some(level) {
                say(Idea::of(mode, level).text(mode))?;
            }
            self.solve(&mut attempt)?;
            say(&attempt.reward(&self.saved.progress, Moment::now().date))?;
            let coach = Coach::new(&|_| "This puzzle is over.".into());
            if !ask_past_undo("Do you want another puzzle? (Y/N) ", coach, "Nothing to undo.")? {
                return Ok(());
            }
            let next = Recipe::new(
                mode,
                attempt.next_level(&self.saved.progress.choices),
                seed.wrapping_add(1),
            );
            attempt = Attempt::new(next, None);
        }
    }

    fn solve(&mut self, attempt: &mut Attempt) -> Result<(), Stop> {
        let puzzle = attempt.recipe.make(&Solver::new()).map_err(io::Error::other)?;
        let mut challenge = Challenge::new(puzzle.position);
        let mut knowledge = Knowledge::default();
        let voice = Voice::new(attempt.recipe.mode).with_rows_and_columns();
        think(&mut challenge, &mut knowledge);
        loop {
            say(&format!(
                "\n{}\n{}.",
                challenge.position().board().drawing(),
                challenge.goal(&knowledge, &voice)
            ))?;
            let position = challenge.position();
            let name = voice.name(challenge.side());
            let hinted = RefCell::new(&mut challenge);
            let answer = ask_for_move(
                &position,
                name,
                Coach::new(&|request| hint(request, &mut hinted.borrow_mut(), &knowledge, &voice)),
            );
            self.count(attempt, &challenge, &knowledge);
            match answer {
                Err(Stop::Undo) => {
                    say(if challenge.try_again() {
                        "Took your last move back."
                    } else {
                        "Nothing to undo."
                    })?;
                    continue;
                }
                tried => challenge.try_move(tried?),
            }
            think(&mut challenge, &mut knowledge);
            self.count(attempt, &challenge, &knowledge);
            say(&challenge
                .verdict(&knowledge, &voice)
                .unwrap_or("That could not be judged in time.".into()))?;
            match challenge.stage(&knowledge) {
                Stage::Solved => return Ok(()),
                Stage::Asking => {}
                Stage::Slower | Stage::Wrong | Stage::Waiting => {
                    challenge.try_again();
                    say("Try again.")?;
                }
            }
        }
    }

    fn count(&mut self, attempt: &mut Attempt, challenge: &Challenge, knowledge: &Knowledge) {
        for change in
            attempt.follow(challenge, knowledge, &self.saved.progress.choices, Moment::now().date)
        {
            self.saved.apply(&change);
        }
    }
}

/// Answers the challenge's questions here and now, as the full screen does on a thread.
fn think(challenge: &mut Challenge, knowledge: &mut Knowledge) {
    while let Some(question) = Question::of_challenge(challenge, knowledge) {
        if let Response::BestMove(best) = question.answer_now(knowledge) {
            challenge.answer(best);
        }
    }
}

fn hint(
    request: Request,
    challenge: &mut Challenge,
    knowledge: &Knowledge,
    voice: &Voice,
) -> String {
    if request == Request::Review {
        return "A puzzle has no review. Type hint for help.".into();
    }
    challenge.next_hint();
    format!(
        "Hint: {}",
        challenge.hint_text(knowledge, voice).unwrap_or("none could be proved in time.".into())
    )
}
