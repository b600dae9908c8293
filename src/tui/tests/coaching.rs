//! Hints, analysis and the review.

use std::collections::HashMap;

use fastrand::Rng;
use numtac::{Board, Level, Mode, Move, Player, Position, Solver, Value};

use super::computer::against;
use super::driver::{BEFORE_THE_WIN, Driver};
use crate::coach::facts::{Fact, facts};
use crate::game::{GameKind, Seats, Setup};

fn at(position: Position) -> Driver {
    let mut driver = Driver::new();
    driver.start(&position.to_string(), Seats::two_people(None), GameKind::Practice);
    driver
}

/// One that gives no line away, if there is any.
pub fn careful_move(position: &Position, seed: u64) -> Move {
    let mut moves: Vec<Move> = position.legal_moves().collect();
    Rng::with_seed(seed).shuffle(&mut moves);
    let is_safe =
        |&&next: &&Move| !facts(position, next).iter().any(|fact| matches!(fact, Fact::Allows(_)));
    *moves.iter().find(is_safe).unwrap_or(&moves[0])
}

/// Up to `marks` moves that give no line away, stopping short of the end.
pub fn sample(mode: Mode, marks: usize, seed: u64) -> Position {
    (0..marks).fold(Position::new(mode), |position, _| {
        let next = careful_move(&position, seed);
        position.play(next).ok().filter(|next| next.turn().is_some()).unwrap_or(position)
    })
}

pub fn from(board: &str) -> Driver {
    at(board.parse::<Board>().unwrap().try_into().unwrap())
}

#[test]
fn a_hint_gives_its_reason() {
    for (board, hint) in [
        (". . 1 / 2 5 . / . . .", "Player 2's 8 at middle right completes the middle row."),
        (
            "X.. / XO. / ...",
            "O at bottom left blocks the left column, threatens to complete the rising diagonal and is the only move that avoids losing.",
        ),
        (
            "XO. / .X. / ..O",
            "X at middle left makes two threats, in the middle row and the left column.",
        ),
        (
            "XOX / X.O / O.X",
            "O in the centre blocks the falling diagonal and is the only move that avoids",
        ),
        ("X.. / ... / ...", "O in the centre is the only move that avoids losing."),
        (". 1 . / . . . / . . .", "holds out the longest, but best play still beats it."),
    ] {
        from(board).press("t").shows(hint);
    }
}

#[test]
fn a_hint_aims_at_a_best_move_and_its_claims_are_true() {
    for index in 0..400 {
        let position =
            sample([Mode::Numerical, Mode::Classic][index % 2], 1 + index % 7, index as u64);
        let ratings: HashMap<_, _> =
            Solver::new().rate_moves(&position).unwrap().into_iter().collect();
        let best = *ratings.values().max().unwrap();
        let mut driver = at(position);
        driver.press("t");
        let as_good = ratings.values().filter(|rating| rating.value() == best.value()).count();
        assert_eq!(driver.has("completes"), best.to_string() == "win in 1");
        assert_eq!(
            driver.has("two threats") || driver.has("line away"),
            best.to_string() == "win in 3"
        );
        assert!(!driver.has("only move") || as_good == 1);
        assert!(
            !(driver.has("avoids losing") || driver.has("keeps the draw"))
                || best.value() == Value::Draw
        );
        assert_eq!(ratings[&driver.press("Enter").game().unwrap().record().moves()[0]], best);
    }
}

#[test]
fn analysis_says_where_to_look_from_a_taken_square() {
    let mut driver = Driver::after("m Enter 5 1 a");
    driver.shows("Go to an empty square").press("Right").shows("X at top middle: draw.");
}

#[test]
fn analysis_shows_each_squares_best_number_and_the_picked_one() {
    let mut driver = Driver::after("Enter a Tab Tab");
    let squares = [driver.square(0, 0), driver.square(0, 1)];
    assert_eq!(squares, ["draw any number", "win in 9 with 1 5 draws"]);
    driver.shows("5 in the centre: draw. The winning moves use 1, 3, 7 or 9.");
    driver.resize(40, 14).press("Up").shows("│draw ┃ win ┃draw │").shows("With 1: win in 9.");
    driver.press("a").hides("win");
}

