//! Keeps the games that can be resumed.

use numtac::Mode;

use crate::game::{Game, GameKind};

/// The unfinished games, with the most recently played last. Each mode has one place for a scored
/// game and one for practice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UnfinishedGames {
    games: Vec<Game>,
}

impl UnfinishedGames {
    pub fn put(&mut self, game: Game) {
        self.games.retain(|kept| !share_a_place(kept, &game));
        self.games.push(game);
    }

    pub fn remove(&mut self, game: &Game) {
        self.games.retain(|kept| kept.id != game.id);
    }

    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// Returns the mode's scored game, or else its practice.
    pub fn in_mode(&self, mode: Mode) -> Option<&Game> {
        let games = self.games.iter().filter(|game| game.mode() == mode);
        games.max_by_key(|game| game.kind == GameKind::Scored)
    }

    /// Returns the game that a first move in `fresh` would displace.
    pub fn displaced_by(&self, fresh: &Game) -> Option<&Game> {
        let occupant = self.games.iter().find(|kept| share_a_place(kept, fresh))?;
        (occupant.is_begun() && !fresh.is_begun()).then_some(occupant)
    }
}

fn share_a_place(one: &Game, other: &Game) -> bool {
    (one.mode(), one.kind) == (other.mode(), other.kind)
}
