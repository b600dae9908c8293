//! `numtac review`, on a file of games.

use serde_json::{Value, json};

use crate::support::sandbox::Sandbox;

const GAMES: &str = "\
classic: X at 0,0; O at 0,1; X at 1,1; O at 0,2; X at 1,0
classic: O at 0,0
numerical: 5 at 1,1
";

#[test]
fn each_move_has_its_player_its_value_before_and_its_kind() {
    let run = Sandbox::new().run("review --each-line --json -", GAMES);
    let [game, refusal, opening] = &run.objects()[..] else { panic!("{run:?}") };
    assert_eq!(run.status, Some(1));
    assert_eq!([&game["line"], &refusal["line"], &opening["line"]], [1, 2, 3]);
    assert_eq!(refusal["error"], "move 1: It is X's turn");

    let each = |field: &str| -> Value {
        game["moves"].as_array().unwrap().iter().map(|played| played[field].clone()).collect()
    };
    assert_eq!(each("player"), json!([1, 2, 1, 2, 1]));
    assert_eq!(each("before"), json!(["draw", "draw", "win", "loss", "win"]));
    assert_eq!(each("kind"), json!([null, "blunder", null, "allows-win", "misses-win"]));
    let mark = |row, col| json!({"row": row, "col": col, "mark": "X"});
    assert_eq!(each("reply"), json!([null, mark(1, 1), null, mark(2, 2), null]));
}

#[test]
fn without_json_each_review_is_printed_under_its_line() {
    let run = Sandbox::new().run("review --each-line -", GAMES);
    assert!(
        run.out.starts_with("-: line 1\nclassic: X at 0,0;") && run.out.contains("-: line 3\n")
    );
    assert_eq!(run.err, "numtac: -: line 2: move 1: It is X's turn\n");
}
