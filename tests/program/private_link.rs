//! What somebody on the way between two real processes can learn and do.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::network::{Hosted, hosted, invitation, play};
use crate::support::pty::Pty;
use crate::support::relay::{Relay, TO_GUEST, TO_HOST};
use crate::support::sandbox::Sandbox;

fn through_a_relay(hosted: &Hosted, sandbox: &Sandbox) -> (Relay, Pty) {
    let relay = Relay::to(&hosted.address);
    let args = format!("join {} {} --name Roberta", relay.address, hosted.code);
    (relay, Pty::spawn(sandbox.numtac(&args)))
}

#[test]
fn a_recording_holds_no_name_move_or_code_and_lets_nobody_in() {
    let (mut hosted, at_bobs) = (hosted(""), Sandbox::new());
    let (relay, mut guest) = through_a_relay(&hosted, &at_bobs);
    play(&mut hosted.host, &mut guest);
    guest.expect("Ann wins").send("q");
    hosted.host.expect("Roberta has left");
    let recordings =
        relay.directions().each_ref().map(|it| String::from_utf8(it.recording.clone()).unwrap());
    for recording in &recordings {
        let decoded: Vec<u8> = recording
            .lines()
            .skip(1)
            .flat_map(|line| BASE64_STANDARD.decode(line).unwrap())
            .collect();
        let seen = format!("{recording}{}", String::from_utf8_lossy(&decoded));
        for secret in ["Roberta", "classic", "X at", &hosted.code, &hosted.code.replace('-', "")] {
            assert!(!seen.contains(secret), "{secret}");
        }
    }
    let mut answer = String::new();
    let _ = hosted.connect(&recordings[TO_HOST]).read_to_string(&mut answer);
    assert!(answer.ends_with("wrong-code\n") && answer.lines().count() == 2, "{answer}");
}

#[test]
fn a_changed_byte_ends_the_connection_and_never_the_game() {
    let (mut hosted, at_bobs) = (hosted(""), Sandbox::new());
    let (relay, mut guest) = through_a_relay(&hosted, &at_bobs);
    guest.expect("Waiting for Ann to move");
    relay.directions()[TO_GUEST].spoils_next = true;
    hosted.host.expect("Your turn").send("1");
    guest.expect("is lost").expect("Ann played X at top left");
    relay.directions()[TO_HOST].spoils_next = true;
    guest.send("4");
    hosted.host.expect("is lost").expect("Roberta played O at middle left");
}

#[test]
fn a_guest_waits_for_the_hosts_word_and_is_warned_before_it_quits() {
    let (mut hosted, at_bobs) = (hosted(""), Sandbox::new());
    let (relay, mut guest) = through_a_relay(&hosted, &at_bobs);
    guest.expect("Waiting for Ann to move");
    relay.directions()[TO_GUEST].is_swallowed = true;
    guest.send("xx").expect("Waiting for Ann to confirm the result");
    guest.send("q").expect("Ann has not confirmed the result").expect("q again quits").send("q");
    assert!(guest.exit_status().success() && guest.has("numtac: Ann has not confirmed"));
    assert_eq!(at_bobs.run("games", "").out, "No finished games yet.\n");
    hosted.host.expect("Roberta has left");
    hosted.guest(&at_bobs).expect("Ann wins");
}

#[test]
fn a_code_that_an_older_guest_has_sent_in_clear_lets_nobody_in() {
    let (mut hosted, at_bobs) = (hosted(""), Sandbox::new());
    let _older = hosted.connect(&format!("numtac 1 join {} Bob\n", hosted.code));
    hosted.host.expect("The code is new");
    assert_eq!(hosted.guest(&at_bobs).exit_status().code(), Some(1));
    (_, hosted.code) = invitation(&mut hosted.host);
    hosted.guest(&at_bobs).expect("Waiting for Ann to move");
}
