//! Reads the small values that several parts of the save file have.

use anyhow::{Context, Result, bail};
use chrono::NaiveDate;
use numtac::Player;

use crate::game::Names;

pub fn date(text: &str) -> Result<NaiveDate> {
    text.parse().context("a date is wrong")
}

pub fn named<T: Copy + ToString>(options: &[T], name: &str) -> Result<T> {
    let found = options.iter().find(|option| option.to_string() == name);
    found.copied().with_context(|| format!("unknown name {name:.20}"))
}

pub fn player(number: u8) -> Result<Player> {
    match number {
        1 => Ok(Player::One),
        2 => Ok(Player::Two),
        other => bail!("there is no side {other}"),
    }
}

pub fn encode_names(names: &Names) -> [String; 2] {
    names.both().each_ref().map(ToString::to_string)
}

pub fn decode_names([first, second]: &[String; 2]) -> Result<Names> {
    Ok(Names::new(first.parse()?, second.parse()?)?)
}
