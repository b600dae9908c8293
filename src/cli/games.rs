//! `numtac games`.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use numtac::Player;
use serde::Serialize;

use super::args::GamesArgs;
use crate::json;
use crate::printable::complain;
use crate::store::Folder;

#[derive(Serialize)]
struct Listed {
    date: String,
    mode: String,
    players: [String; 2],
    verdict: String,
    record: String,
}

pub fn run(args: &GamesArgs) -> Result<ExitCode> {
    let results = Folder::locate()?.read_and_warn()?.results;
    let mut out = BufWriter::new(io::stdout());
    let mut status = ExitCode::SUCCESS;
    if results.past.is_empty() && !args.json {
        writeln!(out, "No finished games yet.")?;
    }
    for past in results.newest_first() {
        let Ok(game) = past
            .game()
            .inspect_err(|reason| complain(format_args!("a game of {}: {reason}", past.date)))
        else {
            status = ExitCode::FAILURE;
            continue;
        };
        let listed = Listed {
            date: past.date.to_string(),
            mode: game.mode().to_string(),
            players: [Player::One, Player::Two].map(|player| game.full_name(player)),
            verdict: game.verdict(),
            record: game.record().to_string(),
        };
        writeln!(out, "{}", if args.json { json::line(&listed)? } else { listed.text() })?;
    }
    out.flush()?;
    Ok(status)
}

impl Listed {
    fn text(&self) -> String {
        let Self { date, players: [first, second], verdict, record, .. } = self;
        format!("{date}  {first} against {second}: {verdict}\n  {record}")
    }
}
