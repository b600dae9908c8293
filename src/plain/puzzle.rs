//! Puzzles in line mode.

use anyhow::Result;
use numtac::Move;

use super::entry::ask_for_move;
use super::prompt::{Dialogue, Stop, ask_yes_or_no, say};
use super::session::Session;
use crate::coach::{Challenge, Knowledge, Stage, Voice};
use crate::controller::{Moment, Question, Response};
use crate::progress::Attempt;
use crate::puzzle::{Recipe, advice};

const OVER: &str = "This puzzle is over.";

pub fn solve_puzzles(first: Attempt, mut session: Session) -> Result<()> {
    super::say_goodbye(solve_from(first, &mut session))
}

fn solve_from(mut attempt: Attempt, session: &mut Session) -> Result<(), Stop> {
    let mut last_advice = None;
    loop {
        let Recipe { mode, level, seed } = attempt.recipe;
        say(format!("Puzzle {seed}, level {level}. Type hint, undo, help or quit at any prompt."))?;
        let mut puzzle = PuzzleDialogue::new(attempt, session).ok_or(Stop::Quit)?;
        puzzle.think();
        let tactic = puzzle.challenge.tactic(&puzzle.knowledge);
        let advice = tactic.map(|tactic| advice(tactic, mode));
        if let Some(new_advice) = advice.filter(|_| advice != last_advice) {
            say(new_advice)?;
        }
        last_advice = advice;
        puzzle.solve()?;
        if !puzzle.wants_another()? {
            return Ok(());
        }
        let next_level = puzzle.attempt.next_level(puzzle.session.controller.ledger.choices());
        attempt = Attempt::new(Recipe::new(mode, next_level, seed.wrapping_add(1)), None);
    }
}

struct PuzzleDialogue<'a> {
    attempt: Attempt,
    challenge: Challenge,
    knowledge: Knowledge,
    voice: Voice,
    session: &'a mut Session,
}

impl<'a> PuzzleDialogue<'a> {
    fn new(attempt: Attempt, session: &'a mut Session) -> Option<Self> {
        let mut knowledge = Knowledge::default();
        let response = Question::Puzzle(attempt.recipe).answer_now(&mut knowledge);
        let Response::Position(start) = response else { return None };
        let voice = Voice::new(start.mode()).with_rows_and_columns();
        Some(Self { attempt, challenge: Challenge::new(start), knowledge, voice, session })
    }

    fn solve(&mut self) -> Result<(), Stop> {
        while !self.is_solved() {
            let position = self.challenge.position();
            say(format!("\n{}", position.board().drawing()))?;
            say(format!("{}.", self.challenge.goal(&self.knowledge, &self.voice)))?;
            let name = self.voice.name(self.challenge.side()).to_owned();
            match ask_for_move(&position, &name, self) {
                Ok(tried) => self.judge(tried)?,
                Err(Stop::Undo) => {
                    let had_try = self.challenge.try_again();
                    say(if had_try { "Took your last move back." } else { "Nothing to undo." })?;
                }
                Err(stop) => return Err(stop),
            }
        }
        let progress = self.session.controller.ledger.progress();
        Ok(say(self.attempt.reward(progress, Moment::now().date))?)
    }

    fn judge(&mut self, tried: Move) -> Result<(), Stop> {
        self.challenge.try_move(tried);
        self.think();
        self.count();
        let verdict = self.challenge.verdict(&self.knowledge, &self.voice);
        say(verdict.as_deref().unwrap_or("That could not be judged in time."))?;
        if let Stage::Slower | Stage::Wrong | Stage::Waiting = self.challenge.stage(&self.knowledge)
        {
            self.challenge.try_again();
            say("Try again.")?;
        }
        Ok(())
    }

    fn wants_another(&mut self) -> Result<bool, Stop> {
        loop {
            match ask_yes_or_no("Do you want another puzzle? (Y/N) ", self) {
                Err(Stop::Undo) => say("Nothing to undo.")?,
                answer => return answer,
            }
        }
    }

    fn is_solved(&self) -> bool {
        self.challenge.stage(&self.knowledge) == Stage::Solved
    }

    /// Answers the challenge's questions here and now, as the full screen does on a thread.
    fn think(&mut self) {
        while let Some(question) = Question::of_challenge(&self.challenge, &self.knowledge) {
            if let Response::BestMove(best) = question.answer_now(&mut self.knowledge) {
                self.challenge.answer(best);
            }
        }
    }

    fn count(&mut self) {
        let ledger = &mut self.session.controller.ledger;
        ledger.follow_puzzle(
            &mut self.attempt,
            &self.challenge,
            &self.knowledge,
            Moment::now().date,
        );
        self.session.dispatch();
    }
}

impl Dialogue for PuzzleDialogue<'_> {
    fn hint(&mut self) -> String {
        if self.is_solved() {
            return OVER.into();
        }
        self.challenge.next_hint();
        self.count();
        let hint = self.challenge.hint_text(&self.knowledge, &self.voice);
        format!("Hint: {}", hint.as_deref().unwrap_or("none could be proved in time."))
    }

    fn review(&mut self) -> String {
        if self.is_solved() { OVER } else { "A puzzle has no review. Type hint for help." }.into()
    }
}
