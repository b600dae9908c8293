//! Terminals that are not as the usual one, and input that is broken.

use super::terminal::playing;
use crate::support::pty::{DOWN, LEFT, Pty};
use crate::support::sandbox::Sandbox;

#[test]
fn a_terminal_without_a_size_goes_by_the_environment_or_the_usual() {
    let sandbox = Sandbox::new();
    Pty::spawn_sized(sandbox.numtac("play"), 0, 0).expect("t hint w cues Esc menu");
    let mut command = sandbox.numtac("play");
    command.envs([("COLUMNS", "39"), ("LINES", "20")]);
    Pty::spawn_sized(command, 0, 0).expect("this window is 39×20");
}

#[test]
fn the_screen_is_cleared_at_the_start_and_by_ctrl_l() {
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox);
    assert!(String::from_utf8_lossy(&pty.output).contains("\x1b[2J"));
    pty.print("\x1b[2;1Hmail from root").expect("mail from root").send("\x0c");
    pty.until("a repaint", |pty| !pty.has("mail") && pty.has("q quit"));
}

#[test]
fn the_real_cursor_follows_the_selection() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(sandbox.numtac(""));
    let is_on_row = |text: &'static str| {
        move |pty: &mut Pty| {
            let row = usize::from(pty.screen().cursor_position().0);
            pty.screen().contents().lines().nth(row).is_some_and(|line| line.contains(text))
        }
    };
    pty.until("the first row", is_on_row("Two players"))
        .send(DOWN)
        .until("the next", is_on_row("computer"));
    pty.send("\r").until("the centre", |pty| pty.screen().cursor_position() == (11, 20));
    pty.send(LEFT).until("the left", |pty| pty.screen().cursor_position() == (11, 8));
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS revokes the terminal when the program ends")]
fn no_mouse_report_reaches_the_shell() {
    let press = "\x1b[<0;72;24M";
    let release = "\x1b[<0;72;24m";
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox);
    let reports_off =
        |pty: &mut Pty| pty.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::None;
    assert!(pty.send(press).until("the quit", reports_off).send(release).exit_status().success());
    assert!(pty.unread_input() == 0 && !pty.has("72;24"));

    let mut pty = playing(&sandbox);
    assert!(
        pty.send(&format!("q{}", [press, release].concat().repeat(200))).exit_status().success()
    );
    assert!(pty.unread_input() == 0 && !pty.has("72;24"));
}

#[test]
fn a_sequence_after_esc_is_neither_an_esc_nor_its_digits() {
    for broken in ["\x1b\x1b[<0;35;10M", "\x1b\x1b[1;5A", "\x1b\x1b[M 35"] {
        let sandbox = Sandbox::new();
        let mut pty = playing(&sandbox);
        // Keys that come in the same instant are dropped with it, so the next one is repeated.
        pty.send(broken).until("the 7", |pty| {
            !pty.send("7").read() && !pty.read() && !pty.read() && pty.has("1. 7 at 1,1")
        });
    }
}

#[test]
fn ctrl_c_ends_the_game_whatever_came_before() {
    for broken in ["\x1b[5", "\x1b[200~abc", "\x1b[<0;1"] {
        let sandbox = Sandbox::new();
        let mut pty = playing(&sandbox);
        assert!(
            pty.send(&format!("{broken}\x03")).exit_status().success() && pty.shell_is_intact()
        );
    }
}

#[test]
fn an_unknown_key_does_not_hold_up_a_resize() {
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox);
    pty.send("\x1b[E").until("the key to be read", |pty| pty.unread_input() == 0);
    pty.resize(30, 10).expect("this window is 30×10");
}

#[test]
fn shift_tab_of_the_linux_console_picks_the_previous_number() {
    playing(&Sandbox::new()).send("\x1b\t\r").expect("1. 9 at 1,1");
}

#[test]
fn a_huge_paste_is_refused() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(sandbox.numtac(""));
    let paste = format!("\x1b[200~{}\x1b[201~", "X ".repeat(1 << 20));
    pty.expect("q quit").send(&paste).expect("longer than 64 KiB");
    assert!(pty.send("q").exit_status().success() && pty.shell_is_intact());
}

#[test]
fn a_record_can_be_selected_with_the_plain_mouse() {
    let reports_clicks =
        |pty: &mut Pty| pty.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox);
    assert!(!reports_clicks(pty.send("5c").expect("select it here with the mouse")));
    assert!(reports_clicks(pty.send("\r").expect("Player 2: place")));
}
