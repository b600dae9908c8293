//! The numtac program. Everything here is private; the library is the rules alone.

mod app;
mod cli;
mod coach;
mod printable;
mod solver;
mod store;
mod terminal;
#[cfg(test)]
mod tests;
mod ui;

fn main() -> std::process::ExitCode {
    cli::main()
}
