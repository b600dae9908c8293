//! The next rated puzzle, beside the first frame.

use super::start_up::{PAST_GAMES, SAVE, first_frame, with_past_games};
use super::timing::compare;
use crate::support::pty::{COLUMNS, Pty, ROWS};
use crate::support::sandbox::Sandbox;

const RUNS: usize = 301;

pub fn run() {
    for mode in ["numerical", "numerical4"] {
        next_rated_puzzle(mode);
    }
}

/// From the key that skips a puzzle until the next one is on screen with its goal.
fn next_rated_puzzle(mode: &str) {
    let [playing, starting] = [Sandbox::new(), Sandbox::new()];
    for sandbox in [&playing, &starting] {
        sandbox.write(SAVE, with_every_lesson_seen());
    }
    let mut pty = first_frame(playing.numtac(&format!("puzzle --mode {mode} --rating 1400")));
    let next = || {
        let before = board(&pty);
        pty.send("n").until("the next puzzle", |pty| board(pty) != before && has_a_goal(pty));
    };
    compare(&format!("next {mode} puzzle / first frame"), RUNS, next, || {
        first_frame(starting.numtac(""))
    });
}

fn with_every_lesson_seen() -> String {
    let mut file: serde_json::Value = serde_json::from_str(&with_past_games(PAST_GAMES)).unwrap();
    let ideas = "full-line two-threats unsafe-block forced-reply no-safe-move safe-block quiet-defence quiet-move";
    file["puzzles"]["lessons"] = ideas.split(' ').collect();
    file.to_string()
}

fn board(pty: &Pty) -> Vec<String> {
    pty.screen().rows(0, COLUMNS / 2).take(usize::from(ROWS) - 3).collect()
}

fn has_a_goal(pty: &Pty) -> bool {
    pty.has(" to win in ") || pty.has(" to avoid losing")
}
