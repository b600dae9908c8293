//! Text that has been copied. Nothing stands beside it, so that it can be selected with the mouse.

use ratatui::layout::Rect;

use crate::app::{App, Copied};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{PAGE_WIDTH, centred, last_line};
use crate::ui::row::{Row, wrap};
use crate::ui::theme::{FAINT, PLAIN, STRONG};
use crate::ui::widgets::{key_bar, status};

const PAGE_HEIGHT: u16 = 14;
const ADVICE: &str = "If it does not paste, select it here with the mouse.";
const FOR_A_RECORD: &str = "A friend can paste it on the menu.";
const ADVICE_ROWS: u16 = 3;

pub fn render(app: &App, copied: &Copied, canvas: &mut Canvas) {
    let page = centred(canvas.area(), PAGE_WIDTH, PAGE_HEIGHT);
    let (what, more) = if copied.is_a_record { ("record", FOR_A_RECORD) } else { ("result", "") };
    canvas.centre(&Row::new(format!("The {what}, sent to the clipboard"), STRONG), page);
    let advice = Rect { y: page.bottom() - 1 - ADVICE_ROWS, height: ADVICE_ROWS, ..page };
    let body = Rect { y: page.y + 1, height: advice.y - page.y - 1, ..page };
    let rows: Vec<Row> = wrap(&copied.text, body.width, PLAIN);
    let block = centred(body, rows.iter().map(Row::width).max().unwrap_or(0), rows.len() as u16);
    canvas.put_rows(&rows, block);
    canvas.selection = block.as_position();
    status::render(app, &format!("{ADVICE} {more}"), FAINT, advice, canvas);
    key_bar::render(app, last_line(page), canvas);
}
