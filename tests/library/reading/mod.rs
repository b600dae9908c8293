//! Board files as people really save them.

mod examples;
mod round_trip;
