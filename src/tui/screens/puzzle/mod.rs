//! Shows a position in which to find a move: a puzzle, a lesson, or a retry from the review.

mod view;

use crossterm::event::KeyCode::{Char, Enter, Right};
use numtac::{Level, Mode, Player, Position};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use self::view::PuzzleView;
use super::analysis::AnalysisScreen;
use crate::coach::{Hint, MoveDescriber, PuzzleStage, SuccessCriterion, tempting_moves};
use crate::controller::{
    NextPuzzle, PuzzleDriver, PuzzleInput, PuzzleKind, Refusal, SearchRequest, SearchResult,
};
use crate::game::Seats;
use crate::puzzle::{PuzzleRequest, PuzzleSet};
use crate::save::Setting;
use crate::tui::action::{Action, next_mode};
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{Binding, CONFIRM, ESCAPE, HELP, Keys, MODE, QUIT, bind};
use crate::tui::layout::GameLayout;
use crate::tui::move_input::MoveInput;
use crate::tui::screens::Screen;
use crate::tui::screens::component::{Component, RenderContext};
use crate::tui::sentences;
use crate::tui::shared::SharedState;
use crate::tui::theme::STRONG;
use crate::tui::transition::Transition;
use crate::tui::widgets::{Header, KeyBar, StatusLine};

const LEVELS: Keys = &[(Char('+'), Action::HarderPuzzle), (Char('-'), Action::EasierPuzzle)];
const ONWARDS: Keys =
    &[(Enter, Action::NextMove), (Char(' '), Action::NextMove), (Right, Action::NextMove)];
const HINT: Binding = bind(&[(Char('t'), Action::Hint)], "t", "hint", "a hint; again for more");
const UNDO: Binding = bind(&[(Char('u'), Action::Undo)], "u", "undo", "take your try back");
const SOLUTION: Binding = bind(
    &[(Char('b'), Action::ShowBetterLine)],
    "b",
    "best move",
    "play the best move, after your try",
);
const ANALYSIS: Binding =
    bind(&[(Char('a'), Action::Review)], "a", "analysis", "the value of each move, after your try");
const NEXT_MOVE: Binding =
    bind(&[(Right, Action::NextMove)], "→", "next move", "see the next move");
const PLAY_ON: Binding =
    bind(&[(Char('o'), Action::PlayOn)], "o", "play on", "play it out against the best defence");
const NEXT: Binding = bind(&[(Char('n'), Action::SkipPuzzle)], "n", "next", "the next puzzle");
const LEVEL: Binding = bind(LEVELS, "+ -", "level", "harder or easier");
/// The binding that refuses help until a puzzle of a set has had its try. It is last, since a key bar
/// has better to show.
const NO_HELP: Binding = bind(
    &[(Char('t'), Action::Hint), (Char('n'), Action::SkipPuzzle)],
    "t n",
    "off",
    "off until your one try",
);

/// The screen for a puzzle, a lesson or a retry.
pub struct PuzzleScreen {
    pub driver: PuzzleDriver,
    pub input: MoveInput,
    /// The describer of the moves. In a retry it has the names that the game had.
    describer: MoveDescriber,
    /// Whether Enter has just led here, so that one more is a slip and no move.
    ignores_enter: bool,
}

impl PuzzleScreen {
    pub fn retry(start: Position, describer: MoveDescriber) -> Self {
        Self {
            driver: PuzzleDriver::retry(start),
            input: MoveInput::new(),
            describer,
            ignores_enter: true,
        }
    }

    pub fn new(driver: PuzzleDriver) -> Self {
        let input = MoveInput::on_an_empty_square(&driver.judge.position());
        let describer = MoveDescriber::addressing(driver.mode(), driver.judge.side());
        Self { describer, driver, input, ignores_enter: true }
    }

