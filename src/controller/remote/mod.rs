//! Plays a series with somebody on another machine: it takes the link's events, and gives messages
//! to send.
//!
//! One side is the referee. The other shows its own move at once, but counts a game only when the
//! referee's view says how it ended. So the two never save different results.

mod claim;
mod follower;
mod meeting;
mod recovery;
mod referee;
mod snapshot;
mod state;

use std::time::Duration;

use claim::InvalidUpdate;
use snapshot::shows;
pub use state::Remote;

use super::{Controller, GameEvent, GameStage, QuitWarning, SeatFailure};
use crate::game::{Game, Setup};
use crate::net::{ConnectionPlan, GameSnapshot, LinkEvent, PeerMessage};

/// The wait after which the player is called back, since they may have turned to something else.
const LONG_WAIT: Duration = Duration::from_secs(10);

impl Controller {
    /// Hosts or joins. The game starts when the other side is there.
    pub fn connect(&mut self, plan: ConnectionPlan) {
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

    /// Takes the messages that the other machine has not been sent yet.
    pub fn take_messages(&mut self) -> Vec<PeerMessage> {
        let Some(remote) = &self.remote else { return Vec::new() };
        let mut all = remote.messages(&self.game, self.standing());
        all.retain(
            |message| !matches!(*message, PeerMessage::Kept(id) if self.saved.is_unwritten(id)),
        );
        if remote.friend_knows_past {
            all.extend(self.past_messages());
        }
        self.remote.as_mut().map_or_else(Vec::new, |remote| remote.untold(all))
    }

    pub fn receive_event(&mut self, event: LinkEvent) {
        let Some(remote) = &mut self.remote else { return };
        let friend = remote.friend();
        if matches!(event, LinkEvent::Lost | LinkEvent::Left | LinkEvent::Rejected(_)) {
            // No game starts with somebody who is not there.
            remote.friend_wants_again = false;
        }
        match event {
            LinkEvent::Listening(invitations) => {
                if !remote.invitations.is_empty() {
                    self.events.push(GameEvent::CodeRenewed);
                }
                remote.invitations.clone_from(&invitations);
                self.events.push(GameEvent::Listening(invitations));
            }
            LinkEvent::Connected(peer) => self.meet(peer),
            LinkEvent::Message(PeerMessage::Snapshot(snapshot)) => self.receive_snapshot(&snapshot),
            LinkEvent::Message(PeerMessage::SeriesScore(series)) => {
                self.receive_series_score(series)
            }
            LinkEvent::Message(PeerMessage::KnowsPast) => remote.friend_knows_past = true,
            LinkEvent::Message(PeerMessage::Past(date, snapshot)) => {
                self.receive_past(date, &snapshot)
            }
            LinkEvent::Message(PeerMessage::Kept(id)) => self.receive_kept(id),
            LinkEvent::Message(PeerMessage::Resume(mode)) => self.receive_resume(mode),
            LinkEvent::Message(PeerMessage::NoGame) => self.receive_no_game(),
            LinkEvent::TurnedAway(error) => self.fail(SeatFailure::TurnedAway(friend, error)),
            LinkEvent::Rejected(error) => self.fail(SeatFailure::Rejected(friend, error)),
            LinkEvent::Lost => match remote.rejoin_command() {
                Some(rejoin_command) => self.fail(SeatFailure::GuestLost(friend, rejoin_command)),
                None => self.fail(SeatFailure::HostLost(friend)),
            },
            LinkEvent::Left => match remote.rejoin_command() {
                Some(rejoin_command) => self.fail(SeatFailure::GuestLeft(friend, rejoin_command)),
                None => self.fail(SeatFailure::HostLeft(friend)),
            },
            LinkEvent::Failed(error) => self.fail(SeatFailure::Link(error)),
        }
        self.save_the_open_game();
    }

    /// Returns what one of the two saves would lack if this side left now.
    pub fn quit_warning(&self) -> Option<QuitWarning> {
        let has_host_left = matches!(self.failure, Some(SeatFailure::HostLeft(_)));
        self.remote.as_ref()?.quit_warning(&self.game, has_host_left)
    }

    /// Returns whether the [`Self::quit_warning`] may come as a surprise, so that leaving should be
    /// asked for twice.
    pub fn must_confirm_leaving(&self) -> bool {
        match self.quit_warning() {
            _ if self.is_opponent_gone() => false,
            Some(QuitWarning::UnconfirmedResult(_) | QuitWarning::UndeliveredMove(_)) => true,
            Some(QuitWarning::Unfinished(_) | QuitWarning::UndeliveredResult(_)) => {
                self.failure.is_some()
            }
            None => false,
        }
    }

    pub(super) fn ask_for_rematch(&mut self) {
        if self.stage() == GameStage::Over
            && let Some(remote) = &mut self.remote
        {
            remote.wants_again = true;
            self.idle_since = self.now.instant;
            self.start_again_if_agreed();
        }
    }

    /// Checks the other side's snapshot, and moves the game on to it unless it is out of date.
    fn receive_snapshot(&mut self, snapshot: &GameSnapshot) {
        let stage_before = self.stage();
        let Some(remote) = &mut self.remote else { return };
        let ended_here =
            self.saved.data().results.find(snapshot.id).and_then(|past| past.game().ok());
        // A referee that could not save the end brings the game back.
        if !remote.is_referee() && ended_here.is_some_and(|ended| !shows(snapshot, &ended)) {
            remote.say_kept(snapshot.id);
            return self.offer(snapshot.id);
        }
        let friend = remote.friend();
        let game = match remote.judge(snapshot, &self.game) {
            Ok(Some(game)) => game,
            Ok(None) => return,
            Err(InvalidUpdate) => return self.fail(SeatFailure::NotTheirMove(friend)),
        };
        self.failure = None;
        if stage_before == GameStage::Meeting || game.id != self.game.id {
            self.set_game(game);
            self.game_changed();
            if !matches!(stage_before, GameStage::Meeting | GameStage::Over) {
                self.fail(SeatFailure::GameGone(friend));
            }
        } else if stage_before != GameStage::Over {
            self.advance_to(game);
        }
        self.start_again_if_agreed();
        let stage = self.stage();
        let needs_the_player =
            stage != stage_before && matches!(stage, GameStage::Turn(_) | GameStage::Over);
        if needs_the_player && self.now.instant > self.idle_since + LONG_WAIT {
            self.alert_player();
        }
    }

    fn alert_player(&mut self) {
        self.idle_since = self.now.instant;
        self.events.push(GameEvent::NeedsAttention);
    }

    /// Replaces the game on the board with `game`, which is a later state of it.
    fn advance_to(&mut self, game: Game) {
        let moves_known = self.game.record().moves().len();
        if let Some(&played) = game.record().moves().get(moves_known) {
            self.events.push(GameEvent::Moved(played));
        }
        self.game = game;
        self.game_changed();
    }

    fn start_again_if_agreed(&mut self) {
        if self.remote.as_mut().is_some_and(Remote::take_agreement) {
            self.start_the_next_game();
        }
    }

    fn start_the_next_game(&mut self) {
        let Some(remote) = &mut self.remote else { return };
        remote.become_sure();
        let mode = remote.mode;
        let last_side = self.game.seats.own_side();
        let Some(seats) = remote.meeting.as_ref().map(|meeting| meeting.seats(last_side.other()))
        else {
            return;
        };

        let id = self.seeds.game_id();
        self.set_game(Game::new(id, Setup::new(mode, seats, 0)));
        self.save_the_open_game();
    }
}
