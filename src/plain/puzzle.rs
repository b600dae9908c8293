//! Puzzles in line mode.

use std::io;

use anyhow::Result;
use chrono::NaiveDate;
use numtac::{Move, Record};

use super::entry::ask_for_move;
use super::prompt::{Dialogue, Stop, ask_without_undo, say};
use super::session::Session;
use super::{Manner, speech};
use crate::coach::{Advice, Challenge, Knowledge, Stage, Voice};
use crate::controller::{Question, Response};
use crate::puzzle::{Attempt, OutOfRange, Puzzles, Request, advice};

const ANOTHER: &str = "Do you want another puzzle? (Y/N) ";
const OVER: &str = "This puzzle is over.";

pub fn solve_puzzles(first: Request, mut session: Session) -> Result<()> {
    super::say_goodbye(solve_from(first, &mut session))
}

fn solve_from(mut request: Request, session: &mut Session) -> Result<(), Stop> {
    let mut last_advice = None;
    while let Some(attempt) = pose(request, session) {
        say(heading(&attempt))?;
        let mut puzzle = PuzzleDialogue::new(attempt, session);
        puzzle.think();
        let tactic = puzzle.challenge.tactic(&puzzle.knowledge);
        let advice = tactic.map(|tactic| advice(tactic, request.mode()));
        if let Some(new_advice) = advice.filter(|_| advice != last_advice) {
            say(new_advice)?;
        }
        last_advice = advice;
        match puzzle.play() {
            Ok(()) => request = puzzle.attempt.next_in(request.mode()),
            Err(Stop::Another(other)) => request = other,
            Err(stop) => return Err(stop),
        }
    }
    if let Request::Five(date) = request {
        tell_the_days_result(date, session.controller.ledger.puzzles())?;
    }
    Ok(())
}

fn pose(request: Request, session: &mut Session) -> Option<Attempt> {
    let attempt = session.controller_now().pose(request);
    session.dispatch();
    attempt
}

fn heading(attempt: &Attempt) -> String {
    let rating = attempt.puzzle.entry.rating;
    match attempt.place_in_the_five() {
        Some(place) => {
            format!("\n{place}, rated {rating}. You have one try; quit leaves the rest for later.")
        }
        None => format!(
            "Puzzle rated {rating}. Type hint, undo, skip, harder, easier, help or quit at any prompt."
        ),
    }
}

fn tell_the_days_result(date: NaiveDate, puzzles: &Puzzles) -> io::Result<()> {
    let solved = puzzles.dailies.sheet(date).solved();
    say(format!("\nThe five of {date} are done, and you solved {solved}. To share:"))?;
    say(puzzles.dailies.text_to_share(date))
}

struct PuzzleDialogue<'a> {
    attempt: Attempt,
    challenge: Challenge,
    knowledge: Knowledge,
    voice: Voice,
    session: &'a mut Session,
}

impl<'a> PuzzleDialogue<'a> {
    fn new(attempt: Attempt, session: &'a mut Session) -> Self {
        let knowledge = Knowledge::default();
        let start = attempt.puzzle.position;
        let voice = session.manner.voice(Voice::new(start.mode()));
        Self { attempt, challenge: Challenge::new(start), knowledge, voice, session }
    }

    /// Ends well if another puzzle is to follow.
    fn play(&mut self) -> Result<(), Stop> {
        self.solve()?;
        if self.attempt.is_of_the_five() || ask_without_undo(ANOTHER, self)? {
            Ok(())
        } else {
            Err(Stop::Quit)
        }
    }

    fn solve(&mut self) -> Result<(), Stop> {
        while !self.is_solved() && !self.has_lost_its_one_try() {
            let position = self.challenge.position();
            say(self.session.manner.board(self.record(), &self.voice))?;
            say(self.goal())?;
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
        if self.session.manner == Manner::Spoken && self.challenge.position().turn().is_none() {
            say(speech::board(self.record(), &self.voice))?;
        }
        Ok(say(self.attempt.reward())?)
    }

    fn goal(&self) -> String {
        format!("{}.", self.challenge.goal(&self.knowledge, &self.voice))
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
            say(self.after_a_wrong_try())?;
        }
        Ok(())
    }

    fn after_a_wrong_try(&self) -> String {
        match Advice::new(&self.challenge.position(), &self.knowledge) {
            Some(advice) if self.has_lost_its_one_try() => {
                format!("The solution: {}", advice.sentence(&self.voice))
            }
            _ => "Try again.".into(),
        }
    }

    fn has_lost_its_one_try(&self) -> bool {
        self.attempt.is_of_the_five() && self.attempt.is_failed()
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
        self.session.controller_now().follow_puzzle(
            &mut self.attempt,
            &self.challenge,
            &self.knowledge,
        );
        self.session.dispatch();
    }
}

impl Dialogue for PuzzleDialogue<'_> {
    fn voice(&self) -> Voice {
        self.voice.clone()
    }

    fn record(&self) -> &Record {
        self.challenge.record()
    }

    fn caption(&self) -> Option<String> {
        Some(if self.is_solved() { OVER.into() } else { self.goal() })
    }

    fn score(&self) -> String {
        let puzzles = self.session.controller.ledger.puzzles();
        if let Request::Five(date) = self.attempt.request {
            let solved = puzzles.dailies.sheet(date).solved();
            return format!("You have solved {solved} of the five of {date}.");
        }
        let rating = puzzles.rating(self.attempt.request.mode());
        let (solved, failed) = (puzzles.totals.solved, puzzles.totals.failed);
        format!("Your rating is {rating}. Puzzles solved: {solved}. Failed: {failed}.")
    }

    fn hint(&mut self) -> String {
        if self.is_solved() {
            return OVER.into();
        }
        if self.attempt.awaits_its_one_try() {
            return "Each of the five gets one try, without hints.".into();
        }
        self.challenge.next_hint();
        self.count();
        let hint = self.challenge.hint_text(&self.knowledge, &self.voice);
        format!("Hint: {}", hint.as_deref().unwrap_or("none could be proved in time."))
    }

    fn another_puzzle(&self, word: &str) -> Option<Result<Request, OutOfRange>> {
        match word {
            _ if self.attempt.is_of_the_five() => None,
            "skip" => Some(Ok(self.attempt.next_in(self.attempt.request.mode()))),
            "harder" => Some(self.attempt.shifted(1)),
            "easier" => Some(self.attempt.shifted(-1)),
            _ => None,
        }
    }

    fn review(&mut self) -> String {
        if self.is_solved() { OVER } else { "A puzzle has no review. Type hint for help." }.into()
    }
}
