//! The screen for finding a move: a retry from the review, or a puzzle.

use crossterm::event::KeyCode::{Char, Right};
use numtac::{Mode, Outcome, Position};
use ratatui::style::Style;

use super::game;
use crate::coach::{Challenge, Cue, Hint, Knowledge, Stage, Voice};
use crate::controller::{Exercise, Question, Response, Step, Successor};
use crate::puzzle::{Idea, Request, advice};
use crate::tui::action::{Action, next_mode};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Binding, CONFIRM, ESCAPE, HELP, Keys, MODE, QUIT, bind};
use crate::tui::layout::{Layout, Sidebar};
use crate::tui::picker::Picker;
use crate::tui::row::Row;
use crate::tui::scene::Scene;
use crate::tui::screen::{Next, Screen};
use crate::tui::screens::lesson::Lesson;
use crate::tui::sentences::{self, ASK_FOR_A_HINT, ONE_TRY, RETRY};
use crate::tui::shared::Shared;
use crate::tui::text;
use crate::tui::theme::{BAD, FAINT, GOOD, IMAGINED, PLAIN, STRONG};
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::picker::Hand;
use crate::tui::widgets::{arithmetic, marks, page, status};

const LEVELS: Keys = &[(Char('+'), Action::HarderPuzzle), (Char('-'), Action::EasierPuzzle)];
const HINT: Binding =
    bind(&[(Char('t'), Action::Hint)], "t", "hint", "the idea, the square, the move");
const BACK: Binding = bind(ESCAPE, "Esc", "review", "back to the review");
const UNDO_KEYS: Keys = &[(Char('u'), Action::Undo)];
const UNDO: Binding = bind(UNDO_KEYS, "u", "undo", "take your try back");
const STUDY: Binding = bind(UNDO_KEYS, "u", "practise", "try again, though the mark stays");
const NEXT_MOVE: Binding =
    bind(&[(Right, Action::NextMove)], "→", "next move", "see the next move");
const PLAY_ON: Binding =
    bind(&[(Char('o'), Action::PlayOn)], "o", "play on", "play it out against the best defence");
const IDEA: Binding =
    bind(&[(Char('i'), Action::ShowLesson)], "i", "idea", "the lesson for this puzzle");
const SKIP_KEY: Keys = &[(Char('n'), Action::SkipPuzzle)];
const SKIP: Binding = bind(SKIP_KEY, "n", "skip", "another puzzle");
const GO_ON: Binding = bind(SKIP_KEY, "n", "go on", "go on with the five");
const LEVEL: Binding = bind(LEVELS, "+ -", "level", "harder or easier");
const LEAVE: Binding = bind(ESCAPE, "Esc", "leave", "leave the puzzles");
/// Until one of the five has had its try. It is last, since a key bar has better to show.
const NO_HELP: Binding = bind(
    &[(Char('t'), Action::Hint), (Char('n'), Action::SkipPuzzle)],
    "t n",
    "off",
    "off until your one try",
);

pub struct ChallengeScreen {
    pub exercise: Exercise,
    pub picker: Picker,
    /// In a retry, with the names that the game had.
    voice: Voice,
    /// Enter has just led here, so one more is a slip and no move.
    ignores_enter: bool,
}

impl ChallengeScreen {
    pub fn retry(start: Position, voice: Voice) -> Self {
        Self { exercise: Exercise::retry(start), picker: Picker::new(), voice, ignores_enter: true }
    }

    pub fn puzzle(exercise: Exercise) -> Self {
        let picker = Picker::on_an_empty_square(&exercise.challenge.position());
        Self { voice: Voice::new(exercise.mode()), exercise, picker, ignores_enter: true }
    }

    pub fn stage(&self, shared: &Shared) -> Stage {
        self.exercise.challenge.stage(&shared.knowledge)
    }

    /// The keys that lead on from a verdict.
    pub fn ways_on(&self, shared: &Shared) -> Vec<Binding> {
        let enter = |what| bind(CONFIRM, "Enter", what, what);
        let goes_on = self.exercise.challenge.position().turn().is_some();
        let mut keys = match self.stage(shared) {
            Stage::Asking | Stage::Waiting if self.exercise.awaits_its_one_try() => {
                return Vec::new();
            }
            Stage::Asking | Stage::Waiting => return vec![HINT],
            Stage::Wrong if self.exercise.is_of_the_five() && goes_on => {
                vec![enter(self.what_follows()), STUDY, NEXT_MOVE]
            }
            Stage::Wrong if self.exercise.is_of_the_five() => {
                vec![enter(self.what_follows()), STUDY]
            }
            Stage::Wrong if goes_on => vec![enter("try again"), NEXT_MOVE],
            Stage::Wrong | Stage::Slower => vec![enter("try again")],
            Stage::Solved if self.exercise.attempt.is_some() => vec![enter(self.what_follows())],
            Stage::Solved | Stage::Ended => vec![enter("to the review")],
        };
        if goes_on && self.exercise.attempt.is_none() {
            keys.push(PLAY_ON);
        }
        keys
    }