    /// Returns the stage to show. A wait shows as the stage that follows it, where that is known.
    pub fn stage(&self, shared: &SharedState) -> PuzzleStage {
        match self.driver.judge.stage(&shared.cache) {
            PuzzleStage::Waiting if self.driver.judge.has_failed(&shared.cache) => {
                PuzzleStage::Wrong
            }
            PuzzleStage::Waiting if self.driver.judge.is_showing_best_play(&shared.cache) => {
                PuzzleStage::Showing
            }
            stage => stage,
        }
    }

    /// Returns the keys that lead on from here.
    fn ways_on(&self, shared: &SharedState) -> Vec<Binding> {
        let enter = |what| bind(CONFIRM, "Enter", what, what);
        let goes_on = self.driver.judge.position().turn().is_some();
        let mut keys = match self.stage(shared) {
            PuzzleStage::Asking | PuzzleStage::Waiting if self.driver.awaits_single_try() => {
                return Vec::new();
            }
            PuzzleStage::Asking | PuzzleStage::Waiting if self.driver.is_failed() => {
                return vec![SOLUTION, HINT];
            }
            PuzzleStage::Asking | PuzzleStage::Waiting => return vec![HINT],
            PuzzleStage::Wrong if self.driver.is_in_a_set() => {
                // In a word, or the narrowest key bar would have no room for it.
                vec![SOLUTION, bind(CONFIRM, "Enter", "next", self.what_follows())]
            }
            PuzzleStage::Wrong if self.is_a_whole_game() => vec![enter("take back")],
            PuzzleStage::Wrong | PuzzleStage::Slower => vec![enter("try again")],
            PuzzleStage::Showing => {
                vec![bind(ONWARDS, "Enter", "next move", "see the next move; or →")]
            }
            PuzzleStage::Solved | PuzzleStage::Ended => vec![enter(self.what_follows()), ANALYSIS],
        };
        if self.stage(shared) == PuzzleStage::Wrong {
            keys.extend(self.driver.judge.has_more_to_show(&shared.cache).then_some(NEXT_MOVE));
            keys.extend((!self.driver.is_in_a_set()).then_some(SOLUTION));
        }
        if goes_on && matches!(self.driver.kind, PuzzleKind::Retry) {
            keys.push(PLAY_ON);
        }
        keys
    }

    fn is_a_whole_game(&self) -> bool {
        self.driver.judge.criterion == SuccessCriterion::WholeGame
    }

