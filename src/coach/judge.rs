//! Judges a player's tries at finding the best move. Puzzles, lessons and the review's retry all
//! use it.

use numtac::{Move, Player, Position, Record, Value};

use super::analysis::AnalysisCache;
use super::idea::Idea;
use super::review::Judgement;

/// How far a player has come with a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStage {
    /// It is the player's move.
    Asking,
    /// The try is being proved, or the other side is about to answer it.
    Waiting,
    /// The try wins, but another wins sooner.
    Slower,
    /// The try fails, and the answer to it is on the board.
    Wrong,
    /// The try is right, and best play after it is being shown move by move.
    Showing,
    Solved,
    /// The game has been played on to its end.
    Ended,
}

/// The steps of a puzzle's hint, each of which gives more away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    Idea,
    Square,
    Move,
}

/// The rule for which tries are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuccessCriterion {
    /// A try is right if it is a best move.
    Best,
    /// A try is right if it is a best move, and a wrong one is answered in the terms of a lesson.
    Taught,
    /// A try is right if it gives no line away.
    Safe,
    /// Every legal try is right.
    Any,
    /// A try is right if it keeps the win. Best play is then shown to the end.
    Opening,
    /// A try stands unless it needlessly gives a line away, and `easy` answers it. The game is
    /// played to its end.
    WholeGame,
}

impl SuccessCriterion {
    pub fn asks_for_the_best(self) -> bool {
        matches!(self, Self::Best | Self::Taught)
    }
}

/// The state of one puzzle on the board. It takes tries, plays the answers to them, and grades
/// them.
pub struct PuzzleJudge {
    record: Record,
    pub criterion: SuccessCriterion,
    /// Whether the latest try was the solution being shown, and not the player's own.
    is_shown: bool,
    /// For each try on the board, how many moves came before it.
    tries: Vec<usize>,
    /// How many moves of best play follow the latest try.
    answers_wanted: usize,
    /// How many moves there were when the player chose to play on. Later ones get no verdict.
    practice_from: Option<usize>,
    /// The hint that has been given for the move that is being asked for.
    pub hint: Option<Hint>,
}

