//! Bots that misbehave. Each is a shell script.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::pty::Pty;
use crate::support::sandbox::{Run, Sandbox};

const BOT: &str = "sh bot.sh";
/// Answers `$question` with the first of its moves.
const FIRST_MOVE: &str = r#"moves=${question#*\"moves\":\[}; echo "${moves%%\}*}}""#;
/// Leaves one child in its own group and one outside it, and writes down all three.
const WITH_CHILDREN: &str = "sleep 600 & one=$!; setsid sleep 600 & echo $$ $one $! >> ids";

type Ending = fn(&mut Pty);

fn with_bot(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("bot.sh", script);
    sandbox
}

fn run(sandbox: &Sandbox, args: &str, input: &str) -> Run {
    Sandbox::finish(sandbox.numtac(args).arg(BOT), input)
}

fn on_a_terminal(sandbox: &Sandbox, args: &str) -> Pty {
    let mut command = sandbox.numtac(args);
    command.arg(BOT);
    Pty::spawn(command)
}

fn in_a_loop(body: &str) -> String {
    format!("while read -r question; do {body}; done")
}

/// Checks that the bot forfeits both games of a match in the same way, and returns the message.
fn forfeits(script: &str, time_limit: &str, cause: &str) -> String {
    let args = format!("match --mode classic --games 2 --json --time-limit {time_limit} perfect");
    let played = run(&with_bot(script), &args, "");
    let [first, second, standings] = &played.objects()[..] else { panic!("{played:?}") };
    assert_eq!(played.status, Some(0));
    for (game, side) in [(first, 2), (second, 1)] {
        assert_eq!(game["forfeit"]["cause"], cause, "{script}: {game}");
        assert_eq!(game["forfeit"]["player"], side);
        assert_eq!(game["winner"], 3 - side);
    }
    assert_eq!(standings["standings"][1]["forfeits"], 2);
    second["forfeit"]["detail"].as_str().unwrap().into()
}

fn ids(sandbox: &Sandbox) -> Vec<String> {
    let text = fs::read_to_string(sandbox.path("ids")).unwrap_or_default();
    text.split_whitespace().map(String::from).collect()
}

/// A dead process that nobody has waited for has no memory.
fn is_alive(id: &str) -> bool {
    fs::read_to_string(format!("/proc/{id}/status")).is_ok_and(|status| status.contains("VmRSS"))
}

