//! The README's pictures are the real screen. `UPDATE_PICTURES=1` takes them again.

use std::{env, fs};

use super::svg;
use super::terminal::playing;
use crate::support::pty::Pty;
use crate::support::sandbox::Sandbox;

const PASTE_OF_NOTHING: &str = "\x1b[200~\x1b[201~";

/// The screen once it shows `sign`, and has dealt with every key so far.
fn picture(pty: &mut Pty, sign: &str) -> String {
    // A key that does nothing says so, and an empty paste takes that back without a trace.
    pty.expect(sign).send("z").expect("does nothing").send(PASTE_OF_NOTHING);
    pty.until("the remark to go", |pty| !pty.has("does nothing")).expect(sign);
    while pty.read() {}
    svg::frame(pty.screen())
}

#[track_caller]
fn check(name: &str, frames: &[String]) {
    let path = format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("UPDATE_PICTURES").is_some() {
        fs::write(&path, svg::picture(frames)).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap() == svg::picture(frames), "{path} is out of date");
}

#[test]
fn analysis_on_4x4() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", "1 4 3 . / . . 14 . / . 9 . . / . . . .");
    let mut pty = Pty::spawn(sandbox.numtac("play --from board.txt"));
    check("analysis", &[picture(pty.expect("Practice").send("a"), "winning moves")]);
}

#[test]
fn review() {
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox);
    check("review", &[picture(pty.send("l5kh4jjl1hh2kkll9a"), "Better")]);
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
        ("\t\t", "sum 15"),
        ("\r", "Bob wins"),
    ];
    pty.expect("Ann to play");
    check("game", &steps.map(|(keys, sign)| picture(pty.send(keys), sign)));
}
