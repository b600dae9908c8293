//! Two real processes, and impostors, on this machine's loopback address only.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use rustix::process::Signal;

use crate::support::pty::Pty;
use crate::support::sandbox::Sandbox;

pub const HOST: &str = "host --mode classic --listen 127.0.0.1:0 --name Ann";

pub struct Hosted {
    pub sandbox: Sandbox,
    pub host: Pty,
    pub address: String,
    pub code: String,
}

pub fn hosted(flags: &str) -> Hosted {
    hosted_in(Sandbox::new(), &format!("{HOST} {flags}"))
}

pub fn hosted_in(sandbox: Sandbox, args: &str) -> Hosted {
    let mut host = Pty::spawn(sandbox.numtac(args));
    let (address, code) = invitation(&mut host);
    Hosted { sandbox, host, address, code }
}

/// The address and the code.
pub fn invitation(host: &mut Pty) -> (String, String) {
    let command = |pty: &Pty| {
        let screen = pty.screen().contents();
        let mut words = screen.split_once("numtac join ")?.1.split_whitespace().map(String::from);
        words.next().zip(words.next().filter(|code| code.len() == "k7m2-qx9p".len()))
    };
    command(host.until("the command", |pty| command(pty).is_some())).unwrap()
}

impl Hosted {
    pub fn guest(&self, sandbox: &Sandbox) -> Pty {
        Pty::spawn(sandbox.numtac(&format!("join {} {} --name Bob", self.address, self.code)))
    }

    pub fn connect(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }
}

/// The opener wins along the top row.
pub fn play(opener: &mut Pty, other: &mut Pty) {
    for (own, reply) in [("1", "4"), ("2", "5")] {
        opener.expect("Your turn").send(own);
        other.expect("Your turn").expect(&format!("X on {own}")).send(reply);
        opener.expect(&format!("O on {reply}"));
    }
    opener.send("3");
}

#[test]
fn a_whole_series_with_a_replay_and_a_resignation() {
    let mut hosted = hosted("");
    let at_bobs = Sandbox::new();
    let mut bob = hosted.guest(&at_bobs);
    let ann = &mut hosted.host;
    bob.expect("Waiting for Ann").send("5").expect("Wait for Ann").send("t").expect("are off");
    play(ann, &mut bob);
    ann.expect("Ann wins").send("u").expect("are off").send("r").expect("Waiting for Bob");
    bob.expect("Ann wins").expect("Ann wants to play again").send("a").expect("Review").send("r");
    play(&mut bob, ann);
    ann.expect("Bob wins").expect("│ 1 0 1 │").send("r");
    bob.expect("Bob wins")
        .expect("│ 1 0 1 │")
        .send("r")
        .expect("Waiting for Ann to move")
        .send("xx");
    ann.expect("Ann wins: Bob resigned");
    assert!(bob.expect("Ann wins").send("q").exit_status().success());
    assert!(ann.expect("Bob has left").send("q").exit_status().success());
    for sandbox in [&hosted.sandbox, &at_bobs] {
        let games = sandbox.run("games", "").out;
        assert!(
            games.lines().count() == 6 && games.contains("Ann against Bob: X wins by resignation"),
            "{games}"
        );
    }
}

#[test]
fn a_killed_guest_comes_back_to_the_same_game() {
    let mut hosted = hosted("--side second");
    let at_bobs = Sandbox::new();
    let mut bob = hosted.guest(&at_bobs);
    bob.expect("Your turn").send("1");
    hosted.host.expect("X on 1");
    bob.signal(Signal::KILL).exit_status();
    hosted.host.expect("connection to Bob is lost").send("4").expect("O on 4");
    let mut bob = hosted.guest(&at_bobs);
    bob.expect("Ann played O at middle left").send("2");
    hosted.host.expect("Bob played X at top middle").send("q");
    bob.expect("Ann has left");
}

#[test]
fn strangers_get_nothing_and_keep_no_guest_out() {
    let mut hosted = hosted("");
    let at_bobs = Sandbox::new();
    let wrong = at_bobs.run(&format!("join {} 0000-0000 --plain", hosted.address), "");
    assert!(wrong.status == Some(1) && wrong.err.contains("is not the code"), "{wrong:?}");
    for (text, answer) in [
        ("GET / HTTP/1.1\r\n\r\n", ""),
        (&"x".repeat(2000), ""),
        ("numtac 1 join k7m2-qx9p Bob\n", "numtac 2 version\n"),
    ] {
        let mut heard = String::new();
        let _ = hosted.connect(text).read_to_string(&mut heard);
        assert_eq!(heard, answer);
    }
    let _silent: Vec<TcpStream> = (0..100).map(|_| hosted.connect("numtac 2 jo")).collect();
    hosted.guest(&at_bobs).expect("Waiting for Ann");
    hosted.host.expect("Bob");
}

#[test]
fn each_failure_names_its_cause() {
    let sandbox = Sandbox::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let fails = |args: String, cause: &str| {
        let mut pty = Pty::spawn(sandbox.numtac(&args));
        assert!(
            pty.exit_status().code() == Some(1) && pty.has(cause),
            "{}",
            pty.screen().contents()
        );
    };
    fails(format!("host --listen {address}"), "is in use");
    let other = thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        stream.write_all(b"numtac 1 version\n").unwrap();
        let mut heard = String::new();
        let _ = stream.read_to_string(&mut heard);
        assert!(heard.starts_with("numtac 2 join ") && !heard.contains("k7m2"), "{heard}");
    });
    fails(format!("join {address} k7m2-qx9p"), "Update numtac on the host");
    other.join().unwrap();
    fails(format!("join {address} k7m2-qx9p"), "refused the connection");
    assert_eq!(
        ["join 127.0.0.1 k7m2-qx9p", "join 127.0.0.1:1 k7m2"]
            .map(|args| sandbox.run(args, "").status),
        [Some(2); 2]
    );
}

