//! Runs the numtac program. The rules and the solver are the library, in `lib.rs`.
//!
//! [`cli`] reads the command line, and with no command it starts the full screen:
//!
//! - `tui/event_loop.rs` is the event loop.
//! - `tui/screens/mod.rs` lists the states, and `tui/transition.rs` has menu → game → result.
//! - `tui/widgets/` has `board.rs`, `number_picker.rs` and `scoreboard.rs`.
//!
//! `docs/architecture.md` describes the other folders.

mod bot;
mod classroom;
mod cli;
mod coach;
mod controller;
mod game;
mod json;
mod lines;
mod modes;
mod net;
mod plain;
mod printable;
mod puzzle;
mod save;
mod table;
mod tui;

fn main() -> std::process::ExitCode {
    cli::main()
}
