//! The game, tested as it is used: keys and clicks in, screen out.

mod chaos;
mod coaching;
mod computer;
mod driver;
mod finding;
mod four_by_four;
mod past;
mod playing;
mod screens;
mod series;
mod switching;
mod windows;
