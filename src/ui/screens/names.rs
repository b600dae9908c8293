//! The form for two people's names.

use numtac::Player;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::app::{Action, App, NameForm, Purpose};
use crate::game::LONGEST_NAME;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{PAGE_WIDTH, centred, last_line};
use crate::ui::row::Row;
use crate::ui::theme::{self, FAINT, PLAIN, STRONG};
use crate::ui::widgets::{key_bar, status};
use crate::ui::{text, words};

const PAGE_HEIGHT: u16 = 18;
const TEXT_WIDTH: u16 = 48;
/// The name, the caret, a space on either side, and the frame.
const FIELD_WIDTH: u16 = LONGEST_NAME as u16 + 5;
pub const FIELD_HEIGHT: u16 = 3;
const CARET: &str = "▏";

pub fn render(app: &App, form: &NameForm, canvas: &mut Canvas) {
    let page = centred(canvas.area(), PAGE_WIDTH, PAGE_HEIGHT);
    let title =
        if form.purpose == Purpose::LastGame { "Who played this game?" } else { "Who is playing?" };
    canvas.centre(&Row::new(title, STRONG), page);
    let column = centred(page, FIELD_WIDTH, page.height);
    let mut area = Rect { y: page.y + 2, height: FIELD_HEIGHT, ..column };
    for (index, player) in [Player::One, Player::Two].into_iter().enumerate() {
        let label = &words::side(form.mode, player);
        let text = form.text(player);
        Field { index, label, text, style: theme::player(player), has_focus: player == form.focus }
            .render(area, canvas);
        area.y += FIELD_HEIGHT;
    }
    let below =
        Rect { y: area.y, height: page.bottom() - 1 - area.y, ..centred(page, TEXT_WIDTH, 1) };
    let about = format!(
        "With names the score follows you, and every replay swaps sides. Up to {LONGEST_NAME} characters each; leave both empty for no names."
    );
    status::render(app, &about, FAINT, below, canvas);
    key_bar::render(app, last_line(page), canvas);
}

/// A box to type in.
pub struct Field<'a> {
    /// Among the fields of its form, for clicks.
    pub index: usize,
    pub label: &'a str,
    pub text: &'a str,
    pub style: Style,
    pub has_focus: bool,
}

impl Field<'_> {
    pub fn render(&self, area: Rect, canvas: &mut Canvas) {
        let label = Row::new(format!(" {} ", self.label), self.style);
        let inside = canvas.frame(
            area,
            self.has_focus,
            if self.has_focus { self.style } else { FAINT },
            &label,
        );
        let typed = Row::new(
            format!(" {}", text::cut_start(self.text, usize::from(inside.width) - 3)),
            STRONG,
        );
        if self.has_focus {
            canvas.selection = Position::new(inside.x + typed.width(), inside.y);
        }
        canvas.put(&typed.then(if self.has_focus { CARET } else { "" }, PLAIN), inside);
        canvas.on_click(area, Action::Choose(self.index));
    }
}
