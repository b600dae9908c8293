//! Holds the dialogue of one puzzle, or of one position of a lesson.

use std::cmp::Reverse;
use std::io;

use numtac::{Move, Outcome, Rating, Record, Value};

use super::console::Console;
use super::entry::ask_for_move;
use super::prompt::{Dialogue, PromptExit, read_line, say};
use super::{BoardStyle, speech};
use crate::coach::{
    Advice, AnalysisCache, MoveDescriber, PuzzleStage, capitalised, how_it_loses, tempting_moves,
    why_the_defence_failed,
};
use crate::controller::{
    NextPuzzle, PuzzleDriver, PuzzleInput, PuzzleKind, PuzzleTask, Refusal, analyse_blocking,
};
use crate::lines::TextLine;
use crate::plain::sentences::{self, PUZZLE_IS_OVER};
use crate::puzzle::{COURSE, PuzzleHistory, PuzzleSet};

const MAX_TEMPTING_MOVES: usize = 2;

/// A puzzle being played in line mode.
pub struct PuzzleDialogue<'a> {
    pub driver: PuzzleDriver,
    /// The analysis of the puzzle before, since those of a set follow one another without a question.
    pub last_analysis: Option<String>,
    cache: AnalysisCache,
    console: &'a mut Console,
}

impl<'a> PuzzleDialogue<'a> {
    pub fn new(driver: PuzzleDriver, console: &'a mut Console) -> Self {
        let mut dialogue =
            Self { driver, last_analysis: None, cache: AnalysisCache::default(), console };
        dialogue.think();
        dialogue
    }

    fn puzzles(&self) -> &PuzzleHistory {
        self.console.controller.saved.puzzles()
    }

    fn advance(&mut self, input: PuzzleInput) -> Result<(), Refusal> {
        self.driver.advance(input, self.console.controller_now(), &mut self.cache)?;
        self.think();
        Ok(())
    }

    /// Runs the searches that the puzzle asks for here and now, as the full screen does on a
    /// thread.
    fn think(&mut self) {
        while let Some(request) = self.driver.search_request(&self.cache) {
            let response = PuzzleInput::SearchResult(request.run_blocking(&mut self.cache));
            let _ = self.driver.advance(response, self.console.controller_now(), &mut self.cache);
        }
        self.console.dispatch();
    }

    pub fn solve(&mut self) -> Result<(), PromptExit> {
        while !self.is_solved() && !self.has_lost_its_one_try() {
            let position = self.driver.judge.position();
            say(self.console.style.board(self.record(), &self.describer()))?;
            say(self.goal())?;
            let name = self.driver.mode().player_name(self.driver.judge.side());
            match ask_for_move(&position, name, self) {
                Ok(tried) => self.judge(tried)?,
                Err(PromptExit::Undo) => {
                    let had_try = self.advance(PuzzleInput::TakeBack).is_ok();
                    say(if had_try {
                        sentences::TOOK_TRY_BACK
                    } else {
                        sentences::NOTHING_TO_UNDO
                    })?;
                }
                Err(stop) => return Err(stop),
            }
        }
        if self.console.style == BoardStyle::Spoken && self.driver.judge.position().turn().is_none()
        {
            say(speech::board(self.record(), &self.describer()))?;
        }
        self.explanation().iter().try_for_each(say)?;
        Ok(self
            .driver
            .scorer()
            .iter()
            .try_for_each(|scorer| say(scorer.outcome_text(self.puzzles())))?)
    }

    /// Returns how the win came about or how the tempting moves lose, and then the idea.
    fn explanation(&self) -> Vec<String> {
        if !self.driver.judge.criterion.asks_for_the_best() {
            return Vec::new();
        }
        let describer = self.describer();
        let start = self.record().start();
        let tempting = tempting_moves(&start, &self.cache).into_iter();
        let losses = tempting.filter_map(|played| how_it_loses(&start, played, &describer));
        let win = why_the_defence_failed(self.record(), &describer);
        let sentences = win.into_iter().chain(losses.take(MAX_TEMPTING_MOVES));
        sentences.map(|sentence| sentence.text).chain(self.driver.idea_text()).collect()
    }

    fn goal(&self) -> String {
        match self.driver.kind {
            PuzzleKind::Lesson(place) if self.record().moves().is_empty() => {
                place.sentence().into()
            }
            _ => format!("{}.", self.driver.judge.goal(&self.cache, &self.describer())),
        }
    }

    fn judge(&mut self, tried: Move) -> Result<(), PromptExit> {
        let _ = self.advance(PuzzleInput::Try(tried));
        self.tell_the_verdict()?;
        while self.driver.judge.stage(&self.cache) == PuzzleStage::Showing {
            let _ = self.advance(PuzzleInput::NextMove);
            self.tell_the_verdict()?;
            say(self.console.style.board(self.record(), &self.describer()))?;
        }
        match self.driver.judge.stage(&self.cache) {
            PuzzleStage::Slower | PuzzleStage::Wrong | PuzzleStage::Waiting => {
                self.after_a_wrong_try()?
            }
            PuzzleStage::Ended => {
                let winner = self.record().position().outcome().and_then(Outcome::winner);
                say(format!("{}.", self.describer().result(winner)))?;
            }
            PuzzleStage::Asking | PuzzleStage::Showing | PuzzleStage::Solved => {}
        }
        Ok(())
    }