    fn what_follows(&self) -> &'static str {
        match self.driver.kind {
            PuzzleKind::Retry => "to the review",
            PuzzleKind::Lesson(place) if !place.ends_its_lesson() => "next position",
            PuzzleKind::Lesson(place) if place.next().is_some() => "next lesson",
            PuzzleKind::Lesson(_) => "a real game",
            PuzzleKind::Puzzle(scorer) if scorer.ends_its_set() => "see the result",
            PuzzleKind::Puzzle(scorer) if matches!(scorer.request, PuzzleRequest::Replay(_)) => {
                "back"
            }
            PuzzleKind::Puzzle(_) => "next puzzle",
        }
    }

    /// Returns the keys that lead to other puzzles.
    fn puzzle_keys(&self) -> Vec<Binding> {
        match self.driver.scorer().map(|scorer| scorer.request) {
            Some(PuzzleRequest::Catalogue(filter)) if filter.idea.is_some() => vec![NEXT, LEVEL],
            Some(PuzzleRequest::Catalogue(_)) => vec![NEXT, LEVEL, MODE],
            Some(PuzzleRequest::Set(_)) if !self.driver.awaits_single_try() => vec![NEXT],
            _ => Vec::new(),
        }
    }

    fn another(&self, successor: NextPuzzle, shared: &mut SharedState) -> Transition {
        match (self.driver.followed_by(successor), self.driver.kind) {
            (Ok(Some(task)), _) => Transition::Puzzle(task),
            (Ok(None), PuzzleKind::Lesson(_)) => first_real_game(shared),
            (Ok(None), _) => Transition::Back,
            (Err(reason), _) => Transition::refuse(reason),
        }
    }

    /// Goes back, or from a run that has begun to its result. That ends the run, so it asks twice.
    fn leave(&self, shared: &SharedState) -> Transition {
        let Some(run) = self.driver.run().filter(|run| run.is_begun()) else {
            return Transition::Back;
        };
        match self.quit_warning().filter(|_| !shared.is_repeated) {
            Some(warning) => Transition::refuse(format!("{warning} {}", sentences::ESC_AGAIN)),
            None => Transition::SetResult(PuzzleSet::Run(run)),
        }
    }

    fn analyse(&self, shared: &SharedState) -> Transition {
        let start = self.driver.judge.record().start();
        let mut board = AnalysisScreen::new(start, self.describer.clone());
        if let Some(&tempting) = tempting_moves(&start, &shared.cache).first() {
            board.input.aim_at(tempting);
        }
        self.driver
            .ensure_decided()
            .map_or_else(Transition::refuse, |()| Transition::open(Screen::Analysis(board)))
    }

    fn advance(&mut self, input: PuzzleInput, shared: &mut SharedState) -> Transition {
        let outcome = self.driver.advance(input, &mut shared.controller, &mut shared.cache);
        self.show_hint(shared);
        match outcome {
            Err(Refusal::CostlyHint(cost)) => Transition::remark(sentences::confirm_hint(cost)),
            outcome => outcome.into(),
        }
    }

    fn pick(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        let picked = match self.input.update(action, &self.driver.judge.position()) {
            Ok(picked) => picked,
            Err(error) => return Transition::refuse(error.explain(&self.describer)),
        };
        self.ignores_enter = false;
        picked.map_or(Transition::Stay, |tried| self.advance(PuzzleInput::Try(tried), shared))
    }

    /// Moves the cursor and the picker to as much of the move as the hint gives away.
    fn show_hint(&mut self, shared: &SharedState) {
        let judge = &self.driver.judge;
        match (judge.hint, shared.cache.best(&judge.position())) {
            (Some(Hint::Square), Some((best, _))) => self.input.point_at(best.square()),
            (Some(Hint::Move), Some((best, _))) => self.input.aim_at(best),
            _ => {}
        }
    }
}

/// Starts the game that follows the course, on the side whose opening it has taught.
fn first_real_game(shared: &mut SharedState) -> Transition {
    shared.change_setting(Setting::Mode(Mode::Numerical));

    Transition::NewGame(Seats::against(Level::Easy, Player::One))
}

impl Component for PuzzleScreen {
    fn keys(&self, shared: &SharedState) -> Vec<Binding> {
        let is_asking = matches!(self.stage(shared), PuzzleStage::Asking | PuzzleStage::Waiting);
        let picking = |keys: fn(Mode) -> Vec<Binding>| {
            if is_asking { keys(self.driver.mode()) } else { Vec::new() }
        };
        let back = match self.driver.kind {
            PuzzleKind::Retry => bind(ESCAPE, "Esc", "review", "back to the review"),
            PuzzleKind::Lesson(_) => bind(ESCAPE, "Esc", "lessons", "back to the lessons"),
            PuzzleKind::Puzzle(_) => bind(ESCAPE, "Esc", "leave", "leave the puzzles"),
        };
        // After a verdict, a narrow key bar needs its room for the way on.
        let back = if is_asking { back.pinned() } else { back };
        let ways_on = self.ways_on(shared);
        let mut afterwards = vec![ANALYSIS];
        let has_more_to_find = is_asking || self.stage(shared) == PuzzleStage::Slower;
        afterwards
            .extend((has_more_to_find && !self.driver.judge.is_practice()).then_some(SOLUTION));
        afterwards.retain(|key| ways_on.iter().all(|other| other.label != key.label));
        let undo = if self.driver.awaits_single_try() { NO_HELP } else { UNDO };
        if self.is_a_whole_game() && is_asking {
            afterwards.clear();
        }
        let others =
            [picking(MoveInput::other_keys), vec![undo], afterwards, vec![HELP, QUIT]].concat();
        [picking(MoveInput::main_keys), ways_on, self.puzzle_keys(), vec![back], others].concat()
    }

