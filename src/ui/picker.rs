//! The number picker: both hands, with the mover's open to choose from.

use numtac::{Mark, Player, Position};
use ratatui::style::Style;

use super::analysis::Values;
use super::key_bar;
use super::panel::{Panel, Sidebar};
use super::row::Row;
use super::theme::{self, FAINT, PLAIN};
use crate::app::{Action, Play};

pub const WAITING_ONE: &str = "1_";
const NAME_WIDTH: usize = 9;

pub fn panel(play: &Play, values: Option<Values>, sidebar: Sidebar) -> Panel {
    let picker =
        Picker { play, values, position: play.game.position(), width: sidebar.inner_width() };
    let keys = [crate::app::Picker::PICK, crate::app::Picker::PLACE];
    let is_classic = play.game.mode().target().is_none();
    Panel {
        title: if is_classic { "Turn" } else { "Numbers" },
        rows: [Player::One, Player::Two]
            .into_iter()
            .flat_map(|player| picker.hand(player))
            .collect(),
        footer: key_bar::entries(keys[is_classic.into()..].iter()),
        ..Panel::default()
    }
}

struct Picker<'a> {
    play: &'a Play,
    values: Option<Values<'a>>,
    position: Position,
    width: u16,
}

impl Picker<'_> {
    fn hand(&self, player: Player) -> Vec<Row> {
        let game = &self.play.game;
        let to_move = self.position.turn() == Some(player);
        let style = if to_move { theme::player(player) } else { theme::player(player).not_bold() };
        let pointer = if to_move { " ▸" } else { "  " };
        let name = Row::new(
            format!("{pointer} {}", super::text::pad(game.name(player), NAME_WIDTH)),
            style,
        );
        let marks: Vec<Mark> = game.mode().marks(player).collect();
        if game.mode().target().is_none() {
            let mark = if game.name(player) != marks[0].to_string() {
                marks[0].to_string()
            } else {
                String::new()
            };
            return vec![name.then(mark, style)];
        }
        let letters =
            |marks| self.values.filter(|_| to_move).map(|values| self.letters(marks, values));
        let all = self.slots(&marks, style);
        if name.width() + all.width() <= self.width {
            let indent = Row::new(" ".repeat(name.width().into()), PLAIN);
            return vec![name.join(all), indent.join(letters(&marks).unwrap_or_default())];
        }
        let per_row = if all.width() <= self.width { marks.len() } else { marks.len().div_ceil(2) };
        let rows = marks
            .chunks(per_row)
            .flat_map(|marks| [Some(self.slots(marks, style)), letters(marks)]);
        let name = name.then(
            if to_move && self.play.picker.awaits_digit { WAITING_ONE } else { "" },
            style.reversed(),
        );
        [name].into_iter().chain(rows.flatten()).collect()
    }

    /// Where there is no room for a space on both sides, neighbours share one.
    fn is_tight(&self, marks: &[Mark]) -> bool {
        marks.iter().map(|&mark| digits(mark) + 2).sum::<usize>() > self.width.into()
    }

    fn slots(&self, marks: &[Mark], style: Style) -> Row {
        let is_picked = |index: Option<usize>| {
            index.and_then(|index| marks.get(index)).is_some_and(|&mark| {
                self.play.picked() == Some(mark) && !self.play.picker.awaits_digit
            })
        };
        let slot = |(index, &mark): (usize, &Mark)| {
            let before =
                if self.is_tight(marks) && is_picked(index.checked_sub(1)) { "" } else { " " };
            let after = if self.is_tight(marks) { "" } else { " " };
            if !self.position.hand(mark.player()).any(|unused| unused == mark) {
                Row::new(format!("{before}{:>digits$}{after}", "·", digits = digits(mark)), FAINT)
            } else if is_picked(Some(index)) {
                Row::new(format!("[{mark}]"), style.reversed())
            } else {
                let offered =
                    self.play.picked().is_some_and(|picked| picked.player() == mark.player());
                Row::new(format!("{before}{mark}{after}"), style)
                    .on_click(offered.then_some(Action::Pick(mark)))
            }
        };
        marks.iter().enumerate().map(slot).fold(Row::default(), Row::join)
    }

    fn letters(&self, marks: &[Mark], values: Values) -> Row {
        let after = if self.is_tight(marks) { "" } else { " " };
        marks.iter().fold(Row::default(), |row, &mark| {
            let (letter, style) = values.letter(mark);
            row.then(format!(" {letter:>digits$}{after}", digits = digits(mark)), style)
        })
    }
}

fn digits(mark: Mark) -> usize {
    mark.to_string().len()
}
