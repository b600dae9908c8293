//! The parts that screens are made of.

pub mod analysis;
pub mod arithmetic;
pub mod board;
pub mod calendar;
pub mod field;
pub mod header;
mod highlights;
pub mod key_bar;
pub mod ladder;
pub mod marks;
pub mod move_list;
pub mod page;
pub mod panel;
pub mod picker;
pub mod piece;
pub mod rating;
pub mod scoreboard;
pub mod status;
