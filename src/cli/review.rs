//! Runs `numtac review`, which finds the mistakes of a game.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::args::{FileArgs, ReviewArgs, ScreenArgs};
use super::board_files::{Source, report_each};
use super::{UsageError, input, screen};
use crate::coach::{AnalysisCache, Judgement, MoveComment};
use crate::controller::analyse_all;
use crate::game::Game;
use crate::json::{self, JsonMove, RatedMove, UNKNOWN};
use crate::plain::{self, BoardStyle};
use crate::save::SaveFolder;
use crate::tui::StartScreen;

const NO_LATEST: UsageError =
    UsageError("the latest game is in the save file, so not --no-save; or name a file");

/// The JSON of one game's review.
#[derive(Serialize)]
struct JsonReview<'a> {
    /// Where the game came from. Only `--each-line` gives it.
    #[serde(flatten)]
    source: Option<Source<'a>>,
    record: String,
    verdict: String,
    moves: Vec<ReviewedMove>,
}

/// The JSON of one move in a review.
#[derive(Serialize)]
struct ReviewedMove {
    #[serde(flatten)]
    rated: RatedMove,
    mistake: bool,
    better: Option<JsonMove>,
    player: u8,
    before: String,
    kind: Option<&'static str>,
    reply: Option<JsonMove>,
}

pub fn run(args: &ReviewArgs, outer: ScreenArgs) -> Result<ExitCode> {
    let screen = outer.or(args.screen);
    let game = match &args.file {
        Some(file) if args.each_line => return review_each_line(file, args),
        Some(file) => Game::anonymous(input::read_record(file, None)?),
        None => {
            ensure!(!screen.no_save, NO_LATEST);
            latest_game()?
        }
    };
    if args.json || args.lines.style().is_some() {
        writeln!(io::stdout(), "{}", printed(&game, None, args)?)?;
    } else {
        let stdin_was_the_file = args.file.as_deref().is_some_and(input::is_stdin);
        screen::open(screen, stdin_was_the_file, StartScreen::Review(game))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn review_each_line(file: &Path, args: &ReviewArgs) -> Result<ExitCode> {
    let input = FileArgs { mode: None, json: args.json, each_line: true, files: vec![file.into()] };
    report_each(&input, |source, imported| {
        printed(&Game::anonymous(imported.into_record()?), Some(source), args)
    })
}

fn latest_game() -> Result<Game> {
    let results = SaveFolder::locate()?.read_and_warn()?.results;
    let latest = results.newest_first().next();
    Ok(latest.context("no game has been finished yet; name a file with a record")?.game()?)
}

fn printed(game: &Game, source: Option<Source>, args: &ReviewArgs) -> Result<String> {
    if !args.json {
        let style = args.lines.style().unwrap_or(BoardStyle::Drawn);
        return Ok(plain::review_with_the_board(game, style));
    }
    let record = game.record();
    let cache = analyse_all(record.positions());
    let moves = (0..record.moves().len()).map(|index| reviewed(game, index, &cache)).collect();
    Ok(json::line(&JsonReview {
        source,
        record: record.to_string(),
        verdict: game.verdict(),
        moves,
    })?)
}

fn reviewed(game: &Game, index: usize, cache: &AnalysisCache) -> ReviewedMove {
    let before = &game.record().positions()[index];
    let played = game.record().moves()[index];
    let comment = MoveComment::at(game, index + 1, cache);
    let mistake = comment.as_ref().map(|it| it.judgement).filter(Judgement::is_mistake);
    let best_rating = cache.best(before).map(|(_, rating)| rating);
    ReviewedMove {
        rated: RatedMove::new(played, cache.rating(before, played)),
        mistake: mistake.is_some(),
        better: mistake.map(|mistake| mistake.best.into()),
        player: played.mark().player().number(),
        before: best_rating.map_or(UNKNOWN.into(), |rating| rating.value().to_string()),
        kind: mistake.as_ref().map(kind),
        reply: comment.and_then(|comment| comment.punishment).map(|reply| reply.best.into()),
    }
}

fn kind(mistake: &Judgement) -> &'static str {
    if mistake.lowers_the_value() {
        "blunder"
    } else if mistake.loses_needlessly() {
        "allows-win"
    } else {
        "misses-win"
    }
}
