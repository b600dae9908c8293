//! A series with somebody on another machine: the link's events in, messages out.

use numtac::{Player, Position};

use super::{Controller, News, SeatFailure};
use crate::game::{Game, Kind, Name, Seat, Seats, Setup};
use crate::net::{Event, Invitation, Message, Plan, Route, View};

/// All that there is to the series, apart from its game.
pub struct Remote {
    pub plan: Plan,
    /// A host's, once it listens.
    pub invitation: Option<Invitation>,
    /// Who is on the other machine, once they have connected.
    pub friend: Name,
    pub wants_again: bool,
    pub friend_wants_again: bool,
    pub(super) has_game: bool,
    /// The games that a guest has followed, so that a late view cannot bring one back.
    followed: Vec<u64>,
    last_sent: Option<View>,
}

impl Remote {
    fn is_host(&self) -> bool {
        matches!(self.plan.route, Route::Host { .. })
    }

    fn seats(&self, own_side: Player) -> Seats {
        Seats::facing(Some(self.plan.name.clone()), own_side, Seat::Remote(self.friend.clone()))
    }
}

impl Controller {
    /// Hosts or joins. The game starts when the other side is there.
    pub fn connect(&mut self, plan: Plan) {
        self.leave();
        self.remote = Some(Remote {
            plan,
            invitation: None,
            friend: Name::fixed("The other side"),
            wants_again: false,
            friend_wants_again: false,
            has_game: false,
            followed: Vec::new(),
            last_sent: None,
        });
    }

    pub fn remote(&self) -> Option<&Remote> {
        self.remote.as_ref()
    }

    /// What the other machine has not been told yet.
    pub fn take_messages(&mut self) -> Vec<Message> {
        let Some(remote) = self.remote.as_mut().filter(|remote| remote.has_game) else {
            return Vec::new();
        };
        let view = View {
            id: self.game.id,
            side: self.game.seats.own_side(),
            resigned: self.game.resigned,
            wants_again: remote.wants_again,
            record: self.game.record().clone(),
        };
        if remote.last_sent.as_ref() == Some(&view) {
            return Vec::new();
        }
        remote.last_sent = Some(view.clone());
        vec![Message::View(view)]
    }

    pub fn receive_event(&mut self, event: Event) {
        let Some(remote) = &mut self.remote else { return };
        let friend = remote.friend.clone();
        self.failure = None;
        match (event, remote.invitation.clone()) {
            (Event::Listening(invitation), _) => {
                remote.invitation = Some(invitation.clone());
                self.news.push(News::Listening(invitation));
            }
            (Event::Connected(name), _) => self.meet(name),
            (Event::View(view), _) => {
                if !self.merge(view) {
                    self.fail(SeatFailure::NotTheirMove(friend));
                }
            }
            (Event::Rejected(error), _) => self.fail(SeatFailure::Rejected(friend, error)),
            (Event::Lost, Some(way_back)) => self.fail(SeatFailure::GuestLost(friend, way_back)),
            (Event::Left, Some(way_back)) => self.fail(SeatFailure::GuestLeft(friend, way_back)),
            (Event::Lost, None) => self.fail(SeatFailure::HostLost(friend)),
            (Event::Left, None) => self.fail(SeatFailure::HostLeft(friend)),
            (Event::Failed(error), _) => self.fail(SeatFailure::Link(error)),
        }
    }

    pub(super) fn ask_for_rematch(&mut self) {
        if let Some(remote) = &mut self.remote {
            remote.wants_again = true;
        }
        self.start_again_if_agreed();
    }

    fn meet(&mut self, name: Name) {
        let Some(remote) = &mut self.remote else { return };
        remote.friend_wants_again = false;
        remote.last_sent = None;
        if !remote.has_game {
            // A series needs two names, so the guest's gives way. Both sides work that out alike.
            let spare =
                Name::fixed(if name.is(&Name::fixed("Guest")) { "Friend" } else { "Guest" });
            let is_taken = name.is(&remote.plan.name);
            remote.friend = name;
            match is_taken {
                true if remote.is_host() => remote.friend = spare,
                true => remote.plan.name = spare,
                false => {}
            }
        }
        self.news.push(News::Connected(remote.friend.clone()));
        if let Route::Host { mode, side, .. } = remote.plan.route
            && !remote.has_game
        {
            remote.has_game = true;
            let seats = remote.seats(side.unwrap_or(Player::One));
            let seats = if side.is_some() { seats } else { self.fair_seats(mode, &seats) };
            let id = self.seeds.game_id();
            self.put_on_the_board(Game::new(id, Setup::new(mode, seats, 0)));
        }
    }

    /// Takes over what is the other side's to say, and reports whether it kept to that.
    fn merge(&mut self, view: View) -> bool {
        let Some(remote) = &mut self.remote else { return true };
        if !remote.has_game || view.id != self.game.id {
            let is_late = remote.is_host() || remote.followed.contains(&view.id);
            return is_late || ((!remote.has_game || remote.wants_again) && self.follow(view));
        }
        let theirs = self.game.seats.own_side().other();
        let ours = self.game.record().moves();
        let told = view.record.moves();
        let agree = view.side == theirs
            && view.record.start() == self.game.record().start()
            && ours.iter().zip(told).all(|(own, other)| own == other);
        match told.get(ours.len()..).unwrap_or_default() {
            _ if !agree => return false,
            [] => {}
            &[next] if next.mark().player() == theirs => _ = self.make_move(next),
            _ => return false,
        }
        if view.resigned == Some(theirs) && !self.game.is_over() {
            self.game.resign(theirs);
            self.shelve_or_file();
        }
        if let Some(remote) = &mut self.remote {
            remote.friend_wants_again = view.wants_again && self.game.is_over();
        }
        self.start_again_if_agreed();
        true
    }

    fn follow(&mut self, view: View) -> bool {
        let Some(remote) = &mut self.remote else { return true };
        if view.record.start() != Position::new(view.record.start().mode()) {
            return false;
        }
        let seats = remote.seats(view.side.other());
        let mut game =
            Game::new(view.id, Setup { record: view.record, seats, kind: Kind::Scored, seed: 0 });
        if let Some(player) = view.resigned {
            game.resign(player);
        }
        remote.followed.push(view.id);
        remote.has_game = true;
        remote.wants_again = false;
        remote.friend_wants_again = view.wants_again && game.is_over();
        self.put_on_the_board(game);
        self.shelve_or_file();
        true
    }

    fn start_again_if_agreed(&mut self) {
        let Some(remote) = &mut self.remote else { return };
        if remote.is_host() && remote.wants_again && remote.friend_wants_again {
            remote.wants_again = false;
            remote.friend_wants_again = false;
            let id = self.seeds.game_id();
            self.put_on_the_board(Game::new(id, self.game.rematch()));
        }
    }
}