#[test]
fn each_fault_forfeits_the_game_and_says_what_to_do() {
    let twice = in_a_loop(&format!("{FIRST_MOVE}; {FIRST_MOVE}"));
    for (script, cause, advice) in [
        ("exit 3", "crash", "exit status: 3"),
        ("read q; echo NameError >&2; exit 1", "crash", "ends with:\n  NameError"),
        ("sleep 600 & exit", "crash", "in a loop"),
        ("read q; echo thinking; cat", "unreadable", "It answered: thinking"),
        ("read q; echo \"{'row': 0}\"; cat", "unreadable", "json.dumps"),
        (r#"read q; echo '{"row":0,"col":0}'; cat"#, "unreadable", r#""mark":"X"} or X at 0,0"#),
        ("yes", "unreadable", "standard error"),
        ("cat /dev/zero", "unreadable", "over 4 KiB"),
        ("read q; echo X at 7,7; cat", "illegal", "one of \"moves\""),
        (&twice, "illegal", "exactly one line"),
    ] {
        let message = forfeits(script, "20", cause);
        assert!(message.contains(advice), "{script}: {message}");
        assert!(message.contains(r#"It was asked: {"mode":"classic""#), "{message}");
    }
}

#[test]
fn silence_is_a_timeout_that_mentions_flushing() {
    for script in ["sleep 600", "cat > /dev/null", "yes >&2", "yes ''"] {
        let message = forfeits(script, "0.05", "timeout");
        assert!(message.contains("flush") && message.len() < 4096, "{script}: {message}");
    }
}

#[test]
fn a_bot_may_say_what_it_likes_on_standard_error() {
    let chatty = format!("head -c 200000 /dev/zero >&2; [ $PYTHONUNBUFFERED ] && {FIRST_MOVE}");
    let played = run(&with_bot(&in_a_loop(&chatty)), "match --games 1 --json easy", "");
    assert_eq!(played.objects()[0]["forfeit"], Value::Null);
    assert_eq!(played.err, "");
}

#[test]
fn the_first_move_bot_has_its_known_findings() {
    let examined = run(&with_bot(&in_a_loop(FIRST_MOVE)), "examine --mode classic --json", "");
    let first = json!({
        "record": "classic: X at 0,0",
        "move": {"row": 0, "col": 1, "mark": "O"},
        "better": {"row": 1, "col": 1, "mark": "O"},
    });
    let findings = json!({"positions": 232, "blunders": 92, "forfeit": null, "first": first});
    assert_eq!(examined.objects(), [findings]);
}

#[test]
fn nothing_that_a_bot_prints_is_an_escape_code() {
    let sandbox = with_bot(r"printf '\033[2J\302\233\n' >&2; printf '\033]0;title\007\n'; cat");
    for args in [
        "match --games 1 easy",
        "match --games 1 --json easy",
        "examine",
        "examine --json",
        "play --plain --side second --bot",
    ] {
        let Run { out, err, .. } = run(&sandbox, args, "");
        assert!(out.contains("title"), "{out}");
        assert!(!(out + &err).contains(|char: char| char.is_control() && char != '\n'), "{args}");
    }
}

#[test]
fn no_process_outlives_the_end_or_a_signal() {
    let playing = format!("{WITH_CHILDREN}; {}", in_a_loop(FIRST_MOVE));
    let thinking = format!("trap '' INT HUP TERM; {WITH_CHILDREN}; wait");
    let interrupt = |pty: &mut Pty| _ = pty.send("\x03");
    let terminate = |pty: &mut Pty| _ = pty.signal(Signal::TERM);
    let endings: [(&str, &str, Ending); 6] = [
        (&playing, "match --games 2 easy", |_| {}),
        (&playing, "play --bot", |pty| _ = pty.expect("vs bot").send("q")),
        (&thinking, "match easy", interrupt),
        (&thinking, "examine", terminate),
        (&thinking, "play --side second --plain --bot", interrupt),
        (&thinking, "play --side second --bot", |pty| {
            _ = pty.expect("thinking").signal(Signal::TERM)
        }),
    ];
    for (script, args, end) in endings {
        let sandbox = with_bot(script);
        let mut pty = on_a_terminal(&sandbox, args);
        end(pty.until("the children", |_| ids(&sandbox).len() == 3));
        let status = pty.exit_status();
        assert_eq!(status.signal().is_some(), script == thinking, "{args}");
        pty.until(args, |_| !ids(&sandbox).iter().any(|id| is_alive(id)));
    }
}

#[test]
fn a_match_under_nohup_outlasts_a_hangup() {
    let sandbox = with_bot(&in_a_loop(&format!("kill -HUP $PPID; {FIRST_MOVE}")));
    let mut nohup = sandbox.command("nohup");
    nohup.args([env!("CARGO_BIN_EXE_numtac"), "match", "--games", "20", "easy", BOT]);
    assert_eq!(Sandbox::finish(&mut nohup, "").status, Some(0));
}

#[test]
fn a_script_that_cannot_start_is_told_why() {
    let sandbox = with_bot("#!/bin/sh\r\n");
    assert!(sandbox.run("examine ./bot.sh", "").err.contains("name what runs it"));
    fs::set_permissions(sandbox.path("bot.sh"), Permissions::from_mode(0o755)).unwrap();
    assert!(sandbox.run("examine ./bot.sh", "").err.contains("#! line"));
    assert!(sandbox.run("examine bot.sh", "").err.contains("name what runs it"));
}

#[test]
fn a_match_shows_its_progress_on_a_terminal() {
    on_a_terminal(&with_bot("sleep 600"), "match --games 7 easy")
        .expect("Played 0 of 7")
        .send("\x03")
        .exit_status();
}

#[test]
fn the_full_screen_tells_a_forfeit_and_saves_no_command() {
    let sandbox = with_bot(&format!("read -r question; {FIRST_MOVE}; read q; echo oops; cat"));
    let mut pty = on_a_terminal(&sandbox, "play --mode classic --bot");
    pty.expect("vs bot").send("5").expect("The bot played O on 1").send("9");
    pty.expect("not a move, and forfeits").send("u").expect("Your turn").send("3");
    // It has been started again, and so answers once more.
    pty.expect("The bot played O on 2").send("7").expect("You win").send("q");
    assert!(pty.exit_status().success());
    pty.expect("It answered: oops");

    assert!(sandbox.run("games", "").out.contains("You against Bot: X wins"));
    assert!(!fs::read_to_string(sandbox.path("numtac/save.json")).unwrap().contains("bot.sh"));
    assert_eq!(sandbox.run("stats --json", "").out, "{\"scores\":[]}\n");
}
