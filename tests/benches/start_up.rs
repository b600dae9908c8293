//! The first frame, memory and idle cost with a full save file, beside a bare ratatui program.

use std::time::{Duration, Instant};
use std::{env, fs, process};

use super::timing::{compare, report};
use crate::support::pty::Pty;
use crate::support::sandbox::Sandbox;

/// Set when this benchmark runs itself as the bare program.
const BARE: &str = "NUMTAC_BENCH_BARE";
/// The last thing that either program draws.
const LAST_WORDS: &str = "quit";
const PAST_GAMES: usize = 200;
const IDLE: Duration = Duration::from_secs(5);

pub fn run() {
    if env::var_os(BARE).is_some() {
        bare_program();
    }
    let sandbox = Sandbox::new();
    let numtac = || first_frame(sandbox.numtac(""));
    let bare = || {
        let mut command = sandbox.command(env::current_exe().unwrap());
        command.env(BARE, "1");
        first_frame(command)
    };
    for count in [0, PAST_GAMES] {
        sandbox.write("numtac/save.json", with_past_games(count));
        compare(&format!("first frame, {count} past games / bare ratatui"), 301, numtac, bare);
    }
    let (mut game, bare) = (numtac(), bare());
    report("resident memory / bare ratatui", resident_mb(&game), resident_mb(&bare), "MB");

    while game.read() {}
    let (bytes, ticks, start) = (game.output.len(), cpu_ticks(&game), Instant::now());
    game.until("the end of the wait", |_| start.elapsed() > IDLE);
    println!(
        "idle for {IDLE:?}: {} bytes written, {} CPU ticks",
        game.output.len() - bytes,
        cpu_ticks(&game) - ticks
    );
}

fn with_past_games(count: usize) -> String {
    let mut file: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/save-v2.json")).unwrap();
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

fn first_frame(command: process::Command) -> Pty {
    let mut pty = Pty::spawn(command);
    pty.expect(LAST_WORDS);
    pty
}

fn resident_mb(pty: &Pty) -> f64 {
    megabytes(&pty.id().to_string(), "VmRSS:")
}

pub fn megabytes(process: &str, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kilobytes = status.split_whitespace().skip_while(|&word| word != field).nth(1);
    kilobytes.unwrap().parse::<f64>().unwrap() * 1.024e-3
}

fn cpu_ticks(pty: &Pty) -> u64 {
    const USER_TIME_FIELD: usize = 13;
    let stat = fs::read_to_string(format!("/proc/{}/stat", pty.id())).unwrap();
    stat.split(' ').skip(USER_TIME_FIELD).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}
