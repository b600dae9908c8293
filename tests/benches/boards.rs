//! Judging and listing many boards, and reading a record among blank lines.

use std::fs::File;
use std::process::{Command, Stdio};

use super::memory::peak_megabytes;
use super::timing::{compare, report};
use crate::support::sandbox::Sandbox;

const BOARDS: usize = 50_000;
const RUNS: usize = 7;
/// It takes each board apart and prints it, but checks nothing.
const SCRIPT: &str = r#"import json, sys
for number, line in enumerate(sys.stdin, 1):
    rows: list[list[str]] = [row.split() for row in line.split("/")]
    grid: list[list] = [[None if mark == "." else int(mark) for mark in row] for row in rows]
    print(json.dumps({"line": number, "grid": grid}))"#;

pub fn run() {
    let sandbox = Sandbox::new();
    compare_with_python(&sandbox);

    let listing = peak_megabytes(sandbox.numtac("boards"));
    let baseline = peak_megabytes(sandbox.numtac("solve"));
    report("memory to list every position / to solve", listing, baseline, "MB");

    let judge_padded = |blank_lines: usize| {
        sandbox.run("judge -", format!("numerical: 5 at 1,1{}", "\n".repeat(blank_lines)))
    };
    let what = "a record and 64,000 blank lines / 6,400";
    compare(what, RUNS, || judge_padded(64_000), || judge_padded(6_400));
}

fn compare_with_python(sandbox: &Sandbox) {
    let python = || Command::new("python3");
    if python().arg("--version").output().is_err() {
        return println!("judge is not compared with a script: there is no python3");
    }
    let boards = sandbox.run(&format!("boards --count {BOARDS} --seed 1"), "").out;
    sandbox.write("boards.txt", boards);
    let read_boards = |command: &mut Command| {
        command.stdin(File::open(sandbox.path("boards.txt")).unwrap()).stdout(Stdio::null());
        assert!(command.status().unwrap().success());
    };
    compare(
        &format!("judge {BOARDS} boards / a Python script"),
        RUNS,
        || read_boards(&mut sandbox.numtac("judge --each-line --json -")),
        || read_boards(python().args(["-c", SCRIPT])),
    );
}
