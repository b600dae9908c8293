//! Chooses a test set: first boards that expose each common bug, and then random ones.

use std::collections::HashSet;
use std::convert::Infallible;
use std::iter;

use numtac::{Mode, Move, Player, Position, Random, Record};

use super::common_bug::CommonBug;
use super::selection::Selection;
use super::walk::each_position;
use crate::modes::{self, TreeSize};

/// The largest sample. It is held in memory, and random games must find this many boards that
/// differ.
pub const MAX_SAMPLED: u32 = 50_000;
/// How many random games are searched for boards that expose the bugs. The rarest bug is still
/// exposed dozens of times among them.
const CANDIDATES: usize = 6000;
/// Who has moved last, and how many such boards each bug gets. More than one board catches a bug
/// that only one player meets, or that takes another form than the usual one.
const ROUNDS: [(Option<Player>, usize); 4] =
    [(None, 1), (Some(Player::One), 1), (Some(Player::Two), 1), (None, 2)];

/// Returns `count` games that end in different positions, or fewer if the selection has no more.
pub fn sample(selection: Selection, count: usize, seed: u64) -> Vec<Record> {
    let mut random = Random::new(seed, 0);
    let mut others = candidates(selection, count.max(CANDIDATES), &mut random);
    let mut chosen: Vec<Record> = Vec::new();
    for (last_mover, wanted) in ROUNDS {
        for bug in CommonBug::all(selection.mode) {
            let fits = |game: &Record| {
                let has_mover = last_mover.is_none_or(|player| moved_last(game, player));
                has_mover && bug.is_exposed_by(game.position().board())
            };
            if chosen.iter().filter(|game| fits(game)).count() < wanted
                && let Some(place) = others.iter().position(fits)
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

fn moved_last(game: &Record, player: Player) -> bool {
    game.moves().last().is_some_and(|last| last.mark().player() == player)
}

fn candidates(selection: Selection, count: usize, random: &mut Random) -> Vec<Record> {
    let mut seen = HashSet::new();
    let is_new = |game: &Record| {
        selection.wants(&game.position()) && seen.insert(selection.key(&game.position()))
    };
    if modes::info(selection.mode).tree_size == TreeSize::Tiny {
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

/// Returns a random game. About half of them are played to the end.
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
