//! What host and guest have in common.

use numtac::Player;

use super::claim::Overreach;
use super::guest::Guest;
use super::host::Host;
use crate::controller::{Loss, Seeds};
use crate::game::{Game, Name, Seat, Seats};
use crate::net::{Invitation, Message, Plan, Route, Series, View};
use crate::save::{Scores, Tally};

/// All that there is to the series, apart from its game.
pub struct Remote {
    pub plan: Plan,
    /// A host's, once it listens: one for each of its addresses. The first is on show.
    pub invitations: Vec<Invitation>,
    /// Who is on the other machine, once they have connected.
    pub friend: Name,
    pub wants_again: bool,
    pub friend_wants_again: bool,
    role: Role,
    /// What this connection has been told, so that only changes are sent.
    told: Vec<Message>,
}

enum Role {
    Host(Host),
    Guest(Guest),
}

impl Remote {
    pub(super) fn new(plan: Plan) -> Self {
        let role = match plan.route {
            Route::Host { mode, side, .. } => Role::Host(Host::new(plan.name.clone(), mode, side)),
            Route::Join(_) => Role::Guest(Guest::new(plan.name.clone())),
        };
        let friend = Name::fixed("The other side");
        Self {
            plan,
            invitations: Vec::new(),
            friend,
            wants_again: false,
            friend_wants_again: false,
            role,
            told: Vec::new(),
        }
    }

    /// The command that brings a guest back. Only a host has one.
    pub fn way_back(&self) -> Option<Invitation> {
        self.invitations.first().cloned()
    }

    pub fn has_game(&self) -> bool {
        match &self.role {
            Role::Host(host) => host.has_game(),
            Role::Guest(guest) => guest.has_game(),
        }
    }

    /// Whether the end of the game would count yet.
    pub fn is_result_final(&self) -> bool {
        match &self.role {
            Role::Host(_) => true,
            Role::Guest(guest) => guest.has_result(),
        }
    }

    /// A connection has started. Returns the game to play, if that is another than `game`.
    pub(super) fn meet(
        &mut self,
        name: Name,
        game: &Game,
        scores: &Scores,
        seeds: &mut Seeds,
    ) -> Option<Game> {
        // Whoever comes back has to ask anew.
        self.friend_wants_again = false;
        self.told.clear();
        match &mut self.role {
            Role::Guest(guest) => {
                self.friend = guest.meet(name);
                None
            }
            Role::Host(host) => {
                let other_game = host.admit(name, game, scores, seeds)?;
                self.friend = other_game.seats.opposite().name()?.clone();
                self.wants_again = false;
                Some(other_game)
            }
        }
    }

    /// The game as it stands after `view`. `None` if the view is out of date.
    pub(super) fn judge(&mut self, view: &View, game: &Game) -> Result<Option<Game>, Overreach> {
        let judged = match &mut self.role {
            Role::Host(host) => host.judge(view, game)?,
            Role::Guest(guest) => guest.follow(view, game, self.wants_again)?,
        };
        if let Some(judged) = &judged {
            if judged.id != game.id {
                self.wants_again = false;
            }
            self.friend_wants_again = view.wants_again && judged.is_over();
        }
        Ok(judged)
    }

    /// Whether it is for this side to start the next game now.
    pub(super) fn take_agreement(&mut self) -> bool {
        let is_agreed = self.wants_again && self.friend_wants_again;
        if !is_agreed || matches!(self.role, Role::Guest(_)) {
            return false;
        }
        self.wants_again = false;
        self.friend_wants_again = false;
        true
    }

    pub(super) fn take_messages(&mut self, game: &Game, standing: Tally) -> Vec<Message> {
        if !self.has_game() {
            return Vec::new();
        }
        let view = View {
            id: game.id,
            side: game.seats.own_side(),
            resigned: game.resigned(),
            wants_again: self.wants_again,
            record: game.record().clone(),
        };
        let view = Message::View(view);
        let all = match &self.role {
            Role::Guest(guest) => {
                let request = Message::View(View::asking_for_the_series());
                let receipt = guest.owes_a_receipt().then_some(Message::Kept(game.id));
                [view, request].into_iter().chain(receipt).collect()
            }
            // The figures go first, so that a result is told with them.
            Role::Host(host) if host.is_series_wanted => vec![self.series(standing), view],
            Role::Host(_) => vec![view],
        };
        let untold = all.iter().filter(|message| !self.told.contains(message)).cloned().collect();
        self.told = all;
        untold
    }

    fn series(&self, standing: Tally) -> Message {
        let Tally { wins, losses, draws } = standing.for_opponent();
        Message::Series(Series { wins, losses, draws, guest: self.friend.clone() })
    }

    /// Returns the seats that `game` has, by the host's word.
    pub(super) fn receive_series(&mut self, series: Series, game: &Game) -> Option<Seats> {
        match &mut self.role {
            Role::Host(_) => None,
            Role::Guest(guest) => guest.receive_series(series, game),
        }
    }

    pub(super) fn receive_receipt(&mut self, id: u64) {
        if let Role::Host(host) = &mut self.role {
            host.result_known = Some(id);
        }
    }

    /// The series as the host has told it to this guest.
    pub(in crate::controller) fn hosts_standing(&self) -> Option<Tally> {
        match &self.role {
            Role::Host(_) => None,
            Role::Guest(guest) => guest.standing,
        }
    }

    pub(super) fn cost_of_leaving(&self, game: &Game, has_host_left: bool) -> Option<Loss> {
        match &self.role {
            Role::Host(host) => {
                host.owes_result(game).then(|| Loss::UndeliveredResult(self.friend.clone()))
            }
            // A host that had started the next game would have said so before its goodbye.
            Role::Guest(guest) => guest.cost_of_leaving(game, self.wants_again && !has_host_left),
        }
    }
}

pub fn seats(own_name: &Name, own_side: Player, friend: &Name) -> Seats {
    Seats::facing(Some(own_name.clone()), own_side, Seat::Remote(friend.clone()))
}

/// A series needs two names, so the guest's gives way. Both sides work that out alike.
pub fn guests_name(asked: Name, host: &Name) -> Name {
    match asked.is(host) {
        false => asked,
        true if host.is(&Plan::unnamed_guest()) => Name::fixed("Friend"),
        true => Plan::unnamed_guest(),
    }
}
