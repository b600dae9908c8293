//! The number picker: both hands, with the mover's open to choose from.

use numtac::{Mark, Player, Position};
use ratatui::style::Style;

use super::key_bar;
use super::panel::{Panel, Sidebar};
use super::row::Row;
use super::theme::{self, FAINT, PLAIN};
use crate::app::keys::{self, Place};
use crate::app::{Action, Play};

pub fn panel(play: &Play, sidebar: Sidebar) -> Panel {
    let setup = play.game.setup();
    let picker = Picker { play, position: play.game.position(), width: sidebar.inner_width() };
    let keys = [Action::NextNumber, Action::Confirm]
        .map(|action| keys::binding_for(action, Place::Game, setup));
    Panel {
        title: if setup.is_classic() { "Turn" } else { "Numbers" },
        rows: [Player::One, Player::Two]
            .into_iter()
            .flat_map(|player| picker.hand(player))
            .collect(),
        footer: key_bar::entries(keys.into_iter().flatten()),
        ..Panel::default()
    }
}

struct Picker<'a> {
    play: &'a Play,
    position: Position,
    width: u16,
}

impl Picker<'_> {
    fn hand(&self, player: Player) -> Vec<Row> {
        let setup = self.play.game.setup();
        let to_move = self.position.turn() == Some(player);
        let style = if to_move { theme::player(player) } else { theme::player(player).not_bold() };
        let pointer = if to_move { " ▸" } else { "  " };
        let name = Row::new(format!("{pointer} {} ", setup.name(player)), style);
        if setup.is_classic() {
            return vec![name.then(if to_move { "to move" } else { "" }, PLAIN)];
        }
        let marks: Vec<Mark> = setup.mode.marks(player).collect();
        let slots = self.slots(&marks, style);
        if name.width() + slots.width() <= self.width {
            vec![name.join(slots), Row::default()]
        } else {
            vec![name, slots]
        }
    }

    fn slots(&self, marks: &[Mark], style: Style) -> Row {
        marks.iter().fold(Row::default(), |row, &mark| row.join(self.slot(mark, style)))
    }

    fn slot(&self, mark: Mark, style: Style) -> Row {
        let digits = mark.to_string().len();
        if !self.position.hand(mark.player()).any(|unused| unused == mark) {
            Row::new(format!(" {:>digits$} ", "·"), FAINT)
        } else if self.play.picked() == Some(mark) {
            Row::new(format!("[{mark}]"), style.reversed())
        } else {
            let offered = self.position.turn() == Some(mark.player());
            Row::new(" ", PLAIN)
                .then(format!("{mark} "), style)
                .on_click(offered.then_some(Action::Pick(mark)))
        }
    }
}
