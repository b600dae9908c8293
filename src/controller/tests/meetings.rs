//! Who a guest is, and games that outlast a meeting.

use std::collections::VecDeque;

use fastrand::Rng;
use numtac::{Mode, Player};

use super::machines::{
    ann, bob, connect, deliver, exchange, guest, host, hosting_as, joining_as, pair_after, peer,
    save_and_speak,
};
use super::simulation::act;
use super::{X_WINS, finished, launch, play, score};
use crate::controller::{Controller, GameStage, Rematch, SeatFailure};
use crate::game::Game;
use crate::net::{LinkEvent, Peer, PeerMessage};
use crate::save::{Friends, SaveData};

fn save_of(side: &Controller) -> SaveData {
    side.saved.data().clone()
}

#[test]
fn two_people_of_one_name_are_two_people() {
    for (name, first, second) in
        [("", "Guest", "Guest 2"), ("Bob", "Bob", "Bob 2"), ("ann", "ann 2", "ann 3")]
    {
        let mut host = host(Mode::Classic, SaveData::default());
        for (number, shown, wins) in [(1, first, 0), (2, second, 0), (1, first, 1)] {
            let mut guest = guest(&peer(number, name), SaveData::default());
            connect(&mut host, &mut guest, peer(number, name));
            assert_eq!(
                (host.game().name(host.game().seats.own_side().other()), score(&host)),
                (shown, [wins, 0, 0])
            );
            guest.resign().unwrap();
            exchange(&mut host, &mut guest);
        }
    }
}

#[test]
fn a_stranger_without_a_name_takes_over_no_series_from_before_there_were_identities() {
    let mut earlier = host(Mode::Classic, SaveData::default());
    connect(&mut earlier, &mut guest(&peer(1, ""), SaveData::default()), peer(1, ""));
    earlier.resign().unwrap();
    let mut host =
        host(Mode::Classic, SaveData { friends: Friends::default(), ..save_of(&earlier) });
    connect(&mut host, &mut guest(&peer(2, ""), SaveData::default()), peer(2, ""));
    assert_eq!((host.game().name(Player::Two), score(&host)), ("Guest 2", [0, 0, 0]));
}

#[test]
fn a_guest_who_comes_back_without_a_name_is_the_same_one_on_both_sides() {
    let (mut host, first_try) = pair_after(&X_WINS[..2]);
    let mut guest = guest(&peer(1, ""), save_of(&first_try));
    connect(&mut host, &mut guest, peer(1, ""));
    assert_eq!(guest.game().record(), first_try.game().record());
    assert_eq!([&host, &guest].map(|side| side.game().name(Player::Two)), ["Bob"; 2]);
}

#[test]
fn an_unfinished_game_goes_on_in_its_mode_and_the_next_is_in_the_hosts() {
    let (ann, bob) = pair_after(&X_WINS[..4]);
    let mut host = hosting_as(&self::ann(), Mode::Numerical, launch(save_of(&ann), 7));
    let mut guest = guest(&self::bob(), save_of(&bob));
    connect(&mut host, &mut guest, self::bob());
    play(&mut host, X_WINS[4]).unwrap();
    exchange(&mut host, &mut guest);
    assert_eq!((finished(&guest).len(), finished(&guest)), (1, finished(&host)));
    host.rematch(Rematch::Usual);
    guest.rematch(Rematch::Usual);
    exchange(&mut host, &mut guest);
    assert_eq!(guest.game().mode(), Mode::Numerical);
}

#[test]
fn a_guest_who_referees_goes_on_in_the_hosts_mode() {
    let (ann, bob) = pair_after(&X_WINS[..4]);
    let mut host = hosting_as(&self::bob(), Mode::Numerical4, launch(save_of(&bob), 7));
    let mut guest = guest(&self::ann(), save_of(&ann));
    host.receive_event(LinkEvent::Connected(self::ann()));
    guest.receive_event(LinkEvent::Connected(self::bob()));
    exchange(&mut host, &mut guest);
    play(&mut guest, X_WINS[4]).unwrap();
    exchange(&mut host, &mut guest);
    host.rematch(Rematch::Usual);
    guest.rematch(Rematch::Usual);
    exchange(&mut host, &mut guest);
    assert_eq!([&host, &guest].map(|side| side.game().mode()), [Mode::Numerical4; 2]);
}

#[test]
fn a_game_whose_end_the_referee_could_not_save_comes_from_the_friend() {
    let (mut ann, mut bob) = pair_after(&X_WINS[..4]);
    let last_written = save_of(&ann);
    play(&mut ann, X_WINS[4]).unwrap();
    exchange(&mut ann, &mut bob);
    let mut host = hosting_as(&self::ann(), Mode::Classic, launch(last_written, 7));
    let mut guest = guest(&self::bob(), save_of(&bob));
    connect(&mut host, &mut guest, self::bob());
    assert_eq!([host.stage(), guest.stage()], [GameStage::Over; 2]);
    assert_eq!((finished(&host).len(), finished(&host)), (1, finished(&guest)));
    assert_eq!(host.quit_warning(), None);
}

