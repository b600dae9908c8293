//! The README's pictures are the real screen. `UPDATE_PICTURES=1` takes them again.

use std::{env, fs};

use super::svg;
use super::terminal::playing;
use crate::support::pty::Pty;
use crate::support::sandbox::Sandbox;

const PASTE_OF_NOTHING: &str = "\x1b[200~\x1b[201~";

/// Keys, and the text that appears last in answer to them.
type Step<'a> = (&'a str, &'a str);

/// Waits until the screen shows `sign`, and has dealt with every key so far.
fn settle(pty: &mut Pty, sign: &str) {
    // A key that does nothing says so, and an empty paste takes that back without a trace.
    pty.expect(sign).send("z").expect("does nothing").send(PASTE_OF_NOTHING);
    pty.until("the remark to go", |pty| !pty.has("does nothing")).expect(sign);
    while pty.read() {}
}

#[track_caller]
fn check(name: &str, pty: &mut Pty, steps: &[Step]) {
    let path = format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    let is_updating = env::var_os("UPDATE_PICTURES").is_some();
    let stored = fs::read_to_string(&path).unwrap_or_default();
    let mut frames = Vec::new();
    for (keys, sign) in steps {
        settle(pty.send(keys), sign);
        // A search may still have something to add, or a frame be half way out.
        pty.until(&path, |pty| is_updating || stored.contains(&svg::frame(pty.screen())));
        frames.push(svg::frame(pty.screen()));
    }
    if is_updating {
        fs::write(&path, svg::picture(&frames)).unwrap();
    } else {
        assert!(stored == svg::picture(&frames), "{path} is out of date");
    }
}

#[test]
fn analysis_on_4x4() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", "1 4 3 . / . . 14 . / . 9 . . / . . . .");
    let mut pty = Pty::spawn(sandbox.numtac("play --from board.txt"));
    check("analysis", pty.expect("Practice"), &[("a", "winning moves")]);
}

#[test]
fn review() {
    let sandbox = Sandbox::new();
    check("review", &mut playing(&sandbox), &[("l5kh4jjl1hh2kkll9a", "Can you find better")]);
}

#[test]
fn a_whole_game() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(sandbox.numtac("play --names Ann,Bob"));
    let steps = [
        ("\t\t", "Ann to play"),
        ("\rh", "1. 5 at 1,1"),
        ("\rkll", "2. 2 at 1,0"),
        ("\rj", "3. 1 at 0,2"),
        ("\t\t", "Bob to play"),
        ("\r", "lost it"),
    ];
    check("game", pty.expect("Ann to play"), &steps);
}
