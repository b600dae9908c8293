//! Decides who referees when two people meet, and which game they play.
//!
//! The host does, unless the two have an open game that the guest began as a host.

use numtac::{Mode, Player};

use super::follower::Follower;
use super::referee::Referee;
use super::state::Role;
use crate::controller::{Controller, GameEvent};
use crate::game::{Game, Setup};
use crate::net::{Peer, Route, SeriesScore};
use crate::save::{Friend, FriendChange, SaveChange, Tally};

impl Controller {
    pub(super) fn meet(&mut self, peer: Peer) {
        let Some(remote) = &mut self.remote else { return };
        let series = &self.saved.data().results.scores.series;
        let meeting = self.saved.friends().meeting(peer, &remote.plan, series);
        remote.meet(meeting.clone());
        let needs_a_game = remote.plan.is_host() && !remote.has_game();
        self.failure = None;
        self.events.push(GameEvent::Connected(meeting.name.clone()));
        self.saved.record(SaveChange::Friend(FriendChange::Met(meeting)));
        if needs_a_game && !self.friend().is_some_and(|friend| friend.referees_a_game) {
            self.referee();
        }
    }

    /// Handles the host's word that this guest has a game with it.
    pub(super) fn receive_resume(&mut self, mode: Mode) {
        let has_the_game = self.open_game().is_some();
        let Some(remote) = self.remote.as_mut().filter(|remote| !remote.plan.is_host()) else {
            return;
        };
        remote.mode = mode;
        if remote.is_referee() {
            return;
        }
        remote.lacks_the_game = !has_the_game;
        if has_the_game {
            self.referee();
        }
    }

    pub(super) fn receive_no_game(&mut self) {
        let has_asked =
            self.remote().is_some_and(|remote| remote.plan.is_host() && !remote.is_referee());
        if has_asked && let Some(friend) = self.friend() {
            self.saved
                .record(SaveChange::Friend(FriendChange::RefereesAGame(friend.identity, false)));
            self.referee();
        }
    }

    /// Handles the score of the series, which only a referee sends. If both sides think that they
    /// referee, the host does.
    pub(super) fn receive_series_score(
        &mut self,
        SeriesScore { wins, losses, draws }: SeriesScore,
    ) {
        let Some(remote) = &mut self.remote else { return };
        if remote.is_referee() && !remote.plan.is_host() {
            remote.take_role(Role::Follower(Follower::default()));
        }
        remote.lacks_the_game = false;
        if let Role::Follower(follower) = &mut remote.role {
            follower.standing = Some(Tally { wins, losses, draws });
        }
    }

    /// Saves the game with the friend. It is called whenever the game, or what the friend knows of
    /// it, may have changed.
    pub(in crate::controller) fn save_the_open_game(&mut self) {
        let Some((remote, friend)) = self.remote().zip(self.friend()) else { return };
        let change = match &remote.role {
            Role::Referee(referee) => {
                let game = Some(&self.game).filter(|game| referee.is_open(game));
                (game != friend.open_game.as_ref())
                    .then(|| FriendChange::OpenGame(friend.identity, game.cloned()))
            }
            // The other window on this save has the game itself.
            Role::Follower(_) if self.saved.friends().is_oneself(friend.identity) => None,
            Role::Follower(follower) => {
                let is_open = !follower.has_result();
                (follower.has_game() && is_open != friend.referees_a_game)
                    .then_some(FriendChange::RefereesAGame(friend.identity, is_open))
            }
        };
        if let Some(change) = change {
            self.saved.record(SaveChange::Friend(change));
        }
    }

    pub(super) fn friend(&self) -> Option<&Friend> {
        self.saved.friends().find(self.remote()?.meeting.as_ref()?.identity)
    }

    fn open_game(&self) -> Option<&Game> {
        self.friend()?.open_game.as_ref()
    }

    /// Becomes the referee, and takes up the open game or else starts one.
    fn referee(&mut self) {
        let is_scored = |game: &Game| self.saved.data().results.has_finished(game);
        let is_unsure = self.open_game().is_some_and(|game| !is_scored(game));
        let game = self.open_game().cloned().or_else(|| self.first_game());
        let Some((remote, game)) = self.remote.as_mut().zip(game) else { return };
        remote.take_role(Role::Referee(Referee { is_unsure, result_known: None }));
        self.set_game(game);
        if self.game.is_over() && !is_unsure {
            // It has been scored here. Only the friend lacks it.
            self.events.push(GameEvent::Ended);
        }
        self.alert_player();
    }

    fn first_game(&mut self) -> Option<Game> {
        let remote = self.remote.as_ref()?;
        let Route::Host { mode, side, .. } = remote.plan.route else { return None };
        let meeting = remote.meeting.as_ref()?;
        let seats = match side {
            Some(side) => meeting.seats(side),
            None => self.fair_seats(mode, &meeting.seats(Player::One)),
        };
        Some(Game::new(self.seeds.game_id(), Setup::new(mode, seats, 0)))
    }
}