    fn what_follows(&self) -> &'static str {
        if self.exercise.attempt.is_some_and(|it| it.is_last_of_the_five()) {
            "your result"
        } else {
            "next puzzle"
        }
    }

    /// The keys that lead to a lesson or to other puzzles.
    fn puzzle_keys(&self) -> Vec<Binding> {
        match self.exercise.attempt {
            None => Vec::new(),
            Some(attempt) if attempt.awaits_its_one_try() => vec![IDEA],
            Some(attempt) if attempt.is_of_the_five() => vec![GO_ON, IDEA],
            Some(_) => vec![SKIP, LEVEL, IDEA, MODE],
        }
    }

    fn another(&self, successor: Successor) -> Next {
        self.exercise.followed_by(successor).map_or_else(Next::refuse, Next::Puzzle)
    }

    fn advance(&mut self, step: Step, shared: &mut Shared) -> Next {
        let outcome = self.exercise.advance(step, &mut shared.controller, &mut shared.knowledge);
        self.show_hint(shared);
        outcome.into()
    }

    fn pick(&mut self, action: Action, shared: &mut Shared) -> Next {
        let picked = match self.picker.update(action, &self.exercise.challenge.position()) {
            Ok(picked) => picked,
            Err(error) => return Next::refuse(error.explain(&self.voice)),
        };
        self.ignores_enter = false;
        picked.map_or(Next::Stay, |tried| self.advance(Step::Try(tried), shared))
    }

    fn lesson_of_the_puzzle(&self, shared: &mut Shared) -> Next {
        match self.exercise.challenge.tactic(&shared.knowledge) {
            Some(tactic) => {
                let idea = Idea::behind(tactic, self.exercise.mode());
                Next::open(Lesson::for_a_puzzle(idea, self.exercise.mode()))
            }
            None => Next::refuse(sentences::WAIT_FOR_THE_PUZZLE),
        }
    }

    /// Aims the picker as far as the hint goes.
    fn show_hint(&mut self, shared: &Shared) {
        let challenge = &self.exercise.challenge;
        match (challenge.hint, shared.knowledge.best(&challenge.position())) {
            (Some(Hint::Square), Some((best, _))) => self.picker.cursor = best.square(),
            (Some(Hint::Move), Some((best, _))) => self.picker.aim_at(best),
            _ => {}
        }
    }
}

impl Screen for ChallengeScreen {
    fn keys(&self, shared: &Shared) -> Vec<Binding> {
        let is_asking = matches!(self.stage(shared), Stage::Asking | Stage::Waiting);
        let picking = |keys: fn(Mode) -> Vec<Binding>| {
            if is_asking { keys(self.exercise.mode()) } else { Vec::new() }
        };
        let back = if self.exercise.attempt.is_some() { LEAVE } else { BACK };
        // After a verdict, a narrow key bar needs its room for the way on.
        let back = if is_asking { back.pinned() } else { back };
        let last =
            vec![if self.exercise.awaits_its_one_try() { NO_HELP } else { UNDO }, HELP, QUIT];
        [
            picking(Picker::main_keys),
            self.ways_on(shared),
            self.puzzle_keys(),
            vec![back],
            picking(Picker::other_keys),
            last,
        ]
        .concat()
    }

    fn mode(&self, _: &Shared) -> Mode {
        self.exercise.mode()
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        let is_puzzle = self.exercise.attempt.is_some();
        match (action, self.stage(shared)) {
            (Action::Confirm, Stage::Solved) if is_puzzle => self.another(Successor::Next),
            (Action::Confirm, Stage::Wrong) if self.exercise.is_of_the_five() => {
                self.another(Successor::Next)
            }
            (Action::Back, _) | (Action::Confirm, Stage::Solved | Stage::Ended) => Next::Back,
            (Action::SkipPuzzle, _) => self.another(Successor::Next),
            (Action::HarderPuzzle, _) => self.another(Successor::Harder),
            (Action::EasierPuzzle, _) => self.another(Successor::Easier),
            (Action::NextMode, _) => {
                self.another(Successor::InMode(next_mode(self.exercise.mode())))
            }
            (Action::SwitchMode(mode), _) => self.another(Successor::InMode(mode)),
            (Action::ShowLesson, _) => {
                // Enter also closes the lesson.
                self.ignores_enter = true;
                self.lesson_of_the_puzzle(shared)
            }
            (Action::Undo, _) | (Action::Confirm, Stage::Wrong | Stage::Slower) => {
                self.ignores_enter |= action == Action::Confirm;
                self.advance(Step::TakeBack, shared)
            }
            (Action::Confirm, Stage::Asking) if self.ignores_enter => {
                Next::remark(sentences::CHOOSE_FIRST)
            }
            (Action::NextMove, Stage::Wrong) => self.advance(Step::NextMove, shared),
            (Action::PlayOn, _) => self.advance(Step::PlayOn, shared),
            (Action::Hint, Stage::Asking) => {
                self.ignores_enter &= self.exercise.awaits_its_one_try();
                self.advance(Step::Hint, shared)
            }
            (_, Stage::Waiting) if action.places_a_mark() || action == Action::Hint => {
                Next::refuse(sentences::WAIT_FOR_THE_ANSWER)
            }
            (_, Stage::Asking | Stage::Waiting) => self.pick(action, shared),
            _ => Next::Stay,
        }
    }

