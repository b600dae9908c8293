//! Counts the listed positions.

use std::collections::HashSet;
use std::convert::Infallible;

use numtac::{Outcome, Player, Position, Record};
use serde::Serialize;

use super::selection::Selection;
use super::walk::each_position;
use crate::game::move_number;

/// The counts that `boards --summary` prints.
#[derive(Default, Serialize)]
pub struct Summary {
    mode: String,
    pub positions: u64,
    /// The number of pairs of listed positions that a move joins.
    pub moves: u64,
    pub by_marks: Vec<u64>,
    pub first_wins: u64,
    pub second_wins: u64,
    pub draws: u64,
}

impl Summary {
    /// Counts all of `selection`, and tells `on_the_way` how far it has come.
    pub fn of_all(selection: Selection, mut on_the_way: impl FnMut(u64)) -> Self {
        let mut summary = Self::empty(selection);
        let Ok(()) = each_position(selection.mode, |game| {
            if selection.lists(&game.position()) {
                summary.count(&game.position(), selection, |next| selection.wants(next));
                on_the_way(summary.positions);
            }
            Ok::<(), Infallible>(())
        });
        summary
    }

    pub fn of_sample(sample: &[Record], selection: Selection) -> Self {
        let keys: HashSet<u128> =
            sample.iter().map(|game| selection.key(&game.position())).collect();
        let mut summary = Self::empty(selection);
        for game in sample {
            summary.count(&game.position(), selection, |next| keys.contains(&selection.key(next)));
        }
        summary
    }

    fn empty(Selection { mode, .. }: Selection) -> Self {
        let by_marks = vec![0; mode.squares().count() + 1];
        Self { mode: mode.to_string(), by_marks, ..Self::default() }
    }

    fn count(
        &mut self,
        position: &Position,
        selection: Selection,
        is_listed: impl Fn(&Position) -> bool,
    ) {
        self.positions += 1;
        self.by_marks[move_number(position)] += 1;
        match position.outcome() {
            Some(Outcome::Win(Player::One)) => self.first_wins += 1,
            Some(Outcome::Win(Player::Two)) => self.second_wins += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => {}
        }
        let children = position.legal_moves().filter_map(|next| position.play(next).ok());
        let mut keys: Vec<u128> =
            children.filter(is_listed).map(|next| selection.key(&next)).collect();
        keys.sort_unstable();
        keys.dedup();
        self.moves += keys.len() as u64;
    }
}
