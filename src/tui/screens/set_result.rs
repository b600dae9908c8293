//! Shows the result of the daily five or of a run, and offers its puzzles again.

use chrono::NaiveDate;
use crossterm::event::KeyCode::Char;
use numtac::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::modes;
use crate::puzzle::{FIVE, PuzzleHistory, PuzzleRequest, PuzzleSet, RatedPuzzle};
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{ARROWS, Binding, CONFIRM, ESCAPE, HELP, QUIT, bind};
use crate::tui::layout::{PAGE_WIDTH, centred};
use crate::tui::screens::component::{Clip, Component, RenderContext};
use crate::tui::sentences;
use crate::tui::shared::SharedState;
use crate::tui::theme::{GOOD, PLAIN, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::{KeyBar, Label, StatusLine, solved_marks};

const SHARE: Binding =
    bind(&[(Char('c'), Action::Copy)], "c", "copy", "copy the result, to share it");
const ANOTHER_RUN: Binding =
    bind(&[(Char('r'), Action::Replay)], "r", "new run", "start another run");
const RETRY: Binding = bind(CONFIRM, "Enter", "retry", "play this puzzle again");
const CHOOSE: Binding = bind(ARROWS, "↑↓", "choose", "choose a puzzle");

const HEADING_ROWS: u16 = 4;
const STATUS_ROWS: u16 = 3;
const LIST_WIDTH: u16 = 24;

/// The screen that follows the last puzzle of a set.
pub struct SetResultScreen {
    set: PuzzleSet,
    /// The puzzles that have had their try, each with whether it was solved.
    puzzles: Vec<(RatedPuzzle, bool)>,
    selected: usize,
    text_to_share: String,
}

impl SetResultScreen {
    /// Opens on the first puzzle that was missed. With `ascii`, the text to share has no emoji.
    pub fn new(set: PuzzleSet, history: &PuzzleHistory, ascii: bool) -> Self {
        let puzzles = set.tried_puzzles(history);
        let selected = puzzles.iter().position(|&(_, is_solved)| !is_solved).unwrap_or(0);
        Self { set, puzzles, selected, text_to_share: set.text_to_share(history, ascii) }
    }

    fn retry(&self) -> Transition {
        match self.puzzles.get(self.selected) {
            Some(&(puzzle, _)) => Transition::puzzle(PuzzleRequest::Replay(puzzle)),
            None => Transition::refuse(sentences::OTHER_FIVE),
        }
    }

    fn heading(&self, history: &PuzzleHistory) -> Vec<Line<'static>> {
        let (title, score, is_good) = match self.set {
            PuzzleSet::Daily(date) => {
                let solved = history.dailies.result_of(date).solved();
                (format!("The daily five of {date}"), format!("{solved} of {FIVE}"), solved == FIVE)
            }
            PuzzleSet::Run(run) => {
                let title = format!("Your run in {}", modes::info(run.mode).title);
                (title, run.solved().to_string(), run.best() > run.best_before)
            }
        };
        let style = if is_good { GOOD } else { STRONG };
        vec![
            Line::styled(title, STRONG),
            Line::default(),
            Line::styled(format!("  {score} solved  "), style.reversed()),
        ]
    }
}

impl Component for SetResultScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        let another_run = matches!(self.set, PuzzleSet::Run(_)).then_some(ANOTHER_RUN);
        let others = [SHARE, RETRY, bind(ESCAPE, "Esc", "back", "back"), CHOOSE, HELP, QUIT];
        another_run.into_iter().chain(others).collect()
    }

    fn mode(&self, _: &SharedState) -> Mode {
        self.set.mode()
    }

    fn to_copy(&self, _: &SharedState) -> Option<Clip> {
        Some(Clip::result(self.text_to_share.clone()))
    }

    fn update(&mut self, action: Action, _: &mut SharedState) -> Transition {
        match action {
            Action::Go(direction) => {
                let last = self.puzzles.len().saturating_sub(1);
                self.selected = self.selected.saturating_add_signed(direction.sign()).min(last);
                Transition::Stay
            }
            Action::ChoosePuzzle(index) => {
                self.selected = index;
                self.retry()
            }
            Action::Confirm => self.retry(),
            Action::Replay => {
                Transition::puzzle(PuzzleRequest::NewRun { mode: self.set.mode(), seed: None })
            }
            Action::Back => Transition::Back,
            _ => Transition::Stay,
        }
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let history = context.shared.puzzles();
        let list_height = self.puzzles.len().max(1) as u16;
        let page = centred(area, PAGE_WIDTH, HEADING_ROWS + list_height + 1 + STATUS_ROWS + 1);
        let rows = [Length(HEADING_ROWS), Fill(1), Length(1), Length(STATUS_ROWS), Length(1)];
        let [heading, body, _, status, key_bar] = Layout::vertical(rows).areas(page);

        Label::centred(self.heading(history))
            .render(Rect { height: HEADING_ROWS - 1, ..heading }, buf);
        if self.puzzles.is_empty() {
            Label::centred(solved_marks::in_a_row(&self.set.marks(history), FIVE))
                .render(body, buf);
        } else {
            let list = solved_marks::list(&self.puzzles, self.selected, true);
            list.render(centred(body, LIST_WIDTH, body.height), buf, clicks);
        }
        let standing = match self.set {
            PuzzleSet::Daily(date) => about_the_streak(context.shared, date),
            PuzzleSet::Run(run) => run.about_the_best(),
        };
        let invitation = if self.puzzles.is_empty() { "" } else { sentences::ENTER_RETRIES };
        StatusLine::new(&format!("{standing} {invitation}"), PLAIN, context.shared)
            .render(status, buf);
        KeyBar(context.keys).render(key_bar, buf, clicks);
    }
}

fn about_the_streak(shared: &SharedState, date: NaiveDate) -> String {
    let dailies = &shared.puzzles().dailies;
    let today = shared.today();
    let streak = format!("Your streak is {}", dailies.streak.on(today));
    if date == today {
        sentences::more_tomorrow(streak)
    } else if dailies.streak.includes(date) {
        format!("{streak}.")
    } else {
        sentences::only_todays_count(streak)
    }
}
