//! How long the next puzzle takes.

use super::start_up::{PAST_GAMES, SAVE, first_frame, with_past_games};
use super::timing::{compare, spread};
use crate::support::pty::{COLUMNS, Pty, ROWS};
use crate::support::sandbox::Sandbox;

const RUNS: usize = 301;

pub fn run() {
    for mode in ["numerical", "numerical4"] {
        next_rated_puzzle(mode);
    }
    making_by_level();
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
    pty.has(" to win in ") || pty.has(" to hold the draw")
}

/// Each is a process of its own, so its start-up counts too.
fn making_by_level() {
    let (sandbox, seeds): (_, Vec<u32>) = (Sandbox::new(), (0..101).collect());
    for (mode, levels) in [("numerical", 5), ("classic", 4), ("numerical4", 5)] {
        for level in 1..=levels {
            let make = |seed: &u32| {
                sandbox
                    .numtac(&format!("puzzle --json --mode {mode} --level {level} --seed {seed}"))
                    .output()
            };
            spread(&format!("a {mode} puzzle of level {level}"), &seeds, make);
        }
    }
}
