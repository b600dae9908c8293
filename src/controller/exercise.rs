//! Drives a puzzle or a retry, for both front ends. Neither touches the game.

use chrono::NaiveDate;
use numtac::{Mode, Move, Position};

use super::{Controller, Question, Refusal, Response};
use crate::coach::{Challenge, Knowledge};
use crate::puzzle::{Attempt, PuzzleChange, Request};
use crate::save::Change;

pub struct Exercise {
    pub challenge: Challenge,
    /// `None` in a retry, which counts for nothing.
    pub attempt: Option<Attempt>,
}

/// What moves an exercise on.
pub enum Step {
    Try(Move),
    TakeBack,
    Hint,
    /// One more move of a refutation.
    NextMove,
    PlayOn,
    /// To [`Exercise::question`].
    Response(Response),
}

/// The puzzle that is to follow this one.
#[derive(Clone, Copy)]
pub enum Successor {
    Next,
    Harder,
    Easier,
    InMode(Mode),
}

impl Exercise {
    pub fn retry(start: Position) -> Self {
        Self { challenge: Challenge::new(start), attempt: None }
    }

    /// `None` if it asks for five that are finished.
    pub fn pose(request: Request, controller: &mut Controller) -> Option<Self> {
        let today = controller.now.date;
        if request == Request::Five(today) {
            record(PuzzleChange::FiveOpened(today), controller);
            // They may have been finished ahead of their day.
            count_for_the_streak(today, controller);
        }
        let seed = controller.seeds.puzzle();
        let attempt = Attempt::new(request, controller.saved.puzzles(), today, seed)?;
        if let Some(change) = attempt.opening_change() {
            record(change, controller);
        }
        Some(Self { challenge: Challenge::new(attempt.puzzle.position), attempt: Some(attempt) })
    }

    pub fn mode(&self) -> Mode {
        self.challenge.position().mode()
    }

    pub fn is_of_the_five(&self) -> bool {
        self.attempt.is_some_and(|attempt| attempt.is_of_the_five())
    }

    pub fn awaits_its_one_try(&self) -> bool {
        self.attempt.is_some_and(|attempt| attempt.awaits_its_one_try())
    }

    pub fn is_failed(&self) -> bool {
        self.attempt.is_some_and(|attempt| attempt.is_failed())
    }

    /// What has to be worked out next.
    pub fn question(&self, knowledge: &Knowledge) -> Option<Question> {
        let answer = || Question::BestMove(self.challenge.position());
        let unproved = self.challenge.unproved(knowledge).map(Question::Analyse);
        unproved.or_else(|| self.challenge.awaits_answer(knowledge).then(answer))
    }

    /// Also counts a puzzle, once it is solved or failed.
    pub fn advance(
        &mut self,
        step: Step,
        controller: &mut Controller,
        knowledge: &mut Knowledge,
    ) -> Result<(), Refusal> {
        match step {
            Step::Try(tried) => self.challenge.try_move(tried),
            Step::TakeBack => self.take_back(knowledge)?,
            Step::Hint if self.awaits_its_one_try() => return Err(Refusal::OneTry),
            Step::Hint => self.challenge.next_hint(),
            Step::NextMove => self.challenge.show_next_move(),
            Step::PlayOn => self.challenge.play_on(),
            Step::Response(Response::BestMove(best)) => self.challenge.answer(best),
            Step::Response(_) => {}
        }
        self.count(controller, knowledge);
        Ok(())
    }

    pub fn followed_by(&self, successor: Successor) -> Result<Request, Refusal> {
        let attempt = self.attempt.ok_or(Refusal::NoPuzzle)?;
        match successor {
            _ if attempt.awaits_its_one_try() => Err(Refusal::OneTry),
            Successor::Next => Ok(attempt.next_in(self.mode())),
            Successor::InMode(mode) => Ok(attempt.next_in(mode)),
            Successor::Harder => Ok(attempt.shifted(1)?),
            Successor::Easier => Ok(attempt.shifted(-1)?),
        }
    }

    fn take_back(&mut self, knowledge: &mut Knowledge) -> Result<(), Refusal> {
        if !self.challenge.try_again() {
            return Err(Refusal::NothingToUndo);
        }
        knowledge.reopen(&self.challenge.position());
        Ok(())
    }

    fn count(&mut self, controller: &mut Controller, knowledge: &Knowledge) {
        let Some(attempt) = &mut self.attempt else { return };
        for change in attempt.follow(&self.challenge, knowledge) {
            record(change, controller);
            if let PuzzleChange::FiveTried { date, .. } = change {
                count_for_the_streak(date, controller);
            }
        }
    }
}

fn record(change: PuzzleChange, controller: &mut Controller) {
    controller.saved.record(Change::Puzzle(change));
}

fn count_for_the_streak(date: NaiveDate, controller: &mut Controller) {
    let today = controller.now.date;
    let sheet = controller.saved.puzzles().dailies.sheet(date);
    if sheet.is_finished() && sheet.counts_on(today) {
        record(PuzzleChange::FiveDone(date), controller);
    }
}
