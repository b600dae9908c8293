//! What crosses on the way, and who comes to the guest's seat.

use numtac::{Mode, Player};

use super::machines::{self, connect, deliver, exchange, guest, host, pair_after, peer};
use super::{X_WINS, finished, play, score};
use crate::controller::{Controller, GameStage, QuitWarning, Rematch, SeatFailure};
use crate::game::Name;
use crate::net::{GameSnapshot, LinkEvent, PeerMessage};
use crate::save::SaveData;

/// X draws with 2,2.
const BEFORE_THE_DRAW: [&str; 8] = [
    "X at 0,0", "O at 0,1", "X at 0,2", "O at 1,1", "X at 1,0", "O at 1,2", "X at 2,1", "O at 2,0",
];
/// O wins with 1,2.
const BEFORE_O_WINS: [&str; 5] = ["X at 0,0", "O at 1,0", "X at 0,1", "O at 1,1", "X at 2,2"];

#[track_caller]
fn both_keep(host: &mut Controller, guest: &mut Controller, ending: &str) {
    assert!(finished(guest).is_empty());
    exchange(host, guest);
    assert_eq!((finished(host).len(), finished(host)), (1, finished(guest)));
    assert!(finished(host)[0].ends_with(ending), "{:?}", finished(host));
    assert_eq!([host.quit_warning(), guest.quit_warning()], [None, None]);
}

#[test]
fn when_both_resign_the_hosts_resignation_counts() {
    let (mut host, mut guest) = pair_after(&[]);
    host.resign().unwrap();
    guest.resign().unwrap();
    both_keep(&mut host, &mut guest, "classic: (O wins by resignation)");
}

#[test]
fn a_resignation_that_crosses_a_move_comes_after_it() {
    for (before, ending) in
        [(&BEFORE_THE_DRAW[..], "X at 2,2 (draw)"), (&[], "X at 2,2 (X wins by resignation)")]
    {
        let (mut host, mut guest) = pair_after(before);
        play(&mut host, "X at 2,2").unwrap();
        guest.resign().unwrap();
        both_keep(&mut host, &mut guest, ending);
    }
}

#[test]
fn a_move_that_crosses_the_hosts_resignation_lapses() {
    let (mut host, mut guest) = pair_after(&BEFORE_O_WINS);
    host.resign().unwrap();
    play(&mut guest, "O at 1,2").unwrap();
    both_keep(&mut host, &mut guest, "X at 2,2 (O wins by resignation)");
}

#[test]
fn a_winning_move_that_never_arrives_wins_nothing() {
    let (mut host, mut first_try) = pair_after(&BEFORE_O_WINS);
    play(&mut first_try, "O at 1,2").unwrap();
    assert_eq!(first_try.stage(), GameStage::Unconfirmed);
    assert_eq!(first_try.quit_warning(), Some(QuitWarning::UnconfirmedResult(Name::fixed("Ann"))));
    let mut guest = guest(&machines::bob(), first_try.saved.data().clone());
    connect(&mut host, &mut guest, machines::bob());
    play(&mut guest, "O at 2,0").unwrap();
    exchange(&mut host, &mut guest);
    play(&mut host, "X at 0,2").unwrap();
    assert_eq!(host.quit_warning(), Some(QuitWarning::UndeliveredResult(Name::fixed("Bob"))));
    both_keep(&mut host, &mut guest, "(X wins)");
}

#[test]
fn leaving_needs_confirming_until_a_move_has_arrived() {
    let (mut host, mut guest) = pair_after(&X_WINS[..1]);
    play(&mut guest, X_WINS[1]).unwrap();
    assert_eq!(guest.quit_warning(), Some(QuitWarning::UndeliveredMove(Name::fixed("Ann"))));
    assert!(guest.must_confirm_leaving());
    exchange(&mut host, &mut guest);
    assert!(!guest.must_confirm_leaving());
}

