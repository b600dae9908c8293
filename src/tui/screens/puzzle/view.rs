//! Decides what the puzzle screen shows at each stage: on the board, beside it and in the status.

use numtac::Outcome;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::PuzzleScreen;
use crate::coach::{
    AnalysisCache, Hint, MoveDescriber, PuzzleJudge, PuzzleStage, Sentence, capitalised,
    why_the_defence_failed,
};
use crate::controller::{PuzzleDriver, PuzzleKind};
use crate::puzzle::{FIVE, MAX_MISSES, PuzzleScorer, PuzzleSet};
use crate::tui::click_map::ClickMap;
use crate::tui::layout::{Grid, Sidebar};
use crate::tui::shared::SharedState;
use crate::tui::theme::{BAD, FAINT, GOOD, IMAGINED, PLAIN, STRONG};
use crate::tui::widgets::{
    BoardWidget, Label, MessageBox, NumberPicker, solved_marks, titled_block,
};
use crate::tui::{sentences, text};

/// The puzzle screen's state as one frame sees it, from which that frame's widgets are made.
pub struct PuzzleView<'a> {
    screen: &'a PuzzleScreen,
    shared: &'a SharedState,
    driver: &'a PuzzleDriver,
    judge: &'a PuzzleJudge,
    cache: &'a AnalysisCache,
    stage: PuzzleStage,
    describer: MoveDescriber,
    sidebar: Sidebar,
}

impl<'a> PuzzleView<'a> {
    pub fn new(screen: &'a PuzzleScreen, shared: &'a SharedState, sidebar: Sidebar) -> Self {
        Self {
            screen,
            shared,
            driver: &screen.driver,
            judge: &screen.driver.judge,
            cache: &shared.cache,
            stage: screen.stage(shared),
            describer: screen.describer.clone().brief_if(!sidebar.boxed),
            sidebar,
        }
    }

    /// Returns the header's label. It names a puzzle's idea only once that is solved.
    pub fn label(&self) -> String {
        let scorer = match self.driver.kind {
            PuzzleKind::Puzzle(scorer)
                if self.stage == PuzzleStage::Solved && !scorer.is_in_a_set() =>
            {
                return scorer.puzzle.entry.idea.title().into();
            }
            PuzzleKind::Puzzle(scorer) => scorer,
            PuzzleKind::Lesson(place) => return place.heading(),
            PuzzleKind::Retry if self.judge.is_practice() => return "Practice".into(),
            PuzzleKind::Retry => return "Retry".into(),
        };
        let kind = if scorer.request.moves_the_rating() { "Rated" } else { "Unrated" };
        scorer.heading_in_set().unwrap_or_else(|| format!("{kind} {}", scorer.puzzle.entry.rating))
    }

    pub fn board(&self, grid: Grid) -> BoardWidget {
        let last_move = self.judge.record().moves().last().copied();
        let mut board = BoardWidget::new(grid, self.judge.position(), last_move);
        let sentence = if self.stage == PuzzleStage::Asking {
            board.show_input(&self.screen.input);
            self.judge.hint_sentence(self.cache, &self.describer)
        } else {
            self.verdict()
        };
        if let Some(sentence) = sentence {
            board.show_highlights(&sentence.highlights);
        }
        if let Some((_, style)) = self.banner() {
            board.win_style = style;
        }
        board
    }

    /// Draws the picker while a move is asked for, and afterwards the verdict.
    pub fn render_sidebar(&self, buf: &mut Buffer, clicks: &mut ClickMap) {
        match self.banner() {
            None => self.render_picker(buf, clicks),
            Some((title, style)) => self.render_verdict(title, style, buf, clicks),
        }
    }

    /// Draws the number picker, and under it the instruction or what the last try has shown.
    fn render_picker(&self, buf: &mut Buffer, clicks: &mut ClickMap) {
        let position = self.judge.position();
        let mover = position.turn().unwrap_or(self.judge.side());
        let names = [mover, mover.other()].map(|player| self.describer.title(player));
        let input = (self.stage == PuzzleStage::Asking).then_some(&self.screen.input);
        let picker = NumberPicker { position, names, input, sidebar: self.sidebar };
        let (picker_area, rest) = self.sidebar.split(picker.height());
        picker.render(picker_area, buf, clicks);

        let verdict = self.verdict().map(|verdict| verdict.text);
        let title = match self.driver.kind {
            _ if verdict.is_some() => "So far",
            PuzzleKind::Lesson(place)
                if place.previous_lesson().is_some() && self.judge.hint.is_none() =>
            {
                "Last lesson"
            }
            _ => "To know",
        };
        // A small window has the verdict in the status, and outside a lesson the instruction too.
        let is_a_lesson = matches!(self.driver.kind, PuzzleKind::Lesson(_));
        let is_in_the_status = !rest.boxed && (verdict.is_some() || !is_a_lesson);
        let text = Some(verdict.unwrap_or_else(|| self.instruction().into()))
            .filter(|_| !is_in_the_status);
        let task = MessageBox::titled(title, rest)
            .paragraph_if_room(&text.unwrap_or_default(), PLAIN)
            .buttons_if_room(&self.screen.ways_on(self.shared));
        if !rest.area.is_empty() {
            task.render(rest.area, buf, clicks);
        }
    }

