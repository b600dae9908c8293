//! Draws the puzzle rating's curve, and the success with each idea.

use numtac::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, StatefulWidget, Widget};

use super::clickable_list::{ClickableItem, ClickableList};
use super::label::Label;
use crate::coach::Idea;
use crate::puzzle::Skill;
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::layout::last_line;
use crate::tui::theme::{FAINT, GOOD, PLAIN, SELECTED, STRONG};

/// The number of heights that a sparkline can show in one cell.
const STEPS_PER_CELL: u64 = 8;
/// The least range of ratings that a curve spans, so that a small change looks small.
const MIN_SPAN: u16 = 100;
const MAX_COLUMNS_PER_RATING: usize = 3;
/// The least height of a curve that has a scale beside it.
const MIN_SCALED_HEIGHT: u16 = 2;
const SCALE_WIDTH: u16 = "1234 ".len() as u16;
const TITLE_WIDTH: usize = "Unsafe block ".len();
const BAR_WIDTH: usize = 10;

/// A widget for a player's skill at puzzles: a bar for each idea, under the curve of the rating.
pub struct SkillChart<'a> {
    pub skill: &'a Skill,
    pub mode: Mode,
    /// The idea that Enter would practise.
    pub selected: Option<Idea>,
}

impl StatefulWidget for SkillChart<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let ideas = Idea::all(self.mode);
        let [above, bars] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(ideas.len() as u16)])
                .areas(area);
        if above.height > MIN_SCALED_HEIGHT {
            self.render_scaled_curve(Rect { height: above.height - 1, ..above }, buf);
        } else if !above.is_empty() {
            self.render_small_curve(Rect { height: 1, ..above }, buf);
        }
        let items =
            ideas.iter().map(|&idea| ClickableItem::new(self.bar(idea), Action::ChooseIdea(idea)));
        let selected = ideas.iter().position(|&idea| Some(idea) == self.selected);
        let list = ClickableList::new(items, selected.unwrap_or(0));
        list.with_cursor(selected.is_some()).render(bars, buf, clicks);
    }
}

impl SkillChart<'_> {
    fn render_scaled_curve(&self, area: Rect, buf: &mut Buffer) {
        let [scale, chart] =
            Layout::horizontal([Constraint::Length(SCALE_WIDTH), Constraint::Fill(1)]).areas(area);
        let curve = Curve::new(self.skill, chart.width);
        Label::new(Line::styled(format!("{:4}", curve.highest), FAINT)).render(scale, buf);
        Label::new(Line::styled(format!("{:4}", curve.lowest), FAINT))
            .render(last_line(scale), buf);
        curve.render(chart, buf);
    }

    fn render_small_curve(&self, area: Rect, buf: &mut Buffer) {
        let rating = Line::styled(format!("Rating {} ", self.skill.rating), STRONG);
        let [left, chart] =
            Layout::horizontal([Constraint::Length(rating.width() as u16), Constraint::Fill(1)])
                .areas(area);
        Label::new(rating).render(left, buf);
        Curve::new(self.skill, chart.width).render(chart, buf);
    }

    fn bar(&self, idea: Idea) -> Vec<Span<'static>> {
        let (pointer, style) =
            if self.selected == Some(idea) { ("▸", SELECTED) } else { (" ", PLAIN) };
        let title = Span::styled(format!("{pointer}{:TITLE_WIDTH$}", idea.title()), style);
        let success = self.skill.success(idea);
        if success.tried() == 0 {
            return vec![title, Span::styled(" not rated yet", FAINT)];
        }
        let share = f64::from(success.solved) / f64::from(success.tried());
        let filled = (share * BAR_WIDTH as f64).round() as usize;
        vec![
            title,
            Span::raw(" "),
            Span::styled("■".repeat(filled), GOOD),
            Span::styled("·".repeat(BAR_WIDTH - filled), FAINT),
            Span::raw(format!(" {}/{}", success.solved, success.tried())),
        ]
    }
}

/// A widget for the history of a rating, with one rating for each column.
struct Curve {
    columns: Vec<u16>,
    lowest: u16,
    highest: u16,
}

impl Curve {
    /// Fits the history to `width`: a long one is thinned out, and a short one gets wider columns.
    fn new(skill: &Skill, width: u16) -> Self {
        let ratings = skill.curve();
        let count = usize::from(width).min(ratings.len() * MAX_COLUMNS_PER_RATING);
        let last_up_to =
            |column: usize| ratings[((column + 1) * ratings.len()).div_ceil(count) - 1];
        let columns: Vec<u16> = (0..count).map(last_up_to).collect();
        let lowest = columns.iter().copied().min().unwrap_or_default();
        let highest = columns.iter().copied().fold(lowest.saturating_add(MIN_SPAN), u16::max);
        Self { columns, lowest, highest }
    }
}

impl Widget for Curve {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let steps = u64::from(area.height) * STEPS_PER_CELL;
        let span = u64::from(self.highest - self.lowest).max(1);
        // The lowest rating still shows, as one step.
        let height = |&rating: &u16| 1 + u64::from(rating - self.lowest) * (steps - 1) / span;
        Sparkline::default()
            .data(self.columns.iter().map(height))
            .max(steps)
            .style(GOOD)
            .render(area, buf);
    }
}
