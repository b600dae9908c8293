//! Drives a puzzle, a lesson or the review's retry, for both front ends. None of them touches the
//! game.

use chrono::NaiveDate;
use numtac::{Level, Mode, Move, Position};

use super::{Controller, Refusal, SearchRequest, SearchResult};
use crate::coach::{AnalysisCache, Hint, Idea, PuzzleJudge, PuzzleStage, SuccessCriterion};
use crate::puzzle::{LessonPosition, PuzzleChange, PuzzleRequest, PuzzleScorer, Run};
use crate::save::SaveChange;

/// A puzzle in play. It passes input to the [`PuzzleJudge`], and has the result scored.
pub struct PuzzleDriver {
    pub judge: PuzzleJudge,
    pub kind: PuzzleKind,
    /// Whether it has been solved or failed, so that nothing needs to be kept back any more.
    is_decided: bool,
    /// The hint whose cost the player has been told.
    announced_hint: Option<Hint>,
    /// The seed of the computer's moves in a whole game.
    seed: u64,
}

/// What a puzzle counts for.
#[derive(Clone, Copy)]
pub enum PuzzleKind {
    /// It is a second try at a mistake in a review, and counts for nothing.
    Retry,
    Puzzle(PuzzleScorer),
    Lesson(LessonPosition),
}

/// A request for a puzzle or a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleTask {
    Puzzle(PuzzleRequest),
    Lesson(LessonPosition),
}

/// An input that moves a puzzle on.
pub enum PuzzleInput {
    Try(Move),
    TakeBack,
    Hint,
    /// Play the best move for the player.
    Solution,
    /// Show one more move of best play.
    NextMove,
    PlayOn,
    /// Take the result of [`PuzzleDriver::search_request`].
    SearchResult(SearchResult),
}

/// Which puzzle is to follow this one.
#[derive(Clone, Copy)]
pub enum NextPuzzle {
    Next,
    Harder,
    Easier,
    InMode(Mode),
}

impl PuzzleDriver {
    pub fn retry(start: Position) -> Self {
        Self::new(PuzzleJudge::new(start, SuccessCriterion::Best), PuzzleKind::Retry)
    }

    pub fn lesson(place: LessonPosition, controller: &mut Controller) -> Self {
        let judge = PuzzleJudge::new(place.position(), place.lesson().criterion);
        Self { seed: controller.seeds.puzzle(), ..Self::new(judge, PuzzleKind::Lesson(place)) }
    }

    /// Starts the puzzle that `task` asks for. Returns `None` if it is of a set that is over.
    pub fn start(task: PuzzleTask, controller: &mut Controller) -> Option<Self> {
        match task {
            PuzzleTask::Puzzle(request) => Self::puzzle(request, controller),
            PuzzleTask::Lesson(place) => Some(Self::lesson(place, controller)),
        }
    }

    fn puzzle(request: PuzzleRequest, controller: &mut Controller) -> Option<Self> {
        let today = controller.now.date;
        if request == PuzzleRequest::daily(today) {
            // They may have been finished ahead of their day.
            count_for_the_streak(today, controller);
        }
        let seed = controller.seeds.puzzle();
        let scorer = PuzzleScorer::new(request, controller.saved.puzzles(), today, seed)?;
        if let Some(change) = scorer.change_when_shown() {
            record(change, controller);
        }
        Some(Self::new(
            PuzzleJudge::new(scorer.puzzle.position, SuccessCriterion::Best),
            PuzzleKind::Puzzle(scorer),
        ))
    }

    fn new(judge: PuzzleJudge, kind: PuzzleKind) -> Self {
        Self { judge, kind, is_decided: false, announced_hint: None, seed: 0 }
    }

    pub fn mode(&self) -> Mode {
        self.judge.position().mode()
    }

    pub fn scorer(&self) -> Option<PuzzleScorer> {
        match self.kind {
            PuzzleKind::Puzzle(scorer) => Some(scorer),
            PuzzleKind::Retry | PuzzleKind::Lesson(_) => None,
        }
    }

    pub fn is_in_a_set(&self) -> bool {
        self.scorer().is_some_and(|scorer| scorer.is_in_a_set())
    }

    pub fn run(&self) -> Option<Run> {
        self.scorer()?.run()
    }

    pub fn awaits_single_try(&self) -> bool {
        self.scorer().is_some_and(|scorer| scorer.awaits_single_try())
    }

    pub fn is_failed(&self) -> bool {
        self.scorer().is_some_and(|scorer| scorer.is_failed())
    }

    /// Refuses until the player has had their own try, after which the solution and the analysis
    /// may be shown.
    pub fn ensure_decided(&self) -> Result<(), Refusal> {
        if self.is_decided { Ok(()) } else { Err(Refusal::TryFirst) }
    }

    /// Returns the idea that the player has asked to practise.
    pub fn chosen_idea(&self) -> Option<Idea> {
        self.scorer()?.request.filter()?.idea
    }

    /// Returns the sentences on a puzzle's idea, for when it is solved.
    pub fn idea_text(&self) -> Option<String> {
        let idea = self.scorer()?.puzzle.entry.idea;
        Some(format!("The idea: {}. {}", idea.title().to_lowercase(), idea.text()))
    }

