//! Makes the book by proving each of its positions live.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use super::{LETTERS, MOST_MARKS, SEPARATOR, value_of_letter};
use crate::engine::rules::{Mode, Position};
use crate::engine::solver::Value;
use crate::engine::solver::limit::Limit;
use crate::engine::solver::parallel::{cores, for_each};
use crate::engine::solver::prover::{Prover, best_value};
use crate::engine::solver::symmetry::standard_form;

/// Adds the lines that the book at `path` lacks, on every core, with progress on standard error.
/// Each line is written as soon as it is proved, so stopping loses one line at most.
///
/// # Errors
///
/// The file cannot be read or written.
pub fn make_book(path: &Path) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    let text = fs::read_to_string(path)?;
    let whole_lines = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    file.set_len(whole_lines.len() as u64)?;
    let written: HashMap<&str, &str> =
        whole_lines.lines().filter_map(|line| line.split_once(SEPARATOR)).collect();

    let maker = Maker::default();
    let start = Instant::now();
    let headings = headings();
    for (position, number) in headings.iter().zip(1..) {
        match written.get(position.to_string().as_str()) {
            Some(letters) => maker.remember(position, letters),
            None => file.write_all(maker.line(position).as_bytes())?,
        }
        eprint!(
            "\rline {number} of {}: {} positions known, {} million nodes, {} s",
            headings.len(),
            maker.values.lock().unwrap().len(),
            maker.steps.load(Ordering::Relaxed) / 1_000_000,
            start.elapsed().as_secs()
        );
    }
    eprintln!();
    file.sync_all()
}

/// The standard form of the position after each legal move.
fn children(position: &Position) -> Vec<Position> {
    let after = position.legal_moves().filter_map(|next| position.play(next).ok());
    after.map(|child| standard_form(&child).0).collect()
}

fn without_repeats(mut positions: Vec<Position>) -> Vec<Position> {
    let mut seen = HashSet::new();
    positions.retain(|&position| seen.insert(position));
    positions
}

/// The positions that get a line, with the fewest marks first.
fn headings() -> Vec<Position> {
    let next_layer =
        |layer: &Vec<Position>| Some(without_repeats(layer.iter().flat_map(children).collect()));
    let layers = std::iter::successors(Some(vec![Position::new(Mode::Numerical4)]), next_layer);
    layers.take(MOST_MARKS + 1).flatten().collect()
}

#[derive(Default)]
struct Maker {
    /// By standard form: the value of the move that leads there.
    values: Mutex<HashMap<Position, Value>>,
    steps: AtomicU64,
}

impl Maker {
    fn remember(&self, position: &Position, letters: &str) {
        let values = letters.bytes().filter_map(value_of_letter);
        self.values.lock().unwrap().extend(children(position).into_iter().zip(values));
    }

    fn line(&self, position: &Position) -> String {
        let children = children(position);
        let mut unknown = without_repeats(children.clone());
        unknown.retain(|child| !self.values.lock().unwrap().contains_key(child));
        let prove = |child: &Position| {
            let mut prover = Prover::new(child, Limit::default());
            let (value, _) = best_value(child, |value| prover.move_for(child, value))?;
            self.values.lock().unwrap().insert(*child, value.for_opponent());
            self.steps.fetch_add(prover.steps(), Ordering::Relaxed);
            Ok(())
        };
        for_each(&unknown, cores(), prove).expect("there is no limit");
        let values = self.values.lock().unwrap();
        let letter = |child| LETTERS.iter().find(|&&(_, value)| value == values[child]);
        let letters: String =
            children.iter().filter_map(letter).map(|&(letter, _)| char::from(letter)).collect();
        format!("{position}{SEPARATOR}{letters}\n")
    }
}
