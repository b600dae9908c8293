//! The README's pictures are the real screen. `UPDATE_PICTURES=1` takes them again.

use std::{env, fs};

use super::svg;
use super::terminal::{before_the_win, playing};
use crate::support::pty::Pty;
use crate::support::sandbox::Sandbox;

#[track_caller]
fn check(name: &str, pty: &mut Pty) {
    let path = format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("UPDATE_PICTURES").is_some() {
        while pty.read() {}
        fs::write(&path, svg::draw(pty.screen())).unwrap();
    }
    let picture = fs::read_to_string(&path).unwrap();
    pty.until(&path, |pty| svg::draw(pty.screen()) == picture);
}

#[test]
fn game() {
    let sandbox = Sandbox::new();
    check("game", playing(&sandbox).send(&before_the_win()).send("\t\t").expect("(8)"));
}

#[test]
fn analysis_on_4x4() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", "1 4 3 . / . . 14 . / . 9 . . / . . . .");
    let mut pty = Pty::spawn(sandbox.numtac("play --from board.txt"));
    pty.expect("Practice").send("at").expect("forces a win");
    check(
        "analysis",
        pty.until("every value", |pty| pty.screen().contents().matches('?').count() == 1),
    );
}

#[test]
fn review() {
    let sandbox = Sandbox::new();
    let game = "l5kh4jjl1hh2kkll9";
    check(
        "review",
        playing(&sandbox).send(game).send("a").expect("deciding the game").expect("?? draw"),
    );
}
