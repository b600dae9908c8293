//! Two real processes, and impostors, on this machine's loopback address only.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use rustix::process::Signal;

use crate::support::pty::Pty;
use crate::support::sandbox::Sandbox;

const HOST: &str = "host --mode classic --listen 127.0.0.1:0 --name Ann";

struct Hosted {
    sandbox: Sandbox,
    host: Pty,
    address: String,
    code: String,
}

fn hosted(flags: &str) -> Hosted {
    let sandbox = Sandbox::new();
    let mut host = Pty::spawn(sandbox.numtac(&format!("{HOST} {flags}")));
    let command = |pty: &Pty| {
        let screen = pty.screen().contents();
        let mut words = screen.split_once("numtac join ")?.1.split_whitespace().map(String::from);
        words.next().zip(words.next().filter(|code| code.len() == "k7m2-qx9p".len()))
    };
    let (address, code) = command(host.until("the command", |pty| command(pty).is_some())).unwrap();
    Hosted { sandbox, host, address, code }
}

impl Hosted {
    fn guest(&self, sandbox: &Sandbox) -> Pty {
        Pty::spawn(sandbox.numtac(&format!("join {} {} --name Bob", self.address, self.code)))
    }

    fn connect(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }
}

/// The opener wins along the top row.
fn play(opener: &mut Pty, other: &mut Pty) {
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
    bob.expect("Ann played O on 4").send("2");
    hosted.host.expect("Bob played X on 2").send("q");
    bob.expect("Ann has left");
}

#[test]
fn a_guest_connects_again_by_itself_and_sends_what_was_missed() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let sandbox = Sandbox::new();
    let mut bob =
        Pty::spawn(sandbox.numtac(&format!("join {} k7m2-qx9p", listener.local_addr().unwrap())));
    let host = thread::spawn(move || {
        let welcome = || {
            let (mut stream, _) = listener.accept().unwrap();
            stream.write_all(b"numtac 1 welcome Ann\ngame 7 2 0 0 classic:\n").unwrap();
            BufReader::new(stream).lines().map_while(Result::ok)
        };
        welcome().find(|line| line.starts_with("game"));
        welcome().find(|line| line.contains("X at"))
    });
    bob.expect("is lost").send("5").expect("Waiting for Ann");
    assert_eq!(host.join().unwrap().unwrap(), "game 7 1 0 0 classic: X at 1,1");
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
        ("numtac 2 hello\n", "numtac 1 version\n"),
    ] {
        let mut heard = String::new();
        let _ = hosted.connect(text).read_to_string(&mut heard);
        assert_eq!(heard, answer);
    }
    let _silent: Vec<TcpStream> = (0..100).map(|_| hosted.connect("numtac 1 jo")).collect();
    hosted.guest(&at_bobs).expect("Waiting for Ann");
    hosted.host.expect("Bob");
}

#[test]
fn an_illegal_move_is_not_played() {
    let mut hosted = hosted("");
    let mut stream = hosted.connect(&format!("numtac 1 join {} Eve\n", hosted.code));
    let mut lines = BufReader::new(stream.try_clone().unwrap()).lines().map_while(Result::ok);
    let id = lines
        .find_map(|line| Some(line.strip_prefix("game ")?.split(' ').next()?.to_owned()))
        .unwrap();
    writeln!(stream, "game {id} 2 0 0 classic: X at 0,0").unwrap();
    hosted.host.expect("not theirs to make").send("5").expect("1. X on 5");
    writeln!(stream, "game {id} 2 0 0 classic: X at 1,1; O at 1,1").unwrap();
    assert!(!hosted.host.expect("an illegal game (move 2: That square is taken)").has("2. O"));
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
        stream.write_all(b"numtac 9 version\n").unwrap();
        let _ = stream.read_to_end(&mut Vec::new());
    });
    fails(format!("join {address} k7m2-qx9p"), "protocol version 9");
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
    guest.expect("Another machine").send("\x1b[A\x1b[A\r").expect("Your name");
    guest.send(&format!("numtac join {} {}", hosted.address, hosted.code));
    guest.expect(&hosted.code).expect("Enter join").send("\r");
    play(&mut hosted.host, &mut guest);
    guest.expect("Ann wins").send("a").expect("Review");
    hosted.host.expect("Ann wins").send("r");
    guest.expect("Ann wants to play again");
}

#[test]
fn a_host_that_has_slept_lets_in_the_live_try_and_none_of_those_given_up() {
    let mut hosted = hosted("");
    let greeting = |name: &str| format!("numtac 1 join {} {name}\n", hosted.code);
    let (stale, live) = (greeting("Gone"), greeting("Bob"));
    hosted.host.signal(Signal::STOP);
    let status = format!("/proc/{}/status", hosted.host.id());
    hosted
        .host
        .until("the stop", |_| std::fs::read_to_string(&status).unwrap().contains("stopped"));
    // A stale try may even be behind the live one.
    drop(hosted.connect(&stale));
    let guest = hosted.connect(&live);
    for _ in 0..8 {
        drop(hosted.connect(&stale));
    }
    hosted.host.signal(Signal::CONT).expect("Your turn").send("5");
    let mut lines = BufReader::new(guest).lines().map_while(Result::ok);
    let heard = lines.find(|line| line.contains("X at") || line == "replaced");
    assert!(heard.unwrap().ends_with("classic: X at 1,1") && !hosted.host.has("Gone"));
}

#[test]
fn a_guest_waits_for_the_hosts_word_and_is_warned_before_it_quits() {
    let (listener, sandbox) = (TcpListener::bind("127.0.0.1:0").unwrap(), Sandbox::new());
    let mut bob =
        Pty::spawn(sandbox.numtac(&format!("join {} k7m2-qx9p", listener.local_addr().unwrap())));
    let (mut host, _) = listener.accept().unwrap();
    let game = "game 7 2 0 0 classic: X at 0,0; O at 1,0; X at 0,1; O at 1,1";
    writeln!(host, "numtac 1 welcome Ann\n{game}").unwrap();
    bob.expect("Your turn").send("3").expect("Waiting for Ann to confirm the result");
    bob.send("q").expect("Ann has not confirmed the result").expect("q again quits").send("q");
    assert!(bob.exit_status().success() && bob.has("numtac: Ann has not confirmed"));
    assert_eq!(sandbox.run("games", "").out, "No finished games yet.\n");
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
