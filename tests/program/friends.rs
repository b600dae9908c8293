//! Who gets the guest's seat, and games that outlast the host.

use rustix::process::Signal;

use super::network::{HOST, Hosted, hosted, hosted_in, invitation, play};
use crate::support::pty::Pty;
use crate::support::sandbox::Sandbox;

fn unnamed_guest(hosted: &Hosted, sandbox: &Sandbox) -> Pty {
    Pty::spawn(sandbox.numtac(&format!("join {} {}", hosted.address, hosted.code)))
}

#[test]
fn a_second_guest_without_a_name_starts_a_new_series() {
    let (mut hosted, first, second) = (hosted("--side second"), Sandbox::new(), Sandbox::new());
    let mut guest = unnamed_guest(&hosted, &first);
    play(&mut guest, &mut hosted.host);
    guest.expect("Guest wins").send("q");
    hosted.host.expect("Guest has left");
    unnamed_guest(&hosted, &second).expect("Your turn").expect("│ 0 0 0 │");
    hosted.host.expect("Guest 2");
}

#[test]
fn only_the_same_guest_takes_the_seat_of_one_who_is_connected() {
    let (mut hosted, at_bobs, elsewhere) = (hosted(""), Sandbox::new(), Sandbox::new());
    let mut bob = hosted.guest(&at_bobs);
    hosted.host.expect("Your turn").send("1");
    bob.expect("X on 1");
    for mut other in [unnamed_guest(&hosted, &elsewhere), hosted.guest(&elsewhere)] {
        assert!(other.exit_status().code() == Some(1) && other.has("The seat is taken"));
    }
    unnamed_guest(&hosted, &at_bobs).expect("Ann played X at top left").send("4").expect("O on 4");
    bob.expect("in another window");
}

#[test]
fn a_game_outlasts_its_host_whoever_hosts_next() {
    for signal in [Signal::TERM, Signal::KILL] {
        let (mut hosted, at_bobs) = (hosted(""), Sandbox::new());
        let mut bob = hosted.guest(&at_bobs);
        hosted.host.expect("Your turn").send("1");
        bob.expect("X on 1").send("4");
        hosted.host.expect("O on 4").send("2");
        bob.expect("X on 2");
        hosted.host.signal(signal).exit_status();
        drop(bob);

        let mut again = hosted_in(hosted.sandbox, HOST);
        let mut bob = again.guest(&at_bobs);
        bob.expect("Ann played X at top middle").send("5");
        again.host.expect("O on 5").send("q").exit_status();
        drop(bob);

        let mut at_bobs = hosted_in(at_bobs, "host --listen 127.0.0.1:0");
        let mut ann = unnamed_guest(&at_bobs, &again.sandbox);
        ann.expect("Bob played O in the centre").send("3").expect("Ann wins");
        at_bobs.host.expect("Ann wins").send("q").exit_status();
        ann.expect("Bob has left").send("q").exit_status();
        let [anns, bobs] = [&again.sandbox, &at_bobs.sandbox].map(|it| it.run("games", "").out);
        assert!(anns == bobs && anns.contains("Ann against Bob: X wins"), "{anns}{bobs}");
    }
}

#[test]
fn two_windows_on_one_save_can_play_each_other() {
    let mut hosted = hosted("");
    let mut guest = hosted.guest(&hosted.sandbox);
    play(&mut hosted.host, &mut guest);
    guest.expect("Ann wins").send("q").exit_status();
    assert_eq!(hosted.sandbox.run("games", "").out.lines().count(), 2);
}

#[test]
fn a_waiting_host_knows_the_guest_that_another_window_has_met() {
    let (mut waiting, first, second) = (hosted(""), Sandbox::new(), Sandbox::new());
    let mut other_window = Pty::spawn(waiting.sandbox.numtac(HOST));
    let (address, code) = invitation(&mut other_window);
    Pty::spawn(first.numtac(&format!("join {address} {code}"))).expect("Waiting for Ann to move");
    let _guest = unnamed_guest(&waiting, &second);
    waiting.host.expect("Guest 2");
}

#[test]
fn line_mode_can_resign_while_it_waits_for_the_friend() {
    let (mut hosted, at_bobs) = (hosted("--plain --side second"), Sandbox::new());
    let mut bob = hosted.guest(&at_bobs);
    hosted.host.expect("Waiting for Bob.").send("1 1\r").expect("not your turn").send("resign\r");
    bob.expect("Bob wins");
}