    fn mode(&self, _: &SharedState) -> Mode {
        self.driver.mode()
    }

    fn quit_warning(&self) -> Option<&'static str> {
        let run = self.driver.run()?;
        (run.is_begun() && !run.is_over()).then_some(sentences::LEAVING_ENDS_THE_RUN)
    }

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        match (action, self.driver.judge.stage(&shared.cache)) {
            (Action::Confirm, PuzzleStage::Wrong) if self.driver.is_in_a_set() => {
                self.another(NextPuzzle::Next, shared)
            }
            (Action::SkipPuzzle, _)
            | (Action::Confirm, PuzzleStage::Solved | PuzzleStage::Ended) => {
                self.another(NextPuzzle::Next, shared)
            }
            (Action::Back, _) => self.leave(shared),
            (Action::Review, _) => self.analyse(shared),
            (
                Action::ShowBetterLine,
                PuzzleStage::Asking | PuzzleStage::Wrong | PuzzleStage::Slower,
            ) => self.advance(PuzzleInput::Solution, shared),
            (Action::HarderPuzzle, _) => self.another(NextPuzzle::Harder, shared),
            (Action::EasierPuzzle, _) => self.another(NextPuzzle::Easier, shared),
            (Action::NextMode, _) => {
                self.another(NextPuzzle::InMode(next_mode(self.driver.mode())), shared)
            }
            (Action::SwitchMode(mode), _) => self.another(NextPuzzle::InMode(mode), shared),
            (Action::Undo, _) | (Action::Confirm, PuzzleStage::Wrong | PuzzleStage::Slower) => {
                self.ignores_enter |= action == Action::Confirm;
                self.advance(PuzzleInput::TakeBack, shared)
            }
            (Action::Confirm, PuzzleStage::Asking) if self.ignores_enter => {
                Transition::remark(sentences::CHOOSE_FIRST)
            }
            (Action::NextMove, PuzzleStage::Wrong | PuzzleStage::Showing) => {
                self.advance(PuzzleInput::NextMove, shared)
            }
            (Action::PlayOn, _) => self.advance(PuzzleInput::PlayOn, shared),
            (Action::Hint, PuzzleStage::Asking) => {
                let next = self.advance(PuzzleInput::Hint, shared);
                self.ignores_enter &= self.driver.judge.hint < Some(Hint::Square);
                next
            }
            (_, PuzzleStage::Waiting)
                if action.places_a_mark()
                    || matches!(action, Action::Hint | Action::ShowBetterLine) =>
            {
                Transition::refuse(sentences::WAIT_FOR_THE_ANSWER)
            }
            (_, PuzzleStage::Asking | PuzzleStage::Waiting) => self.pick(action, shared),
            _ => Transition::Stay,
        }
    }

    fn search_request(&self, shared: &SharedState) -> Option<SearchRequest> {
        self.driver.search_request(&shared.cache)
    }

    fn on_search_result(&mut self, response: SearchResult, shared: &mut SharedState) -> Transition {
        if let SearchResult::BestMove(_) | SearchResult::Reply(_) = response {
            shared.forget_refusal();
        }
        self.advance(PuzzleInput::SearchResult(response), shared)
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let layout = GameLayout::new(area, self.driver.mode(), context.theme.ascii);
        let view = PuzzleView::new(self, context.shared, layout.sidebar);
        Header::new(self.driver.mode(), &view.label(), context.keys).render(
            layout.header,
            buf,
            clicks,
        );
        view.board(layout.grid).render(layout.board, buf, clicks);
        view.render_sidebar(buf, clicks);
        let status = view.status(layout.status.as_size());
        StatusLine::new(&status, STRONG, context.shared).render(layout.status, buf);
        KeyBar(context.keys).render(layout.key_bar, buf, clicks);
    }
}
