//! One file for each screen, with its state, its keys and its drawing.

pub mod analysis;
pub mod copied;
pub mod daily_result;
pub mod game;
pub mod help;
pub mod learn;
pub mod lobby;
pub mod menu;
pub mod names;
pub mod past;
pub mod progress;
pub mod puzzle;
pub mod result;
pub mod review;
