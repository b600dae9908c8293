//! A host and two guests on a link that delays, repeats, drops and cuts.
//!
//! What is checked is what each would save, from the changes that it hands to its saver.

use std::collections::{BTreeSet, VecDeque};
use std::mem;

use fastrand::Rng;
use numtac::Mode;

use super::machines::{ann, bob, deliver, exchange, guest, host, peer, save_and_speak};
use crate::controller::{Controller, GameEvent, GameStage, Rematch, SeatFailure};
use crate::net::{LinkEvent, Peer, PeerMessage};
use crate::save::{PastGame, SaveData};

const STEPS: usize = 400;
/// The second guest has another name, none, or the first one's.
const SECOND_GUESTS: [&str; 3] = ["Cy", "", "Bob"];

type GameIds = BTreeSet<u64>;

struct Machine {
    peer: Peer,
    controller: Controller,
    /// Whether anything has been passed in since the last dispatch.
    has_had_input: bool,
    save: SaveData,
    /// The games on its board since the program last started. If it quits without one of them, it must be warned.
    games_owed: GameIds,
    /// The same goes for games that the host started for it, and that no guest has seen yet.
    games_unseen: GameIds,
}

/// The connection of the moment.
struct SimulatedLink {
    guest: usize,
    to_host: VecDeque<PeerMessage>,
    to_guest: VecDeque<PeerMessage>,
}

struct World {
    rng: Rng,
    host: Machine,
    guests: [Machine; 2],
    link: Option<SimulatedLink>,
    /// Who the host takes to be there. It may not have noticed a cut.
    seated: usize,
    /// The ids of all the host's games so far.
    host_has_had: GameIds,
    /// The games that a guest left without a warning, with that guest.
    left_unwarned: Vec<(usize, u64)>,
}

/// Whatever a player could do now.
pub fn act(controller: &mut Controller, rng: &mut Rng) {
    match controller.stage() {
        _ if controller.is_opponent_gone() => {}
        GameStage::Turn(_) | GameStage::Waiting(_) if rng.u8(..16) == 0 => {
            controller.resign().unwrap()
        }
        GameStage::Turn(_) => {
            let moves: Vec<_> = controller.game().position().legal_moves().collect();
            controller.play(rng.choice(moves).unwrap()).unwrap();
        }
        GameStage::Over | GameStage::Unconfirmed => controller.rematch(Rematch::Usual),
        GameStage::Meeting | GameStage::Waiting(_) => {}
    }
}

impl Machine {
    fn new(peer: Peer, controller: Controller) -> Self {
        Self {
            peer,
            controller,
            has_had_input: true,
            save: SaveData::default(),
            games_owed: GameIds::new(),
            games_unseen: GameIds::new(),
        }
    }

    /// Input must go through this, or no dispatch follows it.
    fn for_input(&mut self) -> &mut Controller {
        self.has_had_input = true;
        &mut self.controller
    }

    fn act(&mut self, rng: &mut Rng) {
        act(self.for_input(), rng);
    }

    /// Saves and speaks, as a front end does after everything that it has passed in.
    fn dispatch(&mut self) -> Vec<PeerMessage> {
        if !mem::take(&mut self.has_had_input) {
            return Vec::new();
        }

        for change in self.controller.saved.take_changes() {
            self.save.apply(&change);
        }
        save_and_speak(&mut self.controller)
    }

    fn finished(&self, id: u64) -> Option<&PastGame> {
        self.save.results.past.iter().find(|past| past.id == id)
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mode = *rng.choice(Mode::ALL).unwrap();
        let guests = [bob(), peer(2, rng.choice(SECOND_GUESTS).unwrap())];
        Self {
            rng,
            host: Machine::new(ann(), host(mode, SaveData::default())),
            guests: guests.map(|who| Machine::new(who.clone(), guest(&who, SaveData::default()))),
            link: None,
            seated: 0,
            host_has_had: GameIds::new(),
            left_unwarned: Vec::new(),
        }
    }

    fn step(&mut self) {
        let guest = usize::from(self.rng.u8(..8) == 0);
        match self.rng.u8(..100) {
            0..18 => self.host.act(&mut self.rng),
            18..36 => self.guests[self.seated].act(&mut self.rng),
            36..38 => self.guests[1 - self.seated].act(&mut self.rng),
            38..40 => self.cut(),
            40 => self.quit(guest),
            41 if self.seated == guest => self.join(guest),
            42..54 if self.link.is_none() => self.join(guest),
            _ => self.carry_a_message(),
        }
        let is_new = !self.host_has_had.contains(&self.host.controller.game().id);
        if is_new {
            self.host_has_had.insert(self.host.controller.game().id);
            self.guests[self.seated].games_unseen.insert(self.host.controller.game().id);
        }
        self.dispatch();
    }

    fn dispatch(&mut self) {
        let from_host = self.host.dispatch();
        let on_show = self.guests.each_ref().map(|machine| machine.controller.game().id);
        for (index, machine) in self.guests.iter_mut().enumerate() {
            machine.games_unseen.retain(|id| !on_show.contains(id));
            let from_guest = machine.dispatch();
            if let Some(SeatFailure::GameGone(_)) = machine.controller.failure() {
                machine.games_owed.clear();
            }
            if machine.controller.stage() != GameStage::Meeting {
                machine.games_owed.insert(machine.controller.game().id);
            }
            if let Some(link) = self.link.as_mut().filter(|link| link.guest == index) {
                link.to_host.extend(from_guest);
                link.to_guest.extend(from_host.clone());
            }
        }
    }

