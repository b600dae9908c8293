//! `numtac play`.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use numtac::{Mode, Player, Position, Record};

use super::args::{PlayArgs, ScreenArgs, Side};
use super::{UsageError, input, screen};
use crate::app::Opening;
use crate::game::{Game, Kind, Opponent, Seats};
use crate::plain;

pub fn run(args: &PlayArgs, outer: ScreenArgs) -> Result<()> {
    // Released games were played with the seed after the one given.
    let seed = args.seed.map_or_else(|| fastrand::u64(..), |seed| seed.wrapping_add(1));
    let game = first_game(args, seed)?;
    if args.plain {
        return Ok(plain::play(game)?);
    }
    let held_a_file = args.from.as_deref().is_some_and(input::is_stdin);
    screen::open(outer.or(args.screen), held_a_file, |_| Opening::Game(game))
}

fn first_game(args: &PlayArgs, seed: u64) -> Result<Game> {
    let start = args.from.as_deref().map(|file| unfinished(file, args.mode)).transpose()?;
    let to_move = start.as_ref().and_then(|start| start.position().turn());
    let side = args.side.map(Side::player).or(to_move).unwrap_or(Player::One);
    let seats = match (args.vs, &args.names) {
        (Opponent::Human, names) => Seats::two_people(names.as_ref()),
        (Opponent::Computer(level), None) => Seats::against(level, side),
        (Opponent::Computer(_), Some(_)) => {
            bail!(UsageError("--names is for two people, so not with --vs"))
        }
    };
    let kind = if start.is_some() { Kind::Practice } else { Kind::Scored };
    let empty = || Record::new(Position::new(args.mode.unwrap_or_default()));
    Ok(Game::from_record(start.unwrap_or_else(empty), seats, kind, seed))
}

fn unfinished(file: &Path, mode: Option<Mode>) -> Result<Record> {
    let record = input::read_record(file, mode)?;
    let position = record.position();
    ensure!(
        position.turn().is_some(),
        "{}: this game is already over: {}",
        file.display(),
        position.verdict()
    );
    Ok(record)
}
