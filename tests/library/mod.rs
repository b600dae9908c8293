//! The public library.

mod book;
mod counts;
mod levels;
mod notation;
mod public_items;
mod reading;
mod rules;
mod solving;
