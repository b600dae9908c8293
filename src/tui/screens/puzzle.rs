//! The screen for finding a move: a puzzle, a lesson, or a retry from the review.

use crossterm::event::KeyCode::{Char, Right};
use numtac::{Mode, Outcome, Position};
use ratatui::style::Style;

use super::analysis::AnalysisScreen;
use super::game;
use crate::coach::{
    AnalysisCache, Highlight, Hint, MoveDescriber, PuzzleJudge, PuzzleStage, SuccessCriterion,
};
use crate::controller::{
    NextPuzzle, PuzzleDriver, PuzzleInput, PuzzleKind, Refusal, SearchRequest, SearchResult,
};
use crate::puzzle::{PuzzleRequest, PuzzleScorer};
use crate::tui::action::{Action, Direction, next_mode};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Binding, CONFIRM, ESCAPE, HELP, Keys, MODE, QUIT, bind};
use crate::tui::layout::{Layout, Sidebar};
use crate::tui::move_input::MoveInput;
use crate::tui::row::Row;
use crate::tui::scene::Scene;
use crate::tui::screens::Screen;
use crate::tui::screens::component::Component;
use crate::tui::sentences;
use crate::tui::shared::SharedState;
use crate::tui::text;
use crate::tui::theme::{BAD, FAINT, GOOD, IMAGINED, PLAIN, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::picker::Hand;
use crate::tui::widgets::{arithmetic, marks, page, status};

const LEVELS: Keys = &[(Char('+'), Action::HarderPuzzle), (Char('-'), Action::EasierPuzzle)];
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
/// Until one of the five has had its try. It is last, since a key bar has better to show.
const NO_HELP: Binding = bind(
    &[(Char('t'), Action::Hint), (Char('n'), Action::SkipPuzzle)],
    "t n",
    "off",
    "off until your one try",
);

pub struct PuzzleScreen {
    pub driver: PuzzleDriver,
    pub input: MoveInput,
    /// In a retry, with the names that the game had.
    describer: MoveDescriber,
    /// Enter has just led here, so one more is a slip and no move.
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
        Self { describer: driver.describer(), driver, input, ignores_enter: true }
    }

    pub fn stage(&self, shared: &SharedState) -> PuzzleStage {
        self.driver.judge.stage(&shared.cache)
    }

    /// The keys that lead on from here.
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
            PuzzleStage::Wrong if self.driver.is_daily() => {
                // In a word, or the narrowest key bar would have no room for it.
                vec![SOLUTION, bind(CONFIRM, "Enter", "next", self.what_follows())]
            }
            PuzzleStage::Wrong | PuzzleStage::Slower => vec![enter("try again")],
            PuzzleStage::Solved | PuzzleStage::Ended => vec![enter(self.what_follows()), ANALYSIS],
        };
        if self.stage(shared) == PuzzleStage::Wrong {
            keys.extend(goes_on.then_some(NEXT_MOVE));
            keys.extend((!self.driver.is_daily()).then_some(SOLUTION));
        }
        if goes_on && matches!(self.driver.kind, PuzzleKind::Retry) {
            keys.push(PLAY_ON);
        }
        keys
    }

    fn what_follows(&self) -> &'static str {
        match self.driver.kind {
            PuzzleKind::Retry => "to the review",
            PuzzleKind::Lesson(place) if place.next().is_some() => "next position",
            PuzzleKind::Lesson(_) => "to the lessons",
            PuzzleKind::Puzzle(scorer) if scorer.is_last_daily() => "see the result",
            PuzzleKind::Puzzle(scorer) if matches!(scorer.request, PuzzleRequest::Replay(_)) => {
                "back"
            }
            PuzzleKind::Puzzle(_) => "next puzzle",
        }
    }

    /// The keys that lead to other puzzles.
    fn puzzle_keys(&self) -> Vec<Binding> {
        match self.driver.scorer().map(|scorer| scorer.request) {
            Some(PuzzleRequest::Catalogue(filter)) if filter.idea.is_some() => vec![NEXT, LEVEL],
            Some(PuzzleRequest::Catalogue(_)) => vec![NEXT, LEVEL, MODE],
            Some(PuzzleRequest::Daily(_)) if !self.driver.awaits_single_try() => vec![NEXT],
            _ => Vec::new(),
        }
    }

    fn another(&self, successor: NextPuzzle) -> Transition {
        match (self.driver.followed_by(successor), self.driver.kind) {
            (Ok(Some(task)), _) => Transition::Puzzle(task),
            (Ok(None), PuzzleKind::Lesson(_)) => Transition::BackAnd(Action::Go(Direction::Down)),
            (Ok(None), _) => Transition::Back,
            (Err(reason), _) => Transition::refuse(reason),
        }
    }

    fn analyse(&self) -> Transition {
        let board = AnalysisScreen::new(self.driver.judge.record().start(), self.describer.clone());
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

    /// Aims the picker as far as the hint goes.
    fn show_hint(&mut self, shared: &SharedState) {
        let judge = &self.driver.judge;
        match (judge.hint, shared.cache.best(&judge.position())) {
            (Some(Hint::Square), Some((best, _))) => self.input.cursor = best.square(),
            (Some(Hint::Move), Some((best, _))) => self.input.aim_at(best),
            _ => {}
        }
    }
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
        let others =
            [picking(MoveInput::other_keys), vec![undo], afterwards, vec![HELP, QUIT]].concat();
        [picking(MoveInput::main_keys), ways_on, self.puzzle_keys(), vec![back], others].concat()
    }

    fn mode(&self, _: &SharedState) -> Mode {
        self.driver.mode()
    }

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        match (action, self.stage(shared)) {
            (Action::Confirm, PuzzleStage::Wrong) if self.driver.is_daily() => {
                self.another(NextPuzzle::Next)
            }
            (Action::SkipPuzzle, _)
            | (Action::Confirm, PuzzleStage::Solved | PuzzleStage::Ended) => {
                self.another(NextPuzzle::Next)
            }
            (Action::Back, _) => Transition::Back,
            (Action::Review, _) => self.analyse(),
            (
                Action::ShowBetterLine,
                PuzzleStage::Asking | PuzzleStage::Wrong | PuzzleStage::Slower,
            ) => self.advance(PuzzleInput::Solution, shared),
            (Action::HarderPuzzle, _) => self.another(NextPuzzle::Harder),
            (Action::EasierPuzzle, _) => self.another(NextPuzzle::Easier),
            (Action::NextMode, _) => {
                self.another(NextPuzzle::InMode(next_mode(self.driver.mode())))
            }
            (Action::SwitchMode(mode), _) => self.another(NextPuzzle::InMode(mode)),
            (Action::Undo, _) | (Action::Confirm, PuzzleStage::Wrong | PuzzleStage::Slower) => {
                self.ignores_enter |= action == Action::Confirm;
                self.advance(PuzzleInput::TakeBack, shared)
            }
            (Action::Confirm, PuzzleStage::Asking) if self.ignores_enter => {
                Transition::remark(sentences::CHOOSE_FIRST)
            }
            (Action::NextMove, PuzzleStage::Wrong) => self.advance(PuzzleInput::NextMove, shared),
            (Action::PlayOn, _) => self.advance(PuzzleInput::PlayOn, shared),
            (Action::Hint, PuzzleStage::Asking) => {
                let next = self.advance(PuzzleInput::Hint, shared);
                self.ignores_enter &= self.driver.judge.hint < Some(Hint::Square);
                next
            }
            (_, PuzzleStage::Waiting) if action.places_a_mark() || action == Action::Hint => {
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
        if let SearchResult::BestMove(_) = response {
            shared.forget_refusal();
        }
        self.advance(PuzzleInput::SearchResult(response), shared)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let layout = &page::around_the_board(
            self.driver.mode(),
            &label(&self.driver, self.stage(scene.shared)),
            scene,
            canvas,
        );
        let judge = &self.driver.judge;
        let view = Painter {
            scene,
            screen: self,
            driver: &self.driver,
            judge,
            cache: &scene.shared.cache,
            stage: self.stage(scene.shared),
            describer: self.describer.clone().brief_if(!layout.sidebar.boxed),
        };
        view.render_board(layout, canvas);
        layout.sidebar.render(&view.panels(layout.sidebar), canvas);
        status::render(scene, &view.status(layout), STRONG, layout.status, canvas);
    }
}

