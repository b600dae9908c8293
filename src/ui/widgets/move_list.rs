//! The moves so far, as many to a line as there is room for.

use numtac::Record;

use super::panel::{Panel, Sidebar};
use crate::coach::Voice;
use crate::game::move_number;
use crate::ui::canvas::Canvas;
use crate::ui::row::Row;
use crate::ui::text;
use crate::ui::theme::{self, FAINT};

const MOST_COLUMNS: usize = 2;

/// Draws `top` and the score, with the moves under them where there is room. What the longest
/// possible list would leave empty goes to `top`.
pub fn render_under(
    mut top: Panel,
    score: Panel,
    record: &Record,
    sidebar: Sidebar,
    canvas: &mut Canvas,
) {
    if !sidebar.boxed {
        return sidebar.render(&[top, score], canvas);
    }
    let taken =
        sidebar.height_of(&top) + sidebar.height_of(&score) + sidebar.height_of(&Panel::default());
    let free = usize::from(sidebar.area.height.saturating_sub(taken));
    let most = record.start().mode().squares().count();
    let side_by_side = usize::from(sidebar.inner_width()) / entry_width(record);
    let columns = if free >= most { 1 } else { side_by_side.clamp(1, MOST_COLUMNS) };
    let padding = vec![Row::default(); free.saturating_sub(most.div_ceil(columns)) / 2];
    top.rows = [padding.clone(), top.rows, padding].concat();

    let entries: Vec<Row> = (1..=record.moves().len()).map(|step| entry(record, step)).collect();
    let rows: Vec<Row> = entries.chunks(columns).map(|row| row.iter().cloned().collect()).collect();
    let moves = Panel {
        title: "Moves".into(),
        focus: Some(rows.len().saturating_sub(1)),
        rows,
        ..Panel::default()
    };
    sidebar.render(&[top, score, moves], canvas);
}

/// The move at `step`, counted from 1, with its number. All are equally wide.
pub fn entry(record: &Record, step: usize) -> Row {
    let played = record.moves()[step - 1];
    let after = record.positions()[step];
    let number = format!(" {:>1$}. ", move_number(&after), digits(record));
    let text =
        text::pad(&Voice::new(after.mode()).play(played), entry_width(record) - number.len());
    Row::new(number, FAINT).then(text, theme::player(played.mark().player()).not_bold())
}

/// Of the highest move number, which is also the highest number to place.
fn digits(record: &Record) -> usize {
    record.start().mode().squares().count().to_string().len()
}

fn entry_width(record: &Record) -> usize {
    " .  at 0,0 ".len() + 2 * digits(record)
}
