//! `numtac examine`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use numtac::{Mode, Player, Solver};
use serde::Serialize;

use super::args::ExamineArgs;
use super::bot_reports::{JsonForfeit, blunder_lines, paragraph};
use super::progress_line::ProgressLine;
use super::{UsageError, status_after};
use crate::bot;
use crate::coach::counted;
use crate::json::{self, JsonMove};
use crate::printable::printable;
use crate::referee::{Blunder, Findings, examine};

const TOO_LARGE: UsageError = UsageError(
    "4×4 has too many positions to ask about them all; let the bot play instead: numtac match BOT perfect --mode numerical4",
);
const ASSUMPTION: &str = "Each position was asked once, so this takes the bot to be deterministic: the same board, the same move.";

#[derive(Serialize)]
struct Report {
    positions: usize,
    blunders: usize,
    forfeit: Option<JsonForfeit>,
    first: Option<First>,
}

#[derive(Serialize)]
struct First {
    record: String,
    #[serde(rename = "move")]
    played: JsonMove,
    better: JsonMove,
}

pub fn run(args: &ExamineArgs) -> Result<ExitCode> {
    ensure!(args.common.mode != Mode::Numerical4, TOO_LARGE);
    let findings = find(args)?;
    let text =
        if args.common.json { json::line(&report(&findings)?)? } else { text(&findings, args) };
    let has_failed = findings.blunders > 0 || findings.forfeit.is_some();
    status_after(writeln!(io::stdout(), "{text}"), has_failed)
}

fn find(args: &ExamineArgs) -> Result<Findings> {
    bot::kill_all_on_a_signal()?;
    let contestant = args.bot.start(args.common.time_limit())?;
    let sides = match args.side {
        Some(side) => vec![side.player()],
        None => vec![Player::One, Player::Two],
    };
    let mut progress = ProgressLine::new(true);
    let show = |count| progress.show_now_and_then(format_args!("Asking about position {count}"));
    Ok(examine(&contestant, args.common.mode, &sides, show))
}

fn report(findings: &Findings) -> Result<Report> {
    Ok(Report {
        positions: findings.positions,
        blunders: findings.blunders,
        forfeit: findings.forfeit.as_ref().map(JsonForfeit::from),
        first: findings.first.as_ref().map(first).transpose()?,
    })
}

fn first(blunder: &Blunder) -> Result<First> {
    let before = blunder.before();
    let better = Solver::new().solve(&before.position())?.best();
    Ok(First { record: before.to_string(), played: blunder.played().into(), better: better.into() })
}

fn text(findings: &Findings, args: &ExamineArgs) -> String {
    let name = &args.bot;
    let mode = args.common.mode;
    let sides = match args.side {
        Some(side) => format!("as {}", mode.player_name(side.player())),
        None => "on both sides".into(),
    };
    let positions = counted(findings.positions as u64, "position");
    let mut paragraphs = vec![format!("Examined in {mode}, {sides}.\n{ASSUMPTION}")];
    if let Some(blunder) = &findings.first {
        let count = findings.blunders;
        let heading =
            format!("{name} gives up value in {count} of {positions}. The shortest game:");
        paragraphs.push(paragraph(&heading, &blunder_lines(blunder)));
    }
    if let Some(forfeit) = &findings.forfeit {
        let place = findings.positions;
        let heading = format!("{name} forfeits in position {place}, which ends the examination.");
        paragraphs.push(paragraph(&heading, &forfeit.lines()));
    } else if findings.first.is_none() {
        paragraphs.push(printable(format!("{name} never gives up value, in {positions}.")));
    }
    paragraphs.join("\n\n")
}
