//! The values that arguments take.

use std::time::Duration;

use chrono::NaiveDate;
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use numtac::Player;

#[derive(Clone, Copy, ValueEnum)]
pub enum SideArg {
    First,
    Second,
}

impl SideArg {
    pub fn player(self) -> Player {
        match self {
            Self::First => Player::One,
            Self::Second => Player::Two,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    En,
    Nl,
}

/// Accepts the `Display` names of `options`, and offers them in the help.
pub fn one_of<T: Copy + ToString + Send + Sync + 'static>(
    options: &[T],
) -> impl TypedValueParser<Value = T> + use<T> {
    let options = options.to_vec();
    PossibleValuesParser::new(options.iter().map(T::to_string)).try_map(move |name| {
        options.iter().copied().find(|option| option.to_string() == name).ok_or("unknown name")
    })
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of seconds, such as 2 or 0.5")
}

pub fn date(text: &str) -> Result<NaiveDate, &'static str> {
    let has_whole_year =
        text.trim().split('-').next().is_some_and(|year| year.len() == "YYYY".len());
    match text.parse() {
        Ok(date) if has_whole_year => Ok(date),
        _ => Err("expected a date of the calendar as YYYY-MM-DD, such as 2027-01-31"),
    }
}
