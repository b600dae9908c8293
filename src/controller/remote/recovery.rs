//! Brings a finished game to the side that could not save it.
//!
//! Each side remembers the games that the friend has not confirmed with `kept`, and sends them at
//! every meeting until it has. A side says `kept` only once the game is in its file.

use chrono::NaiveDate;

use super::snapshot::{as_a_game, snapshot_of};
use super::state::Role;
use crate::controller::{Controller, GameEvent, SeatFailure};
use crate::game::Game;
use crate::net::{GameSnapshot, PeerMessage};
use crate::save::{FriendChange, MAX_UNCONFIRMED, SaveChange};

impl Controller {
    /// Notes that the friend may lack `finished`, which is about to be scored here.
    pub(in crate::controller) fn offer_if_new(&mut self, finished: &Game) {
        if !self.saved.data().results.has_finished(finished) {
            self.offer(finished.id);
        }
    }

    /// Sends the finished game with this id until the friend confirms it.
    pub(super) fn offer(&mut self, id: u64) {
        if let Some(friend) = self.friend().filter(|friend| !friend.unconfirmed.contains(&id)) {
            self.saved.record(SaveChange::Friend(FriendChange::Unconfirmed(friend.identity, id)));
        }
    }

    /// Returns a message for each game that the friend has not confirmed.
    pub(super) fn past_messages(&self) -> Vec<PeerMessage> {
        let message = |&id: &u64| {
            let past = self.saved.data().results.find(id)?;
            let snapshot = GameSnapshot { id, ..snapshot_of(&past.game().ok()?) };
            Some(PeerMessage::Past(past.date, snapshot))
        };
        let unconfirmed = self.friend().into_iter().flat_map(|friend| &friend.unconfirmed);
        unconfirmed.filter_map(message).collect()
    }

    /// Scores a game that the friend has saved, unless it has ended here too.
    pub(super) fn receive_past(&mut self, date: NaiveDate, snapshot: &GameSnapshot) {
        let Some(remote) = &self.remote else { return };
        let game = remote.meeting.as_ref().and_then(|meeting| as_a_game(snapshot, meeting));
        let Some(game) = game.filter(Game::is_over) else { return };
        let results = &self.saved.data().results;
        let is_on_the_board = game.id == self.game.id;
        let is_missing =
            results.find(game.id).is_none() && (is_on_the_board || !results.may_have_dropped(date));
        // A game that is being played ends by its moves, and by nobody's word.
        let is_believed = if is_on_the_board {
            remote.is_unsure()
        } else {
            remote.games_recovered < MAX_UNCONFIRMED
        };
        if is_missing {
            if !is_believed {
                return;
            }
            self.recover(&game, date);
        }
        if let Some(remote) = &mut self.remote {
            remote.say_kept(game.id);
        }
    }

    /// Handles the friend's word that it has saved the end of a game.
    pub(super) fn receive_kept(&mut self, id: u64) {
        if let Some(friend) = self.friend().filter(|friend| friend.unconfirmed.contains(&id)) {
            self.saved.record(SaveChange::Friend(FriendChange::Confirmed(friend.identity, id)));
        }
        let Some(remote) = self.remote.as_mut().filter(|_| id == self.game.id) else { return };
        let Role::Referee(referee) = &mut remote.role else { return };
        if !referee.is_unsure && !self.game.is_over() {
            return;
        }
        referee.result_known = Some(id);
        // An older release cannot send the end that was lost here, and the game must not end twice.
        if referee.is_unsure && !remote.friend_knows_past && !self.game.is_over() {
            let friend = remote.friend();
            self.start_the_next_game();
            self.fail(SeatFailure::EndedThere(friend));
        }
    }

    fn recover(&mut self, game: &Game, date: NaiveDate) {
        self.offer_if_new(game);
        self.saved.add_finished(game, date);
        // The game on the board is later than any that comes back, and decides who opens next.
        self.saved.make_latest(&self.game);
        let Some(friend) = self.friend() else { return };
        if friend.open_game.as_ref().is_some_and(|open| open.id == game.id) {
            self.saved.record(SaveChange::Friend(FriendChange::OpenGame(friend.identity, None)));
        }
        let Some(remote) = &mut self.remote else { return };
        remote.games_recovered += 1;
        let friend = remote.friend();
        if game.id == self.game.id {
            remote.become_sure();
            self.game = game.clone();
            self.game_changed();
        }
        self.events.push(GameEvent::Recovered(friend));
    }
}
