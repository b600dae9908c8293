//! The referee: who has the guest's seat, and what a guest's view adds to the game.

use numtac::{Mode, Player};

use super::claim::{Overreach, new_move};
use super::series::{guests_name, seats};
use crate::controller::Seeds;
use crate::game::{Game, Name, Setup};
use crate::net::{Plan, View};
use crate::save::Scores;

/// The games of this many earlier guests are kept for their return.
const MOST_EARLIER_GUESTS: usize = 16;

pub struct Host {
    pub is_series_wanted: bool,
    name: Name,
    mode: Mode,
    /// In the first game with each guest. Without one, their series decides.
    side: Option<Player>,
    /// The name that the latest guest came with.
    latest_guest: Option<Name>,
    /// The latest game of each guest who has given way to another.
    earlier_games: Vec<EarlierGame>,
    /// The id of the game whose end the guest has shown that it knows.
    pub result_known: Option<u64>,
}

struct EarlierGame {
    /// It differs from the name in the game if a guest without one had taken the game over.
    came_as: Name,
    game: Game,
}

impl Host {
    pub fn new(name: Name, mode: Mode, side: Option<Player>) -> Self {
        Self {
            is_series_wanted: false,
            name,
            mode,
            side,
            latest_guest: None,
            earlier_games: Vec::new(),
            result_known: None,
        }
    }

    pub fn has_game(&self) -> bool {
        self.latest_guest.is_some()
    }

    pub fn owes_result(&self, game: &Game) -> bool {
        game.is_over() && self.result_known != Some(game.id)
    }

    /// Returns the game to play, unless the guest goes on with `game`.
    pub fn admit(
        &mut self,
        name: Name,
        game: &Game,
        scores: &Scores,
        seeds: &mut Seeds,
    ) -> Option<Game> {
        self.is_series_wanted = false;
        // The command to come back has no name in it.
        let may_be_anybody = name.is(&Plan::unnamed_guest());
        let guest = guests_name(name, &self.name);
        let Some(previous) = self.latest_guest.replace(guest.clone()) else {
            return Some(self.new_game(&guest, scores, seeds));
        };
        if guest.is(&previous) || is_with(game, &guest) {
            return None;
        }
        let own_game = self.take_earlier_game(&guest);
        if own_game.is_none() && may_be_anybody && self.awaits_its_guest(game) {
            return None;
        }
        self.earlier_games.insert(0, EarlierGame { came_as: previous, game: game.clone() });
        self.earlier_games.truncate(MOST_EARLIER_GUESTS);
        own_game.or_else(|| Some(self.new_game(&guest, scores, seeds)))
    }

    fn take_earlier_game(&mut self, guest: &Name) -> Option<Game> {
        let is_theirs =
            |earlier: &EarlierGame| earlier.came_as.is(guest) || is_with(&earlier.game, guest);
        let place = self.earlier_games.iter().position(is_theirs)?;
        Some(self.earlier_games.remove(place).game)
    }

    /// Whether the guest has moved in `game`, and has not seen it end.
    fn awaits_its_guest(&self, game: &Game) -> bool {
        let guests_side = game.seats.own_side().other();
        game.has_move_by(guests_side) && self.result_known != Some(game.id)
    }

    fn new_game(&self, guest: &Name, scores: &Scores, seeds: &mut Seeds) -> Game {
        let seats = match self.side {
            Some(side) => seats(&self.name, side, guest),
            None => scores.fair_seats(self.mode, &seats(&self.name, Player::One, guest)),
        };
        Game::new(seeds.game_id(), Setup::new(self.mode, seats, 0))
    }

    /// Whatever reaches the host first counts, and after the end nothing does.
    pub fn judge(&mut self, view: &View, game: &Game) -> Result<Option<Game>, Overreach> {
        if *view == View::asking_for_the_series() {
            self.is_series_wanted = true;
        }
        if view.id != game.id {
            return Ok(None);
        }
        let mut judged = game.clone();
        if let Some(next) = new_move(view, game)?
            && !judged.is_over()
        {
            judged.play(next).map_err(|_| Overreach)?;
        }
        if view.resigned == Some(view.side) {
            judged.resign(view.side);
        }
        if shows_that_the_end_has_arrived(view, &judged) {
            self.result_known = Some(game.id);
        }
        Ok(Some(judged))
    }
}

fn is_with(game: &Game, guest: &Name) -> bool {
    game.seats.opposite().name().is_some_and(|name| name.is(guest))
}

/// A guest of an older release sends no receipt, but its view can serve as one. Not where the guest
/// ended the game itself: then its view is the same before the host's word and after it.
fn shows_that_the_end_has_arrived(view: &View, game: &Game) -> bool {
    let sees_the_same = view.resigned == game.resigned() && view.record == *game.record();
    let ended_by = game.resigned().or(game.last_move().map(|last| last.mark().player()));
    let is_hosts_doing = ended_by != Some(view.side);
    game.is_over() && sees_the_same && (is_hosts_doing || view.wants_again)
}
