//! The first frame, memory and idle cost with a full save file, beside a bare ratatui program.

use std::time::{Duration, Instant};
use std::{env, fs, process};

use super::memory::megabytes;
use super::timing::{compare, report};
use crate::support::pty::{COLUMNS, Pty, ROWS};
use crate::support::sandbox::Sandbox;

/// Set when this benchmark runs itself as the bare program.
const BARE: &str = "NUMTAC_BENCH_BARE";
/// The last thing that either program draws.
const LAST_WORDS: &str = "quit";
pub(super) const SAVE: &str = "numtac/save.json";
const LARGE_WINDOW: (u16, u16) = (180, 50);
pub(super) const PAST_GAMES: usize = 200;
const IDLE: Duration = Duration::from_secs(5);

pub fn run() {
    if env::var_os(BARE).is_some() {
        bare_program();
    }
    let sandbox = Sandbox::new();
    let numtac = || first_frame(sandbox.numtac(""));
    let bare_command = || {
        let mut command = sandbox.command(env::current_exe().unwrap());
        command.env(BARE, "1");
        command
    };
    let bare = || first_frame(bare_command());
    for count in [0, PAST_GAMES] {
        sandbox.write(SAVE, with_past_games(count));
        compare(&format!("first frame, {count} past games / bare ratatui"), 301, numtac, bare);
    }
    let mut game = numtac();

    report("memory on the menu / bare ratatui", resident_mb(&game), resident_mb(&bare()), "MB");
    for (columns, rows) in [(COLUMNS, ROWS), LARGE_WINDOW] {
        let mut bare = Pty::spawn_sized(bare_command(), columns, rows);
        let game = after_a_game(&sandbox, columns, rows);
        let bare = bare.expect(LAST_WORDS);
        let what = format!("memory after a game, {columns}×{rows} / bare ratatui");
        report(&what, resident_mb(&game), resident_mb(bare), "MB");
    }

    while game.read() {}
    let bytes = game.output.len();
    let ticks = cpu_ticks(&game);
    let start = Instant::now();
    game.until("the end of the wait", |_| start.elapsed() > IDLE);
    println!(
        "idle for {IDLE:?}: {} bytes written, {} CPU ticks",
        game.output.len() - bytes,
        cpu_ticks(&game) - ticks
    );
}

pub(super) fn with_past_games(count: usize) -> String {
    let mut file: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/save-v5.json")).unwrap();
    file["finished"] = vec![file["finished"][0].clone(); count].into();
    file.to_string()
}

fn bare_program() -> ! {
    let mut terminal = ratatui::init();
    terminal.draw(|frame| frame.render_widget(LAST_WORDS, frame.area())).unwrap();
    crossterm::event::read().unwrap();
    ratatui::restore();
    process::exit(0)
}

pub(super) fn first_frame(command: process::Command) -> Pty {
    let mut pty = Pty::spawn(command);
    pty.expect(LAST_WORDS);
    pty
}

/// A classic game has been played to its end, and saved.
fn after_a_game(sandbox: &Sandbox, columns: u16, rows: u16) -> Pty {
    sandbox.write(SAVE, with_past_games(PAST_GAMES));
    let mut pty = Pty::spawn_sized(sandbox.numtac("play --mode classic"), columns, rows);
    pty.resize(columns, rows).expect(LAST_WORDS);
    for (square, number) in "14253".chars().zip(1..) {
        pty.send(&square.to_string()).expect(&format!(" {number}. "));
    }
    let is_saved = || fs::read_to_string(sandbox.path(SAVE)).unwrap().contains("X at 0,2");
    pty.until("the save", |_| is_saved());
    pty
}

fn resident_mb(pty: &Pty) -> f64 {
    megabytes(&pty.id().to_string(), "VmRSS:")
}

fn cpu_ticks(pty: &Pty) -> u64 {
    const USER_TIME_FIELD: usize = 13;
    let stat = fs::read_to_string(format!("/proc/{}/stat", pty.id())).unwrap();
    stat.split(' ').skip(USER_TIME_FIELD).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}
