//! The screen for retries and puzzles.

use numtac::Outcome;
use ratatui::style::Style;

use super::game;
use crate::app::{App, ChallengeScreen};
use crate::coach::{Challenge, Cue, Hint, Knowledge, Stage, Voice};
use crate::progress::{Attempt, Request};
use crate::puzzle::{Idea, advice};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Layout;
use crate::ui::row::Row;
use crate::ui::text;
use crate::ui::theme::{BAD, FAINT, GOOD, IMAGINED, PLAIN, STRONG};
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::panel::{Panel, Sidebar};
use crate::ui::widgets::picker::Hand;
use crate::ui::widgets::{arithmetic, marks, status};

const RETRY: &str = "Find a best move. Each try gets its verdict at once.";
const ONE_TRY: &str = "You have one try.";

const ASK_FOR_A_HINT: &str = "Press t for a hint.";

pub fn label(screen: &ChallengeScreen) -> String {
    match screen.attempt {
        Some(attempt) => attempt
            .place_in_the_five()
            .unwrap_or_else(|| format!("Rated {}", attempt.puzzle.entry.rating)),
        None if screen.challenge.is_practice() => "Practice".into(),
        None => "Retry".into(),
    }
}

pub fn render(app: &App, screen: &ChallengeScreen, layout: &Layout, canvas: &mut Canvas) {
    let challenge = &screen.challenge;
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
                // The picker may happen to start on the win, and its sums would say so.
                let would_tell = self.is_the_win_the_puzzle() && self.screen.is_untouched();
                next = self.screen.picker.aimed(&position).filter(|_| !would_tell);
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

    /// In a win in one, seeing which square wins is the whole puzzle.
    fn is_the_win_the_puzzle(&self) -> bool {
        let is_a_win_in_one = |attempt: Attempt| attempt.puzzle.entry.idea == Idea::Complete;
        self.screen.attempt.is_some_and(is_a_win_in_one) && self.challenge.hint.is_none()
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
        let attempt = self.screen.attempt.filter(|_| sidebar.boxed);
        [panel]
            .into_iter()
            .chain(attempt.map(|it| standing(self.app, it.request, sidebar)))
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
        if self.screen.attempt.is_none() {
            return RETRY;
        }
        self.challenge.tactic(self.knowledge).map_or("", |tactic| advice(tactic, self.screen.mode))
    }

    fn status(&self, layout: &Layout) -> String {
        let goal = self.challenge.goal(self.knowledge, &self.voice);
        let goes_on = self.challenge.position().turn().is_some();
        match (self.stage, self.screen.attempt) {
            (Stage::Asking | Stage::Waiting, _) => self.prompt(&goal, layout),
            (Stage::Solved, Some(attempt)) => attempt.reward(),
            (Stage::Solved, None) if goes_on => "That is the move. Press p to play on.".into(),
            (Stage::Solved, None) => "That is the move.".into(),
            (Stage::Ended, _) => "That was practice, and is not scored.".into(),
            (Stage::Slower | Stage::Wrong, attempt) => {
                let cost = attempt.and_then(|it| it.change_of_rating());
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
            format!("{goal}, against the best defence.")
        } else if !knowledge.has_searched(&challenge.record().start()) {
            "Searching...".into()
        } else if was_right {
            format!("Right. {goal}.")
        } else {
            self.task(goal, layout)
        }
    }

    /// A small window has no room for the instruction beside the board.
    fn task(&self, goal: &str, layout: &Layout) -> String {
        let has_one_try = self.screen.awaits_its_one_try();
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
            Some(Hint::Idea) => " t shows the square.",
            Some(Hint::Square) if self.screen.attempt.is_none_or(|it| it.is_failed()) => {
                " t shows the move."
            }
            Some(Hint::Square) => " t shows the move, but fails the puzzle.",
            Some(Hint::Move) | None => "",
        }
    }
}

/// The day's marks, or else the rating and the totals.
fn standing(app: &App, request: Request, sidebar: Sidebar) -> Panel {
    let puzzles = app.shared.puzzles();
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
