//! `numtac solve`.

use serde_json::Value;

use crate::support::sandbox::Sandbox;

#[test]
fn the_empty_board_for_a_person() {
    let out = Sandbox::new().run("solve --all", "").out;
    assert!(
        out.starts_with(". . .\n. . .\n. . .\nPlayer 1 to move: win in 9\nBest move: 1 at 0,1\n")
    );
    assert_eq!((out.matches("win in 9").count(), out.matches("draw").count()), (17, 29));
}

#[test]
fn json_has_moves_only_with_all() {
    let head = r#"{"file":null,"mode":"numerical","turn":1,"value":"win","plies":9,"best":{"row":0,"col":1,"mark":1}"#;
    assert_eq!(Sandbox::new().run("solve --json", "").out, format!("{head}}}\n"));
    let all = Sandbox::new().run("solve --json --all", "").out;
    assert!(all.starts_with(&format!(
        r#"{head},"moves":[{{"row":0,"col":0,"mark":1,"value":"draw","plies":9}},"#
    )));
    assert_eq!(serde_json::from_str::<Value>(&all).unwrap()["moves"].as_array().unwrap().len(), 45);
}

#[test]
fn a_finished_board_has_its_verdict() {
    let out = Sandbox::new().run("solve --json -", "XXX/OO./...").out;
    let expected = r#"{"file":"-","mode":"classic","turn":null,"value":null,"plies":null,"best":null,"verdict":"X wins"}"#;
    assert_eq!(out.trim_end(), expected);
}

#[test]
fn its_own_output_reads_back() {
    let sandbox = Sandbox::new();
    for board in ["X . .\n. O .\n. . X\n", ". 1 .\n. . .\n. . 4\n", "1 2 3\n4 6 .\n7 9 8\n"] {
        let printed = sandbox.run("solve --all -", board).out;
        assert!(sandbox.run("judge -", &printed).out.starts_with(board), "{printed}");
    }
}

#[test]
fn a_time_limit_must_be_a_number_of_seconds() {
    for limit in ["-1", "nan", "soon", "1e99"] {
        assert_eq!(Sandbox::new().run(&format!("solve --time-limit={limit}"), "").status, Some(2));
    }
}

#[test]
fn an_open_4x4_position_is_proved() {
    let out = Sandbox::new().run("solve -", "1 4 3 . / . . 14 . / . . . . / . . . .").out;
    assert!(out.contains("Player 1 to move: loss in 12\n"), "{out}");
}

#[test]
fn what_is_not_proved_in_time_is_unknown() {
    let run = Sandbox::new().run("solve --mode numerical4 --json --all --time-limit 0", "");
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(
        (&report["value"], &report["plies"], &report["best"]),
        (&"unknown".into(), &Value::Null, &Value::Null)
    );
    assert_eq!(
        (run.status, run.out.matches("unknown").count(), run.err.as_str()),
        (Some(0), 1 + 128, "")
    );
}

#[test]
#[cfg(unix)]
fn progress_shows_on_a_terminal_and_is_wiped() {
    let sandbox = Sandbox::new();
    let mut pty = crate::support::pty::Pty::spawn(sandbox.numtac("solve --all -"));
    pty.send("1 4 3 . / . . 14 . / . . . . / . . . .\n\x04")
        .expect("of 72 moves proved")
        .expect("at 3,3 loss");
    assert!(pty.exit_status().success() && !pty.has("proved"));
}

#[test]
fn early_4x4_positions_are_complete_and_the_book_is_optional() {
    let run = |args, board| Sandbox::new().run(&format!("solve --json {args} -"), board).out;
    let replies = run("--all", "1 . . . / . . . . / . . . . / . . . .");
    assert_eq!(
        (replies.matches("\"win\"").count(), replies.matches("\"draw\"").count()),
        (1 + 6, 114)
    );
    let three_marks = "1 16 . . / . . . . / . . . . / . . . 3";
    assert!(
        [run("", three_marks), run("--no-book", three_marks)]
            .iter()
            .all(|out| out.contains(r#""value":"win""#))
    );
}