    fn question(&self, shared: &Shared) -> Option<Question> {
        self.exercise.question(&shared.knowledge)
    }

    fn on_response(&mut self, response: Response, shared: &mut Shared) -> Next {
        if let Response::BestMove(_) = response {
            shared.forget_refusal();
        }
        self.advance(Step::Response(response), shared)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let layout = &page::around_the_board(self.exercise.mode(), &label(self), scene, canvas);
        let challenge = &self.exercise.challenge;
        let view = Painter {
            scene,
            screen: self,
            challenge,
            knowledge: &scene.shared.knowledge,
            stage: self.stage(scene.shared),
            voice: self.voice.clone().brief_if(!layout.sidebar.boxed),
        };
        view.render_board(layout, canvas);
        layout.sidebar.render(&view.panels(layout.sidebar), canvas);
        status::render(scene, &view.status(layout), STRONG, layout.status, canvas);
    }
}

pub fn label(screen: &ChallengeScreen) -> String {
    match screen.exercise.attempt {
        Some(attempt) => attempt
            .place_in_the_five()
            .unwrap_or_else(|| format!("Rated {}", attempt.puzzle.entry.rating)),
        None if screen.exercise.challenge.is_practice() => "Practice".into(),
        None => "Retry".into(),
    }
}

struct Painter<'a> {
    scene: &'a Scene<'a>,
    screen: &'a ChallengeScreen,
    challenge: &'a Challenge,
    knowledge: &'a Knowledge,
    stage: Stage,
    voice: Voice,
}

