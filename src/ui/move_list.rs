//! The moves so far, two to a line where there is room.

use numtac::{Move, Player};

use super::panel::{Panel, Sidebar};
use super::row::Row;
use super::theme::{self, FAINT};
use crate::game::Game;

const MOVE_WIDTH: usize = 12;

pub fn panel(game: &Game, sidebar: Sidebar) -> Panel {
    let mut rows: Vec<Row> = Vec::new();
    for played in game.record().moves() {
        match (played.mark().player(), rows.last_mut()) {
            (Player::Two, Some(row)) if sidebar.is_wide() => {
                *row = row.clone().join(entry(*played))
            }
            _ => rows.push(Row::new(format!(" {}. ", rows.len() + 1), FAINT).join(entry(*played))),
        }
    }
    Panel { title: "Moves", focus: rows.len().saturating_sub(1), rows, ..Panel::default() }
}

fn entry(played: Move) -> Row {
    Row::new(format!("{played:MOVE_WIDTH$}"), theme::player(played.mark().player()).not_bold())
}