#[test]
fn line_mode_plays_the_full_screen_which_joins_from_its_menu() {
    let mut hosted = hosted("--plain");
    let at_bobs = Sandbox::new();
    let mut bob = Pty::spawn(at_bobs.numtac(""));
    let command =
        format!("\x1b[200~numtac join {} {}\x1b[201~", hosted.address, hosted.code.to_uppercase());
    bob.expect("Another machine").send(&command).expect("Your name").send("Bob\r");
    hosted.host.expect("Ann, please enter a row").send("hint\r").expect("are off").send("1\r1\r");
    bob.expect("X on 5").send("1");
    hosted
        .host
        .expect("Bob plays O at row 0, column 0")
        .send("resign\r")
        .expect("Bob wins")
        .send("n\r");
    assert!(hosted.host.exit_status().success());
    bob.expect("Ann has left");
    assert!(hosted.sandbox.run("games", "").out.contains("O wins by resignation"));
}

#[test]
fn a_host_that_leaves_is_not_hidden_by_a_refusal_and_wins_nothing() {
    let mut hosted = hosted("");
    let at_bobs = Sandbox::new();
    let mut bob = hosted.guest(&at_bobs);
    bob.expect("Waiting for Ann").send("t").expect("are off");
    hosted.host.send("q");
    assert!(bob.expect("Ann has left").send("xxq").exit_status().success());
    let listed = at_bobs.numtac("games").output().unwrap().stdout;
    assert_eq!(String::from_utf8_lossy(&listed), "No finished games yet.\n");
}

#[test]
fn a_command_typed_for_a_name_joins_and_the_review_hears_of_a_replay() {
    let mut hosted = hosted("");
    let at_bobs = Sandbox::new();
    let mut guest = Pty::spawn(at_bobs.numtac(""));
    guest.expect("Another machine").send("\x1b[A\x1b[A\x1b[A\r").expect("Your name");
    guest.send(&format!("numtac join {} {}", hosted.address, hosted.code));
    guest.expect(&hosted.code).expect("Enter join").send("\r");
    play(&mut hosted.host, &mut guest);
    guest.expect("Ann wins").send("a").expect("Review");
    hosted.host.expect("Ann wins").send("r");
    guest.expect("Ann wants to play again");
}

#[test]
fn line_mode_says_at_its_prompt_what_the_other_side_does() {
    let (mut hosted, at_bobs) = (hosted("--plain"), Sandbox::new());
    let mut bob = hosted.guest(&at_bobs);
    hosted.host.expect("Ann, please enter a row");
    bob.expect("Waiting for Ann").signal(Signal::KILL).exit_status();
    hosted.host.expect(&format!("{} Ann, please enter a row", hosted.code)).expect("Bob is lost");
    hosted.guest(&at_bobs).expect("Waiting for Ann").send("xx").expect("Ann wins");
    hosted.host.expect("Bob resigns").expect("another game?").send("quit\r");
    assert!(hosted.host.exit_status().success());
    assert!(hosted.sandbox.run("games", "").out.contains("X wins by resignation"));
}

#[test]
fn the_bell_rings_when_a_friend_joins() {
    for flags in ["", "--plain"] {
        let (mut hosted, at_bobs) = (hosted(flags), Sandbox::new());
        assert!(!hosted.host.output.contains(&b'\x07'));
        let _bob = hosted.guest(&at_bobs);
        hosted.host.until("the bell", |pty| pty.output.contains(&b'\x07'));
    }
}

#[test]
fn a_key_between_the_two_that_resign_starts_them_again() {
    let (mut hosted, at_bobs) = (hosted(""), Sandbox::new());
    let _bob = hosted.guest(&at_bobs);
    hosted.host.expect("Your turn").send("xzx5").expect("1. X on 5");
}

#[test]
fn line_mode_warns_a_guest_before_it_has_to_wait() {
    let (hosted, at_bobs) = (hosted(""), Sandbox::new());
    let join = format!("join {} {} --plain", hosted.address, hosted.code);
    let mut bob = Pty::spawn(at_bobs.numtac(&join));
    bob.expect("Waiting for Ann").expect("If you leave before Ann has confirmed");
}

#[test]
fn both_machines_can_be_played_by_ear() {
    let mut hosted = hosted("--speak");
    let at_bobs = Sandbox::new();
    let join = format!("join {} {} --name Bob --speak", hosted.address, hosted.code);
    let mut guest = Pty::spawn(at_bobs.numtac(&join));
    hosted.host.expect("please enter a row:").send("0 1\r").expect("Waiting for Bob.");
    guest.expect("Last move: Ann's X at row 0, column 1. Row 0: empty, X, empty");
    guest.expect("please enter a row:").send("score\r").expect("0 wins for you, 0 wins for Ann");
    assert!(!guest.has("--") && !guest.has("|"));
}

#[test]
fn a_space_may_stand_for_the_hyphen_in_the_code() {
    let hosted = hosted("");
    let at_bobs = Sandbox::new();
    let command = format!("join {} {}", hosted.address, hosted.code.replace('-', " "));
    Pty::spawn(at_bobs.numtac(&command)).expect("Waiting for Ann");
}
