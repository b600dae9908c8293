//! Boards read from text and written as text.
//!
//! Reading takes a few general steps: [`decode`] the bytes, tidy the [`lines`], find the
//! [`rows`], [`split`] them into squares and read the [`marks`]. A step that can go more than one
//! way passes on every way, and a text that ends up with two different boards is refused.

mod decode;
mod error;
mod glyph;
mod indices;
mod lines;
mod marks;
mod one_line;
mod read;
mod rows;
mod spacing;
mod split;
mod write;

pub use error::ReadError;
