//! A series with somebody on another machine: the link's events in, messages out.
//!
//! The host is the referee. A guest shows its own move at once, but counts a game only when the
//! host's view says how it ended. So the two never save different results.

mod claim;
mod guest;
mod host;
mod series;

use std::time::Duration;

use claim::Overreach;
pub use series::Remote;

use super::{Controller, Loss, News, SeatFailure, Stage};
use crate::game::{Game, Name, Seats};
use crate::net::{Event, Message, Plan, View};

/// After a wait this long, the player may have turned to something else.
const LONG_WAIT: Duration = Duration::from_secs(10);

impl Controller {
    /// Hosts or joins. The game starts when the other side is there.
    pub fn connect(&mut self, plan: Plan) {
        self.leave();
        self.idle_since = self.now.instant;
        self.remote = Some(Remote::new(plan));
    }

    pub fn remote(&self) -> Option<&Remote> {
        self.remote.as_ref()
    }

    /// Puts the invitation for the host's next address first.
    pub fn try_next_address(&mut self) {
        if let Some(remote) = &mut self.remote
            && !remote.invitations.is_empty()
        {
            remote.invitations.rotate_left(1);
        }
    }

    /// What the other machine has not been told yet.
    pub fn take_messages(&mut self) -> Vec<Message> {
        let standing = self.standing();
        match &mut self.remote {
            Some(remote) => remote.take_messages(&self.game, standing),
            None => Vec::new(),
        }
    }

    pub fn receive_event(&mut self, event: Event) {
        let Some(remote) = &mut self.remote else { return };
        let friend = remote.friend.clone();
        if matches!(event, Event::Lost | Event::Left | Event::Rejected(_)) {
            // No game starts with somebody who is not there.
            remote.friend_wants_again = false;
        }
        match event {
            Event::Listening(invitations) => {
                remote.invitations.clone_from(&invitations);
                self.news.push(News::Listening(invitations));
            }
            Event::Connected(name) => self.meet(name),
            Event::View(view) => self.receive_view(&view),
            Event::Series(series) => {
                if let Some(seats) = remote.receive_series(series, &self.game) {
                    self.correct_the_seats(seats);
                }
            }
            Event::Kept(id) => remote.receive_receipt(id),
            Event::Rejected(error) => self.fail(SeatFailure::Rejected(friend, error)),
            Event::Lost => match remote.way_back() {
                Some(way_back) => self.fail(SeatFailure::GuestLost(friend, way_back)),
                None => self.fail(SeatFailure::HostLost(friend)),
            },
            Event::Left => match remote.way_back() {
                Some(way_back) => self.fail(SeatFailure::GuestLeft(friend, way_back)),
                None => self.fail(SeatFailure::HostLeft(friend)),
            },
            Event::Failed(error) => self.fail(SeatFailure::Link(error)),
        }
    }

    /// What one of the two saves would lack if this side left now.
    pub fn cost_of_leaving(&self) -> Option<Loss> {
        let has_host_left = matches!(self.failure, Some(SeatFailure::HostLeft(_)));
        self.remote.as_ref()?.cost_of_leaving(&self.game, has_host_left)
    }

    /// Whether that cost may come as a surprise, so that leaving should be asked for twice.
    pub fn must_confirm_leaving(&self) -> bool {
        match self.cost_of_leaving() {
            _ if self.is_opponent_gone() => false,
            Some(Loss::UnconfirmedResult(_) | Loss::UndeliveredMove(_)) => true,
            Some(Loss::Unfinished(_) | Loss::UndeliveredResult(_)) => self.failure.is_some(),
            None => false,
        }
    }

    pub(super) fn ask_for_rematch(&mut self) {
        if self.stage() == Stage::Over
            && let Some(remote) = &mut self.remote
        {
            remote.wants_again = true;
            self.idle_since = self.now.instant;
            self.start_again_if_agreed();
        }
    }

    fn meet(&mut self, name: Name) {
        let Some(remote) = &mut self.remote else { return };
        let scores = &self.saved.progress().results.scores;
        let other_game = remote.meet(name, &self.game, scores, &mut self.seeds);
        self.failure = None;
        self.news.push(News::Connected(remote.friend.clone()));
        if let Some(game) = other_game {
            self.put_on_the_board(game);
            self.game_changed();
            self.call_the_player();
        }
    }

    fn receive_view(&mut self, view: &View) {
        let stage_before = self.stage();
        let Some(remote) = &mut self.remote else { return };
        let friend = remote.friend.clone();
        let game = match remote.judge(view, &self.game) {
            Ok(Some(game)) => game,
            Ok(None) => return,
            Err(Overreach) => return self.fail(SeatFailure::NotTheirMove(friend)),
        };
        self.failure = None;
        if stage_before == Stage::Meeting || game.id != self.game.id {
            self.put_on_the_board(game);
            self.game_changed();
            if !matches!(stage_before, Stage::Meeting | Stage::Over) {
                self.fail(SeatFailure::GameGone(friend));
            }
        } else if stage_before != Stage::Over {
            self.advance_to(game);
        }
        self.start_again_if_agreed();
        let stage = self.stage();
        let needs_the_player =
            stage != stage_before && matches!(stage, Stage::Turn(_) | Stage::Over);
        if needs_the_player && self.now.instant > self.idle_since + LONG_WAIT {
            self.call_the_player();
        }
    }

    /// The host tells a guest's name only after the game, which may be saved by then.
    fn correct_the_seats(&mut self, seats: Seats) {
        if seats == self.game.seats {
            return;
        }
        let before = self.game.clone();
        self.game.seats = seats;
        if self.stage() == Stage::Over {
            self.saved.take_back(&before);
            self.saved.add_finished(&self.game, self.now.date);
        }
    }

    fn call_the_player(&mut self) {
        self.idle_since = self.now.instant;
        self.news.push(News::WaitIsOver);
    }

    /// `game` is the one on the board, as it now stands.
    fn advance_to(&mut self, game: Game) {
        let moves_known = self.game.record().moves().len();
        if let Some(&played) = game.record().moves().get(moves_known) {
            self.news.push(News::Moved(played));
        }
        self.game = game;
        self.game_changed();
    }

    fn start_again_if_agreed(&mut self) {
        if self.remote.as_mut().is_some_and(Remote::take_agreement) {
            let id = self.seeds.game_id();
            self.put_on_the_board(Game::new(id, self.game.rematch()));
        }
    }
}
