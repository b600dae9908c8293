//! How long the next puzzle takes. Each is a process of its own, so its start-up counts too.

use super::timing::spread;
use crate::support::sandbox::Sandbox;

pub fn run() {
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