    fn tell_the_verdict(&self) -> io::Result<()> {
        let verdict = self.driver.judge.verdict(&self.cache, &self.describer());
        say(verdict.map_or(sentences::NOT_JUDGED.into(), |verdict| verdict.text))
    }

    fn after_a_wrong_try(&mut self) -> io::Result<()> {
        if self.has_lost_its_one_try() {
            return self.tell_the_solution();
        }
        let cost = self.driver.scorer().and_then(|scorer| scorer.change_of_rating(self.puzzles()));
        cost.iter().try_for_each(say)?;
        let _ = self.advance(PuzzleInput::TakeBack);
        say(sentences::TRY_AGAIN)
    }

    fn tell_the_solution(&mut self) -> io::Result<()> {
        let line = self.best_play();
        let advice = Advice::new(&line.start(), &self.cache);
        advice.iter().try_for_each(|advice| {
            say(format!("The solution: {}", advice.sentence(&self.describer())))
        })?;
        let moves: Vec<String> =
            line.moves().iter().map(|&next| self.describer().describe_move(next)).collect();
        if moves.len() > 1 { say(sentences::best_play(moves.join("; "))) } else { Ok(()) }
    }

    /// Returns best play from the start to a win, or else only its first move.
    fn best_play(&mut self) -> Record {
        let mut line = Record::new(self.record().start());
        while let Some((best, rating)) = self.cache.best(&line.position())
            && line.play(best).is_ok()
            && rating.value() != Value::Draw
        {
            analyse_blocking(&line.position(), &mut self.cache);
        }
        line
    }

    /// Returns the moves of the starting position, by their values, the best first.
    pub fn analysis(&self) -> String {
        let mut rated = self.cache.ratings(&self.record().start()).unwrap_or_default();
        rated.sort_by_key(|&(_, rating)| Reverse(rating));
        let line = |alike: &[(Move, Rating)]| {
            let moves: Vec<String> =
                alike.iter().map(|&(played, _)| self.describer().describe_move(played)).collect();
            format!("{}: {}.", capitalised(&alike[0].1.to_string()), moves.join("; "))
        };
        rated.chunk_by(|one, other| one.1 == other.1).map(line).collect::<Vec<_>>().join("\n")
    }

    fn has_lost_its_one_try(&self) -> bool {
        self.driver.is_in_a_set() && self.driver.is_failed()
    }

    fn is_solved(&self) -> bool {
        matches!(self.driver.judge.stage(&self.cache), PuzzleStage::Solved | PuzzleStage::Ended)
    }
}

impl Dialogue for PuzzleDialogue<'_> {
    fn read_answer(&mut self) -> Result<Option<TextLine>, PromptExit> {
        Ok(Some(read_line(self.console.style)?))
    }

    fn describer(&self) -> MoveDescriber {
        let mode = self.driver.mode();
        // The questions call the player of a puzzle by their side, so its sentences do too.
        self.console.style.describer(match self.driver.kind {
            PuzzleKind::Lesson(_) => MoveDescriber::addressing(mode, self.driver.judge.side()),
            PuzzleKind::Retry | PuzzleKind::Puzzle(_) => MoveDescriber::new(mode),
        })
    }

    fn record(&self) -> &Record {
        self.driver.judge.record()
    }

    fn caption(&self) -> Option<String> {
        Some(if self.is_solved() { PUZZLE_IS_OVER.into() } else { self.goal() })
    }

    fn score(&self) -> String {
        let puzzles = self.puzzles();
        if let PuzzleKind::Lesson(_) = self.driver.kind {
            return sentences::lessons_finished(puzzles.lessons_finished(), COURSE.len());
        }
        match self.driver.scorer().and_then(|scorer| scorer.set()) {
            Some(PuzzleSet::Daily(date)) => {
                return sentences::days_score(puzzles.dailies.result_of(date).solved(), date);
            }
            Some(PuzzleSet::Run(run)) => return run.standing(),
            None => {}
        }
        let rating = puzzles.rating(self.driver.mode());
        let (solved, failed) = (puzzles.totals.solved, puzzles.totals.failed);
        sentences::puzzle_score(rating, solved, failed)
    }

    fn hint(&mut self) -> String {
        if self.is_solved() {
            return PUZZLE_IS_OVER.into();
        }
        if let Err(reason) = self.advance(PuzzleInput::Hint) {
            return format!("{reason}.");
        }
        let hint =
            self.driver.judge.hint_sentence(&self.cache, &self.describer()).map(|it| it.text);
        format!("Hint: {}", hint.as_deref().unwrap_or("none could be proved in time."))
    }

    fn another_puzzle(&self, word: &str) -> Option<Result<PuzzleTask, Refusal>> {
        let successor = match word {
            _ if self.driver.scorer().is_none_or(|scorer| scorer.is_in_a_set()) => {
                return None;
            }
            "skip" => NextPuzzle::Next,
            "harder" => NextPuzzle::Harder,
            "easier" => NextPuzzle::Easier,
            _ => return None,
        };
        self.driver.followed_by(successor).transpose()
    }

    fn review(&mut self) -> String {
        match (self.driver.ensure_decided(), &self.last_analysis) {
            (Ok(()), _) => self.analysis(),
            (Err(_), Some(analysis)) => sentences::about_the_last_puzzle(analysis),
            (Err(reason), None) => format!("{reason}."),
        }
    }
}
