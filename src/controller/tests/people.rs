//! Two people at one keyboard.

use numtac::{Mode, MoveError, Player};

use super::{TODAY, X_WINS, classic_between, finished, kept, play, score};
use crate::controller::{Controller, GameEvent, GameStage, Refusal, Rematch, Timestamp, Undone};
use crate::game::{GameKind, Seats, Setup};
use crate::save::SaveData;

fn after(moves: &[&str]) -> Controller {
    let mut controller = classic_between(Seats::two_people(None));
    for next in moves {
        play(&mut controller, next).unwrap();
    }
    controller
}

#[test]
fn a_move_keeps_the_game_and_the_last_one_finishes_it() {
    assert!(kept(&after(&[])).is_empty());
    assert_eq!(kept(&after(&X_WINS[..1])), ["classic: X at 0,0"]);
    let mut controller = after(&X_WINS);
    assert!(kept(&controller).is_empty());
    assert_eq!((finished(&controller).len(), score(&controller)), (1, [1, 0, 0]));
    assert_eq!(controller.stage(), GameStage::Over);
    assert_eq!(controller.take_events().last(), Some(&GameEvent::Ended));
}

#[test]
fn the_changes_lead_the_save_file_to_the_same_state() {
    let mut controller = after(&X_WINS);
    controller.undo().unwrap();
    controller.redo().unwrap();
    controller.rematch(Rematch::Usual);
    play(&mut controller, "X at 1,1").unwrap();
    let mut file = SaveData::default();
    for change in controller.saved.take_changes() {
        file.apply(&change);
    }
    assert_eq!(&file, controller.saved.data());
}

#[test]
fn a_refusal_changes_nothing() {
    let mut controller = after(&X_WINS[..1]);
    controller.saved.take_changes();
    assert_eq!(play(&mut controller, "O at 0,0"), Err(Refusal::Illegal(MoveError::Taken)));
    assert_eq!(controller.redo(), Err(Refusal::NothingToRedo));
    assert_eq!(controller.resign(), Err(Refusal::NoResigning));
    assert!(controller.saved.take_changes().is_empty());
    assert_eq!(controller.stage(), GameStage::Turn(Player::Two));
}

#[test]
fn undoing_the_end_takes_the_game_out_of_the_score() {
    let mut controller = after(&X_WINS);
    assert_eq!(controller.undo(), Ok(Undone::Move(X_WINS[4].parse().unwrap())));
    assert_eq!((finished(&controller).len(), score(&controller)), (0, [0, 0, 0]));
    assert_eq!(kept(&controller).len(), 1);
}

#[test]
fn a_game_is_listed_under_the_day_on_which_it_ends() {
    let mut controller = after(&X_WINS[..4]);
    let tomorrow = TODAY.succ_opt().unwrap();
    controller.set_time(Timestamp { date: tomorrow, ..controller.now() });
    play(&mut controller, X_WINS[4]).unwrap();
    assert_eq!(controller.saved.data().results.past[0].date, tomorrow);
}

#[test]
fn a_restart_displaces_nothing_until_its_first_move() {
    let mut controller = after(&X_WINS[..1]);
    controller.restart().unwrap();
    assert_eq!(controller.undo(), Ok(Undone::NewGame));
    controller.restart().unwrap();
    play(&mut controller, "X at 2,2").unwrap();
    assert_eq!(kept(&controller), ["classic: X at 2,2"]);
}

#[test]
fn a_game_that_is_left_is_found_by_its_mode_and_among_the_unfinished() {
    let mut controller = after(&X_WINS[..2]);
    let game = controller.game().clone();
    controller.switch_mode(Mode::Numerical).unwrap();
    controller.switch_mode(Mode::Classic).unwrap();
    assert_eq!(controller.game(), &game);
    controller.leave();
    assert_eq!(controller.unfinished_games(), [&game]);
    controller.resume(0);
    assert_eq!(controller.game(), &game);
}

#[test]
fn practice_is_listed_but_not_scored() {
    let mut controller = after(&[]);
    let record = "classic from XX. / OO. / ...:".parse().unwrap();
    controller.start(Setup {
        record,
        seats: Seats::two_people(None),
        kind: GameKind::Practice,
        seed: 1,
    });
    play(&mut controller, "X at 0,2").unwrap();
    assert_eq!((finished(&controller).len(), score(&controller)), (1, [0, 0, 0]));
}

#[test]
fn names_take_the_result_with_them_and_swap_sides() {
    let mut controller = after(&X_WINS);
    controller.name_the_players(Seats::two_people(Some(&"Ann,Bob".parse().unwrap())));
    controller.rematch(Rematch::Usual);
    assert_eq!(controller.game().name(Player::One), "Bob");
    assert_eq!((finished(&controller).len(), score(&controller)), (1, [0, 0, 1]));
}
