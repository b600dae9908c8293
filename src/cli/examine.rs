//! Runs `numtac examine`, which finds out whether a bot can be beaten.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, ensure};
use numtac::Player;

use super::args::{ExamineArgs, Format};
use super::progress_line::ProgressLine;
use super::{UsageError, status_after};
use crate::classroom::examination::Examination;
use crate::classroom::examination::report::{ExaminedBot, overview};
use crate::classroom::{Entrant, Jobs, Update, spreadsheet};
use crate::modes::{self, TreeSize};
use crate::printable::print_error;
use crate::{bot, json};

const TOO_LARGE: UsageError = UsageError(
    "4×4 has too many positions to ask about them all; let the bot play instead: numtac match BOT perfect --mode numerical4",
);

pub fn run(args: &ExamineArgs) -> Result<ExitCode> {
    ensure!(modes::info(args.common.mode).tree_size != TreeSize::Vast, TOO_LARGE);
    let bots = args.common.entrants(&args.bots)?;
    let examination = Examination {
        settings: args.common.settings(bot::stop_flag_for_ctrl_c()?),
        sides: args.side.map_or(vec![Player::One, Player::Two], |side| vec![side.player()]),
        passes: args.passes,
        asked: AtomicU64::new(0),
    };
    if let ([only], Format::Text) = (&bots[..], args.common.run.format()) {
        only.check(&examination.settings)?;
    }
    let mut class = Vec::new();
    let printing = examine(&bots, &examination, args, &mut class)
        .and_then(|()| print_all(&class, args.common.run.format()));
    if printing.is_ok() && class.len() < bots.len() {
        print_error(format_args!("unfinished: {} of {} were examined", class.len(), bots.len()));
        bot::die_of_ctrl_c()?;
    }
    status_after(printing, class.iter().any(|examined| examined.findings.has_failed()))
}

/// Examines each bot, and adds it to `class`. JSON is printed as it comes.
fn examine<'a>(
    bots: &'a [Entrant],
    examination: &Examination,
    args: &ExamineArgs,
    class: &mut Vec<ExaminedBot<'a>>,
) -> io::Result<()> {
    let mut progress = ProgressLine::new(true);
    let mode = examination.settings.mode;
    let work = |bot| Some(ExaminedBot { bot, mode, findings: examination.of(bot)? });
    let jobs = Jobs { count: args.common.run.jobs(), stop: &examination.settings.stop };
    jobs.run(bots.iter(), work, |update| {
        if let Update::Done(Some(examined)) = update {
            if args.common.run.format() == Format::Json {
                progress.wipe();
                writeln!(io::stdout(), "{}", json::line(&examined.json())?)?;
            }
            class.push(examined);
        }
        let (done, all) = (class.len(), bots.len());
        let asked = examination.asked.load(Ordering::Relaxed);
        progress.show_now_and_then(format_args!("Examined {done} of {all}; {asked} questions"));
        Ok(())
    })
}

fn print_all(class: &[ExaminedBot], format: Format) -> io::Result<()> {
    match format {
        Format::Json => Ok(()),
        Format::Csv => spreadsheet::write(io::stdout(), class.iter().map(ExaminedBot::csv_row)),
        Format::Text => {
            let table = (class.len() > 1).then(|| overview(class));
            let parts: Vec<String> =
                table.into_iter().chain(class.iter().map(ExaminedBot::feedback)).collect();
            writeln!(io::stdout(), "{}", parts.join("\n\n"))
        }
    }
}
