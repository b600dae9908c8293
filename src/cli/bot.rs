//! Runs `numtac bot`, in which numtac answers as a bot would.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use numtac::{Move, Solver};

use super::args::BotArgs;
use super::input;
use crate::bot::protocol;

pub fn run(args: &BotArgs) -> Result<()> {
    let mut lines = input::lines(Path::new("-"))?;
    for number in 1_u64.. {
        let Some(line) = lines.next_line()? else { break };
        if !line.bytes.trim_ascii().is_empty() {
            let chosen = answer(line.bytes, args).with_context(|| format!("line {number}"))?;
            writeln!(io::stdout(), "{}", protocol::answer(chosen))?;
        }
    }
    Ok(())
}

fn answer(question: &[u8], args: &BotArgs) -> Result<Move> {
    let game = protocol::read_question(question)?;
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    Ok(args.level.choose(&Solver::new(), &game.position(), seed)?)
}
