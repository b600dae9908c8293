//! Shows text that has been copied, since not every terminal allows copying.

use crossterm::event::KeyCode::{Char, Enter, Esc};
use ratatui::layout::Rect;

use crate::tui::action::Action;
use crate::tui::area::{centred, last_line};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Binding, Keys, QUIT, bind};
use crate::tui::layout::PAGE_WIDTH;
use crate::tui::row::{Row, wrap};
use crate::tui::scene::Scene;
use crate::tui::screens::component::{Clip, Component};
use crate::tui::sentences::{FRIEND_CAN_PASTE, IF_IT_DOES_NOT_PASTE};
use crate::tui::shared::SharedState;
use crate::tui::theme::{FAINT, PLAIN, STRONG};
use crate::tui::transition::Transition;
use crate::tui::widgets::{key_bar, status};

const CLOSE: Keys = &[(Esc, Action::Back), (Enter, Action::Back), (Char('c'), Action::Back)];

const PAGE_HEIGHT: u16 = 14;
const ADVICE_ROWS: u16 = 3;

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

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let page = centred(canvas.area(), PAGE_WIDTH, PAGE_HEIGHT);
        let (what, more) =
            if self.0.is_a_record { ("record", FRIEND_CAN_PASTE) } else { ("result", "") };
        canvas.centre(&Row::new(format!("The {what}, sent to the clipboard"), STRONG), page);
        let advice = Rect { y: page.bottom() - 1 - ADVICE_ROWS, height: ADVICE_ROWS, ..page };
        let body = Rect { y: page.y + 1, height: advice.y - page.y - 1, ..page };
        let rows: Vec<Row> = wrap(&self.0.text, body.width, PLAIN);
        let block =
            centred(body, rows.iter().map(Row::width).max().unwrap_or(0), rows.len() as u16);
        canvas.put_rows(&rows, block);
        canvas.selection = block.as_position();
        status::render(scene, &format!("{IF_IT_DOES_NOT_PASTE} {more}"), FAINT, advice, canvas);
        key_bar::render(scene, last_line(page), canvas);
    }
}
