//! Puzzles in line mode.

use std::io;

use anyhow::Result;
use chrono::NaiveDate;
use numtac::{Move, Record};

use super::console::Console;
use super::entry::ask_for_move;
use super::prompt::{Dialogue, Stop, ask_without_undo, say};
use super::{BoardStyle, speech};
use crate::coach::{Advice, Knowledge, Stage, Voice};
use crate::controller::{Exercise, Refusal, Step, Successor};
use crate::plain::sentences::{self, ANOTHER_PUZZLE, PUZZLE_IS_OVER};
use crate::puzzle::{Attempt, Puzzles, Request, advice};

pub fn solve_puzzles(first: Request, mut console: Console) -> Result<()> {
    let outcome = solve_from(first, &mut console);
    super::say_goodbye(outcome, console)
}

fn solve_from(mut request: Request, console: &mut Console) -> Result<(), Stop> {
    let mut last_advice = None;
    while let Some(exercise) = Exercise::pose(request, console.controller_now()) {
        let mut puzzle = PuzzleDialogue::new(exercise, console);
        puzzle.exercise.attempt.iter().map(heading).try_for_each(say)?;
        let tactic = puzzle.exercise.challenge.tactic(&puzzle.knowledge);
        let advice = tactic.map(|tactic| advice(tactic, request.mode()));
        if let Some(new_advice) = advice.filter(|_| advice != last_advice) {
            say(new_advice)?;
        }
        last_advice = advice;
        request = match puzzle.play() {
            Ok(()) => puzzle.exercise.followed_by(Successor::Next).map_err(|_| Stop::Quit)?,
            Err(Stop::Another(other)) => other,
            Err(stop) => return Err(stop),
        };
    }
    console.dispatch();
    if let Request::Five(date) = request {
        tell_the_days_result(date, console.controller.saved.puzzles())?;
    }
    Ok(())
}

fn heading(attempt: &Attempt) -> String {
    let rating = attempt.puzzle.entry.rating;
    match attempt.place_in_the_five() {
        Some(place) => sentences::heading_of_a_daily(place, rating),
        None => sentences::heading_of_a_puzzle(rating),
    }
}

fn tell_the_days_result(date: NaiveDate, puzzles: &Puzzles) -> io::Result<()> {
    let solved = puzzles.dailies.sheet(date).solved();
    say(format!("\nThe five of {date} are done, and you solved {solved}. To share:"))?;
    say(puzzles.dailies.text_to_share(date))
}

struct PuzzleDialogue<'a> {
    exercise: Exercise,
    knowledge: Knowledge,
    voice: Voice,
    console: &'a mut Console,
}

impl<'a> PuzzleDialogue<'a> {
    fn new(exercise: Exercise, console: &'a mut Console) -> Self {
        let voice = console.style.voice(Voice::new(exercise.mode()));
        let mut puzzle = Self { exercise, knowledge: Knowledge::default(), voice, console };
        puzzle.think();
        puzzle
    }

    fn advance(&mut self, step: Step) -> Result<(), Refusal> {
        self.exercise.advance(step, self.console.controller_now(), &mut self.knowledge)?;
        self.think();
        Ok(())
    }

    /// Answers the exercise's questions here and now, as the full screen does on a thread.
    fn think(&mut self) {
        while let Some(question) = self.exercise.question(&self.knowledge) {
            let response = Step::Response(question.answer_now(&mut self.knowledge));
            let _ =
                self.exercise.advance(response, self.console.controller_now(), &mut self.knowledge);
        }
        self.console.dispatch();
    }

    /// Ends well if another puzzle is to follow.
    fn play(&mut self) -> Result<(), Stop> {
        self.solve()?;
        if self.exercise.is_of_the_five() || ask_without_undo(ANOTHER_PUZZLE, self)? {
            Ok(())
        } else {
            Err(Stop::Quit)
        }
    }

