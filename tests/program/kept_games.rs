//! Line mode keeps a person's games, and not a script's.

use crate::support::pty::{COLUMNS, Pty};
use crate::support::sandbox::Sandbox;

const GO_ON: &str = "Do you want to go on with it? (Y/N)";
const SAVE: &str = "numtac/save.json";
const ROOM_FOR_A_SITTING: u16 = 120;

/// Types the answers, waits for `text`, and quits.
fn sit(sandbox: &Sandbox, args: &str, answers: &[&str], text: &str) -> Pty {
    let mut pty = Pty::spawn(sandbox.numtac(&format!("play {args}")));
    pty.resize(COLUMNS, ROOM_FOR_A_SITTING);
    pty.send(&(answers.join("\r") + "\r")).expect(text).send("quit\r");
    assert!(pty.exit_status().success());
    pty
}

#[test]
fn a_game_is_resumed_scored_and_filed() {
    let sandbox = Sandbox::new();
    sit(&sandbox, "--plain --names Ann,Bob", &["5 1 1", "2 1 0"], "1 2 | 5 |");
    let answers = ["undo", "y", "1 0 2", "8 1 2", "score"];
    let score = "All-time score: 0 wins for Ann, 1 win for Bob, and 0 ties.";
    let pty = sit(&sandbox, "--speak", &answers, score);
    assert!(
        pty.has("There is an unfinished game: Ann against Bob.") && pty.has("Nothing to undo.")
    );
    assert!(!pty.has("Starting new"));

    let games = sandbox.run("games --json", "").objects();
    assert_eq!(games[0]["record"], "numerical: 5 at 1,1; 2 at 1,0; 1 at 0,2; 8 at 1,2");
    let pty = sit(&sandbox, "--plain --names Ann,Bob", &["help"], "record the moves so far");
    assert!(pty.has("Bob, please enter an odd number") && !pty.has(GO_ON));
}

#[test]
fn only_a_first_move_replaces_the_unfinished_game() {
    let sandbox = Sandbox::new();
    sit(&sandbox, "--plain", &["5 1 1", "record"], "numerical: 5 at 1,1");
    sit(&sandbox, "--plain", &["n"], "Starting new");
    sit(&sandbox, "--plain", &["n", "undo", "record"], "numerical: 5 at 1,1");
    assert!(!sit(&sandbox, "--plain --mode classic", &["record"], "classic").has(GO_ON));
    sit(&sandbox, "--plain", &["n", "3 0 0", "record"], "numerical: 3 at 0,0");
    sit(&sandbox, "--plain", &["record"], "numerical: 3 at 0,0");
}

#[test]
fn the_full_screen_resumes_it_and_knows_of_the_hint() {
    let sandbox = Sandbox::new();
    sit(&sandbox, "--plain --vs easy", &["1 0 1", "hint"], "Hint:");
    let saved = std::fs::read_to_string(sandbox.path(SAVE)).unwrap();
    let saved: serde_json::Value = serde_json::from_str(&saved).unwrap();
    assert_eq!(saved["games"][0]["helped"], true);
    let mut pty = Pty::spawn(sandbox.numtac(""));
    pty.expect("Resume").send("\r").expect("1 at 0,1").send("q");
    assert!(pty.exit_status().success());
}

#[test]
fn a_pipe_and_no_save_leave_the_save_alone() {
    let sandbox = Sandbox::new();
    sandbox.run("play --speak", "5 1 1\n");
    sit(&sandbox, "--plain --no-save", &["5 1 1", "record"], "numerical: 5 at 1,1");
    assert!(!sandbox.path("numtac").exists());

    sit(&sandbox, "--plain", &["5 1 1", "record"], "numerical: 5 at 1,1");
    let before = std::fs::read(sandbox.path(SAVE)).unwrap();
    let piped = sandbox.run("play --plain", "5\n1\n1\n2\n1\n0\n1\n0\n2\n8\n1\n2\nn\n");
    assert_eq!(piped.out, include_str!("transcript.txt"));
    assert_eq!(std::fs::read(sandbox.path(SAVE)).unwrap(), before);
}

#[test]
fn the_game_after_a_resumed_one_is_the_one_that_the_command_asked_for() {
    let sandbox = Sandbox::new();
    sit(&sandbox, "--plain", &["5 1 1", "2 1 0", "1 0 2", "record"], "numerical: 5 at 1,1");
    sit(&sandbox, "--plain --vs easy", &["y", "8 1 2", "y", "5 1 1"], "Player 2 (computer) plays");
}

#[test]
fn a_new_tick_is_told_once() {
    let sandbox = Sandbox::new();
    let args = "--plain --mode classic --vs perfect --seed 2";
    let tie = ["0 0", "0 1", "2 0", "1 2", "2 2"];
    let tick = "You have passed perfect with this side.";
    assert!(sit(&sandbox, args, &tie, "another game").has(tick));
    assert!(!sit(&sandbox, args, &tie, "another game").has(tick));
}

#[test]
fn arrow_keys_at_a_spoken_question_are_neither_echoed_nor_taken_for_an_answer() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(sandbox.numtac("play --speak --no-save"));
    pty.expect("odd number").until("the terminal's echo to be off", |pty| !pty.echoes());
    pty.send("\x1b[A\x1b[D7\x7f5\x1bOB\r").expect("(1-9): 5").expect("enter a row");
    assert!(!pty.has("^[") && !pty.has("[A"));
    pty.until("the terminal's echo to be off", |pty| !pty.echoes()).send("\x03");
    assert!(!pty.exit_status().success() && pty.echoes());
}
