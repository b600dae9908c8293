//! Judging and listing many boards, and reading a record among blank lines.

use std::fs::File;
use std::process::{Command, Stdio};

use super::memory::peak_megabytes;
use super::timing::{compare, report};
use crate::support::sandbox::Sandbox;

const BOARDS: usize = 50_000;
const RUNS: usize = 7;
/// It takes each board apart as the form's `ROWS` says, and prints it, but checks nothing.
const SCRIPT: &str = r#"import json, sys
for number, line in enumerate(sys.stdin, 1):
    rows: list = ROWS
    grid: list[list] = [[None if mark in ".b" else mark for mark in row] for row in rows]
    print(json.dumps({"line": number, "grid": grid}))"#;

struct Form {
    mode: &'static str,
    /// From a line as numtac prints it.
    write: fn(&str) -> String,
    rows_in_python: &'static str,
}

const FORMS: [Form; 4] = [
    Form {
        mode: "numerical",
        write: str::to_owned,
        rows_in_python: r#"[row.split() for row in line.split("/")]"#,
    },
    Form { mode: "classic", write: compact, rows_in_python: "[line[:3], line[3:6], line[6:9]]" },
    Form {
        mode: "classic",
        write: |line| line.replace(' ', ""),
        rows_in_python: r#"line.strip().split("/")"#,
    },
    Form {
        mode: "classic",
        write: |line| compact(line).replace('.', "b").replace("", ",")[1..].to_owned() + "positive",
        rows_in_python: r#"zip(*[iter(line.split(","))] * 3)"#,
    },
];

fn compact(line: &str) -> String {
    line.replace([' ', '/'], "").to_lowercase()
}

pub fn run() {
    let sandbox = Sandbox::new();
    for form in &FORMS {
        compare_with_python(&sandbox, form);
    }

    let listing = peak_megabytes(sandbox.numtac("boards"));
    let baseline = peak_megabytes(sandbox.numtac("solve"));
    report("memory to list every position / to solve", listing, baseline, "MB");

    let judge_padded = |blank_lines: usize| {
        sandbox.run("judge -", format!("numerical: 5 at 1,1{}", "\n".repeat(blank_lines)))
    };
    let what = "a record and 64,000 blank lines / 6,400";
    compare(what, RUNS, || judge_padded(64_000), || judge_padded(6_400));
}

fn compare_with_python(sandbox: &Sandbox, form: &Form) {
    let python = || Command::new("python3");
    if python().arg("--version").output().is_err() {
        return println!("judge is not compared with a script: there is no python3");
    }
    let boards =
        sandbox.run(&format!("boards --mode {} --count {BOARDS} --seed 1", form.mode), "").out;
    let boards = boards.replace("classic from ", "");
    let lines: Vec<String> = boards.lines().cycle().take(BOARDS).map(form.write).collect();
    sandbox.write("boards.txt", lines.join("\n") + "\n");
    let script = SCRIPT.replace("ROWS", form.rows_in_python);
    let read_boards = |command: &mut Command| {
        command.stdin(File::open(sandbox.path("boards.txt")).unwrap()).stdout(Stdio::null());
        assert!(command.status().unwrap().success());
    };
    compare(
        &format!("judge {} / a script", lines[BOARDS - 1]),
        RUNS,
        || read_boards(&mut sandbox.numtac("judge --each-line --json -")),
        || read_boards(python().args(["-c", &script])),
    );
}
