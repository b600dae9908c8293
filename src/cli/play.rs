//! `numtac play`.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use numtac::{Mode, Player, Record};

use super::args::{PlayArgs, ScreenArgs, Side};
use super::{UsageError, input, screen};
use crate::app::Opening;
use crate::controller::Seeds;
use crate::game::{Kind, Opponent, Seats, Setup};
use crate::plain;

pub fn run(args: &PlayArgs, outer: ScreenArgs) -> Result<()> {
    let setup = first_game(args)?;
    if args.plain {
        let mut session = plain::Session::new(false);
        session.controller.start(setup);
        return plain::play(session);
    }
    let held_a_file = args.from.as_deref().is_some_and(input::is_stdin);
    screen::open(outer.or(args.screen), held_a_file, Opening::Game(setup))
}

fn first_game(args: &PlayArgs) -> Result<Setup> {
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
    let seed = match args.seed {
        // Released games were played with the seed after the one given.
        Some(seed) => seed.wrapping_add(1),
        None => Seeds::fresh().next_game,
    };
    Ok(match start {
        Some(record) => Setup { record, seats, kind: Kind::Practice, seed },
        None => Setup::new(args.mode.unwrap_or_default(), seats, seed),
    })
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
