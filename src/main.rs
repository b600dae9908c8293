//! The numtac program. Everything here is private; the library is the rules and the solver.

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
