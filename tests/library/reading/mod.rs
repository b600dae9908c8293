//! Board files as people really save them.

mod combinations;
mod examples;
mod round_trip;
mod spoiled;
mod words;
