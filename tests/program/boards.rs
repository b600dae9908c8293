//! `numtac boards`.

use std::collections::{BTreeSet, HashSet};

use numtac::Record;
use serde_json::{Value, json};

use crate::support::sandbox::Sandbox;

fn boards(args: &str) -> Vec<Value> {
    Sandbox::new().run(&format!("boards --json {args}"), "").objects()
}

#[test]
fn classic_has_its_known_counts() {
    let summary = json!({
        "mode": "classic", "positions": 765, "moves": 2096,
        "by_marks": [1, 3, 12, 38, 108, 174, 204, 153, 57, 15],
        "first_wins": 91, "second_wins": 44, "draws": 3,
    });
    assert_eq!(boards("--mode classic --distinct --summary"), [summary]);
    let text = Sandbox::new().run("boards --mode classic --distinct --summary", "").out;
    assert!(text.contains("(764 without the empty board), joined by 2,096 moves"), "{text}");
    let one = Sandbox::new().run("boards --count 1 --summary --finished", "").out;
    assert!(one.contains("1 position, joined by 0 moves"), "{one}");

    for (flags, count) in
        [("", 5478), ("--finished", 958), ("--unfinished --distinct", 627), ("--count 9999", 5478)]
    {
        let listed = Sandbox::new().run(&format!("boards --mode classic {flags}"), "").out;
        assert_eq!(listed.lines().count(), count);
        assert_eq!(listed.lines().collect::<HashSet<_>>().len(), count);
        assert_eq!(boards(&format!("--mode classic --summary {flags}"))[0]["positions"], count);
    }
    // A sample of everything has every move too.
    assert_eq!(boards("--mode classic --summary --distinct --count 765")[0]["moves"], 2096);
}

#[test]
#[ignore = "slow: every numerical position"]
fn numerical_has_its_known_counts() {
    let all = &boards("--summary")[0];
    let by_marks = [1, 45, 1440, 20160, 181_440, 907_200, 2_372_736, 3_550_400, 1_646_472, 324_072];
    assert_eq!(all["by_marks"], json!(by_marks));
    assert_eq!(
        [&all["first_wins"], &all["second_wins"], &all["draws"]],
        [1_106_856, 964_576, 168_768]
    );
    assert_eq!(boards("--summary --distinct")[0]["positions"], 1_125_686);
}

#[test]
fn judge_agrees_with_each_line_and_each_record() {
    for args in [
        "--mode classic --distinct",
        "--count 200 --seed 1",
        "--mode numerical4 --count 200 --seed 1",
    ] {
        let lines = Sandbox::new().run(&format!("boards {args}"), "").out;
        let judged = Sandbox::new().run("judge --each-line --json -", lines).objects();
        let listed = boards(args);
        assert_eq!(judged.len(), listed.len());
        for (judged, listed) in judged.iter().zip(&listed) {
            for field in
                ["mode", "grid", "status", "winner", "turn", "lines", "verdict", "rows", "drawing"]
            {
                assert_eq!(judged[field], listed[field]);
            }
            let record: Record = listed["record"].as_str().unwrap().parse().unwrap();
            assert_eq!(json!(record.position().board().rows()), listed["rows"]);
        }
    }
}

/// A student's solution for 3×3, with the bug of this name. It gives `win`, `draw` or `ongoing`.
fn solution(bug: &str, rows: &Value) -> &'static str {
    const LINES: [(&str, [usize; 3]); 8] = [
        ("row-0", [0, 1, 2]),
        ("row-1", [3, 4, 5]),
        ("row-2", [6, 7, 8]),
        ("column-0", [0, 3, 6]),
        ("column-1", [1, 4, 7]),
        ("column-2", [2, 5, 8]),
        ("diagonal", [0, 4, 8]),
        ("anti-diagonal", [2, 4, 6]),
    ];
    let read = |row: &Value| match (row.as_str().unwrap(), bug) {
        (row, "stripped-row") => format!("{:3}", row.trim()),
        (row, _) => row.to_owned(),
    };
    let squares: Vec<char> =
        rows.as_array().unwrap().iter().map(read).collect::<String>().chars().collect();
    let is_full = !squares.contains(&' ');
    let mut wins = 0;
    for (name, line) in LINES {
        let marks = line.map(|square| squares[square]);
        let sum: u32 = marks.iter().filter_map(|mark| mark.to_digit(10)).sum();
        let is_whole = !marks.contains(&' ') || bug == "empty-as-zero";
        match marks {
            _ if bug == format!("forgotten-{name}") => {}
            [' ', ' ', ' '] if bug == "blank-line" && wins == 0 => return "blank wins",
            ['X', 'X', 'X'] | ['O', 'O', 'O'] => wins += 1,
            _ => wins += usize::from(is_whole && sum == 15),
        }
    }
    match (bug, wins) {
        ("last-square-win", _) if is_full => "draw",
        ("tie-as-win", _) if is_full => "win",
        ("two-lines", 2..) => "invalid",
        (_, 1..) => "win",
        _ if is_full => "draw",
        _ => "ongoing",
    }
}

fn traps(board: &Value) -> impl Iterator<Item = &str> {
    board["traps"].as_array().unwrap().iter().map(|trap| trap.as_str().unwrap())
}

#[test]
fn forty_boards_catch_each_bug_on_just_the_boards_that_name_it() {
    for (seed, args) in [
        "--mode classic",
        "--mode classic --finished",
        "--mode classic --distinct",
        "",
        "--distinct",
    ]
    .iter()
    .enumerate()
    {
        let sample = boards(&format!("{args} --count 40 --seed {seed}"));
        let bugs: BTreeSet<&str> = sample.iter().flat_map(traps).collect();
        // Of empty-as-zero and blank-line, each mode has one.
        assert_eq!((sample.len(), bugs.len()), (40, 8 + 5), "{args}: {bugs:?}");
        for board in &sample {
            assert_eq!(solution("none", &board["rows"]), board["status"]);
            let is_caught = |bug: &&str| solution(bug, &board["rows"]) != board["status"];
            let caught: BTreeSet<&str> = bugs.iter().copied().filter(is_caught).collect();
            assert_eq!(caught, traps(board).collect(), "{board}");
        }
    }
}

#[test]
fn each_player_wins_on_each_line_alone() {
    for args in ["--mode classic --finished --seed 1", "--mode classic --seed 2", "--seed 3"] {
        let sample = boards(&format!("{args} --count 40"));
        let wins = sample.iter().flat_map(|board| {
            let lines = traps(board).filter(|trap| trap.starts_with("forgotten"));
            lines.map(|line| (line, board["winner"].as_u64()))
        });
        assert_eq!(wins.collect::<HashSet<_>>().len(), 8 * 2, "{args}");
    }
}

#[test]
fn four_by_four_is_only_sampled() {
    let sample = boards("--mode numerical4 --count 40 --seed 1");
    assert_eq!(sample.iter().flat_map(traps).collect::<HashSet<_>>().len(), 10 + 5);
    assert_ne!(sample, boards("--mode numerical4 --count 40 --seed 2"));
    let refused = Sandbox::new().run("boards --mode numerical4 --summary", "");
    assert!(refused.status == Some(2) && refused.err.contains("--count"), "{refused:?}");
}