#[test]
fn the_host_makes_no_move_and_no_resignation_for_the_guest() {
    for (is_new_game, record, resigned) in [
        (false, "classic: X at 0,0; O at 2,2", None),
        (false, "classic: X at 0,0; O at 2,2; X at 0,1", None),
        (false, "classic: X at 2,2", None),
        (false, "classic: X at 0,0", Some(Player::Two)),
        (true, "classic: X at 0,0; O at 2,2", None),
        (true, "classic:", Some(Player::Two)),
        (true, "classic from XX. / OO. / ...: X at 0,2", None),
    ] {
        let (_, mut guest) = pair_after(&X_WINS[..1]);
        let before = guest.game().clone();
        let id = before.id + u64::from(is_new_game);
        let snapshot = GameSnapshot {
            id,
            side: Player::One,
            resigned,
            wants_again: false,
            record: record.parse().unwrap(),
        };
        guest.receive_event(LinkEvent::Connected(machines::ann()));
        guest.receive_event(LinkEvent::Message(PeerMessage::Snapshot(snapshot)));
        assert_eq!(guest.game(), &before, "{record}");
        assert_eq!(guest.failure(), Some(&SeatFailure::NotTheirMove(Name::fixed("Ann"))));
    }
}

#[test]
fn a_result_that_is_confirmed_stays() {
    let (mut host, mut guest) = pair_after(&BEFORE_O_WINS);
    host.resign().unwrap();
    deliver(host.take_messages(), &mut guest);
    let before = guest.game().clone();
    let record = before.record().clone();
    let snapshot = GameSnapshot {
        id: before.id,
        side: Player::One,
        resigned: None,
        wants_again: false,
        record,
    };
    guest.receive_event(LinkEvent::Message(PeerMessage::Snapshot(snapshot)));
    assert_eq!((guest.game(), guest.stage()), (&before, GameStage::Over));
}

#[test]
fn a_new_guest_is_a_new_series_and_the_first_guest_finds_their_game_again() {
    let (mut host, mut bob) = pair_after(&X_WINS[..2]);
    let mut cy = guest(&peer(2, "Cy"), SaveData::default());
    connect(&mut host, &mut cy, peer(2, "Cy"));
    host.resign().unwrap();
    both_keep(&mut host, &mut cy, "classic: (O wins by resignation)");
    assert_eq!((host.game().name(Player::Two), score(&host)), ("Cy", [0, 0, 1]));
    host.rematch(Rematch::Usual);

    connect(&mut host, &mut bob, machines::bob());
    assert_eq!((host.game().record(), score(&host)), (bob.game().record(), [0, 0, 0]));
    assert_eq!((host.game().id, bob.failure()), (bob.game().id, None));
}

#[test]
fn both_show_the_hosts_series() {
    let (earlier, _) = pair_after(&X_WINS);
    let mut host = host(Mode::Classic, earlier.saved.data().clone());
    let mut guest = guest(&machines::bob(), SaveData::default());
    connect(&mut host, &mut guest, machines::bob());
    assert_eq!([score(&host), score(&guest)], [[1, 0, 0], [0, 0, 1]]);
    host.resign().unwrap();
    exchange(&mut host, &mut guest);
    assert_eq!([score(&host), score(&guest)], [[1, 0, 1], [1, 0, 1]]);
}

#[test]
fn the_host_owes_the_result_of_the_guests_own_last_move_too() {
    let (mut host, mut first_try) = pair_after(&BEFORE_O_WINS);
    play(&mut first_try, "O at 1,2").unwrap();
    deliver(first_try.take_messages(), &mut host);
    host.receive_event(LinkEvent::Lost);
    assert!(host.must_confirm_leaving());
    let mut guest = guest(&peer(1, ""), SaveData::default());
    connect(&mut host, &mut guest, peer(1, ""));
    assert_eq!((finished(&guest), host.quit_warning()), (finished(&host), None));
}
