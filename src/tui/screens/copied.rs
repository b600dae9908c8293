//! Shows text that has been copied, since not every terminal allows copying.

use crossterm::event::KeyCode::{Char, Enter, Esc};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{Binding, Keys, QUIT, bind};
use crate::tui::layout::{PAGE_WIDTH, centred};
use crate::tui::screens::component::{Clip, Component, RenderContext};
use crate::tui::sentences::{FRIEND_CAN_PASTE, IF_IT_DOES_NOT_PASTE};
use crate::tui::shared::SharedState;
use crate::tui::text;
use crate::tui::theme::{FAINT, PLAIN, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::{KeyBar, Label, StatusLine};

const CLOSE: Keys = &[(Esc, Action::Back), (Enter, Action::Back), (Char('c'), Action::Back)];

const PAGE_HEIGHT: u16 = 14;
const ADVICE_ROWS: u16 = 3;

/// The screen that shows copied text.
pub struct CopiedScreen(pub Clip);

impl Component for CopiedScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        vec![bind(CLOSE, "Esc", "back", "back"), QUIT]
    }

    fn has_text_to_select(&self) -> bool {
        true
    }

    fn update(&mut self, _: Action, _: &mut SharedState) -> Transition {
        Transition::Back
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let rows = [Length(1), Fill(1), Length(ADVICE_ROWS), Length(1)];
        let [title, body, status, key_bar] =
            Layout::vertical(rows).areas(centred(area, PAGE_WIDTH, PAGE_HEIGHT));
        let (what, more) =
            if self.0.is_a_record { ("record", FRIEND_CAN_PASTE) } else { ("result", "") };
        Label::centred(Line::styled(format!("The {what}, sent to the clipboard"), STRONG))
            .render(title, buf);
        let copied = Text::from(text::wrap(&self.0.text, body.width, PLAIN));
        let place = centred(body, copied.width() as u16, copied.height() as u16);
        Label::new(copied).render(place, buf);
        clicks.cursor = place.as_position();
        let advice = format!("{IF_IT_DOES_NOT_PASTE} {more}");
        StatusLine::new(&advice, FAINT, context.shared).render(status, buf);
        KeyBar(context.keys).render(key_bar, buf, clicks);
    }
}