fn label(driver: &PuzzleDriver, stage: PuzzleStage) -> String {
    let scorer = match driver.kind {
        PuzzleKind::Puzzle(scorer) if stage == PuzzleStage::Solved && !scorer.is_daily() => {
            return scorer.puzzle.entry.idea.title().into();
        }
        PuzzleKind::Puzzle(scorer) => scorer,
        PuzzleKind::Lesson(place) => return place.heading(),
        PuzzleKind::Retry if driver.judge.is_practice() => return "Practice".into(),
        PuzzleKind::Retry => return "Retry".into(),
    };
    let kind = if scorer.request.moves_the_rating() { "Rated" } else { "Unrated" };
    scorer.daily_heading().unwrap_or_else(|| format!("{kind} {}", scorer.puzzle.entry.rating))
}

struct Painter<'a> {
    scene: &'a Scene<'a>,
    screen: &'a PuzzleScreen,
    driver: &'a PuzzleDriver,
    judge: &'a PuzzleJudge,
    cache: &'a AnalysisCache,
    stage: PuzzleStage,
    describer: MoveDescriber,
}

impl Painter<'_> {
    fn render_board(&self, layout: &Layout, canvas: &mut Canvas) {
        let position = self.judge.position();
        let last_move = self.judge.record().moves().last().copied();
        let mut board = BoardView::new(layout.grid, position, last_move);
        if self.stage == PuzzleStage::Asking {
            game::aim(&mut board, &self.screen.input);
        } else if let Some((last, facts)) =
            self.judge.last_facts().filter(|_| self.stage != PuzzleStage::Slower)
        {
            board.show(&Highlight::after_the_move(&facts, last.mark().player(), &self.describer));
        }
        if let Some((_, style)) = self.banner() {
            board.win_style = style;
        }
        arithmetic::render(&board, layout, canvas);
    }

    /// Over a verdict or an ending.
    fn banner(&self) -> Option<(String, Style)> {
        let winner = self.judge.position().outcome().and_then(Outcome::winner);
        Some(match self.stage {
            PuzzleStage::Asking | PuzzleStage::Waiting => return None,
            PuzzleStage::Slower => ("Too slow".into(), IMAGINED),
            PuzzleStage::Wrong => ("Not that one".into(), BAD),
            PuzzleStage::Solved if self.driver.is_failed() || self.judge.is_shown() => {
                ("The solution".into(), IMAGINED)
            }
            PuzzleStage::Solved => ("Solved".into(), GOOD),
            PuzzleStage::Ended => {
                let has_won = winner.map(|winner| winner == self.judge.side());
                let style = has_won.map_or(STRONG, |has_won| if has_won { GOOD } else { BAD });
                (self.describer.result(winner), style)
            }
        })
    }

    fn panels(&self, sidebar: Sidebar) -> Vec<Panel> {
        let verdict = self.judge.verdict(self.cache, &self.describer);
        let buttons = sidebar.buttons(&self.screen.ways_on(self.scene.shared));
        let Some((title, style)) = self.banner() else {
            let hand = self.hand(sidebar);
            let rest = sidebar.under(&hand);
            let title = if verdict.is_some() { "So far" } else { "To know" };
            let is_in_the_status =
                !sidebar.boxed && !matches!(self.driver.kind, PuzzleKind::Lesson(_));
            let text = verdict.or_else(|| (!is_in_the_status).then(|| self.instruction().into()));
            let rows = rest.optional_paragraph(&text.unwrap_or_default(), PLAIN);
            let mut task = Panel { title: title.into(), rows, ..Panel::default() };
            rest.add_if_room(&mut task, buttons);
            return vec![hand, task];
        };
        let rows = sidebar.paragraph(&verdict.unwrap_or_default(), PLAIN);
        let mut panel = Panel::with_banner(title, style, rows);
        for sentence in self.explanation().iter().filter(|_| sidebar.boxed) {
            sidebar.add_if_room(&mut panel, sidebar.paragraph(sentence, PLAIN));
        }
        sidebar.add_if_room(&mut panel, buttons);
        let scorer = self.driver.scorer().filter(|_| sidebar.boxed);
        [panel].into_iter().chain(scorer.map(|it| standing(self.scene, it, sidebar))).collect()
    }

    fn explanation(&self) -> Vec<String> {
        if self.stage == PuzzleStage::Solved {
            self.driver.explanation(self.cache, &self.describer)
        } else {
            Vec::new()
        }
    }

    fn hand(&self, sidebar: Sidebar) -> Panel {
        let position = self.judge.position();
        let mover = position.turn().unwrap_or(self.judge.side());
        let names = [mover, mover.other()].map(|player| self.describer.title(player));
        let input = (self.stage == PuzzleStage::Asking).then_some(&self.screen.input);
        Hand { position, names, input }.panel(sidebar)
    }

    /// It gives nothing away.
    fn instruction(&self) -> &'static str {
        let outcome = self.cache.outcome(&self.judge.position());
        match (self.driver.kind, self.driver.chosen_idea()) {
            (PuzzleKind::Retry, _) => sentences::RETRY,
            // A hint has taken its place in the status.
            (PuzzleKind::Lesson(place), _) if self.judge.hint.is_some() => place.sentence(),
            (PuzzleKind::Lesson(place), _)
                if place.lesson().criterion != SuccessCriterion::Best =>
            {
                sentences::HOW_TO_MOVE
            }
            (_, Some(idea)) => idea.text(),
            _ => match outcome {
                Some(Outcome::Win(_)) => sentences::HOW_A_WIN_IS_COUNTED,
                Some(Outcome::Draw) => sentences::WHAT_A_DRAW_TAKES,
                None => "",
            },
        }
    }

    fn status(&self, layout: &Layout) -> String {
        let goal = self.judge.goal(self.cache, &self.describer);
        match self.stage {
            PuzzleStage::Waiting if self.judge.has_failed(self.cache) => self.missed(&goal),
            PuzzleStage::Asking | PuzzleStage::Waiting => self.prompt(&goal, layout),
            PuzzleStage::Ended => sentences::WAS_PRACTICE.into(),
            PuzzleStage::Slower | PuzzleStage::Wrong => self.missed(&goal),
            PuzzleStage::Solved if layout.sidebar.boxed => self.conclusion(),
            // A small window has no room for the explanation beside the board.
            PuzzleStage::Solved => {
                let mut explanation = self.explanation();
                if let PuzzleKind::Puzzle(_) = self.driver.kind {
                    explanation.insert(0, self.conclusion());
                } else {
                    explanation.push(self.conclusion());
                }
                explanation.join(" ")
            }
        }
    }

    fn missed(&self, goal: &str) -> String {
        let puzzles = self.scene.shared.puzzles();
        let cost = self.driver.scorer().and_then(|it| it.change_of_rating(puzzles));
        format!("The goal was: {goal}. {}", cost.unwrap_or_default())
    }

    fn conclusion(&self) -> String {
        let goes_on = self.judge.position().turn().is_some();
        match self.driver.kind {
            PuzzleKind::Puzzle(scorer) => scorer.outcome_text(self.scene.shared.puzzles()),
            PuzzleKind::Lesson(place) => place.lesson().moral.into(),
            PuzzleKind::Retry if goes_on => sentences::RIGHT_MOVE_PLAY_ON.into(),
            PuzzleKind::Retry => sentences::RIGHT_MOVE.into(),
        }
    }

    /// The goal, or in its place a hint.
    fn prompt(&self, goal: &str, layout: &Layout) -> String {
        let Self { screen, judge, cache, describer, .. } = self;
        if let Some(prompt) = game::digit_prompt(&screen.input, &judge.position()) {
            return prompt.into();
        }
        if let Some(hint) = judge.hint_text(cache, describer) {
            let more = if judge.hint < Some(Hint::Move) { sentences::HINT_TELLS_MORE } else { "" };
            return hint + more;
        }
        if judge.is_practice() {
            sentences::against_best_defence(goal)
        } else if !cache.has_searched(&judge.record().start()) {
            sentences::SEARCHING.into()
        } else if let Some(verdict) = judge.verdict(cache, describer) {
            // A small window may have no room for it beside the board.
            let about_the_try = verdict.split_inclusive(". ").next().unwrap_or_default();
            let wordings = [&verdict, about_the_try, ""].map(|told| format!("{told} {goal}."));
            if layout.sidebar.boxed {
                format!("{goal}.")
            } else {
                text::fitting(&wordings, layout.status.as_size())
            }
        } else {
            self.task(goal, layout)
        }
    }

    /// A small window has no room for the instruction beside the board.
    fn task(&self, goal: &str, layout: &Layout) -> String {
        if let PuzzleKind::Lesson(place) = self.driver.kind {
            return place.sentence().into();
        }
        let has_one_try = self.driver.awaits_single_try();
        let task = if has_one_try {
            format!("{goal}. {}", sentences::ONE_TRY)
        } else {
            format!("{goal}.")
        };
        if layout.sidebar.boxed {
            return task;
        }
        text::fitting(&[format!("{task} {}", self.instruction()), task], layout.status.as_size())
    }
}

/// The day's marks, or else the rating and the totals.
fn standing(scene: &Scene, scorer: PuzzleScorer, sidebar: Sidebar) -> Panel {
    let puzzles = scene.shared.puzzles();
    if let PuzzleRequest::Daily(date) = scorer.request {
        let rows = vec![sidebar.centre(marks::row(&puzzles.dailies.result_of(date)))];
        return Panel { title: "Daily five".into(), rows, ..Panel::default() };
    }
    let width = usize::from(sidebar.inner_width()) - "  Your rating".len();
    let figures = [
        ("Your rating", puzzles.rating(scorer.puzzle.entry.mode).into()),
        ("Solved", puzzles.totals.solved),
        ("Failed", puzzles.totals.failed),
    ];
    let rows = figures.map(|(label, count)| {
        Row::new(format!(" {label:11}"), FAINT).then(format!("{count:>width$}"), PLAIN)
    });
    Panel { title: "Puzzles".into(), rows: rows.into(), ..Panel::default() }
}
