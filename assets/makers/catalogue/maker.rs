//! Chooses the catalogue's puzzles.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use numtac::{Mark, Mode, Position, Random};

use super::difficulty::{Assessment, assess};
use super::sampling::random_positions;
use crate::coach::Idea;
use crate::puzzle::catalogue::{EMPTY, RADIX, has_many_moves, orientations};

/// With fewer marks a board is a wall, and with more there is little to choose.
const MARKS_ON_3X3: RangeInclusive<usize> = 2..=6;
/// From seven marks on, every distance is exact.
const MARKS_ON_4X4: RangeInclusive<usize> = 7..=12;
const TRIES_ON_4X4: usize = 300_000;
/// Each idea gets only so many puzzles in each band of ratings, so that the common kinds leave
/// room for the rare ones.
const BAND: u16 = 50;
const PER_IDEA_AND_BAND_ON_3X3: usize = 200;
const PER_IDEA_AND_BAND_ON_4X4: usize = 75;

pub fn make(mode: Mode) -> String {
    let (candidates, quota) = match mode.size() {
        3 => (every_position(mode), PER_IDEA_AND_BAND_ON_3X3),
        _ => (a_sample(mode), PER_IDEA_AND_BAND_ON_4X4),
    };
    let mut taken: BTreeMap<(u16, Idea), usize> = BTreeMap::new();
    let mut lines: BTreeMap<(u16, Idea), Vec<String>> = BTreeMap::new();
    for position in candidates {
        let Some(assessment @ Assessment { rating, idea }) = assess(&position) else { continue };
        let count = taken.entry((rating / BAND, idea)).or_default();
        if *count < quota {
            *count += 1;
            let oriented = orientations(&position);
            assert_eq!(assess(&oriented[*count % oriented.len()]), Some(assessment), "{position}");
            lines.entry((rating, idea)).or_default().push(code(&position));
        }
    }
    let line = |((rating, idea), codes): (&(u16, Idea), &Vec<String>)| {
        format!("{rating} {} {}\n", idea.name(), codes.join(" "))
    };
    lines.iter().map(line).collect()
}

/// Up to symmetry. The rich ones come first, and otherwise the order is random.
fn every_position(mode: Mode) -> Vec<Position> {
    let mut all = Vec::new();
    let mut layer = vec![Position::new(mode)];
    for marks in 1..=*MARKS_ON_3X3.end() {
        let children = layer.iter().flat_map(|at| at.legal_moves().flat_map(|next| at.play(next)));
        layer = distinct(children.filter(|child| child.turn().is_some()));
        if MARKS_ON_3X3.contains(&marks) {
            all.extend(&layer);
        }
    }
    Random::new(0, 0).shuffle(&mut all);
    all.sort_by_key(|position| !has_many_moves(position));
    all
}

/// It is too small a part of all positions to have two that are alike; a proof checks that.
fn a_sample(mode: Mode) -> Vec<Position> {
    random_positions(mode, MARKS_ON_4X4, Random::new(0, 0)).take(TRIES_ON_4X4).collect()
}

fn distinct(positions: impl Iterator<Item = Position>) -> Vec<Position> {
    let mut seen = HashSet::new();
    let mut kept = Vec::new();
    for position in positions {
        if !seen.contains(&position) {
            seen.extend(orientations(&position));
            kept.push(position);
        }
    }
    kept
}

fn code(position: &Position) -> String {
    let sign = |square| match position.board().get(square) {
        None => EMPTY,
        Some(Mark::X) => 'X',
        Some(Mark::O) => 'O',
        Some(mark) => char::from_digit(mark.number().unwrap().into(), RADIX).unwrap(),
    };
    position.mode().squares().map(sign).collect()
}
