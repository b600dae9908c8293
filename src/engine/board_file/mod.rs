//! Boards read from people's files, and written as text.
//!
//! The reader has one rule. A reading gives every line and every column a role: row, rule, frame,
//! index, turn, count or prose. If two readings that do so differ, the text is refused.
//!
//! | Step | Module |
//! |---|---|
//! | Two exact forms are done at once | [`quick`], [`padded_rows`] |
//! | Text becomes lines of plain characters | [`tidy`], and [`data`] for lists and JSON |
//! | Each line gets the roles that it could have | [`roles`] |
//! | Every choice of rows that leaves no line without a role | [`rows`] |
//! | Every way to cut those rows into squares | [`columns`], with [`margins`], [`separated`] and [`spacing`]; [`one_line`] |
//! | What the squares hold | [`marks`], [`spaced_numbers`] |
//! | The one board, or the cause of the refusal | [`readings`], [`cause`] |

mod cause;
mod columns;
mod cut;
mod data;
mod error;
mod glyph;
mod margins;
mod marks;
mod one_line;
mod padded_rows;
mod quick;
mod read;
mod readings;
mod roles;
mod rows;
mod separated;
mod spaced_numbers;
mod spacing;
mod tidy;
mod write;

pub use error::ReadError;
