//! Runs `numtac games`, which lists the past games.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use numtac::Player;
use serde::Serialize;

use super::args::GamesArgs;
use super::status_after;
use crate::game::{Cause, Ending};
use crate::json;
use crate::printable::print_error;
use crate::save::{PastGame, SaveFolder};

/// The JSON of one past game.
#[derive(Serialize)]
struct Listed {
    date: String,
    mode: String,
    players: [String; 2],
    verdict: String,
    record: String,
    ending: Option<&'static str>,
    cause: Option<Cause>,
}

pub fn run(args: &GamesArgs) -> Result<ExitCode> {
    let results = SaveFolder::locate()?.read_and_warn()?.results;
    let mut lines = Vec::new();
    let mut has_failed = false;
    if results.past.is_empty() && !args.json {
        lines.push("No finished games yet.".into());
    }
    for past in results.newest_first() {
        match Listed::of(past) {
            Ok(listed) if args.json => lines.push(json::line(&listed)?),
            Ok(listed) => lines.push(listed.text()),
            Err(reason) => {
                print_error(format_args!("a game of {}: {reason}", past.date));
                has_failed = true;
            }
        }
    }
    let printing = lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
    status_after(printing, has_failed)
}

impl Listed {
    fn of(past: &PastGame) -> Result<Self> {
        let game = past.game()?;
        Ok(Self {
            date: past.date.to_string(),
            mode: game.mode().to_string(),
            players: [Player::One, Player::Two].map(|player| game.full_name(player)),
            verdict: game.verdict(),
            record: game.record().to_string(),
            ending: game.ending().map(Ending::name),
            cause: game.ending().and_then(Ending::cause),
        })
    }

    fn text(&self) -> String {
        let Self { date, players: [first, second], verdict, record, .. } = self;
        format!("{date}  {first} against {second}: {verdict}\n  {record}")
    }
}
