//! A whole game on a pty, and every way of ending.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use crate::support::pty::{DOWN, LEFT, Pty, RIGHT, UP};
use crate::support::sandbox::{NUMTAC, Sandbox};

const FIRST_PROMPT: &str = "Player 1: place an odd number";
const KILL: &str =
    "kill %1; bg; until ! kill -0 %1; do jobs; done >/dev/null 2>&1; echo gone$((1+1))\r";
const UNTIL_STOPPED: &str =
    "until jobs >list; grep -q Stopped list; do :; done; echo stopped$((1+1))\r";

/// 5 at 1,1; 2 at 1,0; 1 at 0,2; then the cursor on 1,2, where 8 wins.
pub fn before_the_win() -> String {
    format!("5{LEFT}2{UP}{RIGHT}{RIGHT}1{DOWN}")
}

pub fn playing(sandbox: &Sandbox) -> Pty {
    let mut pty = Pty::spawn(sandbox.numtac("play"));
    pty.expect(FIRST_PROMPT);
    assert!(!pty.shell_is_intact());
    pty
}

pub fn in_shell(sandbox: &Sandbox, args: &[&str]) -> Pty {
    let mut shell = sandbox.command("/bin/sh");
    shell.args(args).env("NUMTAC", NUMTAC).env("PS1", "ready>");
    Pty::spawn(shell)
}

#[test]
fn two_whole_games() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(sandbox.numtac(""));
    pty.expect("Another machine").send("\r").send(&before_the_win()).send("8");
    pty.expect("Player 2 wins: 2 + 5 + 8 = 15").expect("│ 0 0 1 │");
    pty.send("r").expect(FIRST_PROMPT).send("m").expect("[Classic]").send("14253").expect("X wins");
}

#[test]
fn quitting_leaves_the_shell_intact() {
    for key in ["q", "Q", "\x03"] {
        let sandbox = Sandbox::new();
        let mut pty = playing(&sandbox);
        assert_eq!(pty.send(key).exit_status().code(), Some(0));
        assert!(pty.shell_is_intact());
    }
}

#[test]
fn a_signal_leaves_the_shell_intact() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let sandbox = Sandbox::new();
        let mut pty = playing(&sandbox);
        // Only Linux tells a SIGINT from Ctrl-C, which is an ordinary way to quit.
        let is_fatal = cfg!(target_os = "linux") || signal != Signal::INT;
        assert_eq!(pty.signal(signal).exit_status().signal(), is_fatal.then_some(signal.as_raw()));
        assert!(pty.shell_is_intact());
    }
}

#[test]
#[cfg(debug_assertions)]
fn an_error_or_a_panic_is_reported_in_an_intact_shell() {
    for (fault, status) in [("error", 1), ("panic", 101)] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.numtac("play");
        command.env("NUMTAC_TEST_FAULT", fault);
        let mut pty = Pty::spawn(command);
        assert_eq!(pty.expect(FIRST_PROMPT).send("5").exit_status().code(), Some(status));
        assert!(pty.shell_is_intact() && pty.has("test fault"));
    }
}

#[test]
fn ctrl_z_hands_the_shell_back_and_fg_redraws() {
    for line in ["\"$NUMTAC\" play\r", "/bin/sh -c '\"$NUMTAC\" play; true'\r"] {
        let sandbox = Sandbox::new();
        let mut pty = in_shell(&sandbox, &["-i"]);
        pty.expect("ready>").send(line).expect(FIRST_PROMPT).send("5").expect("5 at 1,1");
        assert!(pty.send("\x1a").expect("Stopped").shell_is_intact());
        pty.send("fg\r").expect("5 at 1,1").send(LEFT).send("2").expect("2 at 1,0");
        pty.send("q").until("the shell", |pty| pty.shell_is_intact());
    }
}

#[test]
fn a_stopped_game_can_be_killed() {
    let sandbox = Sandbox::new();
    let mut pty = in_shell(&sandbox, &["-i"]);
    pty.expect("ready>")
        .send("\"$NUMTAC\" play\r")
        .expect(FIRST_PROMPT)
        .send("\x1a")
        .expect("Stopped");
    assert!(pty.send(KILL).expect("gone2").shell_is_intact());
}

