//! A series with a player elsewhere, as one side sees it. No I/O: events in, a view out.

use numtac::{Mode, Player, Position};

use super::event::Event;
use super::invitation::Invitation;
use super::plan::{Plan, Route};
use super::protocol::{Message, View};
use crate::game::{Game, Kind, Name, Seat, Seats};

#[derive(Debug)]
pub struct Remote {
    pub plan: Plan,
    pub invitation: Option<Invitation>,
    pub game: Option<Game>,
    pub wants_again: bool,
    pub other_wants_again: bool,
    /// Why there is no connection, or what was wrong with the latest message.
    pub trouble: Option<String>,
    /// Nobody will connect any more.
    pub is_closed: bool,
    other: Option<Name>,
    /// The games that a guest has followed, so that a late view cannot bring one back.
    adopted: Vec<u64>,
    last_sent: Option<View>,
}

impl Remote {
    pub fn new(plan: Plan) -> Self {
        Self {
            plan,
            invitation: None,
            game: None,
            wants_again: false,
            other_wants_again: false,
            trouble: None,
            is_closed: false,
            other: None,
            adopted: Vec::new(),
            last_sent: None,
        }
    }

    pub fn other_name(&self) -> &str {
        self.other.as_ref().map_or("The other side", Name::as_str)
    }

    /// Who waits for whom, once one of the two has asked for a replay.
    pub fn replay_news(&self) -> Option<String> {
        let other = self.other_name();
        match (self.wants_again, self.other_wants_again) {
            (true, _) => Some(format!("Waiting for {other} to play again.")),
            (false, true) => Some(format!("{other} wants to play again: r agrees.")),
            (false, false) => None,
        }
    }

    /// What the other side has not been told yet.
    pub fn take_messages(&mut self) -> Vec<Message> {
        let view = self.view();
        if view == self.last_sent {
            return Vec::new();
        }
        self.last_sent.clone_from(&view);
        view.map(Message::View).into_iter().collect()
    }

    fn view(&self) -> Option<View> {
        let game = self.game.as_ref()?;
        let side = game.seats.own_side();
        let record = game.record().clone();
        Some(View {
            id: game.id,
            side,
            resigned: game.resigned,
            wants_again: self.wants_again,
            record,
        })
    }

    /// `fair` may turn the seats of the first game round, as the two's saved series asks.
    pub fn hear(&mut self, event: Event, fair: impl FnOnce(Mode, &Seats) -> Seats) {
        let is_host = matches!(self.plan.route, Route::Host { .. });
        let other = self.other_name().to_owned();
        let way_back = self
            .invitation
            .as_ref()
            .map_or("Connecting again...".into(), |it| format!("To come back: {it}"));
        self.trouble = match event {
            Event::Listening(invitation) => self.invitation.replace(invitation).and(None),
            Event::Connected(name) => {
                self.last_sent = None;
                self.meet(name, fair);
                None
            }
            Event::View(view) if self.merge(view.clone(), is_host) => None,
            Event::View(_) => {
                Some(format!("{other} sent a move that is not theirs to make. It was ignored."))
            }
            Event::Rejected(what) => {
                Some(format!("{other} sent {what}. The connection was closed."))
            }
            Event::Lost => Some(format!("The connection to {other} is lost. {way_back}")),
            Event::Left if is_host => Some(format!("{other} has left. {way_back}")),
            Event::Left => {
                self.is_closed = true;
                Some(format!("{other} has left, and that ends the series."))
            }
            Event::Failed(cause) => {
                self.is_closed = true;
                Some(cause.to_string())
            }
        };
    }

    pub fn ask_again(&mut self) {
        self.wants_again = true;
        self.start_again_if_agreed();
    }

    fn meet(&mut self, name: Name, fair: impl FnOnce(Mode, &Seats) -> Seats) {
        // Whoever comes back has to ask anew.
        self.other_wants_again = false;
        if self.other.is_some() {
            return;
        }
        // A series needs two names, so the guest's gives way. Both sides work that out alike.
        let is_taken = name.is(&self.plan.name);
        let spare = || {
            if name.as_str().eq_ignore_ascii_case("guest") { "Friend" } else { "Guest" }
                .parse()
                .expect("it is a name")
        };
        match self.plan.route {
            Route::Join(_) => {
                self.plan.name = if is_taken { spare() } else { self.plan.name.clone() };
                self.other = Some(name);
            }
            Route::Host { mode, side, .. } => {
                let other = self.other.insert(if is_taken { spare() } else { name }).clone();
                let seats = Seats::facing(
                    Some(self.plan.name.clone()),
                    side.unwrap_or(Player::One),
                    Seat::Remote(other),
                );
                let seats = if side.is_some() { seats } else { fair(mode, &seats) };
                self.game = Some(Game::new(Position::new(mode), seats, Kind::Scored, 0));
            }
        }
    }

