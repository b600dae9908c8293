//! Makes the book: positions of three marks are proved live, and the others follow from them.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use super::{MAX_MARKS, RADIX, SEPARATOR, rating_of_sign};
use crate::engine::rules::{Mode, Position};
use crate::engine::solver::limit::Limit;
use crate::engine::solver::pool::ProverPool;
use crate::engine::solver::prover::{Prover, best_value};
use crate::engine::solver::symmetry::standard_form;
use crate::engine::solver::{Rating, Value};

/// Adds the lines that the book at `path` lacks, with progress on standard error.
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
        let signs = match written.get(position.to_string().as_str()) {
            Some(signs) => signs.to_string(),
            None => {
                let signs = maker.signs(position);
                file.write_all(format!("{position}{SEPARATOR}{signs}\n").as_bytes())?;
                signs
            }
        };
        maker.remember(position, &signs);
        eprint!(
            "\rline {number} of {}: {} positions known, {} million nodes, {} s",
            headings.len(),
            maker.ratings.lock().unwrap().len(),
            maker.steps.load(Ordering::Relaxed) / 1_000_000,
            start.elapsed().as_secs()
        );
    }
    eprintln!();
    file.sync_all()
}

/// Returns the standard form of the position after each legal move.
fn children(position: &Position) -> Vec<Position> {
    let after = position.legal_moves().filter_map(|next| position.play(next).ok());
    after.map(|child| standard_form(&child).0).collect()
}

fn without_repeats(mut positions: Vec<Position>) -> Vec<Position> {
    let mut seen = HashSet::new();
    positions.retain(|&position| seen.insert(position));
    positions
}

/// Returns the positions that get a line, with the most marks first.
fn headings() -> Vec<Position> {
    let next_layer =
        |layer: &Vec<Position>| Some(without_repeats(layer.iter().flat_map(children).collect()));
    let layers = std::iter::successors(Some(vec![Position::new(Mode::Numerical4)]), next_layer);
    layers.take(MAX_MARKS + 1).collect::<Vec<_>>().into_iter().rev().flatten().collect()
}

/// The state of making the book.
#[derive(Default)]
struct Maker {
    /// The rating of the move that leads to each standard form.
    ratings: Mutex<HashMap<Position, Rating>>,
    steps: AtomicU64,
}

impl Maker {
    fn remember(&self, position: &Position, signs: &str) {
        let of_moves = || signs.chars().map(|sign| rating_of_sign(sign, position));
        let mut ratings = self.ratings.lock().unwrap();
        ratings.extend(children(position).into_iter().zip(of_moves()));
        ratings.extend(of_moves().max().map(|best| (*position, best.one_move_earlier())));
    }

    fn signs(&self, position: &Position) -> String {
        let children = children(position);
        let mut unknown = without_repeats(children.clone());
        unknown.retain(|child| !self.ratings.lock().unwrap().contains_key(child));
        let prove = |prover: &mut Prover, child: &Position| {
            let (value, _) = best_value(child, |value| prover.move_for(child, value))?;
            let rating = prover.distance(child, value, drop)?;
            self.ratings.lock().unwrap().insert(*child, rating.one_move_earlier());
            Ok(())
        };
        let mut pool = ProverPool::new(position, Limit::default());
        pool.for_each(&unknown, prove).expect("there is no limit");
        self.steps.fetch_add(pool.provers.iter().map(Prover::steps).sum(), Ordering::Relaxed);
        let ratings = self.ratings.lock().unwrap();
        children.iter().map(|child| sign(ratings[child])).collect()
    }
}

fn sign(rating: Rating) -> char {
    let distance = rating.plies.filter(|_| rating.value != Value::Draw);
    distance.and_then(|plies| char::from_digit(plies.into(), RADIX)).unwrap_or('-')
}
