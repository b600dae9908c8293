//! Holds one value for each player.

use std::ops::{Index, IndexMut};

use numtac::Player;

/// A value for Player 1 and one for Player 2, indexed by [`Player`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByPlayer<T>(pub [T; 2]);

impl<T> ByPlayer<T> {
    pub fn from_fn(value_of: impl FnMut(Player) -> T) -> Self {
        Self([Player::One, Player::Two].map(value_of))
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[usize::from(player.number() - 1)]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[usize::from(player.number() - 1)]
    }
}
