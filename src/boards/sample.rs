//! A test set: boards for each trap first, and then random ones.

use std::collections::HashSet;
use std::convert::Infallible;
use std::iter;

use numtac::{Mode, Move, Position, Random, Record};

use super::selection::Selection;
use super::traps::Trap;
use super::walk::each_position;

/// A sample is held in memory, and random games must find this many that differ.
pub const MOST_SAMPLED: u32 = 50_000;
/// Among this many, the rarest trap is still found dozens of times.
const CANDIDATES: usize = 6000;
/// A second board catches a bug that takes another form than the usual one.
const BOARDS_PER_TRAP: usize = 2;

/// Fewer than `count` only if the selection has no more.
pub fn sample(selection: Selection, count: usize, seed: u64) -> Vec<Record> {
    let mut random = Random::new(seed, 0);
    let mut others = candidates(selection, count.max(CANDIDATES), &mut random);
    let mut chosen: Vec<Record> = Vec::new();
    for round in 0..BOARDS_PER_TRAP {
        for trap in Trap::all(selection.mode) {
            let exposes = |game: &Record| trap.is_exposed_by(&game.position());
            if chosen.iter().filter(|game| exposes(game)).count() <= round
                && let Some(place) = others.iter().position(exposes)
            {
                chosen.push(others.remove(place));
            }
        }
    }
    chosen.extend(others);
    chosen.truncate(count);
    random.shuffle(&mut chosen);
    chosen
}

fn candidates(selection: Selection, count: usize, random: &mut Random) -> Vec<Record> {
    let mut seen = HashSet::new();
    let is_new = |game: &Record| {
        selection.wants(&game.position()) && seen.insert(selection.key(&game.position()))
    };
    // Classic has so few positions that random games would run out of new ones.
    if selection.mode == Mode::Classic {
        every_position(selection.mode, random).into_iter().filter(is_new).collect()
    } else {
        iter::repeat_with(|| random_game(selection.mode, random))
            .filter(is_new)
            .take(count)
            .collect()
    }
}

fn every_position(mode: Mode, random: &mut Random) -> Vec<Record> {
    let mut games = Vec::new();
    let Ok(()) = each_position(mode, |game| {
        games.push(game.clone());
        Ok::<(), Infallible>(())
    });
    random.shuffle(&mut games);
    games
}

/// About half of them are played to the end.
fn random_game(mode: Mode, random: &mut Random) -> Record {
    let mut game = Record::new(Position::new(mode));
    for _ in 0..random.below(2 * mode.squares().count()) {
        let moves: Vec<Move> = game.position().legal_moves().collect();
        if moves.is_empty() {
            break;
        }
        game.play(moves[random.below(moves.len())]).expect("the move is legal");
    }
    game
}
