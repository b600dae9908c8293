//! The keys that apply here, as many as fit. Each can be clicked.

use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;
use crate::tui::keys::Binding;
use crate::tui::row::Row;
use crate::tui::scene::Scene;
use crate::tui::theme::{FAINT, PLAIN, STRONG};

/// Shows the pinned keys, and of the others the first few.
pub fn render(scene: &Scene, area: Rect, canvas: &mut Canvas) {
    let all = scene.keys;
    let bar = |count: usize| {
        let (first, others) = all.split_at(count);
        entries(first.iter().chain(others.iter().filter(|binding| binding.is_pinned)))
    };
    let fitting = (1..=all.len()).rev().map(bar).find(|bar| bar.width() <= area.width);
    canvas.centre(&fitting.unwrap_or_else(|| bar(0)), area);
}

pub fn entries<'a>(bindings: impl Iterator<Item = &'a Binding>) -> Row {
    let entry = |binding: &Binding| {
        let keys = Row::new(binding.label, STRONG);
        keys.then(format!(" {}", binding.brief), FAINT).on_click(binding.click())
    };
    bindings.map(entry).reduce(|row, next| row.then("  ", PLAIN).join(next)).unwrap_or_default()
}
