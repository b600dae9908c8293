//! Draws the banner that says who has won.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::buttons::Buttons;
use super::label::Label;
use super::sidebar_block::SidebarBlock;
use crate::game::Game;
use crate::tui::click_map::ClickMap;
use crate::tui::font::{Lettering, NARROW, SMALL};
use crate::tui::keys::Binding;
use crate::tui::layout::Sidebar;
use crate::tui::theme::{self, GOOD, STRONG};
use crate::tui::{sentences, text, words};

/// The letterings that the word may have, from the largest to the smallest.
const LETTERINGS: [Lettering; 3] = [SMALL.times(3), SMALL.times(2), SMALL];
const ASCII_LETTERINGS: [Lettering; 3] = [SMALL.times(4), SMALL.times(2), NARROW];
/// The rows that the word leaves to the rest of the sidebar.
const OTHER_ROWS: u16 = 12;

/// A widget for a finished game: the winner's name over `WINS` in large letters, and what to do next.
pub struct ResultBanner {
    block: SidebarBlock,
    lines: Vec<Line<'static>>,
    buttons: Buttons,
}

impl ResultBanner {
    pub fn new(game: &Game, has_new_tick: bool, buttons: &[Binding], sidebar: Sidebar) -> Self {
        let (who, word) = words::headline(game);
        let style = game.winner().map_or(STRONG, theme::player);
        let word_style = if sidebar.boxed { style } else { style.reversed() };
        let centred = |line: &String| text::centre(line, sidebar.inner_width().into());
        let mut lines: Vec<Line> = large_word(&word.to_uppercase(), sidebar)
            .iter()
            .map(|line| Line::styled(centred(line), word_style))
            .collect();
        if sidebar.boxed {
            let tick = if has_new_tick { sentences::LEVEL_PASSED } else { "" };
            lines.push(Line::styled(tick, GOOD).centered());
        }
        let block = SidebarBlock::with_banner(who, style, sidebar);
        Self { block, lines, buttons: Buttons::new(buttons, sidebar) }
    }

    /// Returns the rows that the banner needs, with its box.
    pub fn height(&self) -> u16 {
        self.block.edges() + self.content_height()
    }

    fn content_height(&self) -> u16 {
        self.lines.len() as u16 + self.buttons.height()
    }
}

impl StatefulWidget for ResultBanner {
    type State = ClickMap;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let content = self.block.centred_content(area, self.content_height());
        let height = self.buttons.height();
        self.block.render(area, buf);
        Label::new(self.lines).render(content, buf);
        self.buttons.render(Rect { y: content.bottom() - height, height, ..content }, buf, clicks);
    }
}

/// Returns `word` in the largest letters that the sidebar has room for, or else as plain text.
fn large_word(word: &str, sidebar: Sidebar) -> Vec<String> {
    let fits = |lettering: &Lettering| {
        let size = lettering.size(word);
        size.width + 2 <= sidebar.inner_width() && size.height + OTHER_ROWS <= sidebar.area.height
    };
    let letterings = if sidebar.ascii { ASCII_LETTERINGS } else { LETTERINGS };
    match letterings.into_iter().find(fits) {
        Some(lettering) => lettering.draw(word, lettering.size(word).height),
        None => vec![word.into()],
    }
}