    fn solve(&mut self) -> Result<(), Stop> {
        while !self.is_solved() && !self.has_lost_its_one_try() {
            let position = self.exercise.challenge.position();
            say(self.console.style.board(self.record(), &self.voice))?;
            say(self.goal())?;
            let name = self.voice.name(self.exercise.challenge.side()).to_owned();
            match ask_for_move(&position, &name, self) {
                Ok(tried) => self.judge(tried)?,
                Err(Stop::Undo) => {
                    let had_try = self.advance(Step::TakeBack).is_ok();
                    say(if had_try {
                        sentences::TOOK_TRY_BACK
                    } else {
                        sentences::NOTHING_TO_UNDO
                    })?;
                }
                Err(stop) => return Err(stop),
            }
        }
        if self.console.style == BoardStyle::Spoken
            && self.exercise.challenge.position().turn().is_none()
        {
            say(speech::board(self.record(), &self.voice))?;
        }
        let puzzles = self.console.controller.saved.puzzles();
        Ok(self.exercise.attempt.iter().try_for_each(|attempt| say(attempt.reward(puzzles)))?)
    }

    fn goal(&self) -> String {
        format!("{}.", self.exercise.challenge.goal(&self.knowledge, &self.voice))
    }

    fn judge(&mut self, tried: Move) -> Result<(), Stop> {
        let _ = self.advance(Step::Try(tried));
        let verdict = self.exercise.challenge.verdict(&self.knowledge, &self.voice);
        say(verdict.as_deref().unwrap_or(sentences::NOT_JUDGED))?;
        if let Stage::Slower | Stage::Wrong | Stage::Waiting =
            self.exercise.challenge.stage(&self.knowledge)
        {
            let _ = self.advance(Step::TakeBack);
            say(self.after_a_wrong_try())?;
        }
        Ok(())
    }

    fn after_a_wrong_try(&self) -> String {
        match Advice::new(&self.exercise.challenge.position(), &self.knowledge) {
            Some(advice) if self.has_lost_its_one_try() => {
                format!("The solution: {}", advice.sentence(&self.voice))
            }
            _ => sentences::TRY_AGAIN.into(),
        }
    }

    fn has_lost_its_one_try(&self) -> bool {
        self.exercise.is_of_the_five() && self.exercise.is_failed()
    }

    fn is_solved(&self) -> bool {
        self.exercise.challenge.stage(&self.knowledge) == Stage::Solved
    }
}

impl Dialogue for PuzzleDialogue<'_> {
    fn voice(&self) -> Voice {
        self.voice.clone()
    }

    fn record(&self) -> &Record {
        self.exercise.challenge.record()
    }

    fn caption(&self) -> Option<String> {
        Some(if self.is_solved() { PUZZLE_IS_OVER.into() } else { self.goal() })
    }

    fn score(&self) -> String {
        let puzzles = self.console.controller.saved.puzzles();
        if let Some(Request::Five(date)) = self.exercise.attempt.map(|attempt| attempt.request) {
            let solved = puzzles.dailies.sheet(date).solved();
            return sentences::days_score(solved, date);
        }
        let rating = puzzles.rating(self.exercise.mode());
        let (solved, failed) = (puzzles.totals.solved, puzzles.totals.failed);
        sentences::puzzle_score(rating, solved, failed)
    }

    fn hint(&mut self) -> String {
        if self.is_solved() {
            return PUZZLE_IS_OVER.into();
        }
        if let Err(reason) = self.advance(Step::Hint) {
            return format!("{reason}.");
        }
        let hint = self.exercise.challenge.hint_text(&self.knowledge, &self.voice);
        format!("Hint: {}", hint.as_deref().unwrap_or("none could be proved in time."))
    }

    fn another_puzzle(&self, word: &str) -> Option<Result<Request, Refusal>> {
        let successor = match word {
            _ if self.exercise.is_of_the_five() => return None,
            "skip" => Successor::Next,
            "harder" => Successor::Harder,
            "easier" => Successor::Easier,
            _ => return None,
        };
        Some(self.exercise.followed_by(successor))
    }

    fn review(&mut self) -> String {
        if self.is_solved() { PUZZLE_IS_OVER } else { sentences::NO_REVIEW_OF_A_PUZZLE }.into()
    }
}
