//! A seat that can forfeit. The tests answer for it, so no program runs.

use numtac::{Mode, Player};

use super::{classic_between, finished, kept, play, score};
use crate::bot::{Bot, BotCommand, BotFault, BotKind, DEFAULT_TIME_LIMIT, Forfeit};
use crate::controller::{Controller, GameStage, SearchRequest, SeatFailure};
use crate::game::{Seat, Seats, Setup};

fn against_a_bot() -> Seats {
    Seats::facing(None, Player::One, Seat::Bot)
}

fn after_one_move() -> Controller {
    let mut controller = classic_between(against_a_bot());
    controller.bot = Some(Bot::new(BotCommand::new("bot".as_ref()).unwrap(), DEFAULT_TIME_LIMIT));
    play(&mut controller, "X at 0,0").unwrap();
    controller
}

#[test]
fn a_forfeit_ends_the_game_unscored_and_can_be_undone() {
    let mut controller = after_one_move();
    let Some(SearchRequest::BotMove(_, game)) = controller.search_request() else {
        panic!("no question")
    };
    let forfeit =
        Forfeit { game, fault: BotFault::Ended(None), form: BotKind::Program, errors: Vec::new() };
    controller.receive_reply(Err(SeatFailure::Bot(forfeit.into())));
    assert_eq!(controller.stage(), GameStage::Over);
    assert_eq!(finished(&controller), ["classic: X at 0,0 (X wins by forfeit (crash))"]);
    assert_eq!(score(&controller), [0, 0, 0]);

    controller.undo().unwrap();
    assert_eq!(controller.stage(), GameStage::Turn(Player::One));
    assert!(finished(&controller).is_empty() && controller.failure().is_none());
}

#[test]
fn its_game_is_not_saved_but_can_be_resumed_in_this_window() {
    let mut controller = after_one_move();
    controller.leave();
    controller.resume(0);
    assert_eq!(controller.stage(), GameStage::Waiting(Player::Two));
    assert!(kept(&controller).is_empty());
}

#[test]
fn it_comes_along_through_the_modes_and_displaces_nothing() {
    let mut controller = classic_between(Seats::two_people(None));
    play(&mut controller, "X at 1,1").unwrap();
    let seats = against_a_bot();
    controller.start(Setup::new(Mode::Numerical, seats.clone(), 1));
    play(&mut controller, "5 at 0,0").unwrap();
    controller.switch_mode(Mode::Classic).unwrap();
    assert_eq!(controller.game().seats, seats);
    assert!(controller.displaced_game().is_none());
    play(&mut controller, "X at 2,2").unwrap();
    controller.switch_mode(Mode::Numerical4).unwrap();
    controller.switch_mode(Mode::Numerical).unwrap();
    controller.restart().unwrap();
    controller.undo().unwrap();
    assert_eq!(controller.game().record().to_string(), "numerical: 5 at 0,0");
    assert_eq!(kept(&controller), ["classic: X at 1,1"]);
}
