//! `numtac games` and `numtac review`.

use serde_json::{Value, json};

use crate::support::sandbox::Sandbox;

const GAME: &str = "numerical: 5 at 1,1; 2 at 1,0; 1 at 0,2; 8 at 1,2";

#[cfg(unix)]
fn with_a_past_game() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("numtac/save.json", include_str!("../fixtures/save-v2.json"));
    sandbox
}

#[test]
#[cfg(target_os = "linux")]
fn games_lists_them_and_review_takes_the_latest() {
    let sandbox = with_a_past_game();
    let line = format!(
        r#"{{"date":"2026-12-25","mode":"numerical","players":["Ann","Bob"],"verdict":"Player 2 wins","record":"{GAME}","ending":"line","cause":null}}"#
    );
    assert_eq!(sandbox.run("games --json", "").out, line + "\n");
    assert_eq!(
        sandbox.run("games", "").out,
        format!("2026-12-25  Ann against Bob: Player 2 wins\n  {GAME}\n")
    );
    assert!(
        sandbox
            .run("review --plain", "")
            .out
            .contains("Move 3: Ann's 1 at 0,2 turned a draw into a loss.")
    );
}

#[test]
#[cfg(unix)]
fn keys_typed_before_the_first_frame_find_the_past_games() {
    use crate::support::pty::{Pty, UP};

    let sandbox = with_a_past_game();
    let mut pty = Pty::spawn(sandbox.numtac(""));
    pty.send(&format!("{UP}{UP}{UP}{UP} ")).expect("Bob won");
}

#[test]
fn without_games_there_is_nothing_to_list_or_review() {
    let sandbox = Sandbox::new();
    assert_eq!(
        [sandbox.run("games", "").out, sandbox.run("games --json", "").out],
        ["No finished games yet.\n", ""]
    );
    assert_eq!(
        ["review --plain", "review --plain --no-save", "--no-save games"]
            .map(|args| sandbox.run(args, "").status),
        [1, 2, 2].map(Some)
    );
}

#[test]
fn review_json_rates_each_move_of_any_record() {
    let review = |record| {
        serde_json::from_str::<Value>(&Sandbox::new().run("review --json -", record).out).unwrap()
    };
    let whole = review(GAME);
    assert_eq!((&whole["record"], &whole["verdict"]), (&GAME.into(), &"Player 2 wins".into()));
    let better = json!({"row": 1, "col": 2, "mark": 7});
    assert_eq!(
        whole["moves"][2],
        json!({
            "row": 0, "col": 2, "mark": 1, "value": "loss", "plies": 2, "mistake": true, "better": better,
            "player": 1, "before": "draw", "kind": "blunder", "reply": {"row": 1, "col": 2, "mark": 8},
        })
    );
    assert_eq!(
        (&whole["moves"][3]["mistake"], &whole["moves"][3]["better"]),
        (&false.into(), &Value::Null)
    );
    assert_eq!(
        review("classic:"),
        json!({"record": "classic:", "verdict": "X to move", "moves": []})
    );
    assert_eq!(review("numerical from . 1 . / . . . / . . 4: 7 at 1,0")["moves"][0]["plies"], 3);
}

#[test]
#[cfg(unix)]
fn a_record_from_a_pipe_opens_full_screen_and_can_be_copied() {
    for (record, shown) in
        [(GAME, "Move 3:"), ("classic: X at 1,1", "kept the draw"), ("classic:", "No move")]
    {
        let sandbox = with_a_past_game();
        let script = format!("echo '{record}' | \"$NUMTAC\" review -");
        let mut pty = super::terminal::in_shell(&sandbox, &["-c", &script]);
        pty.expect(shown).send("hlc").expect(record);
        assert!(String::from_utf8_lossy(&pty.output).contains("\x1b]52;c;"));
    }
}
