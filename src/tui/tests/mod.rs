//! The game, tested as it is used: keys and clicks in, screen out.

mod chaos;
mod clicks;
mod coaching;
mod computer;
mod cues;
mod dailies;
mod driver;
mod four_by_four;
mod learning;
mod past;
mod playing;
mod progress;
mod puzzles;
mod ratings;
mod results;
mod reviews;
mod runs;
mod screens;
mod series;
mod sizes;
mod switching;
mod windows;
