//! How the four levels play.

use std::collections::HashSet;
use std::ops::Range;

use fastrand::Rng;
use numtac::Level::{self, Easy, Hard, Medium, Perfect};
use numtac::{Mode, Move, Outcome, Player, Position, Solver, Value};

use super::solving::{every_rating, solve};
use crate::support::samples::{sample, unfinished_classic_positions};

fn choose(level: Level, position: &Position, seed: u64) -> Move {
    Solver::new().choose(position, level, seed).unwrap()
}

/// The winner of a game between `levels`, the first of which starts.
fn winner(mode: Mode, levels: [Level; 2], seed: u64) -> Option<Player> {
    let mut position = Position::new(mode);
    while let Some(turn) = position.turn() {
        position = position
            .play(choose(levels[usize::from(turn == Player::Two)], &position, seed))
            .unwrap();
    }
    position.outcome().and_then(Outcome::winner)
}

/// Every way in which a game against `perfect` can end, whatever the other side plays.
fn endings(
    position: Position,
    perfect: Player,
    seed: u64,
    seen: &mut HashSet<Position>,
) -> HashSet<Outcome> {
    let moves: Vec<Move> = match position.turn() {
        None => return position.outcome().into_iter().collect(),
        _ if !seen.insert(position) => Vec::new(),
        Some(turn) if turn == perfect => vec![choose(Perfect, &position, seed)],
        Some(_) => position.legal_moves().collect(),
    };
    moves
        .into_iter()
        .flat_map(|next| endings(position.play(next).unwrap(), perfect, seed, seen))
        .collect()
}

#[test]
fn perfect_never_loses_classic() {
    for (seed, perfect) in (0..8).zip([Player::One, Player::Two].into_iter().cycle()) {
        let endings = endings(Position::new(Mode::Classic), perfect, seed, &mut HashSet::new());
        assert_eq!(endings, HashSet::from([Outcome::Win(perfect), Outcome::Draw]));
    }
}

#[test]
fn perfect_always_wins_numerical_as_player_1() {
    for seed in 0..4 {
        let endings =
            endings(Position::new(Mode::Numerical), Player::One, seed, &mut HashSet::new());
        assert_eq!(endings, HashSet::from([Outcome::Win(Player::One)]));
    }
}

#[test]
fn medium_and_hard_never_miss_a_win_and_perfect_never_gives_up_value() {
    let mut rng = Rng::with_seed(15);
    let numerical = (0..400).map(|index| sample(Mode::Numerical, 2 + index % 6, &mut rng));
    for (seed, position) in (0..).zip(numerical.chain(unfinished_classic_positions())) {
        let ratings = every_rating(&position);
        let best = *ratings.values().max().unwrap();
        let chosen = |level| ratings[&choose(level, &position, seed)];
        if best.to_string() == "win in 1" {
            assert_eq!([chosen(Medium), chosen(Hard)], [best; 2], "{position}");
        }
        assert!(if best.value() == Value::Win {
            chosen(Perfect) == best
        } else {
            chosen(Perfect).value() == best.value()
        });
    }
}

#[test]
fn medium_and_hard_always_block_a_lone_threat_in_a_row_or_a_column() {
    for (board, square) in [("XX. / .O. / ...", "0,2"), ("X.. / .O. / X..", "1,0")] {
        let position = format!("classic from {board}").parse().unwrap();
        for (seed, level) in (0..100).zip([Medium, Hard].into_iter().cycle()) {
            assert_eq!(choose(level, &position, seed).square().to_string(), square);
        }
    }
}

/// Takes a win, and otherwise any move that gives none away.
fn two_moves_ahead(position: &Position, rng: &mut Rng) -> Move {
    let wins = |position: &Position, next: Move| {
        position.play(next).unwrap().outcome().and_then(Outcome::winner).is_some()
    };
    let is_safe = |next: Move| {
        let after = position.play(next).unwrap();
        !after.legal_moves().any(|reply| wins(&after, reply))
    };
    let mut moves: Vec<Move> = position.legal_moves().collect();
    rng.shuffle(&mut moves);
    let winning = moves.iter().find(|&&next| wins(position, next));
    *winning.or_else(|| moves.iter().find(|&&next| is_safe(next))).unwrap_or(&moves[0])
}

/// Out of a hundred, with each side in turn.
fn wins_of_two_moves_ahead(mode: Mode, level: Level, games: u64) -> u64 {
    let mut rng = Rng::with_seed(15);
    let is_won = |&(seed, side): &(u64, Player)| {
        let mut position = Position::new(mode);
        while let Some(turn) = position.turn() {
            let next = if turn == side {
                two_moves_ahead(&position, &mut rng)
            } else {
                choose(level, &position, seed)
            };
            position = position.play(next).unwrap();
        }
        position.outcome() == Some(Outcome::Win(side))
    };
    let sides = [Player::One, Player::Two].into_iter().cycle();
    (0..games).zip(sides).filter(is_won).count() as u64 * 100 / games
}