    /// Takes over what is the other side's to say, and reports whether it kept to that.
    fn merge(&mut self, view: View, is_host: bool) -> bool {
        let Some(game) = self.game.as_mut().filter(|game| game.id == view.id) else {
            // Only the host starts games, and a guest follows only when it has none or has asked.
            let is_late = is_host || self.adopted.contains(&view.id);
            return is_late || ((self.game.is_none() || self.wants_again) && self.adopt(view));
        };
        let theirs = game.seats.own_side().other();
        let ours = game.record().moves();
        let told = view.record.moves();
        let agree = view.side == theirs
            && view.record.start() == game.record().start()
            && ours.iter().zip(told).all(|(a, b)| a == b);
        match told.get(ours.len()..).unwrap_or_default() {
            _ if !agree => return false,
            [] => {}
            // The game refuses it if it crossed our resignation on the way.
            &[next] if next.mark().player() == theirs => _ = game.play(next),
            _ => return false,
        }
        if view.resigned == Some(theirs) {
            game.resign(theirs);
        }
        self.other_wants_again = view.wants_again && game.is_over();
        self.start_again_if_agreed();
        true
    }

    fn adopt(&mut self, view: View) -> bool {
        let is_whole_game = view.record.start() == Position::new(view.record.start().mode());
        let Some(other) = self.other.clone().filter(|_| is_whole_game) else { return false };
        let mut game = Game::from_record(
            view.record,
            Seats::facing(Some(self.plan.name.clone()), view.side.other(), Seat::Remote(other)),
            Kind::Scored,
            0,
        );
        game.id = view.id;
        self.adopted.push(view.id);
        view.resigned.into_iter().for_each(|player| game.resign(player));
        self.wants_again = false;
        self.other_wants_again = view.wants_again && game.is_over();
        self.game = Some(game);
        true
    }

    fn start_again_if_agreed(&mut self) {
        if self.wants_again
            && self.other_wants_again
            && matches!(self.plan.route, Route::Host { .. })
        {
            self.game = self.game.as_ref().map(Game::rematch);
            self.wants_again = false;
            self.other_wants_again = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// The host and the guest, connected but not yet told anything.
    fn pair(mode: Mode) -> [Remote; 2] {
        let routes = [
            Route::Host { listen: None, mode, side: None },
            Route::Join("here:1 00000000".parse().unwrap()),
        ];
        routes.map(|route| {
            let mut remote = Remote::new(Plan::new(route, "Ann".parse().ok()));
            remote.hear(Event::Connected("Ann".parse().unwrap()), |_, seats| seats.clone());
            remote
        })
    }

    fn tell(remote: &mut Remote, view: View) {
        remote.hear(Event::View(view), |_, seats| seats.clone());
    }

    fn act(remote: &mut Remote, rng: &mut Rng) {
        let Some(game) = &mut remote.game else { return };
        match rng.choice(game.position().legal_moves().collect::<Vec<_>>()) {
            _ if game.is_over() => remote.ask_again(),
            _ if rng.u8(..40) == 0 => game.resign(game.seats.own_side()),
            Some(next) if game.person_to_move().is_some() => game.play(next).unwrap(),
            _ => {}
        }
    }

    #[test]
    fn views_that_come_late_twice_or_not_at_all_still_end_in_agreement() {
        for seed in 0..300 {
            let mut rng = Rng::with_seed(seed);
            let mut sent = [Vec::new(), Vec::new()];
            let mut sides = pair(Mode::ALL[seed as usize % Mode::ALL.len()]);
            for _ in 0..200 {
                let actor = rng.usize(..2);
                act(&mut sides[actor], &mut rng);
                sent[actor].extend(sides[actor].view());
                // Any of the latest few, so some never come and some come again.
                let recent = &sent[actor][sent[actor].len().saturating_sub(3)..];
                rng.choice(recent)
                    .into_iter()
                    .for_each(|view| tell(&mut sides[1 - actor], view.clone()));
            }
            for from in [0, 1, 0, 1] {
                sides[from].view().into_iter().for_each(|view| tell(&mut sides[1 - from], view));
            }
            let [host, guest] = sides.map(|side| side.game.unwrap());
            assert_eq!(
                (host.id, host.is_over(), host.seats.names()),
                (guest.id, guest.is_over(), guest.seats.names()),
                "{seed}"
            );
            assert!(
                host.resigned.or(guest.resigned).is_some() || host.record() == guest.record(),
                "{seed}"
            );
        }
    }

    #[test]
    fn nobody_moves_or_resigns_for_the_other() {
        for (record, resigned) in [
            ("classic: X at 0,0", None),
            ("classic: X at 0,0; O at 1,1", None),
            ("numerical:", None),
            ("classic:", Some(Player::One)),
        ] {
            let [mut host, _] = pair(Mode::Classic);
            let before = host.view().unwrap();
            tell(
                &mut host,
                View {
                    side: Player::Two,
                    record: record.parse().unwrap(),
                    resigned,
                    ..before.clone()
                },
            );
            assert_eq!((host.view(), host.trouble.is_some()), (Some(before), resigned.is_none()));
        }
    }
}
