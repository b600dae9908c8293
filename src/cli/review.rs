//! `numtac review`.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::args::{ReviewArgs, ScreenArgs};
use super::{UsageError, input, screen};
use crate::app::Opening;
use crate::coach::{Judgement, Knowledge};
use crate::controller::work_out;
use crate::game::{Game, Seats};
use crate::json::{self, JsonMove, RatedMove};
use crate::plain;
use crate::store::Folder;

#[derive(Serialize)]
struct Report {
    record: String,
    verdict: String,
    moves: Vec<ReviewedMove>,
}

#[derive(Serialize)]
struct ReviewedMove {
    #[serde(flatten)]
    rated: RatedMove,
    mistake: bool,
    better: Option<JsonMove>,
}

pub fn run(args: &ReviewArgs, outer: ScreenArgs) -> Result<()> {
    let screen = outer.or(args.screen);
    let game = match &args.file {
        Some(file) => Game::reopened(input::read_record(file, None)?, Seats::two_people(None)),
        None => {
            ensure!(
                !screen.no_save,
                UsageError("the latest game is in the save file, so not --no-save; or name a file")
            );
            let results = Folder::locate()?.read_and_warn()?.results;
            results
                .newest_first()
                .next()
                .context("no game has been finished yet; name a file with a record")?
                .game()?
        }
    };
    let text = if args.json {
        json::line(&report(&game))?
    } else if args.plain {
        let end = game.position();
        format!(
            "{}\n{}\n{}\n\n{}",
            game.record(),
            end.board(),
            game.verdict(),
            plain::review(&game)
        )
    } else {
        let held_a_file = args.file.as_deref().is_some_and(input::is_stdin);
        return screen::open(screen, held_a_file, Opening::Review(game));
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn report(game: &Game) -> Report {
    let record = game.record();
    let mut knowledge = Knowledge::default();
    let review = |(before, &played)| {
        work_out(before, &mut knowledge);
        let mistake = Judgement::new(before, played, &knowledge).filter(Judgement::is_mistake);
        ReviewedMove {
            rated: RatedMove::new(played, knowledge.rating(before, played)),
            mistake: mistake.is_some(),
            better: mistake.map(|mistake| mistake.best.into()),
        }
    };
    let moves = record.positions().iter().zip(record.moves()).map(review).collect();
    Report { record: record.to_string(), verdict: game.verdict(), moves }
}