#[test]
fn a_guest_who_can_only_say_that_it_has_the_end_gets_a_new_game() {
    let (ann, _) = pair_after(&X_WINS[..4]);
    let mut host = hosting_as(&self::ann(), Mode::Classic, launch(save_of(&ann), 7));
    host.receive_event(LinkEvent::Connected(bob()));
    deliver(vec![PeerMessage::Kept(ann.game().id)], &mut host);
    assert!(host.game().id != ann.game().id && host.game().last_move().is_none());
}

#[test]
fn a_guest_cannot_bring_a_game_that_the_host_does_not_know_of() {
    let (mut host, _) = pair_after(&[]);
    let before = host.game().clone();
    let forged = ["resume classic", "series 9 0 0", "game 7 2 1 0 classic:"];
    deliver(forged.map(|line| line.parse().unwrap()).into(), &mut host);
    assert_eq!((host.game(), finished(&host).len()), (&before, 0));
}

/// Ann and Bob, who meet again and again. Either hosts, and both are killed at any moment.
struct Pair {
    rng: Rng,
    peers: [Peer; 2],
    sides: [Controller; 2],
    /// To each side.
    on_the_way: [VecDeque<PeerMessage>; 2],
}

impl Pair {
    fn new(seed: u64) -> Self {
        let sides = [0, 1].map(|number| launch(SaveData::default(), number));
        Self {
            rng: Rng::with_seed(seed),
            peers: [ann(), bob()],
            sides,
            on_the_way: Default::default(),
        }
    }

    fn meet_anew(&mut self) {
        let host = self.rng.usize(..2);
        self.sides = [0, 1].map(|index| {
            let fresh = launch(save_of(&self.sides[index]), self.rng.u64(..));
            let own = &self.peers[index];
            if index == host {
                hosting_as(own, Mode::Classic, fresh)
            } else {
                joining_as(own, fresh)
            }
        });
        self.reconnect();
    }

    fn restart_the_guest(&mut self) {
        let index = usize::from(self.sides[0].remote().unwrap().plan.is_host());
        let fresh = launch(save_of(&self.sides[index]), self.rng.u64(..));
        self.sides[index] = joining_as(&self.peers[index], fresh);
        self.reconnect();
    }

    fn reconnect(&mut self) {
        self.on_the_way = Default::default();
        for (side, friend) in self.sides.iter_mut().zip(self.peers.iter().rev()) {
            side.receive_event(LinkEvent::Connected(friend.clone()));
        }
    }

    fn step(&mut self) {
        let index = self.rng.usize(..2);
        match self.rng.u8(..50) {
            0 => self.meet_anew(),
            1 => self.reconnect(),
            2 => self.restart_the_guest(),
            3..16 => act(&mut self.sides[index], &mut self.rng),
            _ => {
                deliver(Vec::from_iter(self.on_the_way[index].pop_front()), &mut self.sides[index])
            }
        }
        for (side, queue) in self.sides.iter_mut().zip(self.on_the_way.iter_mut().rev()) {
            assert!(!matches!(side.failure(), Some(SeatFailure::NotTheirMove(_))));
            queue.extend(save_and_speak(side));
        }
    }

    fn open_games(&self) -> Vec<Game> {
        let friends = self.sides.iter().flat_map(|side| &side.saved.friends().all);
        friends.filter_map(|friend| friend.open_game.clone()).collect()
    }
}

#[test]
fn whoever_hosts_next_the_game_goes_on_and_the_saves_agree() {
    let mut resumed = 0;
    for seed in 0..400 {
        let mut pair = Pair::new(seed);
        pair.meet_anew();
        (0..300).for_each(|_| pair.step());
        let mut half_played = pair.open_games();
        half_played.retain(|game| game.record().moves().len() > 1);
        pair.meet_anew();
        let [ann, bob] = &mut pair.sides;
        exchange(ann, bob);
        let [anns, bobs] = pair.sides.each_ref().map(|side| (side.game().id, side.game().record()));
        assert!(anns == bobs && pair.sides[0].stage() != GameStage::Meeting, "{seed}");
        resumed += half_played.iter().filter(|game| game.id == anns.0).count();

        let is_open = |id| pair.open_games().iter().any(|game| game.id == id);
        let [anns, bobs] = pair.sides.each_ref().map(|side| &side.saved.data().results.past);
        for game in half_played {
            assert!(is_open(game.id) || bobs.iter().any(|past| past.id == game.id), "{seed}");
        }
        for (own, others) in [(anns, bobs), (bobs, anns)] {
            for game in own {
                match others.iter().find(|other| other.id == game.id) {
                    Some(twin) => assert_eq!(
                        (&twin.record, twin.early_ending),
                        (&game.record, game.early_ending)
                    ),
                    None => assert!(is_open(game.id), "{seed}"),
                }
            }
        }
    }
    assert!(resumed > 100, "{resumed}");
}