    /// Draws the verdict under its banner, and then how the player stands.
    fn render_verdict(&self, title: String, style: Style, buf: &mut Buffer, clicks: &mut ClickMap) {
        let mut message = MessageBox::with_banner(title, style, self.sidebar);
        if self.sidebar.boxed {
            let idea = self.driver.idea_text().filter(|_| self.stage == PuzzleStage::Solved);
            message = message
                .paragraph(&self.verdict_text(), PLAIN)
                .paragraph_if_room(&idea.unwrap_or_default(), PLAIN);
        } else {
            // The verdict needs the wider room of the status, so the two change places.
            let standing = self.driver.run().map(|run| run.standing());
            message = message.paragraph(&standing.unwrap_or_else(|| self.conclusion()), PLAIN);
        }
        let message = message.buttons_if_room(&self.screen.ways_on(self.shared));
        let Some(scorer) = self.driver.scorer().filter(|_| self.sidebar.boxed) else {
            return message.render(self.sidebar.area, buf, clicks);
        };
        let (message_area, rest) = self.sidebar.split(message.height());
        message.render(message_area, buf, clicks);
        let (title, lines) = self.standing(scorer);
        let block = titled_block(title);
        let inner = block.inner(rest.area);
        if lines.len() <= inner.height.into() {
            block.render(rest.area, buf);
            Label::new(lines).render(inner, buf);
        }
    }

    /// Returns the title and the lines of a box with how the set stands, or else the rating and
    /// the totals.
    fn standing(&self, scorer: PuzzleScorer) -> (&'static str, Vec<Line<'static>>) {
        let puzzles = self.shared.puzzles();
        let (title, figures) = match scorer.set() {
            Some(set @ PuzzleSet::Daily(_)) => {
                let marks = solved_marks::in_a_row(&set.marks(puzzles), FIVE);
                return ("Daily five", vec![marks.centered()]);
            }
            Some(PuzzleSet::Run(run)) => (
                "Run",
                [
                    ("Solved", run.solved().to_string()),
                    ("Missed", format!("{} of {MAX_MISSES}", run.missed())),
                    ("Your best", run.best().to_string()),
                ],
            ),
            None => (
                "Puzzles",
                [
                    ("Your rating", puzzles.rating(scorer.puzzle.entry.mode).to_string()),
                    ("Solved", puzzles.totals.solved.to_string()),
                    ("Failed", puzzles.totals.failed.to_string()),
                ],
            ),
        };
        let width = usize::from(self.sidebar.inner_width()) - "  Your rating".len();
        let line = |(label, figure): (&str, String)| {
            Span::styled(format!(" {label:11}"), FAINT) + Span::raw(format!("{figure:>width$}"))
        };
        (title, figures.map(line).into())
    }

