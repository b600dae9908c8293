//! Draws the box around a widget in the sidebar.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::label::Label;
use crate::tui::layout::{Sidebar, middle_rows};
use crate::tui::text;
use crate::tui::theme::FAINT;

/// A widget like ratatui's `Block`, whose top edge may be a solid banner.
///
/// In a sidebar that is too small for boxes, it draws the banner alone.
pub struct SidebarBlock {
    title: String,
    /// The style of the banner, or `None` for an ordinary title.
    banner: Option<Style>,
    footer: String,
    is_boxed: bool,
}

impl SidebarBlock {
    pub fn titled(title: impl Into<String>, sidebar: Sidebar) -> Self {
        Self { title: title.into(), banner: None, footer: String::new(), is_boxed: sidebar.boxed }
    }

    pub fn with_banner(title: impl Into<String>, style: Style, sidebar: Sidebar) -> Self {
        Self { banner: Some(style), ..Self::titled(title, sidebar) }
    }

    /// Sets the text on the bottom edge, which is left out if it does not fit.
    pub fn footer(self, footer: String) -> Self {
        Self { footer, ..self }
    }

    /// Returns the number of rows that the box or the banner takes.
    pub fn edges(&self) -> u16 {
        if self.is_boxed { 2 } else { u16::from(self.banner.is_some()) }
    }

    /// Returns the part of `area` that is left for the content.
    pub fn inner(&self, area: Rect) -> Rect {
        if self.is_boxed {
            return area.inner(Margin::new(1, 1));
        }
        Rect { y: area.y + self.edges(), height: area.height.saturating_sub(self.edges()), ..area }
    }

    /// Returns the place for content of this `height`: in the middle of the box, or under the banner.
    pub fn centred_content(&self, area: Rect, height: u16) -> Rect {
        let inner = self.inner(area);
        if self.is_boxed {
            middle_rows(inner, height)
        } else {
            Rect { height: height.min(inner.height), ..inner }
        }
    }
}

impl Widget for SidebarBlock {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.is_boxed {
            let mut block = match self.banner {
                Some(style) => rounded_block(style.not_bold()),
                None => titled_block(&self.title),
            };
            if self.footer.len() <= self.inner(area).width.into() {
                block = block.title_bottom(Line::from(self.footer).centered());
            }
            block.render(area, buf);
        }
        if let Some(style) = self.banner {
            let title = text::centre(&self.title, area.width.into());
            Label::new(Line::styled(title, style.reversed())).render(area, buf);
        }
    }
}

/// Returns the ordinary box of the sidebar: faint and rounded, with `title` on its top edge.
pub fn titled_block(title: &str) -> Block<'static> {
    rounded_block(FAINT).title(Line::styled(format!(" {title} "), Style::reset()))
}

fn rounded_block(style: Style) -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).border_style(style)
}

/// Returns a box that is thick and in `style` while it has the focus, and faint otherwise.
pub fn focus_block(title: &str, style: Style, has_focus: bool) -> Block<'static> {
    let block = if has_focus {
        rounded_block(style).border_type(BorderType::Thick)
    } else {
        rounded_block(FAINT)
    };
    block.title(Line::styled(format!(" {title} "), Style::reset().patch(style)))
}