#[test]
fn the_steps_of_the_ladder_are_even() {
    for (level, aim) in [(Easy, 80), (Medium, 45), (Hard, 15)] {
        let wins = wins_of_two_moves_ahead(Mode::Numerical, level, 600);
        assert!(wins.abs_diff(aim) <= 7, "{level}: {wins}");
    }
}

/// It prints the table in `docs/playing.md`.
#[test]
#[ignore = "slow: run with --release"]
fn in_every_mode_a_higher_level_is_beaten_less_often() {
    for &mode in Mode::ALL {
        let wins = [Easy, Medium, Hard].map(|level| wins_of_two_moves_ahead(mode, level, 2000));
        println!("{mode}: {wins:?}");
        assert!(wins.is_sorted_by(|lower, higher| lower > higher));
    }
}

#[test]
fn perfect_varies_among_the_moves_that_leave_most_ways_to_go_wrong() {
    let openings = |mode| {
        (0..150)
            .map(|seed| choose(Perfect, &Position::new(mode), seed).to_string())
            .collect::<HashSet<_>>()
    };
    // Seven of the eight replies to a corner lose; to the centre or an edge, four.
    assert_eq!(
        openings(Mode::Classic),
        ["X at 0,0", "X at 0,2", "X at 2,0", "X at 2,2"].map(String::from).into()
    );
    assert_eq!(openings(Mode::Numerical).len(), 16);
}

#[test]
fn each_level_outscores_the_one_below() {
    for mode in [Mode::Numerical, Mode::Classic] {
        for [weaker, stronger] in [[Easy, Medium], [Medium, Hard], [Hard, Perfect]] {
            let lead = |seed| {
                let (levels, side) = if seed % 2 == 0 {
                    ([stronger, weaker], Player::One)
                } else {
                    ([weaker, stronger], Player::Two)
                };
                winner(mode, levels, seed).map_or(0, |winner| if winner == side { 1 } else { -1 })
            };
            let lead: i32 = (0..100).map(lead).sum();
            assert!(lead >= 10, "{stronger:?} leads {weaker:?} by {lead} in {mode}");
        }
    }
}

#[test]
fn every_level_plays_4x4() {
    assert_eq!(winner(Mode::Numerical4, [Easy, Hard], 1), Some(Player::Two));
    assert_eq!(winner(Mode::Numerical4, [Medium, Perfect], 1), Some(Player::Two));
}

/// Every opening four times, followed up by each level in turn.
#[test]
#[ignore = "slow: run with --release"]
fn perfect_wins_every_4x4_game_as_player_2() {
    let start = Position::new(Mode::Numerical4);
    let openings: Vec<Move> = start.legal_moves().collect();
    for (seed, &opening) in (0..512).zip(openings.iter().cycle()) {
        let first = Level::ALL[seed / openings.len()];
        let mut position = start.play(opening).unwrap();
        while let Some(turn) = position.turn() {
            let level = if turn == Player::One { first } else { Perfect };
            position = position.play(choose(level, &position, seed as u64)).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(Player::Two)), "seed {seed}");
    }
}

fn check_perfects_4x4_moves(count: usize, marks: Range<usize>) {
    let mut rng = Rng::with_seed(34);
    for (seed, marks) in (0..).zip(marks.cycle().take(count)) {
        let position = sample(Mode::Numerical4, marks, &mut rng);
        let best = solve(&position).rating();
        let chosen = Solver::new().rate(&position, choose(Perfect, &position, seed)).unwrap();
        assert!(
            chosen == best || (chosen.value() == best.value() && best.value() != Value::Win),
            "{position}"
        );
    }
}

#[test]
fn on_4x4_perfect_keeps_the_value_and_takes_the_quickest_win() {
    check_perfects_4x4_moves(20, 5..7);
}

#[test]
#[ignore = "slow: run with --release"]
fn perfect_does_so_in_a_thousand_early_4x4_positions() {
    check_perfects_4x4_moves(1000, 1..7);
}

#[test]
fn a_seed_repeats_perfects_4x4_move() {
    let position = "numerical4 from 1 4 3 . / . . 14 . / . 9 . . / . . . .".parse().unwrap();
    assert!(
        (0..3).all(|seed| choose(Perfect, &position, seed) == choose(Perfect, &position, seed))
    );
}
