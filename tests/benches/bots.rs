//! What the referee adds to a bot's move, what a second core gains, and the memory that they take.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{self, Command, Stdio};
use std::{env, iter};

use super::memory::peak_megabytes;
use super::timing::{compare, report};
use crate::support::sandbox::Sandbox;

/// Set when this benchmark runs itself as the bot.
const AS_A_BOT: &str = "NUMTAC_BENCH_BOT";
const GAMES: usize = 5000;
const RUNS: usize = 7;
const THINKS: &str = "
import json, sys, time
for line in sys.stdin:
    end = time.process_time() + 0.002
    while time.process_time() < end:
        pass
    print(json.dumps(json.loads(line)['moves'][0]))
";
const QUESTION: &str = concat!(
    r#"{"squares":[1,0,0,0,0,0,0,0,0],"#,
    r#""mode":"classic","grid":[["X",null,null],[null,null,null],[null,null,null]],"turn":2,"#,
    r#""record":"classic: X at 0,0","moves":[{"row":0,"col":1,"mark":"O"}]}"#,
    "\n"
);

pub fn run() {
    if env::var_os(AS_A_BOT).is_some() {
        answer_with_the_first_move();
    }
    let sandbox = Sandbox::new();
    let bot = format!("'{}' bots", env::current_exe().unwrap().display());
    let with_bots = |args: &str, count: usize| {
        let mut command = sandbox.numtac(args);
        command.env(AS_A_BOT, "1").args(iter::repeat_n(&bot, count));
        command
    };
    for mode in ["classic", "numerical"] {
        let play =
            |flags| with_bots(&format!("match --mode {mode} --games {GAMES} --jobs 1 {flags}"), 2);
        let moves = Sandbox::finish(&mut play("--json"), "").out.matches(" at ").count();
        let what = format!("{moves} {mode} moves / bare round trips");
        compare(&what, RUNS, || play("").output(), || round_trips(moves));
    }

    a_class(&sandbox);
    a_slow_minimax(&sandbox);
    let [many, few] = [1_000_000, 10_000].map(|games| {
        peak_megabytes(sandbox.numtac(&format!("match random random --games {games}")))
    });
    report("memory for 1,000,000 games / for 10,000", many, few, "MB");

    let baseline = peak_megabytes(sandbox.numtac("solve"));
    for (name, command) in [
        ("first-move", with_bots("examine --passes 3", 1)),
        ("perfect", sandbox.numtac("examine perfect --passes 3")),
    ] {
        report(
            &format!("memory to examine {name} / to solve"),
            peak_megabytes(command),
            baseline,
            "MB",
        );
    }
}

/// A minimax without pruning or memory, which thinks for seconds about the empty board.
fn a_slow_minimax(sandbox: &Sandbox) {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/python/slow_minimax.py");
    let examine = |flags: &str| {
        let mut command =
            sandbox.numtac(&format!("examine --mode classic --function minimax {flags}"));
        command.env("PATH", env::var_os("PATH").unwrap()).arg(file);
        assert!(command.output().unwrap().status.success());
    };
    compare("examining a slow minimax / one pass", 1, || examine(""), || examine("--passes 1"));
}

/// Twenty Python bots, and then what one that never answers adds to them.
fn a_class(sandbox: &Sandbox) {
    sandbox.write("thinks.py", THINKS).write("silent.py", "import time\ntime.sleep(600)");
    let play = |flags: &str, others: &[&str]| {
        let mut command = sandbox.numtac(&format!("match --mode classic --time-limit 1 {flags}"));
        command.env("PATH", env::var_os("PATH").unwrap()).args(others);
        assert!(command.output().unwrap().status.success());
    };
    let class = ["thinks.py"; 20];
    let on = |jobs: u8| play(&format!("--games 4 --jobs {jobs}"), &class);
    compare("a class of 20 on one core / on two", 3, || on(1), || on(2));
    let beside = |last: &str| play(&format!("--jobs 2 easy medium hard {last}"), &[]);
    compare("with a silent bot, 1 s limit / without", 3, || beside("silent.py"), || beside(""));
}

fn answer_with_the_first_move() -> ! {
    for question in io::stdin().lines().map(Result::unwrap) {
        let (_, moves) = question.split_once("\"moves\":[").unwrap();
        println!("{}", moves.split_inclusive('}').next().unwrap());
    }
    process::exit(0)
}

/// With the same bot, and nothing but a write and a read for each.
fn round_trips(count: usize) {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg("bots").env(AS_A_BOT, "1").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut bot = command.spawn().unwrap();
    let mut input = bot.stdin.take().unwrap();
    let mut answers = BufReader::new(bot.stdout.take().unwrap()).lines();
    for _ in 0..count {
        input.write_all(QUESTION.as_bytes()).unwrap();
        answers.next().unwrap().unwrap();
    }
    drop(input);
    bot.wait().unwrap();
}
