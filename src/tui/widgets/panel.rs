//! The titled boxes beside the board.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;

use crate::coach::Sentence;
use crate::tui::area::last_line;
use crate::tui::canvas::Canvas;
use crate::tui::keys::Binding;
use crate::tui::layout::Sidebar;
use crate::tui::row::{Row, in_view, wrap};
use crate::tui::text;
use crate::tui::theme::{FAINT, PLAIN, SELECTED};

#[derive(Default)]
pub struct Panel {
    pub title: String,
    /// Makes the top edge a solid bar in this style, with the title in it.
    pub banner: Option<Style>,
    pub rows: Vec<Row>,
    /// Shown on the bottom edge of the box.
    pub footer: Row,
    /// Makes it a list, which may be cut short. This row stays in view.
    pub focus: Option<usize>,
}

impl Panel {
    pub fn with_banner(title: impl Into<String>, style: Style, rows: Vec<Row>) -> Self {
        Self { title: title.into(), banner: Some(style), rows, ..Self::default() }
    }
}

impl Sidebar {
    /// The width of a panel's rows.
    pub fn inner_width(self) -> u16 {
        self.area.width - 2 * u16::from(self.boxed)
    }

    /// `row`, indented so that it stands in the middle of a panel.
    pub fn centre(self, row: Row) -> Row {
        Row::new(" ".repeat((self.inner_width().saturating_sub(row.width()) / 2).into()), PLAIN)
            .join(row)
    }

    /// As many whole sentences of `text` as one panel has room for.
    pub fn paragraph(self, text: &str, style: Style) -> Vec<Row> {
        let room = self.room_for_text();
        let indent = " ".repeat(self.boxed.into());
        let rows = wrap(text::whole_sentences(text, room), room.width, style);
        rows.into_iter().map(|row| Row::new(&indent, PLAIN).join(row)).collect()
    }

    /// A paragraph that the screen can do without, if not even its first sentence fits.
    pub fn optional_paragraph(self, text: &str, style: Style) -> Vec<Row> {
        let rows = self.paragraph(text, style);
        if rows.len() <= self.room_for_text().height.into() { rows } else { Vec::new() }
    }

    /// Adds `rows` only if all of them fit, and after a gap if that fits too.
    pub fn add_if_room(self, panel: &mut Panel, rows: Vec<Row>) {
        let wanted = self.height_of(panel) + rows.len() as u16;
        if rows.is_empty() || wanted > self.area.height {
            return;
        }
        if wanted < self.area.height && !panel.rows.is_empty() {
            panel.rows.push(Row::default());
        }
        panel.rows.extend(rows);
    }

    /// What is left under `panel`.
    pub fn under(self, panel: &Panel) -> Self {
        let taken = self.height_of(panel).min(self.area.height);
        let area = Rect { y: self.area.y + taken, height: self.area.height - taken, ..self.area };
        Self { area, ..self }
    }

    /// Those of `sentences` that a paragraph would show.
    pub fn shown(self, sentences: &[Sentence]) -> &[Sentence] {
        let fits =
            |&count: &usize| text::fits(&Sentence::join(&sentences[..count]), self.room_for_text());
        let count = (1..=sentences.len()).rfind(fits).unwrap_or(sentences.len().min(1));
        &sentences[..count]
    }

    fn room_for_text(self) -> Size {
        let indents = 2 * u16::from(self.boxed);
        let edges = 1 + u16::from(self.boxed);
        Size::new(self.inner_width() - indents, self.area.height.saturating_sub(edges))
    }

    /// As many to a row as fit. A small window leaves them to the key bar.
    pub fn buttons(self, bindings: &[Binding]) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        if !self.boxed {
            return rows;
        }
        for binding in bindings {
            let button = Row::new(format!(" {} ", binding.label), SELECTED)
                .then(format!(" {}", binding.brief), PLAIN)
                .on_click(binding.click());
            match rows.last_mut() {
                Some(row) if row.width() + button.width() + 3 < self.inner_width() => {
                    *row = row.clone().then("  ", PLAIN).join(button)
                }
                _ => rows.push(button),
            }
        }
        let indent = if rows.len() == 1 {
            self.inner_width().saturating_sub(rows[0].width()) / 2
        } else {
            1
        };
        rows.into_iter().map(|row| Row::new(" ".repeat(indent.into()), PLAIN).join(row)).collect()
    }

    /// The rows that `panel` takes, with its box or banner.
    pub fn height_of(self, panel: &Panel) -> u16 {
        panel.rows.len() as u16 + if self.boxed { 2 } else { u16::from(panel.banner.is_some()) }
    }

    /// Stacks `panels` from the top. The last one takes whatever height is left.
    pub fn render(self, panels: &[Panel], canvas: &mut Canvas) {
        let mut rest = self.area;
        for (index, panel) in panels.iter().enumerate() {
            let wanted = self.height_of(panel);
            let is_last = index + 1 == panels.len();
            // Where the next panel would be left no room for a row, this one takes the rest.
            let is_rest_useless = self.boxed && rest.height < wanted + 3;
            let height =
                if is_last || is_rest_useless { rest.height } else { wanted.min(rest.height) };
            let least = match panel.focus {
                Some(_) => self.height_of(&Panel::default()) + 1,
                None => wanted,
            };
            if index > 0 && height < least {
                return;
            }
            let inner = self.render_frame(panel, Rect { height, ..rest }, canvas);
            let rows = panel
                .focus
                .map_or(&panel.rows[..], |focus| in_view(&panel.rows, focus, inner.height));
            canvas.put_rows(rows, inner);
            rest = Rect { y: rest.y + height, height: rest.height - height, ..rest };
        }
    }

    /// Returns the area for the rows.
    fn render_frame(self, panel: &Panel, area: Rect, canvas: &mut Canvas) -> Rect {
        let mut inner = area;
        if self.boxed {
            let style = panel.banner.map_or(FAINT, |style| style.not_bold());
            let title = match panel.banner {
                Some(_) => Row::default(),
                None => Row::new(format!(" {} ", panel.title), PLAIN),
            };
            inner = canvas.frame(area, false, style, &title);
            let edge = last_line(area).inner(Margin::new(1, 0));
            if panel.footer.width() <= edge.width {
                canvas.centre(&panel.footer, edge);
            }
        }
        let Some(style) = panel.banner else { return inner };
        canvas
            .put(&Row::new(text::centre(&panel.title, area.width.into()), style.reversed()), area);
        Rect { y: area.y + 1, height: inner.bottom() - area.y - 1, ..inner }
    }
}
