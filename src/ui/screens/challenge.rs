//! The screen for retries and puzzles.

use numtac::{Outcome, Position};
use ratatui::style::Style;

use super::game;
use crate::app::{App, ChallengeScreen};
use crate::coach::{Challenge, Cue, Hint, Knowledge, Stage, Voice};
use crate::progress::Attempt;
use crate::puzzle::{FIRST_LEVEL, advice};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Layout;
use crate::ui::row::Row;
use crate::ui::theme::{BAD, FAINT, GOOD, IMAGINED, PLAIN, STRONG};
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::panel::{Panel, Sidebar};
use crate::ui::widgets::picker::Hand;
use crate::ui::widgets::{arithmetic, status};

const RETRY: &str = "Find a best move. Each try gets its verdict at once.";

const ASK_FOR_A_HINT: &str = "Press t for a hint.";

pub fn label(screen: &ChallengeScreen) -> String {
    match screen.attempt {
        Some(Attempt { daily: Some(_), .. }) => "Daily puzzle".into(),
        Some(Attempt { recipe, .. }) => format!("Level {}", recipe.level),
        None if screen.challenge.as_ref().is_some_and(Challenge::is_practice) => "Practice".into(),
        None => "Retry".into(),
    }
}

pub fn render(app: &App, screen: &ChallengeScreen, layout: &Layout, canvas: &mut Canvas) {
    let Some(challenge) = &screen.challenge else {
        BoardView::new(layout.grid, Position::new(screen.mode), None).render(canvas);
        return status::render(app, "Making a puzzle...", FAINT, layout.status, canvas);
    };
    let view = View {
        app,
        screen,
        challenge,
        knowledge: &app.shared.knowledge,
        stage: screen.stage(&app.shared),
        voice: screen.voice.clone().brief_if(!layout.sidebar.boxed),
    };
    view.render_board(layout, canvas);
    layout.sidebar.render(&view.panels(layout.sidebar), canvas);
    status::render(app, &view.status(layout), STRONG, layout.status, canvas);
}

struct View<'a> {
    app: &'a App,
    screen: &'a ChallengeScreen,
    challenge: &'a Challenge,
    knowledge: &'a Knowledge,
    stage: Stage,
    voice: Voice,
}

impl View<'_> {
    fn render_board(&self, layout: &Layout, canvas: &mut Canvas) {
        let position = self.challenge.position();
        let last_move = self.challenge.record().moves().last().copied();
        let mut board = BoardView::new(layout.grid, position, last_move);
        let mut next = None;
        if self.stage == Stage::Asking {
            game::aim(&mut board, &self.screen.picker);
            if self.app.shared.choices().shows_needs {
                next = self.screen.picker.aimed(&position);
                if !self.is_the_win_the_puzzle() {
                    board.note_wins();
                }
            }
        } else if let Some((last, facts)) = self.challenge.last_facts() {
            board.show(&Cue::after_the_move(&facts, last.mark().player(), &self.voice));
        }
        if let Some((_, style)) = self.banner() {
            board.win_style = style;
        }
        arithmetic::render(&board, next, layout, canvas);
    }

    /// At the first level, seeing which square wins is the whole puzzle.
    fn is_the_win_the_puzzle(&self) -> bool {
        let is_first_level = |attempt: Attempt| attempt.recipe.level == FIRST_LEVEL;
        self.screen.attempt.is_some_and(is_first_level) && self.challenge.hint.is_none()
    }

    /// Over a verdict or an ending.
    fn banner(&self) -> Option<(String, Style)> {
        let winner = self.challenge.position().outcome().and_then(Outcome::winner);
        Some(match self.stage {
            Stage::Asking | Stage::Waiting => return None,
            Stage::Slower => ("Too slow".into(), IMAGINED),
            Stage::Wrong => ("Not that one".into(), BAD),
            Stage::Solved if self.screen.attempt.is_some_and(|it| it.is_failed()) => {
                ("The solution".into(), IMAGINED)
            }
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
        let buttons = sidebar.buttons(&self.screen.ways_on(&self.app.shared));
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
        let has_totals = self.screen.attempt.is_some() && sidebar.boxed;
        [panel].into_iter().chain(has_totals.then(|| totals(self.app, sidebar))).collect()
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
        if self.screen.attempt.is_none() {
            return RETRY;
        }
        self.challenge.tactic(self.knowledge).map_or("", |tactic| advice(tactic, self.screen.mode))
    }

    fn status(&self, layout: &Layout) -> String {
        let shared = &self.app.shared;
        let goal = self.challenge.goal(self.knowledge, &self.voice);
        let goes_on = self.challenge.position().turn().is_some();
        match (self.stage, self.screen.attempt) {
            (Stage::Asking | Stage::Waiting, _) => self.prompt(&goal, layout),
            (Stage::Solved, Some(attempt)) => attempt.reward(shared.progress(), shared.today()),
            (Stage::Solved, None) if goes_on => "That is the move. Press p to play on.".into(),
            (Stage::Solved, None) => "That is the move.".into(),
            (Stage::Ended, _) => "That was practice, and is not scored.".into(),
            (Stage::Slower | Stage::Wrong, _) => format!("The goal was: {goal}."),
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
            format!("{goal}, against the best defence.")
        } else if !knowledge.has_searched(&challenge.record().start()) {
            "Searching...".into()
        } else if was_right {
            format!("Right. {goal}.")
        } else if layout.sidebar.boxed {
            format!("{goal}.")
        } else {
            // A small window has no room for the instruction beside the board.
            let wordings =
                [self.instruction(), ASK_FOR_A_HINT].map(|rest| format!("{goal}. {rest}"));
            status::fitting(&wordings, layout.status)
        }
    }

    fn next_hint(&self) -> &'static str {
        match self.challenge.hint {
            Some(Hint::Idea) => " t shows the square.",
            Some(Hint::Square) if self.screen.attempt.is_none() => " t shows the move.",
            Some(Hint::Square) => " t shows the move, but fails the puzzle.",
            Some(Hint::Move) | None => "",
        }
    }
}

fn totals(app: &App, sidebar: Sidebar) -> Panel {
    let totals = app.shared.progress().results.puzzles;
    let width = usize::from(sidebar.inner_width()) - "  Daily streak".len();
    let figures = [
        ("Solved", totals.solved),
        ("Failed", totals.failed),
        ("Daily streak", totals.streak_on(app.shared.today())),
    ];
    let rows = figures.map(|(label, count)| {
        Row::new(format!(" {label:12}"), FAINT).then(format!("{count:>width$}"), PLAIN)
    });
    Panel { title: "Puzzles".into(), rows: rows.into(), ..Panel::default() }
}
