//! Bots that misbehave. Each is a shell script.

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{PermissionsExt, symlink};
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
        (r#"read q; echo '{"row":0}'; cat"#, "unreadable", r#""mark":"X"} or X at 0,0"#),
        ("yes", "unreadable", "standard error"),
        ("cat /dev/zero", "unreadable", "over 4 KiB"),
        ("read q; echo X at 7,7; cat", "illegal", "one of \"moves\""),
        (&twice, "illegal", "exactly one line"),
        ("while read q; do echo 1 1; done", "illegal", "Boards come in any order"),
    ] {
        let message = forfeits(script, "20", cause);
        assert!(message.contains(advice), "{script}: {message}");
        assert!(message.contains(r#"It was asked: {"squares":["#), "{message}");
    }
}

#[test]
fn silence_is_a_timeout_with_its_likely_causes() {
    for script in ["sleep 600", "cat > /dev/null", "yes >&2", "yes ''"] {
        let message = forfeits(script, "0.05", "timeout");
        assert!(message.contains("slow to start") && message.contains("flush"), "{message}");
        assert!(message.len() < 4096, "{script}: {message}");
    }
}

/// For each game, the players who forfeit it.
fn forfeiters(games: &[Value]) -> Vec<Vec<&str>> {
    let forfeiters = games.iter().filter(|game| game["game"].is_u64()).map(|game| {
        let sides = ["forfeit", "other_forfeit"].map(|field| game[field]["player"].as_u64());
        let name = |side: u64| game["players"][side as usize - 1].as_str().unwrap();
        sides.into_iter().flatten().map(name).collect()
    });
    forfeiters.collect()
}

#[test]
fn a_line_too_many_belongs_to_the_game_in_which_it_was_printed() {
    // Against each other, two of these give X the win with its fourth move.
    let is_last = r#"case $question in *'[1,2,1,2,1,2,0'*) true;; *) false;; esac"#;
    let at_once = in_a_loop(&format!("{FIRST_MOVE}; {is_last} && echo I win"));
    let late = format!(
        "{}; $late",
        in_a_loop(&format!("$late; late=; {FIRST_MOVE}; {is_last} && late='echo I win'"))
    );
    for script in [at_once, late] {
        let sandbox = with_bot(&script);
        sandbox.write("good.sh", in_a_loop(FIRST_MOVE));
        let mut command = sandbox.numtac("match --mode classic --games 3 --no-openings --json");
        let games = Sandbox::finish(command.args([BOT, "sh good.sh"]), "").objects();
        assert_eq!(forfeiters(&games), [vec![BOT], vec![], vec![BOT]], "{script}");
        assert!(games[0]["forfeit"]["detail"].as_str().unwrap().contains("it printed: I win"));
    }
}

#[test]
fn a_line_before_an_answer_belongs_to_its_own_game_and_a_goodbye_to_none() {
    let greeting = r#"case $question in *'[0,0,0,0,0,0,0,0,0]'*) echo New game;; esac"#;
    let script = in_a_loop(&format!("{greeting}; {FIRST_MOVE}")) + "; echo Goodbye";
    let games = run(&with_bot(&script), "match --games 3 --no-openings --json easy", "").objects();
    assert_eq!(forfeiters(&games), [vec![], vec![BOT], vec![]]);
}

#[test]
fn a_goodbye_does_not_turn_an_illegal_move_into_a_line_too_many() {
    let script = format!(
        "for move in 1 2 3 4; do read -r question && {{ {FIRST_MOVE}; }}; done; while read q; do echo 0 0; done; echo Goodbye"
    );
    let sandbox = with_bot(&script);
    sandbox.write("good.sh", in_a_loop(FIRST_MOVE));
    let mut command = sandbox.numtac("match --mode classic --games 2 --json");
    let games = Sandbox::finish(command.args([BOT, "sh good.sh"]), "").objects();
    assert_eq!(forfeiters(&games), [vec![], vec![BOT]]);
}

#[test]
fn a_match_in_which_nobody_moves_fails() {
    let played = Sandbox::finish(Sandbox::new().numtac("match").args(["sh nowhere"; 2]), "");
    assert!(played.status == Some(1) && played.err.contains("no player"), "{played:?}");
}

#[test]
fn a_bot_that_never_moves_is_out_after_three_games_and_wins_nothing() {
    let outputs = [1, 4].map(|jobs| {
        let sandbox = with_bot("read -r question && echo >> asked");
        let mut command =
            sandbox.numtac(&format!("match --games 60 --seed 1 --json --jobs {jobs}"));
        let played = Sandbox::finish(command.args([BOT, "sh -c exit", "easy"]), "");
        let standings = &played.objects()[180]["standings"];
        assert_eq!([0, 1, 2].map(|place| standings[place]["points"].clone()), [0, 0, 240]);
        assert_eq!(forfeiters(&played.objects())[0].len(), 2);
        assert!(fs::read(sandbox.path("asked")).unwrap().len() <= 3 * jobs);
        assert!(played.objects()[3]["forfeit"]["detail"].as_str().unwrap().contains("is out"));
        played.out
    });
    assert_eq!(outputs[0], outputs[1]);
}

#[test]
fn only_two_bots_for_each_job_are_alive() {
    let count_the_living =
        r#"living=0; for id in $(cat ids); do kill -0 $id && living=$((living + 1)); done"#;
    let script = format!(
        "read -r question; echo $$ >> ids; {count_the_living}; echo $living >> counts; {FIRST_MOVE}; {}",
        in_a_loop(FIRST_MOVE)
    );
    let sandbox = with_bot(&script);
    Sandbox::finish(sandbox.numtac("match --games 2 --jobs 1").args([BOT; 5]), "");
    let counts = fs::read_to_string(sandbox.path("counts")).unwrap();
    assert_eq!(counts.lines().max(), Some("2"));
}

#[test]
fn ctrl_c_gives_the_standings_so_far() {
    // It needs at most five moves for a game.
    let tires = "count=$((count + 1)); [ $count = 12 ] && touch tired && sleep 600";
    let sandbox = with_bot(&in_a_loop(&format!("{tires}; {FIRST_MOVE}")));
    let mut pty = on_a_terminal(&sandbox, "match --games 40 easy");
    pty.until("the bot to tire", |_| sandbox.path("tired").exists()).send("\x03");
    assert_eq!(pty.exit_status().signal(), Some(Signal::INT.as_raw()));
    let output = String::from_utf8_lossy(&pty.output);
    assert!(output.contains("Points") && output.contains("standings are unfinished"), "{output}");
    assert!(!output.contains("unfinished: 0 of") && !output.contains("forfeits game"), "{output}");
}

#[test]
fn a_bot_goes_on_thinking_behind_the_help() {
    let script = format!("echo $$ >> ids; read -r go < gate; {}", in_a_loop(FIRST_MOVE));
    let sandbox = with_bot(&script);
    assert!(sandbox.command("mkfifo").arg("gate").status().unwrap().success());
    let mut pty = on_a_terminal(&sandbox, "play --mode classic --side second --bot");
    pty.expect("thinking").send("?").expect("Esc close").send("?").expect("thinking");
    sandbox.write("gate", "go\n");
    pty.expect("The bot played X");
    assert_eq!(ids(&sandbox).len(), 1);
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
    let examined =
        run(&with_bot(&in_a_loop(FIRST_MOVE)), "examine --mode classic --passes 2 --json", "");
    let first = json!({
        "record": "classic: X at 0,0",
        "move": {"row": 0, "col": 1, "mark": "O"},
        "better": {"row": 1, "col": 1, "mark": "O"},
    });
    let expected = json!({
        "bot": BOT, "positions": 232, "passes": 2, "repeatable": true, "blunders": 92,
        "beatable": true, "losing_game": "classic: X at 0,0; O at 0,1; X at 1,0; O at 0,2; X at 2,0",
        "forfeit": null, "first": first,
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(examined.objects()[0][field], *value, "{field}");
    }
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
        (&thinking, "match --jobs 1 easy", interrupt),
        (&thinking, "examine", terminate),
        (&thinking, "play --side second --plain --bot", interrupt),
        (&thinking, "play --side second --bot", |pty| {
            _ = pty.expect("thinking").signal(Signal::TERM)
        }),
    ];
    for (script, args, end) in endings {
        let sandbox = with_bot(script);
        let mut pty = on_a_terminal(&sandbox, args);
        end(pty.until("the children", |_| ids(&sandbox).len() >= 3));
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
    let refusal = |bot: &str| {
        let refused = Sandbox::finish(sandbox.numtac("match easy").arg(bot), "");
        assert_eq!((refused.status, refused.out.as_str()), (Some(1), ""), "{bot}");
        refused.err
    };
    assert!(refusal("bot.sh").contains(r#"as in "sh ./bot.sh""#));
    assert!(refusal("sh nowhere.sh").contains(r#"no file "nowhere.sh""#));
    fs::set_permissions(sandbox.path("bot.sh"), Permissions::from_mode(0o755)).unwrap();
    assert!(refusal("./bot.sh").contains("#! line"));
    sandbox.write("compiled", "");
    assert!(refusal("compiled --depth 3").contains(r#""./compiled""#));
    sandbox.write("bot.py", "");
    let without_python = Sandbox::finish(sandbox.numtac("examine bot.py").env("PATH", "."), "");
    assert!(without_python.err.contains("needs Python 3"), "{without_python:?}");
}

#[test]
fn a_file_runs_whatever_its_name() {
    let sandbox = with_bot(&format!("#!/bin/sh\n{}", in_a_loop(FIRST_MOVE)));
    fs::set_permissions(sandbox.path("bot.sh"), Permissions::from_mode(0o755)).unwrap();
    for name in [&b"bot"[..], b"Ann's first bot", b"Jos\xe9"].map(OsStr::from_bytes) {
        symlink("bot.sh", sandbox.path("").join(name)).unwrap();
        let played = Sandbox::finish(sandbox.numtac("match --games 1 --json easy").arg(name), "");
        assert_eq!(played.objects()[1]["standings"][1]["forfeits"], 0, "{played:?}");
    }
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
    pty.expect("vs bot").send("5").expect("The bot played O at top left").send("9");
    pty.expect("not a move, and forfeits").send("u").expect("Your turn").send("3");
    // It has been started again, and so answers once more.
    pty.expect("The bot played O at top middle").send("7").expect("You win").send("q");
    assert!(pty.exit_status().success());
    pty.expect("It answered: oops");

    assert!(sandbox.run("games", "").out.contains("You against Bot: X wins"));
    assert!(!fs::read_to_string(sandbox.path("numtac/save.json")).unwrap().contains("bot.sh"));
    assert_eq!(sandbox.run("stats --json", "").out, "{\"scores\":[]}\n");
}