#[test]
fn after_bg_the_game_stops_again_and_fg_brings_it_back() {
    let sandbox = Sandbox::new();
    let mut pty = in_shell(&sandbox, &["-i"]);
    pty.expect("ready>").send("\"$NUMTAC\" play\r").expect(FIRST_PROMPT).send("5\x1a");
    pty.expect("Stopped").send(&format!("bg; {UNTIL_STOPPED}")).expect("stopped2");
    pty.send("fg\r").expect("5 at 1,1");
}

#[test]
fn a_game_started_in_the_background_waits_for_fg_or_kill() {
    for (command, outcome) in [("fg\r", FIRST_PROMPT), (KILL, "gone2")] {
        let sandbox = Sandbox::new();
        let mut pty = in_shell(&sandbox, &["-i"]);
        pty.expect("ready>").send("\"$NUMTAC\" play &\r").send(UNTIL_STOPPED).expect("stopped2");
        pty.send(command).expect(outcome);
    }
}

#[test]
fn a_stop_with_no_shell_to_resume_from_plays_on() {
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox);
    pty.signal(Signal::TSTP).send("\x1a5").expect("5 at 1,1");
}

#[test]
fn a_closed_terminal_ends_the_process() {
    // The shell leads the session and ignores the hang-up, so in the second case no signal comes.
    for script in ["exec \"$NUMTAC\" play", "trap '' HUP; \"$NUMTAC\" play; exit $?"] {
        let sandbox = Sandbox::new();
        let status =
            in_shell(&sandbox, &["-c", script]).expect(FIRST_PROMPT).hang_up().exit_status();
        // Whichever it notices first: the signal, or that the terminal is gone.
        let was_hung_up =
            script.starts_with("exec") && status.signal() == Some(Signal::HUP.as_raw());
        assert!(was_hung_up || status.success(), "{status}");
    }
}

#[test]
fn a_burst_of_keys_a_paste_a_click_and_a_resize_are_all_handled() {
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox);
    pty.send("\x1b[200~3q\x1b[201~").send(&"hl".repeat(5000)).send("5").expect("5 at 1,1");
    pty.send(&"\x1b[<0;8;6M\x1b[<0;8;6m".repeat(2)).expect("2 at 0,0");
    pty.resize(30, 10).expect("this window is 30×10").resize(100, 30).expect("2 at 0,0");
}

#[test]
fn without_a_usable_terminal_it_explains_and_exits_2() {
    for script in ["\"$NUMTAC\" </dev/null", "\"$NUMTAC\" >/dev/null", "TERM=dumb \"$NUMTAC\" play"]
    {
        let sandbox = Sandbox::new();
        let mut pty = in_shell(&sandbox, &["-c", script]);
        assert_eq!(pty.exit_status().code(), Some(2));
        assert!(pty.shell_is_intact() && pty.has("needs a terminal") && pty.has("play --plain"));
    }
}

#[test]
fn a_board_from_a_file_or_a_pipe_is_unscored_practice() {
    for script in ["\"$NUMTAC\" play --from a.txt", "cat a.txt | \"$NUMTAC\" play --from -"] {
        let sandbox = Sandbox::new();
        let mut pty = in_shell(sandbox.write("a.txt", "X.O\nX.O\n...\n"), &["-c", script]);
        pty.expect("Practice").send("7").expect("X wins").expect("r replay");
        assert!(!pty.has("Score"));
        assert!(pty.send("q").exit_status().success() && pty.shell_is_intact());
    }
}

#[test]
fn the_computer_replies_by_itself() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(sandbox.numtac("play --vs hard --seed 1"));
    pty.expect("Your turn")
        .send("5")
        .expect("The computer played")
        .send("t")
        .expect("keeps the draw")
        .send("\r")
        .expect("4. ");
}

#[test]
fn keys_resize_undo_and_quit_do_not_wait_for_a_search() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(sandbox.numtac("play --mode numerical4"));
    pty.expect(FIRST_PROMPT).send("15h2k3a").expect("Searching").resize(100, 30);
    pty.send("u").expect("Player 1 to play").send("U").expect("Player 2 to play");
    assert!(pty.send("q").exit_status().success());
}