#[test]
fn squares_that_lose_share_one_sentence() {
    from(". 1 . / . . . / . . .").press("a").shows("Every move loses.").hides("any");
    let mut driver = from("X.. / ... / ...");
    driver.press("a").shows("Squares left blank lose.");
    assert_eq!([driver.square(0, 1), driver.square(2, 2)], ["2", "9"]);
    assert!(driver.square(1, 1).ends_with("draw"));
}

#[test]
fn analysis_ends_with_its_game() {
    for keys in ["Esc Enter", "r", "m m m"] {
        Driver::after("Down Enter a")
            .shows("win in 9")
            .press(keys)
            .shows("to play")
            .hides("win in");
    }
}

/// The review after `keys` against the computer, as `play --seed` would start it.
fn review(level: Level, side: Player, seed: u64, keys: &str) -> Driver {
    let mut driver = Driver::new();

    let seats = Seats::against(level, side);
    driver
        .open(crate::tui::StartScreen::Game(Setup::new(Mode::Numerical, seats, seed + 1)))
        .press(keys)
        .shows("r replay")
        .press("a");
    driver
}

#[test]
fn ignoring_a_threat_is_a_mistake_even_in_a_lost_position() {
    let mut driver = review(Level::Perfect, Player::Two, 9, "Down Left 8 Down Right 6");
    driver.shows("Move 4: your 6").shows("lost sooner than it had to").says("overlooks a threat");
}

#[test]
fn missing_a_win_in_one_is_a_mistake_even_if_the_win_is_kept() {
    let mut driver = from("XX. / O.. / ..O");
    driver
        .press("5 3 8 a")
        .shows("X in the centre missed a win in one")
        .hides("top right")
        .says("a line that could have been completed");
    driver.press("p").shows("no such line").press("b").says("X at top right completes the top row");
}

#[test]
fn the_better_move_is_never_praised_for_what_the_played_one_did_too() {
    let mut driver =
        review(Level::Medium, Player::One, 3, "Down Left 3 Up Right 5 Up 7 Down Right 9 Down 1");
    driver
        .shows("your 5 in the centre")
        .hides("9 in the centre")
        .press("b")
        .says("Better: your 9 in the centre")
        .hides("blocks");
}

#[test]
fn the_branches_are_played_on_the_board_and_lead_back() {
    let mut driver = review(Level::Hard, Player::Two, 8, "Down 4 Left 2 Up Right Right 8 Up 6");
    let in_game = driver.hides("better 6").screen();
    driver
        .press("p")
        .shows("As in the game")
        .says("Punishment")
        .press("l l l l l l l l")
        .says("completes");
    assert_eq!(driver.press("Esc").screen(), in_game);
    driver.press("b").says("Better line").shows("Not the game").hides("reply");
    assert_eq!(driver.press("Left").screen(), in_game);
}

#[test]
fn a_trap_shows_the_line_that_each_reply_gives() {
    let mut driver = from(". 1 . / . . . / . . 4");
    driver
        .press("Left 7 Right 2 t Enter a Left Left Left")
        .says("only replies that give a line away");
    let gives =
        (0..9).map(|index| driver.square(index / 3, index % 3)).filter(|it| it.contains("gives"));
    assert_eq!(gives.count(), 6);
}

#[test]
fn a_mistake_in_the_opening_says_what_the_good_moves_share() {
    let mut driver = Driver::after(&format!("{BEFORE_THE_WIN} 8 a"));
    driver.shows("Move 3: Player 1's 1 at top right turned a draw into a loss");
    driver
        .press("Tab")
        .shows("Move 1:")
        .hides("on an edge")
        .press("b")
        .shows("The moves that win: 1, 3, 7 or 9 on an edge.");
    Driver::after("m Enter 5 2 1 9 7 3 4 a b").shows("avoid losing: O in a corner");
}

#[test]
fn the_review_says_when_nobody_made_a_mistake() {
    Driver::after("m Enter 5 1 2 8 7 3 4 6 9 a").says("Nobody made a mistake.");
    let mut driver = against(4);
    driver.press("s Enter t Enter t Enter t Enter t Enter a");
    driver.says("Nobody made a mistake: the computer could force");
}

#[test]
fn the_menu_keeps_a_practice_board_even_before_its_first_move() {
    let mut driver = from("X.. / .O. / ...");
    assert_eq!(driver.press("Esc").shows("Resume Classic, practice").press("C-j").marks(), 2);
    assert_eq!(driver.press("9 r").marks(), 2);
    assert_eq!(driver.press("u").marks(), 3);
}