    /// Returns the search that has to be done next, if any.
    pub fn search_request(&self, cache: &AnalysisCache) -> Option<SearchRequest> {
        let position = self.judge.position();
        let is_a_game = self.judge.criterion == SuccessCriterion::WholeGame;
        let answer = || {
            if is_a_game && !self.judge.has_failed(cache) {
                SearchRequest::Reply { position, level: Level::Easy, seed: self.seed }
            } else {
                SearchRequest::BestMove(position)
            }
        };
        let next_to_analyse = self.judge.next_to_analyse(cache).map(SearchRequest::Analyse);
        next_to_analyse.or_else(|| self.judge.awaits_answer(cache).then(answer))
    }

    /// Applies `input`, and scores a puzzle or a lesson once it is solved or failed.
    pub fn advance(
        &mut self,
        input: PuzzleInput,
        controller: &mut Controller,
        cache: &mut AnalysisCache,
    ) -> Result<(), Refusal> {
        if matches!(input, PuzzleInput::Try(_) | PuzzleInput::TakeBack) {
            self.announced_hint = None;
        }
        match input {
            PuzzleInput::Try(tried) => self.judge.try_move(tried),
            PuzzleInput::TakeBack => self.take_back(cache)?,
            PuzzleInput::Hint => self.hint(cache)?,
            PuzzleInput::Solution => {
                self.ensure_decided()?;
                self.hide_rating_change();
                self.judge.show_solution(cache);
            }
            PuzzleInput::NextMove => self.judge.show_next_move(),
            PuzzleInput::PlayOn => self.judge.play_on(),
            PuzzleInput::SearchResult(
                SearchResult::BestMove(answer) | SearchResult::Reply(Ok(answer)),
            ) => self.judge.answer(answer),
            PuzzleInput::SearchResult(_) => {}
        }
        self.count(controller, cache);
        Ok(())
    }

    /// Returns the task that follows this one, or `None` to go back to where it was chosen.
    pub fn followed_by(&self, successor: NextPuzzle) -> Result<Option<PuzzleTask>, Refusal> {
        let scorer = match (self.kind, successor) {
            (PuzzleKind::Puzzle(scorer), _) => scorer,
            (PuzzleKind::Lesson(place), NextPuzzle::Next) => {
                return Ok(place.next().map(PuzzleTask::Lesson));
            }
            (PuzzleKind::Retry, NextPuzzle::Next) => return Ok(None),
            _ => return Err(Refusal::NoPuzzle),
        };
        let request = match successor {
            _ if scorer.awaits_single_try() => return Err(Refusal::OneTry),
            NextPuzzle::Next => scorer.next_in(self.mode()),
            NextPuzzle::InMode(mode) => scorer.next_in(mode),
            NextPuzzle::Harder => Some(scorer.shifted(1)?),
            NextPuzzle::Easier => Some(scorer.shifted(-1)?),
        };
        Ok(request.map(PuzzleTask::Puzzle))
    }

    /// Gives the next hint. One that costs something has to be asked for twice.
    fn hint(&mut self, cache: &AnalysisCache) -> Result<(), Refusal> {
        if self.awaits_single_try() {
            return Err(Refusal::OneTry);
        }
        let is_idea_known =
            self.chosen_idea().is_some() || matches!(self.kind, PuzzleKind::Lesson(_));
        let hint = self.judge.next_hint(is_idea_known, cache);
        let cost = self.scorer().and_then(|scorer| scorer.cost_of(hint));
        if let Some(cost) = cost.filter(|_| self.announced_hint != Some(hint)) {
            self.announced_hint = Some(hint);
            return Err(Refusal::CostlyHint(cost));
        }
        self.announced_hint = None;
        self.judge.hint = Some(hint);
        Ok(())
    }

    fn take_back(&mut self, cache: &mut AnalysisCache) -> Result<(), Refusal> {
        if !self.judge.try_again() {
            return Err(Refusal::NothingToUndo);
        }
        self.hide_rating_change();
        cache.allow_retry(&self.judge.position());
        Ok(())
    }

    fn hide_rating_change(&mut self) {
        if let PuzzleKind::Puzzle(scorer) = &mut self.kind {
            scorer.hide_rating_change();
        }
    }

    fn count(&mut self, controller: &mut Controller, cache: &AnalysisCache) {
        let stage = self.judge.stage(cache);
        let is_finished = matches!(stage, PuzzleStage::Solved | PuzzleStage::Ended);
        // A puzzle can still be solved after a slower win.
        let was_tried = stage == PuzzleStage::Slower && self.scorer().is_none();
        self.is_decided |= is_finished || was_tried || self.judge.has_failed(cache);
        match &mut self.kind {
            PuzzleKind::Puzzle(scorer) => {
                for change in scorer.update(&self.judge, cache) {
                    record(change, controller);
                    if let PuzzleChange::DailyTried { date, .. } = change {
                        count_for_the_streak(date, controller);
                    }
                }
                self.is_decided |= scorer.is_counted();
            }
            PuzzleKind::Lesson(place) if is_finished && place.ends_its_lesson() => {
                record(PuzzleChange::Learned(place.lesson()), controller);
            }
            PuzzleKind::Retry | PuzzleKind::Lesson(_) => {}
        }
    }
}

fn record(change: PuzzleChange, controller: &mut Controller) {
    controller.saved.record(SaveChange::Puzzle(change));
}

fn count_for_the_streak(date: NaiveDate, controller: &mut Controller) {
    let today = controller.now.date;
    let result = controller.saved.puzzles().dailies.result_of(date);
    if result.is_finished() && result.counts_on(today) {
        record(PuzzleChange::DailyFinished(date), controller);
    }
}
