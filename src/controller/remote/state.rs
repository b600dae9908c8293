//! Holds what this side knows of a series on two machines, and what it has yet to send.

use numtac::Mode;

use super::claim::InvalidUpdate;
use super::follower::Follower;
use super::referee::Referee;
use super::snapshot::snapshot_of;
use crate::controller::QuitWarning;
use crate::game::{Game, Name};
use crate::net::{ConnectionPlan, GameSnapshot, Invitation, PeerMessage, Route, SeriesScore};
use crate::save::{MAX_UNCONFIRMED, Meeting, Tally};

/// This side's state in a series on two machines, apart from the game itself.
pub struct Remote {
    pub plan: ConnectionPlan,
    /// A host's invitations, once it listens: one for each of its addresses. The first is on show.
    pub invitations: Vec<Invitation>,
    pub wants_again: bool,
    pub friend_wants_again: bool,
    /// The meeting with whoever has connected last.
    pub(super) meeting: Option<Meeting>,
    pub(super) role: Role,
    /// Whether the host has asked this guest for a game that it does not have.
    pub(super) lacks_the_game: bool,
    /// Whether the other side has said on this connection that it understands past games.
    pub(super) friend_knows_past: bool,
    /// How many games have been taken on the other side's word.
    pub(super) games_recovered: usize,
    /// The ids of finished games that the other side has asked about on this connection.
    kept_to_say: Vec<u64>,
    /// The mode of the next game, which the host chooses.
    pub(super) mode: Mode,
    /// What this connection has been told, so that only changes are sent.
    sent: Vec<PeerMessage>,
}

/// Whether this side's game counts, or follows the other's.
pub(super) enum Role {
    Referee(Referee),
    Follower(Follower),
}

impl Remote {
    pub(super) fn new(plan: ConnectionPlan) -> Self {
        let mode = match plan.route {
            Route::Host { mode, .. } => mode,
            Route::Join(_) => Mode::default(),
        };
        Self {
            plan,
            mode,
            friend_knows_past: false,
            games_recovered: 0,
            kept_to_say: Vec::new(),
            invitations: Vec::new(),
            wants_again: false,
            friend_wants_again: false,
            meeting: None,
            role: Role::Follower(Follower::default()),
            lacks_the_game: false,
            sent: Vec::new(),
        }
    }

    pub fn friend(&self) -> Name {
        self.meeting.as_ref().map_or(Name::fixed("The other side"), |meeting| meeting.name.clone())
    }

    /// Returns the command that brings a guest back. Only a host has one.
    pub fn rejoin_command(&self) -> Option<Invitation> {
        self.invitations.first().cloned()
    }

    pub fn has_game(&self) -> bool {
        self.follower().is_none_or(Follower::has_game)
    }

    /// Returns whether the end of the game would count yet.
    pub fn is_result_final(&self) -> bool {
        !self.is_unsure() && self.follower().is_none_or(Follower::has_result)
    }

    pub(super) fn is_unsure(&self) -> bool {
        matches!(&self.role, Role::Referee(referee) if referee.is_unsure)
    }

    pub(super) fn become_sure(&mut self) {
        if let Role::Referee(referee) = &mut self.role {
            referee.is_unsure = false;
        }
    }

    /// Tells the other side that this game has ended here, as soon as that is written.
    pub(super) fn say_kept(&mut self, id: u64) {
        self.sent.retain(|message| *message != PeerMessage::Kept(id));
        self.kept_to_say.retain(|&other| other != id);
        self.kept_to_say.push(id);
        let surplus = self.kept_to_say.len().saturating_sub(2 * MAX_UNCONFIRMED);
        self.kept_to_say.drain(..surplus);
    }

    /// Returns the series as the referee has told it to this side.
    pub fn referees_standing(&self) -> Option<Tally> {
        self.follower()?.standing
    }

    pub(super) fn is_referee(&self) -> bool {
        self.follower().is_none()
    }

    fn follower(&self) -> Option<&Follower> {
        match &self.role {
            Role::Referee(_) => None,
            Role::Follower(follower) => Some(follower),
        }
    }