    /// Returns the banner over a verdict or an ending.
    fn banner(&self) -> Option<(String, Style)> {
        let winner = self.judge.position().outcome().and_then(Outcome::winner);
        Some(match self.stage {
            PuzzleStage::Asking | PuzzleStage::Waiting => return None,
            PuzzleStage::Slower => ("Too slow".into(), IMAGINED),
            PuzzleStage::Wrong => ("Not that one".into(), BAD),
            PuzzleStage::Showing => ("Best play".into(), IMAGINED),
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

    /// Returns the one sentence on what has been played: how a win came about, or else the verdict.
    fn verdict(&self) -> Option<Sentence> {
        let is_solved = self.stage == PuzzleStage::Solved;
        let win =
            why_the_defence_failed(self.judge.record(), &self.describer).filter(|_| is_solved);
        win.or_else(|| self.judge.verdict(self.cache, &self.describer))
    }

    fn verdict_text(&self) -> String {
        self.verdict().map(|verdict| verdict.text).unwrap_or_default()
    }

    /// Returns how to make a move, in words that give nothing away.
    fn instruction(&self) -> &'static str {
        let outcome = self.cache.outcome(&self.judge.position());
        match (self.driver.kind, self.driver.chosen_idea()) {
            (PuzzleKind::Retry, _) => sentences::RETRY,
            // A hint has taken its place in the status.
            (PuzzleKind::Lesson(place), _) if self.judge.hint.is_some() => place.sentence(),
            (PuzzleKind::Lesson(place), _) => {
                place.previous_lesson().map_or(sentences::HOW_TO_MOVE, |lesson| lesson.moral)
            }
            (_, Some(idea)) => idea.text(),
            _ => match outcome {
                Some(Outcome::Win(_)) => sentences::HOW_A_WIN_IS_COUNTED,
                Some(Outcome::Draw) => sentences::WHAT_A_DRAW_TAKES,
                None => "",
            },
        }
    }

    pub fn status(&self, room: Size) -> String {
        match self.banner() {
            None => self.prompt(room),
            Some(_) if self.sidebar.boxed => self.conclusion(),
            Some(_) => self.verdict_text(),
        }
    }

    /// Returns what the try has earned or cost.
    fn conclusion(&self) -> String {
        let puzzles = self.shared.puzzles();
        let goes_on = self.judge.position().turn().is_some();
        match (self.stage, self.driver.kind) {
            (PuzzleStage::Showing, _) => sentences::BEST_PLAY_GOES_ON.into(),
            (PuzzleStage::Ended, PuzzleKind::Lesson(_)) => sentences::ON_TO_A_REAL_GAME.into(),
            (PuzzleStage::Ended, _) => sentences::WAS_PRACTICE.into(),
            (PuzzleStage::Solved, PuzzleKind::Puzzle(scorer)) => scorer.outcome_text(puzzles),
            (PuzzleStage::Solved, PuzzleKind::Lesson(place)) => place.lesson().moral.into(),
            (PuzzleStage::Solved, PuzzleKind::Retry) if goes_on => {
                sentences::RIGHT_MOVE_PLAY_ON.into()
            }
            (PuzzleStage::Solved, PuzzleKind::Retry) => sentences::RIGHT_MOVE.into(),
            (_, PuzzleKind::Lesson(_)) if self.screen.is_a_whole_game() => {
                sentences::TAKE_IT_BACK.into()
            }
            (_, PuzzleKind::Lesson(_)) => sentences::TRY_AGAIN.into(),
            _ => {
                let goal = self.judge.goal(self.cache, &self.describer);
                let cost = self.driver.scorer().and_then(|it| it.change_of_rating(puzzles));
                format!("The goal was: {goal}. {}", cost.unwrap_or_default())
            }
        }
    }

    /// Returns the goal, or in its place a hint.
    fn prompt(&self, room: Size) -> String {
        let Self { screen, judge, cache, describer, .. } = self;
        let goal = &judge.goal(cache, describer);
        if self.stage == PuzzleStage::Waiting {
            return sentences::is_thinking(capitalised(describer.name(judge.side().other())));
        }
        if let Some(prompt) = screen.input.digit_prompt(&judge.position()) {
            return prompt.into();
        }
        if let Some(hint) = judge.hint_sentence(cache, describer) {
            let more = if judge.hint < Some(Hint::Move) { sentences::HINT_TELLS_MORE } else { "" };
            return hint.text + more;
        }
        if let Some(prompt) = screen.input.click_prompt(&judge.position()) {
            format!("{goal}. {prompt}")
        } else if judge.is_practice() {
            sentences::against_best_defence(goal)
        } else if !cache.has_searched(&judge.record().start()) {
            sentences::SEARCHING.into()
        } else if let Some(verdict) = judge.verdict(cache, describer) {
            // A small window may have no room for it beside the board.
            let about_the_try = judge.verdict_on_the_try(cache, describer).unwrap_or_default();
            let wordings = [
                format!("{verdict} {goal}."),
                format!("{about_the_try} {goal}."),
                format!("{goal}."),
            ];
            match self.driver.kind {
                _ if !self.sidebar.boxed => text::fitting(&wordings, room),
                PuzzleKind::Lesson(place) if screen.is_a_whole_game() => {
                    place.lesson().moral.into()
                }
                _ => format!("{goal}."),
            }
        } else {
            self.task(goal, room)
        }
    }

    /// Returns the prompt, with the instruction where a small window has no room for that beside
    /// the board.
    fn task(&self, goal: &str, room: Size) -> String {
        if let PuzzleKind::Lesson(place) = self.driver.kind {
            return place.sentence().into();
        }
        let task = match self.driver.run() {
            Some(run) if self.driver.awaits_single_try() => {
                format!("{goal}, in one try.\n{}", run.standing())
            }
            None if self.driver.awaits_single_try() => format!("{goal}. {}", sentences::ONE_TRY),
            _ => format!("{goal}."),
        };
        if self.sidebar.boxed {
            return task;
        }
        text::fitting(&[format!("{task} {}", self.instruction()), task], room)
    }
}