impl PuzzleJudge {
    pub fn new(start: Position, criterion: SuccessCriterion) -> Self {
        Self {
            criterion,
            is_shown: false,
            record: Record::new(start),
            tries: Vec::new(),
            answers_wanted: 0,
            practice_from: None,
            hint: None,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> Position {
        self.record.position()
    }

    pub fn side(&self) -> Player {
        self.record.start().turn().unwrap_or(Player::One)
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn is_practice(&self) -> bool {
        self.practice_from.is_some()
    }

    pub fn stage(&self, cache: &AnalysisCache) -> PuzzleStage {
        if self.is_practice() {
            return match self.position().turn() {
                Some(turn) if turn == self.side() => PuzzleStage::Asking,
                Some(_) => PuzzleStage::Waiting,
                None => PuzzleStage::Ended,
            };
        }
        let Some(before_try) = self.last_try() else { return PuzzleStage::Asking };
        let Some(tried) = self.judgement(cache) else { return PuzzleStage::Waiting };
        let is_over = self.position().turn().is_none();
        let answers = self.record.moves().len() - before_try - 1;
        let is_answered = is_over || answers >= self.answers_wanted;
        match (self.grade(&tried), self.criterion) {
            (PuzzleStage::Slower, _) => PuzzleStage::Slower,
            (PuzzleStage::Solved, SuccessCriterion::Any | SuccessCriterion::Safe) => {
                PuzzleStage::Solved
            }
            // The sum says it all, and a reply would only distract from it.
            _ if self.misses_the_taught_line(&tried) => PuzzleStage::Wrong,
            _ if !is_answered => PuzzleStage::Waiting,
            (PuzzleStage::Solved, SuccessCriterion::WholeGame) if is_over => PuzzleStage::Ended,
            (PuzzleStage::Solved, SuccessCriterion::WholeGame) => PuzzleStage::Asking,
            (PuzzleStage::Solved, SuccessCriterion::Opening) if !is_over => PuzzleStage::Showing,
            // A win is played out to its end. Anything else takes one move.
            (PuzzleStage::Solved, _) if !is_over && tried.rating.value() == Value::Win => {
                PuzzleStage::Asking
            }
            (graded, _) => graded,
        }
    }

    /// Returns whether the latest try is a right opening, after which both sides' moves are shown.
    pub fn is_showing_best_play(&self, cache: &AnalysisCache) -> bool {
        let is_right = self.judgement(cache).is_some() && !self.has_failed(cache);
        self.criterion == SuccessCriterion::Opening && is_right
    }

    /// Returns whether the board can show more of what follows the latest try.
    pub fn has_more_to_show(&self, cache: &AnalysisCache) -> bool {
        let is_unanswered =
            self.judgement(cache).is_some_and(|it| self.misses_the_taught_line(&it));
        self.position().turn().is_some() && !is_unanswered
    }

    /// Returns whether the latest try is proved to fail, even if the answer is still to come.
    pub fn has_failed(&self, cache: &AnalysisCache) -> bool {
        self.judgement(cache).is_some_and(|tried| self.grade(&tried) == PuzzleStage::Wrong)
    }

    /// Returns the next position whose moves have to be rated.
    pub fn next_to_analyse(&self, cache: &AnalysisCache) -> Option<Position> {
        let mut needed = vec![self.record.start(), self.before_the_try()];
        if self.stage(cache) == PuzzleStage::Asking {
            needed.push(self.position());
        }
        needed.into_iter().find(|position| !cache.has_searched(position))
    }

    /// Returns whether the try has been judged, and best play is to answer it.
    pub fn awaits_answer(&self, cache: &AnalysisCache) -> bool {
        let is_judged = self.is_practice() || self.judgement(cache).is_some();
        self.stage(cache) == PuzzleStage::Waiting && is_judged
    }

    fn last_try(&self) -> Option<usize> {
        self.tries.last().copied()
    }

    pub(super) fn before_the_try(&self) -> Position {
        self.record.positions()[self.last_try().unwrap_or(0)]
    }

    /// Plays a try. An illegal move is ignored.
    pub fn try_move(&mut self, tried: Move) {
        let before = self.record.moves().len();
        if self.record.play(tried).is_ok() {
            self.is_shown = false;
            self.tries.push(before);
            // An opening is looked at by itself, before best play goes on.
            let keeps_the_board = self.criterion == SuccessCriterion::Opening;
            self.answers_wanted = if keeps_the_board { 0 } else { 1 };
            self.hint = None;
        }
    }

    /// Plays the best move for the player, in place of a try that was not right.
    pub fn show_solution(&mut self, cache: &AnalysisCache) {
        if let PuzzleStage::Wrong | PuzzleStage::Slower = self.stage(cache) {
            self.try_again();
        }
        if let Some((best, _)) = cache.best(&self.position()) {
            self.try_move(best);
            self.is_shown = true;
        }
    }

    /// Plays the answer that is awaited.
    pub fn answer(&mut self, best: Move) {
        self.record.play(best).expect("the solver's moves are legal");
    }

    /// Asks for one more move of best play after the latest try.
    pub fn show_next_move(&mut self) {
        self.answers_wanted += 1;
    }

    /// Lets the player play on to the end, against the best defence.
    pub fn play_on(&mut self) {
        self.practice_from = Some(self.record.moves().len());
    }

    /// Takes the latest try back, with what followed it, and returns whether there was one.
    pub fn try_again(&mut self) -> bool {
        let Some(before_try) = self.tries.pop() else { return false };
        while self.record.moves().len() > before_try {
            self.record.undo();
        }

        self.is_shown = false;
        self.practice_from.take_if(|from| before_try < *from);
        self.answers_wanted = 1;
        self.hint = None;
        true
    }

    /// Returns the least hint that tells something new.
    pub fn next_hint(&self, is_idea_known: bool, cache: &AnalysisCache) -> Hint {
        let position = self.position();
        // A line has only one empty square, so naming both would tell nothing new. After a try, the
        // verdict may have named the line.
        let is_a_win_in_one = Idea::of(&position, cache) == Some(Idea::Complete);
        let is_first_move = self.tries.is_empty();
        let has_a_choice = position.hand(self.side()).count() > 1;
        let tells_more = |hint| match hint {
            _ if !self.criterion.asks_for_the_best() => false,
            Hint::Idea if is_a_win_in_one => is_first_move,
            Hint::Idea => !(is_idea_known && is_first_move),
            Hint::Square if is_a_win_in_one => !is_first_move,
            Hint::Square => has_a_choice,
            Hint::Move => true,
        };
        let mut further =
            [Hint::Idea, Hint::Square].into_iter().filter(|&hint| Some(hint) > self.hint);
        further.find(|&hint| tells_more(hint)).unwrap_or(Hint::Move)
    }

    /// Returns the judgement of the latest try, once that is proved. Practice gets none.
    pub(super) fn judgement(&self, cache: &AnalysisCache) -> Option<Judgement> {
        let index = self.last_try().filter(|_| !self.is_practice())?;
        Judgement::new(&self.record.positions()[index], self.record.moves()[index], cache)
    }

    /// Returns `Solved`, `Slower` or `Wrong` for one move on its own.
    pub(super) fn grade(&self, tried: &Judgement) -> PuzzleStage {
        let best = tried.best_rating;
        let is_slower =
            best.value() == Value::Win && best.plies().is_some() && tried.rating != best;
        match self.criterion {
            SuccessCriterion::Any => PuzzleStage::Solved,
            _ if tried.loses_needlessly() || self.misses_the_taught_line(tried) => {
                PuzzleStage::Wrong
            }
            SuccessCriterion::Safe | SuccessCriterion::WholeGame => PuzzleStage::Solved,
            _ if tried.lowers_the_value() => PuzzleStage::Wrong,
            _ if is_slower => PuzzleStage::Slower,
            _ => PuzzleStage::Solved,
        }
    }

    /// Returns whether a lesson has asked for a full line, and `tried` does not make one.
    pub(super) fn misses_the_taught_line(&self, tried: &Judgement) -> bool {
        self.criterion == SuccessCriterion::Taught && tried.misses_a_win()
    }
}
