//! Two friends on a simulated link, either of whose writes may fail.

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;
use numtac::Mode;

use super::machines::{
    ann, bob, connect, deliver, exchange, hosting_as, joining_as, pair_after, save_and_speak,
};
use super::simulation::act;
use super::{X_WINS, finished, launch, play};
use crate::controller::{Controller, GameEvent, GameStage, Rematch, SeatFailure};
use crate::game::Ending;
use crate::net::{LinkEvent, Peer, PeerMessage};
use crate::save::{SaveChange, SaveData};

struct Machine {
    peer: Peer,
    controller: Controller,
    file: SaveData,
    unwritten: Vec<SaveChange>,
    is_disk_full: bool,
    on_the_way_here: VecDeque<PeerMessage>,
}

impl Machine {
    fn new(peer: Peer) -> Self {
        Self {
            peer,
            controller: launch(SaveData::default(), 0),
            file: SaveData::default(),
            unwritten: Vec::new(),
            is_disk_full: false,
            on_the_way_here: VecDeque::new(),
        }
    }

    /// Starts the program again, which loses what was not written.
    fn restart(&mut self, is_host: bool, rng: &mut Rng) {
        self.unwritten.clear();
        let fresh = launch(self.file.clone(), rng.u64(..));
        self.controller = if is_host {
            hosting_as(&self.peer, Mode::Classic, fresh)
        } else {
            joining_as(&self.peer, fresh)
        };
    }

    /// Tries to write, and then speaks, as a session does.
    fn dispatch(&mut self) -> Vec<PeerMessage> {
        self.unwritten.extend(self.controller.saved.take_changes());
        if !self.is_disk_full {
            self.unwritten.drain(..).for_each(|change| self.file.apply(&change));
            self.controller.saved.catch_up(self.file.clone());
        }
        let messages = self.controller.take_messages();
        for message in &messages {
            if let &PeerMessage::Kept(id) = message {
                assert!(self.file.results.find(id).is_some(), "kept before it was written");
            }
        }
        messages
    }

    fn games(&self) -> BTreeMap<u64, (String, Option<Ending>)> {
        let results = &self.file.results;
        let games: BTreeMap<_, _> = results
            .past
            .iter()
            .map(|past| (past.id, (past.record.clone(), past.early_ending)))
            .collect();
        let tallies = results.scores.series.iter().map(|series| series.tally);
        let counted: u32 = tallies.map(|tally| tally.wins + tally.losses + tally.draws).sum();
        assert_eq!([results.past.len(), counted as usize], [games.len(); 2], "not exactly once");
        games
    }
}

struct Friends {
    rng: Rng,
    machines: [Machine; 2],
}

impl Friends {
    fn meet_anew(&mut self) {
        let host = self.rng.usize(..2);
        for (index, machine) in self.machines.iter_mut().enumerate() {
            machine.restart(index == host, &mut self.rng);
        }
        self.reconnect();
    }

    fn reconnect(&mut self) {
        for (machine, friend) in self.machines.iter_mut().zip([bob(), ann()]) {
            machine.on_the_way_here.clear();
            machine.controller.receive_event(LinkEvent::Connected(friend));
        }
    }

    fn step(&mut self) {
        let machine = &mut self.machines[self.rng.usize(..2)];
        match self.rng.u8(..100) {
            0 => self.meet_anew(),
            1 => self.reconnect(),
            2..5 => machine.is_disk_full = !machine.is_disk_full,
            5..25 => act(&mut machine.controller, &mut self.rng),
            _ => deliver(
                Vec::from_iter(machine.on_the_way_here.pop_front()),
                &mut machine.controller,
            ),
        }
        self.dispatch();
    }

    fn dispatch(&mut self) {
        for index in 0..2 {
            let machine = &mut self.machines[index];
            assert!(!matches!(machine.controller.failure(), Some(SeatFailure::NotTheirMove(_))));
            let messages = machine.dispatch();
            self.machines[1 - index].on_the_way_here.extend(messages);
        }
    }

