//! The moves so far, as many to a line as there is room for.

use numtac::Record;

use super::panel::Panel;
use crate::coach::MoveDescriber;
use crate::game::move_number;
use crate::tui::canvas::Canvas;
use crate::tui::layout::Sidebar;
use crate::tui::row::Row;
use crate::tui::text;
use crate::tui::theme::{self, FAINT};

const MAX_COLUMNS: usize = 2;

/// Draws `top` and any score, with the moves under them where there is room. What the longest
/// possible list would leave empty goes to `top`.
pub fn render_under(
    top: Panel,
    score: Option<Panel>,
    record: &Record,
    sidebar: Sidebar,
    canvas: &mut Canvas,
) {
    let mut panels = vec![top];
    panels.extend(score);
    if !sidebar.boxed {
        return sidebar.render(&panels, canvas);
    }
    let rest = panels.iter().fold(sidebar, Sidebar::under).under(&Panel::default());
    let free = usize::from(rest.area.height);
    let most = record.start().mode().squares().count();
    let (columns, is_numbered) = arrangement(record, sidebar, free);
    let padding = vec![Row::default(); free.saturating_sub(most.div_ceil(columns)) / 2];
    panels[0].rows = [padding.as_slice(), &panels[0].rows, &padding].concat();

    let entry = if is_numbered { entry } else { bare_entry };
    let entries: Vec<Row> = (1..=record.moves().len()).map(|step| entry(record, step)).collect();
    let rows: Vec<Row> = entries.chunks(columns).map(|row| row.iter().cloned().collect()).collect();
    let focus = Some(rows.len().saturating_sub(1));
    panels.push(Panel { title: "Moves".into(), focus, rows, ..Panel::default() });
    sidebar.render(&panels, canvas);
}

/// How many moves stand in a line, and whether they are numbered. Move numbers are dropped if a
/// second column then fits.
fn arrangement(record: &Record, sidebar: Sidebar, rows: usize) -> (usize, bool) {
    let room = usize::from(sidebar.inner_width()) / MAX_COLUMNS;
    if rows >= record.start().mode().squares().count() || room < bare_width(record) {
        return (1, true);
    }
    (MAX_COLUMNS, room >= number_width(record) + bare_width(record))
}

/// The move at `step`, counted from 1, with its number. All are equally wide.
pub fn entry(record: &Record, step: usize) -> Row {
    let number = format!("{}.", move_number(&record.positions()[step]));
    Row::new(format!("{number:>0$}", number_width(record)), FAINT).join(bare_entry(record, step))
}

pub fn bare_entry(record: &Record, step: usize) -> Row {
    let played = record.moves()[step - 1];
    let words = MoveDescriber::new(record.start().mode()).describe_move(played);
    let text = text::pad(&format!(" {words}"), bare_width(record));
    Row::new(text, theme::player(played.mark().player()).not_bold())
}

/// Of the highest move number, which is also the highest number to place.
fn digits(record: &Record) -> usize {
    record.start().mode().squares().count().to_string().len()
}

fn number_width(record: &Record) -> usize {
    " .".len() + digits(record)
}

fn bare_width(record: &Record) -> usize {
    "  at 0,0 ".len() + digits(record)
}
