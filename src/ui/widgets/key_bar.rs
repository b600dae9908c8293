//! The keys that apply here, as many as fit. Each can be clicked.

use ratatui::layout::Rect;

use crate::app::App;
use crate::app::keys::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::row::Row;
use crate::ui::theme::{FAINT, PLAIN, STRONG};

/// The last two keys of every list, such as help and quit, are always shown.
const PINNED: usize = 2;

pub fn render(app: &App, area: Rect, canvas: &mut Canvas) {
    let all = app.keys();
    let (optional, pinned) = all.split_at(all.len() - PINNED);
    let bar = |count: usize| entries(optional[..count].iter().chain(pinned));
    let fitting = (0..=optional.len()).rev().map(bar).find(|bar| bar.width() <= area.width);
    canvas.centre(&fitting.unwrap_or_default(), area);
}

pub fn entries<'a>(bindings: impl Iterator<Item = &'a Binding>) -> Row {
    bindings.fold(Row::default(), |row, binding| {
        let entry = Row::new(binding.label, STRONG).then(format!(" {}", binding.brief), FAINT);
        row.then(" ", PLAIN).join(entry.on_click(binding.click())).then(" ", PLAIN)
    })
}
