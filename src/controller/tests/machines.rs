//! A seat on another machine.

use std::time::Duration;

use numtac::{Mode, Player};

use super::{X_WINS, finished, kept, launch, play, score};
use crate::controller::{
    Controller, GameEvent, GameStage, Refusal, Rematch, SeatFailure, Timestamp,
};
use crate::game::Name;
use crate::net::{
    ConnectionPlan, GameSnapshot, Invitation, Key, LinkEvent, Peer, PeerMessage, Route,
};
use crate::save::SaveData;

pub fn invitation() -> Invitation {
    "127.0.0.1:1 k7m2-qx9p".parse().unwrap()
}

/// The identity is the number, and not the name.
pub fn peer(number: u8, name: &str) -> Peer {
    Peer { identity: Key([number; 32]), name: name.parse().ok() }
}

pub fn ann() -> Peer {
    peer(0, "Ann")
}

pub fn bob() -> Peer {
    peer(1, "Bob")
}

pub fn hosting_as(own: &Peer, mode: Mode, mut host: Controller) -> Controller {
    host.connect(ConnectionPlan {
        route: Route::Host { listen: None, mode, side: None },
        name: own.name.clone(),
    });
    host.receive_event(LinkEvent::Listening(vec![invitation()]));
    host
}

pub fn host(mode: Mode, saved: SaveData) -> Controller {
    let games_so_far = saved.results.past.len() as u64;
    hosting_as(&ann(), mode, launch(saved, games_so_far))
}

pub fn joining_as(own: &Peer, mut guest: Controller) -> Controller {
    guest.connect(ConnectionPlan { route: Route::Join(invitation()), name: own.name.clone() });
    guest
}

pub fn guest(own: &Peer, saved: SaveData) -> Controller {
    joining_as(own, launch(saved, 1))
}

pub fn deliver(messages: Vec<PeerMessage>, to: &mut Controller) {
    for message in messages {
        to.receive_event(LinkEvent::Message(message.to_string().parse().unwrap()));
    }
}

/// Returns what `side` says after a write that has succeeded.
pub fn save_and_speak(side: &mut Controller) -> Vec<PeerMessage> {
    side.saved.catch_up(side.saved.data().clone());
    side.take_messages()
}

/// Until neither has more to say.
pub fn exchange(one: &mut Controller, other: &mut Controller) {
    loop {
        let there = save_and_speak(one);
        let back = save_and_speak(other);
        if there.is_empty() && back.is_empty() {
            return;
        }
        deliver(there, other);
        deliver(back, one);
    }
}

pub fn connect(host: &mut Controller, guest: &mut Controller, who: Peer) {
    host.receive_event(LinkEvent::Connected(who));
    guest.receive_event(LinkEvent::Connected(ann()));
    exchange(host, guest);
}

/// Ann hosts classic and is X, and these moves have reached both.
pub fn pair_after(moves: &[&str]) -> (Controller, Controller) {
    let mut ann = host(Mode::Classic, SaveData::default());
    let mut bob = guest(&bob(), SaveData::default());
    assert_eq!([ann.stage(), bob.stage()], [GameStage::Meeting; 2]);
    connect(&mut ann, &mut bob, self::bob());
    for next in moves {
        play(if next.starts_with('X') { &mut ann } else { &mut bob }, next).unwrap();
        exchange(&mut ann, &mut bob);
    }
    (ann, bob)
}

#[test]
fn both_keep_the_game_and_a_rematch_takes_both() {
    let (mut ann, mut bob) = pair_after(&X_WINS);
    assert_eq!((finished(&ann).len(), finished(&ann)), (1, finished(&bob)));
    assert_eq!([score(&ann), score(&bob)], [[1, 0, 0], [0, 0, 1]]);
    bob.rematch(Rematch::Usual);
    exchange(&mut ann, &mut bob);
    assert_eq!([ann.stage(), bob.stage()], [GameStage::Over; 2]);
    ann.rematch(Rematch::Usual);
    exchange(&mut ann, &mut bob);
    assert_eq!(
        [ann.stage(), bob.stage()],
        [GameStage::Waiting(Player::One), GameStage::Turn(Player::One)]
    );
}

#[test]
fn the_seat_allows_no_help_undo_restart_or_resuming() {
    let (mut ann, _) = pair_after(&X_WINS[..2]);
    assert_eq!(ann.mark_as_helped(), Err(Refusal::NoHelp));
    assert_eq!(ann.undo(), Err(Refusal::NoHelp));
    assert_eq!(ann.restart(), Err(Refusal::NoRestart));
    assert_eq!(ann.switch_mode(Mode::Numerical), Err(Refusal::NoRestart));
    ann.leave();
    assert!(kept(&ann).is_empty() && ann.unfinished_games().is_empty());
}

#[test]
fn nothing_is_lost_to_a_host_who_has_left() {
    let (_, mut bob) = pair_after(&X_WINS[..1]);
    bob.receive_event(LinkEvent::Left);
    assert_eq!(bob.failure(), Some(&SeatFailure::HostLeft(Name::fixed("Ann"))));
    assert_eq!(bob.resign(), Err(Refusal::OpponentGone));
    assert!(finished(&bob).is_empty());
}

#[test]
fn a_rematch_that_the_host_left_unanswered_is_no_unfinished_game() {
    let (_, mut bob) = pair_after(&X_WINS);
    bob.rematch(Rematch::Usual);
    assert!(bob.quit_warning().is_some());
    bob.receive_event(LinkEvent::Left);
    assert!(bob.quit_warning().is_none());
}

#[test]
fn nobody_moves_or_resigns_for_the_host() {
    for (record, resigned) in [
        ("classic: X at 0,0", None),
        ("classic: X at 0,0; O at 1,1", None),
        ("numerical:", None),
        ("classic:", Some(Player::One)),
    ] {
        let (mut ann, _) = pair_after(&[]);
        let before = ann.game().clone();
        let record = record.parse().unwrap();
        let snapshot =
            GameSnapshot { id: before.id, side: Player::Two, resigned, wants_again: false, record };
        ann.receive_event(LinkEvent::Message(PeerMessage::Snapshot(snapshot)));
        assert_eq!((ann.game(), ann.failure().is_some()), (&before, resigned.is_none()));
    }
}

#[test]
fn the_player_is_called_when_a_friend_joins_and_after_a_long_wait() {
    let is_called = |side: &mut Controller| side.take_events().contains(&GameEvent::NeedsAttention);
    let (mut ann, mut bob) = pair_after(&[]);
    assert_eq!([is_called(&mut ann), is_called(&mut bob)], [true, false]);
    for (own, reply, seconds, is_due) in [(0, 1, 10, false), (2, 3, 11, true)] {
        play(&mut ann, X_WINS[own]).unwrap();
        exchange(&mut ann, &mut bob);
        let instant = ann.now().instant + Duration::from_secs(seconds);
        ann.set_time(Timestamp { instant, ..ann.now() });
        connect(&mut ann, &mut bob, self::bob());
        assert!(!is_called(&mut ann));
        play(&mut bob, X_WINS[reply]).unwrap();
        exchange(&mut ann, &mut bob);
        assert_eq!(is_called(&mut ann), is_due);
    }
}
