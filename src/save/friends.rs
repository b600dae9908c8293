//! Remembers the people on other machines, by their identities.

use std::collections::HashSet;

use numtac::Player;

use super::scores::Series;
use crate::game::{Game, Name, Seat, Seats};
use crate::net::{ConnectionPlan, Identity, KeyPair, Peer};

/// How many games with one friend can wait for that friend to save them.
pub const MAX_UNCONFIRMED: usize = 20;

/// This save's keys, and everybody it has played on another machine.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Friends {
    /// This save's own keys. They are made when it first hosts or joins.
    pub keys: Option<KeyPair>,
    pub all: Vec<Friend>,
}

/// Somebody who has been played on another machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friend {
    pub identity: Identity,
    /// The names that they have used, the latest last. A series goes by names, so no other friend
    /// has one of them.
    pub names: Vec<Name>,
    /// What this side was called in the latest meeting.
    pub own_name: Name,
    /// A game that this side referees, and whose end the friend has not saved.
    pub open_game: Option<Game>,
    /// Whether the friend referees a game whose end this side has not seen.
    pub referees_a_game: bool,
    /// The ids of the finished games that the friend has not said it has saved, the latest last.
    pub unconfirmed: Vec<u64>,
}

/// The two people of a connection, as this side calls them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub identity: Identity,
    pub name: Name,
    pub own_name: Name,
}

/// One change to [`Friends`]: this save's own keys, a meeting, or a game with a friend.
#[derive(Clone, Debug)]
pub enum FriendChange {
    /// These become this save's keys, unless it has some already.
    Keys(KeyPair),
    Met(Meeting),
    OpenGame(Identity, Option<Game>),
    RefereesAGame(Identity, bool),
    /// The game with this id has been finished, and the friend may lack it.
    Unconfirmed(Identity, u64),
    /// The friend has saved the end of the game with this id.
    Confirmed(Identity, u64),
}

impl Meeting {
    pub fn seats(&self, own_side: Player) -> Seats {
        Seats::facing(Some(self.own_name.clone()), own_side, Seat::Remote(self.name.clone()))
    }
}

impl Friends {
    pub fn apply(&mut self, change: FriendChange) {
        match change {
            FriendChange::Keys(keys) => _ = self.keys.get_or_insert(keys),
            FriendChange::Met(meeting) => self.note(meeting),
            FriendChange::OpenGame(who, game) => self.edit(who, |friend| friend.open_game = game),
            FriendChange::RefereesAGame(who, is_so) => {
                self.edit(who, |friend| friend.referees_a_game = is_so)
            }
            FriendChange::Unconfirmed(who, id) => self.edit(who, |friend| {
                let surplus = (friend.unconfirmed.len() + 1).saturating_sub(MAX_UNCONFIRMED);
                friend.unconfirmed.drain(..surplus);
                friend.unconfirmed.push(id);
            }),
            FriendChange::Confirmed(who, id) => self.edit(who, |friend| {
                friend.unconfirmed.retain(|&other| other != id);
                friend.open_game.take_if(|game| game.id == id);
            }),
        }
    }

    /// Returns whether `identity` is that of another window on this very save.
    pub fn is_oneself(&self, identity: Identity) -> bool {
        self.keys.is_some_and(|keys| keys.identity == identity)
    }

    /// Names the two people of a connection. A peer who gives no name keeps the last one, and a
    /// name that is somebody else's gets a number.
    pub fn meeting(&self, peer: Peer, plan: &ConnectionPlan, series: &[Series]) -> Meeting {
        let Peer { identity, name } = peer;
        let [usual_own_name, usual_name] = plan.default_names();
        let known = self.find(identity).filter(|_| !self.is_oneself(identity));
        let last_own_name = known.map(|friend| friend.own_name.clone());
        let own_name = plan.name.clone().or(last_own_name).unwrap_or(usual_own_name);
        let last_name = known.and_then(|friend| friend.names.last().cloned());
        let wanted = name.or(last_name);
        // Somebody who gives a name may well be the one who played under it before.
        let others_series = if wanted.is_some() { &[] } else { series };
        let name = self.free_name(wanted.unwrap_or(usual_name), identity, &own_name, others_series);
        Meeting { identity, name, own_name }
    }

    fn free_name(
        &self,
        wanted: Name,
        identity: Identity,
        own_name: &Name,
        others_series: &[Series],
    ) -> Name {
        let others = self
            .all
            .iter()
            .filter(|friend| friend.identity != identity && !self.is_oneself(friend.identity));
        let in_use = others.flat_map(|friend| friend.names.iter().chain([&friend.own_name]));
        let in_a_series = others_series.iter().flat_map(|series| series.names.both());
        let taken: HashSet<&str> =
            in_use.chain(in_a_series).chain([own_name]).map(Name::letters).collect();
        let their_names = self.find(identity).map_or(&[][..], |friend| &friend.names);
        let is_free = |name: &Name| {
            let is_theirs = their_names.iter().any(|theirs| theirs.is(name)) && !name.is(own_name);
            is_theirs || !taken.contains(name.letters())
        };
        let mut name = wanted.clone();
        for number in 2.. {
            if is_free(&name) {
                break;
            }
            name = wanted.numbered(number);
        }
        name
    }

    fn note(&mut self, Meeting { identity, name, own_name }: Meeting) {
        match self.find_mut(identity) {
            Some(friend) => {
                friend.names.retain(|earlier| !earlier.is(&name));
                friend.names.push(name);
                friend.own_name = own_name;
            }
            None => self.all.push(Friend {
                identity,
                names: vec![name],
                own_name,
                open_game: None,
                referees_a_game: false,
                unconfirmed: Vec::new(),
            }),
        }
    }

    pub fn find(&self, identity: Identity) -> Option<&Friend> {
        self.all.iter().find(|friend| friend.identity == identity)
    }

    fn edit(&mut self, identity: Identity, edit: impl FnOnce(&mut Friend)) {
        if let Some(friend) = self.find_mut(identity) {
            edit(friend);
        }
    }

    fn find_mut(&mut self, identity: Identity) -> Option<&mut Friend> {
        self.all.iter_mut().find(|friend| friend.identity == identity)
    }
}
