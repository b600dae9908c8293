//! The puzzle rating's curve, and success by idea.

use numtac::Mode;
use ratatui::layout::Size;

use crate::puzzle::{Idea, Skill, SolveCount};
use crate::tui::action::Action;
use crate::tui::row::Row;
use crate::tui::theme::{FAINT, GOOD, PLAIN, SELECTED, STRONG};

/// A cell that is filled by so many eighths.
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const PER_CELL: usize = EIGHTHS.len() - 1;
/// A curve spans this much at least, so that a small change looks small.
const MIN_SPAN: u16 = 100;
const WIDEST_COLUMN: usize = 3;
const SCALE_WIDTH: usize = "1234 ".len();
const TITLE_WIDTH: usize = "Unsafe block ".len();
const BAR_WIDTH: usize = 10;

/// The curve takes the rows that the ideas leave.
pub fn rows(
    skill: &Skill,
    mode: Mode,
    chosen: Option<Idea>,
    Size { width, height }: Size,
) -> Vec<Row> {
    let ideas: Vec<Row> = Idea::all(mode)
        .iter()
        .map(|&idea| {
            bar(idea, skill.success(idea), chosen == Some(idea)).on_click(Action::ChooseIdea(idea))
        })
        .collect();
    let width = usize::from(width);
    let mut rows = match usize::from(height) - ideas.len() {
        spare @ ..=2 => {
            let label = format!("Rating {} ", skill.rating);
            let curve = Curve::new(skill, width - label.len(), 1).line(0);
            let mut rows = vec![Row::new(label, STRONG).then(curve, GOOD)];
            rows.resize(spare, Row::default());
            rows
        }
        spare => [chart(&Curve::new(skill, width - SCALE_WIDTH, spare - 1)), vec![Row::default()]]
            .concat(),
    };
    rows.extend(ideas);
    rows
}

fn chart(curve: &Curve) -> Vec<Row> {
    let row = |level| {
        let scale = match level {
            0 => curve.lowest.to_string(),
            _ if level + 1 == curve.height => curve.highest.to_string(),
            _ => String::new(),
        };
        Row::new(format!("{scale:>4} "), FAINT).then(curve.line(level), GOOD)
    };
    (0..curve.height).rev().map(row).collect()
}

fn bar(idea: Idea, success: SolveCount, is_chosen: bool) -> Row {
    let (pointer, style) = if is_chosen { ("▸", SELECTED) } else { (" ", PLAIN) };
    let title = Row::new(format!("{pointer}{:TITLE_WIDTH$}", idea.title()), style)
        .then(" ", PLAIN)
        .selected_if(is_chosen);
    if success.tried() == 0 {
        return title.then("not rated yet", FAINT);
    }
    let share = f64::from(success.solved) / f64::from(success.tried());
    let filled = (share * BAR_WIDTH as f64).round() as usize;
    title
        .then("■".repeat(filled), GOOD)
        .then("·".repeat(BAR_WIDTH - filled), FAINT)
        .then(format!(" {}/{}", success.solved, success.tried()), PLAIN)
}

/// A rating for each column.
struct Curve {
    columns: Vec<u16>,
    lowest: u16,
    highest: u16,
    height: usize,
}

impl Curve {
    /// A long history is thinned out, and a short one gets wider columns.
    fn new(skill: &Skill, width: usize, height: usize) -> Self {
        let ratings = skill.curve();
        let count = width.min(ratings.len() * WIDEST_COLUMN);
        let last_up_to =
            |column: usize| ratings[((column + 1) * ratings.len()).div_ceil(count) - 1];
        let columns: Vec<u16> = (0..count).map(last_up_to).collect();
        let lowest = columns.iter().copied().min().unwrap_or_default();
        let highest = columns.iter().copied().fold(lowest.saturating_add(MIN_SPAN), u16::max);
        Self { columns, lowest, highest, height }
    }

    /// `level` counts from the bottom. The lowest rating still shows, as one eighth.
    fn line(&self, level: usize) -> String {
        let span = usize::from(self.highest - self.lowest).max(1);
        let cell = |&rating: &u16| {
            let eighths =
                1 + usize::from(rating - self.lowest) * (self.height * PER_CELL - 1) / span;
            EIGHTHS[eighths.saturating_sub(level * PER_CELL).min(PER_CELL)]
        };
        self.columns.iter().map(cell).collect()
    }
}