    fn meet_with_room(&mut self) {
        self.meet_anew();
        self.machines.iter_mut().for_each(|machine| machine.is_disk_full = false);
        self.dispatch();
        while self.machines.iter().any(|machine| !machine.on_the_way_here.is_empty()) {
            for machine in &mut self.machines {
                deliver(machine.on_the_way_here.drain(..).collect(), &mut machine.controller);
            }
            self.dispatch();
        }
    }
}

/// Returns whether the two saves differed before the last meeting.
fn run(seed: u64) -> bool {
    let mut friends =
        Friends { rng: Rng::with_seed(seed), machines: [ann(), bob()].map(Machine::new) };
    friends.meet_anew();
    (0..500).for_each(|_| friends.step());
    let before = friends.machines.each_ref().map(Machine::games);
    friends.meet_with_room();
    let [anns, bobs] = friends.machines.each_ref().map(Machine::games);
    assert_eq!(anns, bobs, "seed {seed}");
    assert!(before.iter().flatten().all(|(id, game)| anns.get(id) == Some(game)), "seed {seed}");
    before[0] != before[1]
}

#[test]
fn once_there_is_room_both_saves_have_each_game_exactly_once() {
    let mended = (0..1_000).filter(|&seed| run(seed)).count();
    assert!(mended > 200, "{mended}");
}

#[test]
fn nobodys_word_ends_the_game_that_is_being_played() {
    let (mut host, mut guest) = pair_after(&X_WINS[..4]);
    let id = host.game().id;
    let forged = [format!("kept {id}"), format!("past 2027-01-11 {id} 2 1 0 classic:")];
    deliver(forged.map(|line| line.parse().unwrap()).into(), &mut host);
    play(&mut host, X_WINS[4]).unwrap();
    exchange(&mut host, &mut guest);
    assert_eq!((finished(&host).len(), finished(&host)), (1, finished(&guest)));
}

#[test]
fn only_so_many_games_are_taken_on_a_friends_word() {
    let (mut host, _) = pair_after(&[]);
    let past = |id| format!("past 2027-01-11 {id} 2 1 0 classic:").parse().unwrap();
    deliver((1..100).map(past).collect(), &mut host);
    assert_eq!(finished(&host).len(), 20);
}

#[test]
fn the_game_that_was_left_open_comes_back_whatever_the_limit() {
    let (first_try, _) = pair_after(&X_WINS[..4]);
    let id = first_try.game().id;
    let mut host = hosting_as(&ann(), Mode::Classic, launch(first_try.saved.data().clone(), 7));
    host.receive_event(LinkEvent::Connected(bob()));
    let past = |id| format!("past 2027-01-11 {id} 2 1 0 classic:").parse().unwrap();
    deliver((1..=20).chain([id]).map(past).collect(), &mut host);
    assert_eq!((host.stage(), finished(&host).len()), (GameStage::Over, 21));
    assert!(host.take_events().iter().any(|event| matches!(event, GameEvent::Recovered(_))));
}

#[test]
fn games_that_come_back_keep_their_order() {
    let (mut host, mut guest) = pair_after(&X_WINS[..4]);
    let last_written = guest.saved.data().clone();
    play(&mut host, X_WINS[4]).unwrap();
    // Bob hears of both ends, but can write neither, and so says no `kept`.
    let talk = |host: &mut Controller, guest: &mut Controller| {
        for _ in 0..3 {
            deliver(save_and_speak(host), guest);
            deliver(guest.take_messages(), host);
        }
    };
    talk(&mut host, &mut guest);
    host.rematch(Rematch::Usual);
    guest.rematch(Rematch::Usual);
    talk(&mut host, &mut guest);
    host.resign().unwrap();
    talk(&mut host, &mut guest);
    let mut guest = joining_as(&bob(), launch(last_written, 7));
    connect(&mut host, &mut guest, bob());
    assert_eq!((finished(&guest).len(), finished(&guest)), (2, finished(&host)));
    let opener = |side: &Controller| side.saved.data().results.scores.series[0].names.clone();
    assert_eq!(opener(&host), opener(&guest));
}