impl Painter<'_> {
    fn render_board(&self, layout: &Layout, canvas: &mut Canvas) {
        let position = self.challenge.position();
        let last_move = self.challenge.record().moves().last().copied();
        let mut board = BoardView::new(layout.grid, position, last_move);
        if self.stage == Stage::Asking {
            game::aim(&mut board, &self.screen.picker);
        } else if let Some((last, facts)) = self.challenge.last_facts() {
            board.show(&Cue::after_the_move(&facts, last.mark().player(), &self.voice));
        }
        if let Some((_, style)) = self.banner() {
            board.win_style = style;
        }
        arithmetic::render(&board, layout, canvas);
    }

    /// Over a verdict or an ending.
    fn banner(&self) -> Option<(String, Style)> {
        let winner = self.challenge.position().outcome().and_then(Outcome::winner);
        Some(match self.stage {
            Stage::Asking | Stage::Waiting => return None,
            Stage::Slower => ("Too slow".into(), IMAGINED),
            Stage::Wrong => ("Not that one".into(), BAD),
            Stage::Solved if self.screen.exercise.is_failed() => ("The solution".into(), IMAGINED),
            Stage::Solved => ("Solved".into(), GOOD),
            Stage::Ended => {
                let has_won = winner.map(|winner| winner == self.challenge.side());
                let style = has_won.map_or(STRONG, |has_won| if has_won { GOOD } else { BAD });
                (self.voice.result(winner), style)
            }
        })
    }

    fn panels(&self, sidebar: Sidebar) -> Vec<Panel> {
        let verdict = self.challenge.verdict(self.knowledge, &self.voice);
        let buttons = sidebar.buttons(&self.screen.ways_on(self.scene.shared));
        let Some((title, style)) = self.banner() else {
            let hand = self.hand(sidebar);
            let rest = sidebar.under(&hand);
            let instruction = if sidebar.boxed { self.instruction() } else { "" };
            let text = verdict.as_deref().unwrap_or(instruction);
            let rows = rest.optional_paragraph(text, PLAIN);
            let mut task = Panel { title: self.task_title().into(), rows, ..Panel::default() };
            rest.add_if_room(&mut task, buttons);
            return vec![hand, task];
        };
        let rows = sidebar.paragraph(&verdict.unwrap_or_default(), PLAIN);
        let mut panel = Panel::with_banner(title, style, rows);
        sidebar.add_if_room(&mut panel, buttons);
        let attempt = self.screen.exercise.attempt.filter(|_| sidebar.boxed);
        [panel]
            .into_iter()
            .chain(attempt.map(|it| standing(self.scene, it.request, sidebar)))
            .collect()
    }

    fn hand(&self, sidebar: Sidebar) -> Panel {
        let position = self.challenge.position();
        let mover = position.turn().unwrap_or(self.challenge.side());
        let names = [mover, mover.other()].map(|player| self.voice.title(player));
        let picker = (self.stage == Stage::Asking).then_some(&self.screen.picker);
        Hand { position, names, picker }.panel(sidebar)
    }

    fn task_title(&self) -> &'static str {
        if self.challenge.record().moves().is_empty() { "What to look for" } else { "So far" }
    }

    fn instruction(&self) -> &'static str {
        if self.screen.exercise.attempt.is_none() {
            return RETRY;
        }
        self.challenge
            .tactic(self.knowledge)
            .map_or("", |tactic| advice(tactic, self.screen.exercise.mode()))
    }

    fn status(&self, layout: &Layout) -> String {
        let goal = self.challenge.goal(self.knowledge, &self.voice);
        let puzzles = self.scene.shared.puzzles();
        let goes_on = self.challenge.position().turn().is_some();
        match (self.stage, self.screen.exercise.attempt) {
            (Stage::Asking | Stage::Waiting, _) => self.prompt(&goal, layout),
            (Stage::Solved, Some(attempt)) => attempt.reward(puzzles),
            (Stage::Solved, None) if goes_on => sentences::RIGHT_MOVE_PLAY_ON.into(),
            (Stage::Solved, None) => sentences::RIGHT_MOVE.into(),
            (Stage::Ended, _) => sentences::WAS_PRACTICE.into(),
            (Stage::Slower | Stage::Wrong, attempt) => {
                let cost = attempt.and_then(|it| it.change_of_rating(puzzles));
                format!("The goal was: {goal}. {}", cost.unwrap_or_default())
            }
        }
    }

    /// The goal, or in its place a hint.
    fn prompt(&self, goal: &str, layout: &Layout) -> String {
        let Self { screen, challenge, knowledge, voice, .. } = self;
        if let Some(prompt) = game::digit_prompt(&screen.picker, &challenge.position()) {
            return prompt.into();
        }
        if let Some(hint) = challenge.hint_text(knowledge, voice) {
            return hint + self.next_hint();
        }
        let was_right =
            challenge.verdict(knowledge, voice).is_some() && !challenge.has_failed(knowledge);
        if challenge.is_practice() {
            sentences::against_best_defence(goal)
        } else if !knowledge.has_searched(&challenge.record().start()) {
            sentences::SEARCHING.into()
        } else if was_right {
            format!("Right. {goal}.")
        } else {
            self.task(goal, layout)
        }
    }

    /// A small window has no room for the instruction beside the board.
    fn task(&self, goal: &str, layout: &Layout) -> String {
        let has_one_try = self.screen.exercise.awaits_its_one_try();
        let task = if has_one_try { format!("{goal}. {ONE_TRY}") } else { format!("{goal}.") };
        if layout.sidebar.boxed {
            return task;
        }
        let shortest = if has_one_try { "" } else { ASK_FOR_A_HINT };
        let wordings = [self.instruction(), shortest].map(|rest| format!("{task} {rest}"));
        text::fitting(&wordings, layout.status.as_size())
    }

    fn next_hint(&self) -> &'static str {
        match self.challenge.hint {
            Some(Hint::Idea) => sentences::HINT_SHOWS_SQUARE,
            Some(Hint::Square) if self.screen.exercise.attempt.is_none_or(|it| it.is_failed()) => {
                sentences::HINT_SHOWS_MOVE
            }
            Some(Hint::Square) => sentences::HINT_FAILS_PUZZLE,
            Some(Hint::Move) | None => "",
        }
    }
}

/// The day's marks, or else the rating and the totals.
fn standing(scene: &Scene, request: Request, sidebar: Sidebar) -> Panel {
    let puzzles = scene.shared.puzzles();
    if let Request::Five(date) = request {
        let rows = vec![sidebar.centre(marks::row(&puzzles.dailies.sheet(date)))];
        return Panel { title: "Daily five".into(), rows, ..Panel::default() };
    }
    let width = usize::from(sidebar.inner_width()) - "  Your rating".len();
    let figures = [
        ("Your rating", puzzles.rating(request.mode()).into()),
        ("Solved", puzzles.totals.solved),
        ("Failed", puzzles.totals.failed),
    ];
    let rows = figures.map(|(label, count)| {
        Row::new(format!(" {label:11}"), FAINT).then(format!("{count:>width$}"), PLAIN)
    });
    Panel { title: "Puzzles".into(), rows: rows.into(), ..Panel::default() }
}
