//! The titled boxes beside the board.

use ratatui::layout::{Margin, Rect};

use super::canvas::Canvas;
use super::row::Row;
use super::theme::{FAINT, PLAIN};

const WIDE: u16 = 28;

#[derive(Default)]
pub struct Panel {
    pub title: &'static str,
    pub rows: Vec<Row>,
    /// Shown on the bottom edge of the box.
    pub footer: Row,
    /// The row to keep in view when not all of them fit.
    pub focus: usize,
}

/// The column that panels are stacked in. A small window has no room for their boxes.
#[derive(Clone, Copy)]
pub struct Sidebar {
    pub area: Rect,
    pub boxed: bool,
}

impl Sidebar {
    /// The width of a panel's rows.
    pub fn inner_width(self) -> u16 {
        self.area.width - 2 * u16::from(self.boxed)
    }

    /// Whether a row holds two moves, or two buttons.
    pub fn is_wide(self) -> bool {
        self.inner_width() >= WIDE
    }

    /// Stacks `panels` from the top. The last one takes whatever height is left.
    pub fn render(self, panels: &[Panel], canvas: &mut Canvas) {
        let border = u16::from(self.boxed);
        let mut rest = self.area;
        for (index, panel) in panels.iter().enumerate() {
            let wanted = panel.rows.len() as u16 + 2 * border;
            let height =
                if index + 1 == panels.len() { rest.height } else { wanted.min(rest.height) };
            // Half a scoreboard would mislead; the first and the last panel can be cut short.
            if height <= 2 * border || (height < wanted && index > 0 && index + 1 < panels.len()) {
                return;
            }
            let area = Rect { height, ..rest };
            if self.boxed {
                panel.render_box(area, canvas);
            }
            let inner = area.inner(Margin::new(border, border));
            let hidden = (panel.focus + 1).saturating_sub(inner.height.into());
            canvas.put_rows(&panel.rows[hidden..], inner);
            rest = Rect { y: area.bottom(), height: rest.height - height, ..rest };
        }
    }
}

impl Panel {
    fn render_box(&self, area: Rect, canvas: &mut Canvas) {
        canvas.frame(area, false, FAINT, &Row::new(format!(" {} ", self.title), PLAIN));
        let edge = Rect { height: 1, ..area.inner(Margin::new(1, 0)) };
        if self.footer.width() <= edge.width {
            canvas.centre(&self.footer, Rect { y: area.bottom() - 1, ..edge });
        }
    }
}