    /// One of the first few, so that some overtake others. It may be lost, or come again.
    fn carry_a_message(&mut self) {
        let Some(link) = &mut self.link else { return };
        let (queue, receiver) = if self.rng.bool() {
            (&mut link.to_host, &mut self.host)
        } else {
            (&mut link.to_guest, &mut self.guests[link.guest])
        };
        let Some(message) = queue.remove(self.rng.usize(..queue.len().clamp(1, 3))) else { return };
        match self.rng.u8(..24) {
            0 => return,
            1..5 => queue.push_back(message.clone()),
            _ => {}
        }
        receiver.controller.take_events();
        deliver(vec![message], receiver.for_input());
        let is_refused = receiver.controller.take_events().contains(&GameEvent::SeatFailed)
            && matches!(receiver.controller.failure(), Some(SeatFailure::NotTheirMove(_)));
        assert!(!is_refused, "an honest side is accused");
    }

    /// Either side may not notice for a while.
    fn cut(&mut self) {
        let Some(link) = self.link.take() else { return };
        for machine in [&mut self.host, &mut self.guests[link.guest]] {
            if self.rng.bool() {
                machine.for_input().receive_event(LinkEvent::Lost);
            }
        }
    }

    fn join(&mut self, index: usize) {
        if self.guests[index].controller.is_opponent_gone() {
            self.quit(index);
        }
        self.seated = index;
        self.link = Some(SimulatedLink {
            guest: index,
            to_host: VecDeque::new(),
            to_guest: VecDeque::new(),
        });
        let guest = &mut self.guests[index];
        self.host.for_input().receive_event(LinkEvent::Connected(guest.peer.clone()));
        guest.for_input().receive_event(LinkEvent::Connected(ann()));
    }

    /// And starts the program again, with what it has saved.
    fn quit(&mut self, index: usize) {
        if self.link.take_if(|link| link.guest == index).is_some() {
            self.host.for_input().receive_event(LinkEvent::Left);
        }
        let machine = &mut self.guests[index];
        let is_warned = machine.controller.quit_warning().is_some();
        for id in mem::take(&mut machine.games_owed)
            .into_iter()
            .chain(mem::take(&mut machine.games_unseen))
        {
            if !is_warned && machine.save.results.past.iter().all(|past| past.id != id) {
                self.left_unwarned.push((index, id));
            }
        }
        *machine.for_input() = guest(&machine.peer, machine.save.clone());
    }

    /// On a sound link the two end on the same game, and at the same stage.
    fn check_that_a_rejoin_agrees(&mut self, index: usize) {
        self.join(index);
        self.link = None;
        exchange(self.host.for_input(), self.guests[index].for_input());
        self.dispatch();
        let guest = &self.guests[index];
        let [ours, theirs] = [&self.host.controller, &guest.controller].map(|controller| {
            let game = controller.game();
            let is_over = controller.stage() == GameStage::Over;
            (game.id, game.record(), game.resigned(), is_over)
        });
        assert_eq!(ours, theirs);
        assert_eq!(self.host.controller.standing(), guest.controller.standing().for_opponent());
        assert_eq!(self.host.finished(ours.0).is_some(), guest.finished(ours.0).is_some());
    }

    /// A host that could leave without a warning has a game that a guest has too.
    fn check_the_hosts_warning(&self) {
        let host = &self.host.controller;
        if host.stage() == GameStage::Over && host.quit_warning().is_none() {
            assert!(self.guests.iter().any(|guest| guest.finished(host.game().id).is_some()));
        }
    }

    fn check_the_saves(&self) {
        for machine in self.guests.iter().chain([&self.host]) {
            let results = &machine.save.results;
            let ids: GameIds = results.past.iter().map(|past| past.id).collect();
            assert_eq!(ids.len(), results.past.len(), "a game is listed twice");
            let tallies = results.scores.series.iter().map(|series| series.tally);
            let counted: u32 = tallies.map(|tally| tally.wins + tally.losses + tally.draws).sum();
            assert_eq!(counted as usize, ids.len(), "the score is not that of the games");
            for past in &results.past {
                let hosts = self.host.finished(past.id).expect("only the host ends a game");
                assert_eq!((&past.record, past.early_ending), (&hosts.record, hosts.early_ending));
            }
        }
        for &(guest, id) in &self.left_unwarned {
            let is_lacking =
                self.host.finished(id).is_some() && self.guests[guest].finished(id).is_none();
            assert!(!is_lacking, "a guest lacks a game, and was not warned");
        }
    }
}

/// Returns how many games ended.
fn run(seed: u64) -> usize {
    let mut world = World::new(seed);
    for _ in 0..STEPS {
        world.step();
        world.check_the_hosts_warning();
    }
    world.check_that_a_rejoin_agrees(0);
    world.check_that_a_rejoin_agrees(1);
    world.quit(0);
    world.quit(1);
    world.check_that_a_rejoin_agrees(world.seated);
    world.check_the_saves();
    world.host.save.results.past.len()
}

fn run_all(runs: u64) {
    let run_or_name_the_seed = |seed| {
        std::panic::catch_unwind(|| run(seed)).unwrap_or_else(|_| panic!("with seed {seed}"))
    };
    let games: usize = (0..runs).map(run_or_name_the_seed).sum();
    println!("{games} games ended in {runs} runs");
    assert!(games as u64 > 2 * runs, "only {games} games ended");
}

#[test]
fn the_saves_never_disagree() {
    run_all(2_000);
}

#[test]
#[ignore = "slow"]
fn the_saves_never_disagree_in_many_more_runs() {
    run_all(20_000);
}
