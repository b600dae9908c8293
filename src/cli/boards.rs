//! Runs `numtac boards`, which lists positions with their verdicts.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use numtac::{Board, Player, Record};
use serde::Serialize;

use super::UsageError;
use super::args::{BoardsArgs, Language};
use super::board_files::Source;
use super::progress_line::ProgressLine;
use super::verdict::{JudgedBoard, Verdict};
use crate::classroom::boards::{CommonBug, Selection, Summary, each_position, sample};
use crate::coach::plural;
use crate::json;
use crate::modes::{self, TreeSize};

const TOO_MANY: UsageError =
    UsageError("4×4 has too many positions to list or count; take a sample, as with --count 40");

/// The JSON of one listed position.
#[derive(Serialize)]
struct JsonBoard {
    #[serde(flatten)]
    judged: JudgedBoard<'static>,
    record: String,
    traps: Vec<String>,
}

pub fn run(args: &BoardsArgs) -> Result<()> {
    let finished = (args.finished || args.unfinished).then_some(args.finished);
    let selection = Selection { mode: args.mode, finished, distinct: args.distinct };
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    let sample = args.count.map(|count| sample(selection, count as usize, seed));
    ensure!(sample.is_some() || modes::info(args.mode).tree_size != TreeSize::Vast, TOO_MANY);

    let mut out = BufWriter::new(io::stdout().lock());
    let mut print = |game: &Record| -> Result<()> {
        let line = if args.json { json_line(game)? } else { one_line(game.position().board()) };
        Ok(writeln!(out, "{line}")?)
    };
    match (sample, args.summary) {
        (Some(sample), false) => sample.iter().try_for_each(print)?,
        (None, false) => each_position(args.mode, |game| {
            if selection.lists(&game.position()) { print(game) } else { Ok(()) }
        })?,
        (Some(sample), true) => {
            writeln!(out, "{}", summary(&Summary::of_sample(&sample, selection), args)?)?
        }
        (None, true) => writeln!(out, "{}", summary(&count_all(selection), args)?)?,
    }
    Ok(out.flush()?)
}

fn count_all(selection: Selection) -> Summary {
    let mut progress = ProgressLine::new(true);
    Summary::of_all(selection, |count| {
        progress.show_now_and_then(format_args!("{count} positions so far"));
    })
}

fn one_line(board: &Board) -> String {
    let rows = board.to_string().replace('\n', " / ");
    // An empty board does not show its mode, and would be read as a numerical one.
    if board.marks().next().is_none() && board.mode().target().is_none() {
        format!("{} from {rows}", board.mode())
    } else {
        rows
    }
}

fn json_line(game: &Record) -> serde_json::Result<String> {
    let position = game.position();
    let verdict = Verdict::of(&position);
    let words = verdict.words(position.mode(), Language::En);
    let traps = CommonBug::all(position.mode()).filter(|trap| trap.is_exposed_by(position.board()));
    json::line(&JsonBoard {
        judged: JudgedBoard::new(Source::default(), position.board(), verdict, words),
        record: game.to_string(),
        traps: traps.map(|trap| trap.to_string()).collect(),
    })
}

fn summary(summary: &Summary, args: &BoardsArgs) -> serde_json::Result<String> {
    if args.json {
        return json::line(summary);
    }
    let mode = args.mode;
    let positions = grouped_count(summary.positions, "position");
    let symmetry = if args.distinct { ", up to rotation and mirroring" } else { "" };
    let without_the_empty_board = match summary.by_marks[0] {
        0 => String::new(),
        empty => format!(" ({} without the empty board)", grouped(summary.positions - empty)),
    };
    let moves = grouped_count(summary.moves, "move");
    let by_marks = summary.by_marks.iter().copied().map(grouped).collect::<Vec<_>>().join("; ");
    let [first, second] = [Player::One, Player::Two].map(|player| mode.player_name(player));
    let [first_wins, second_wins, draws] =
        [summary.first_wins, summary.second_wins, summary.draws].map(grouped);
    Ok(format!(
        "{mode}{symmetry}\n\
         {positions}{without_the_empty_board}, joined by {moves}\n\
         With 0, 1, 2... marks: {by_marks}\n\
         Finished: {first_wins} won by {first}, {second_wins} won by {second}, {draws} drawn"
    ))
}

fn grouped_count(count: u64, noun: &str) -> String {
    format!("{} {}", grouped(count), plural(count, noun))
}

/// Returns `number` with commas, as in 9,003,966.
fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
