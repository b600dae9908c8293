//! The program's private parts. The game is tested as it is used: keys and clicks in, screen out.

mod chaos;
mod coaching;
mod computer;
mod driver;
mod four_by_four;
mod levels;
#[path = "../../tests/benches/plain_search.rs"]
mod plain_search;
mod playing;
mod screens;
mod solving;