    /// Starts a meeting on a new connection. With somebody else than before, there is no game yet.
    pub(super) fn meet(&mut self, meeting: Meeting) {
        if self.meeting.as_ref().is_none_or(|last| last.identity != meeting.identity) {
            self.take_role(Role::Follower(Follower::default()));
            self.games_recovered = 0;
        }
        self.meeting = Some(meeting);
        // Whoever comes back has to ask anew.
        self.friend_wants_again = false;
        self.lacks_the_game = false;
        self.friend_knows_past = false;
        self.kept_to_say.clear();
        self.sent.clear();
        if let Role::Follower(follower) = &mut self.role {
            follower.has_just_reconnected = true;
        }
    }

    pub(super) fn take_role(&mut self, role: Role) {
        self.role = role;
        self.wants_again = false;
    }

    /// Returns the game as it stands after `snapshot`, or `None` if that is out of date.
    pub(super) fn judge(
        &mut self,
        snapshot: &GameSnapshot,
        game: &Game,
    ) -> Result<Option<Game>, InvalidUpdate> {
        // A host who is about to referee may still show the last game that it followed.
        let Some(meeting) = self.meeting.as_ref().filter(|_| !self.lacks_the_game) else {
            return Ok(None);
        };
        let judged = match &mut self.role {
            Role::Referee(referee) => referee.judge(snapshot, game)?,
            Role::Follower(follower) => {
                follower.follow(snapshot, game, meeting, self.wants_again)?
            }
        };
        if let Some(judged) = &judged {
            if judged.id != game.id {
                self.wants_again = false;
            }
            self.friend_wants_again = snapshot.wants_again && judged.is_over();
        }
        Ok(judged)
    }

    /// Returns whether it is for this side to start the next game now, and if so clears both
    /// requests for it.
    pub(super) fn take_agreement(&mut self) -> bool {
        let is_agreed = self.wants_again && self.friend_wants_again && self.is_referee();
        if is_agreed {
            self.wants_again = false;
            self.friend_wants_again = false;
        }
        is_agreed
    }

    /// Returns those of `all` that this connection has not been told.
    pub(super) fn untold(&mut self, all: Vec<PeerMessage>) -> Vec<PeerMessage> {
        let untold = all.iter().filter(|message| !self.sent.contains(message)).cloned().collect();
        self.sent = all;
        untold
    }

    /// Returns all that this side has to say now, apart from past games.
    pub(super) fn messages(&self, game: &Game, standing: Tally) -> Vec<PeerMessage> {
        let greeting = self.meeting.is_some().then_some(PeerMessage::KnowsPast);
        let confirmations = self.kept_to_say.iter().copied().map(PeerMessage::Kept);
        greeting
            .into_iter()
            .chain(self.game_messages(game, standing))
            .chain(confirmations)
            .collect()
    }

    fn game_messages(&self, game: &Game, standing: Tally) -> Vec<PeerMessage> {
        let snapshot = PeerMessage::Snapshot(GameSnapshot {
            wants_again: self.wants_again,
            ..snapshot_of(game)
        });
        let Some(follower) = self.follower() else {
            // The figures go first, so that a result is told with them.
            let Tally { wins, losses, draws } = standing.for_opponent();
            return vec![PeerMessage::SeriesScore(SeriesScore { wins, losses, draws }), snapshot];
        };
        let messages = [
            (self.plan.is_host() && self.meeting.is_some())
                .then_some(PeerMessage::Resume(self.mode)),
            self.lacks_the_game.then_some(PeerMessage::NoGame),
            follower.has_game().then_some(snapshot),
            follower.has_result().then_some(PeerMessage::Kept(game.id)),
        ];
        messages.into_iter().flatten().collect()
    }

    pub(super) fn quit_warning(&self, game: &Game, has_host_left: bool) -> Option<QuitWarning> {
        match &self.role {
            Role::Referee(referee) => {
                referee.owes_result(game).then(|| QuitWarning::UndeliveredResult(self.friend()))
            }
            Role::Follower(follower) if follower.has_game() => {
                // A host that had started the next game would have said so before its goodbye.
                follower.quit_warning(game, self.friend(), self.wants_again && !has_host_left)
            }
            // The referee may have a game that has not got here.
            Role::Follower(_) => {
                self.meeting.is_some().then(|| QuitWarning::Unfinished(self.friend()))
            }
        }
    }
}
