use numtac::Mode;

use super::Game;

/// The unfinished games, at most one per slot, with the most recently played last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf {
    games: Vec<Game>,
}

impl Shelf {
    /// Brings the shelf up to date with `game`. A game without moves displaces nothing, and is
    /// only worth keeping if it is practice, which has a board of its own.
    pub fn track(&mut self, game: &Game) {
        if game.is_begun() || (game.is_practice() && self.behind(game).is_none()) {
            self.games.retain(|kept| !kept.shares_slot(game));
            self.games.extend(game.position().turn().map(|_| game.clone()));
        }
    }

    /// See [`super::Progress::apply_change`]. A game that another window has since changed stays.
    pub fn apply_change(&mut self, before: &Self, after: &Self) {
        self.games.retain(|game| after.games.contains(game) || !before.games.contains(game));
        after
            .games
            .iter()
            .filter(|game| !before.games.contains(game))
            .for_each(|game| self.track(game));
    }

    pub fn games(&self) -> &[Game] {
        &self.games
    }

    pub fn latest(&self) -> Option<&Game> {
        self.games.last()
    }

    pub fn latest_in(&self, mode: Mode) -> Option<&Game> {
        self.games.iter().rfind(|game| game.setup().mode == mode)
    }

    /// The game that the first move of `fresh` would displace.
    pub fn behind(&self, fresh: &Game) -> Option<&Game> {
        self.games
            .iter()
            .find(|kept| kept.shares_slot(fresh) && kept.is_begun())
            .filter(|_| !fresh.is_begun())
    }
}
