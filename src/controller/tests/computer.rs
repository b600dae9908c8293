//! A seat that is asked, and answers later.

use numtac::{Level, MoveError, Player, SolveError};

use super::{classic_between, kept, play, score};
use crate::coach::AnalysisCache;
use crate::controller::{Controller, GameEvent, GameStage, Refusal, SearchResult, SeatFailure};
use crate::game::Seats;

fn after_one_move() -> Controller {
    let mut controller = classic_between(Seats::against(Level::Perfect, Player::One));
    assert_eq!(controller.search_request(), None);
    play(&mut controller, "X at 0,0").unwrap();
    controller
}

fn let_it_reply(controller: &mut Controller) {
    let response = controller.search_request().unwrap().run_blocking(&mut AnalysisCache::default());
    let SearchResult::Reply(reply) = response else { panic!("{response:?}") };
    controller.receive_reply(reply);
}

#[test]
fn nobody_moves_for_the_computer() {
    let mut controller = after_one_move();
    assert_eq!(controller.stage(), GameStage::Waiting(Player::Two));
    assert_eq!(play(&mut controller, "O at 2,2"), Err(Refusal::NotYourTurn));
    let_it_reply(&mut controller);
    assert_eq!(kept(&controller), ["classic: X at 0,0; O at 1,1"]);
}

#[test]
fn undo_and_redo_take_the_reply_with_them_and_count_as_help() {
    let mut controller = after_one_move();
    let_it_reply(&mut controller);
    controller.undo().unwrap();
    assert_eq!(controller.game().last_move(), None);
    controller.redo().unwrap();
    assert_eq!(controller.game().record().moves().len(), 2);
    assert!(controller.saved.data().unfinished.games()[0].had_help);
}

#[test]
fn its_winning_move_is_scored_against_you() {
    let mut controller = after_one_move();
    while controller.stage() != GameStage::Over {
        let_it_reply(&mut controller);
        if let Some(first) = controller.game().position().legal_moves().next() {
            controller.play(first).unwrap();
        }
    }
    assert_eq!(score(&controller), [0, 0, 1]);
}

#[test]
fn a_seat_that_fails_is_asked_no_more_and_costs_no_game() {
    for (reply, cause) in [
        (Err(SeatFailure::Computer(SolveError::OutOfTime)), SolveError::OutOfTime),
        (Ok("O at 0,0".parse().unwrap()), SolveError::Illegal(MoveError::Taken)),
    ] {
        let mut controller = after_one_move();
        controller.receive_reply(reply);
        assert_eq!(controller.failure(), Some(&SeatFailure::Computer(cause)));
        assert_eq!(controller.take_events().last(), Some(&GameEvent::SeatFailed));
        assert_eq!(controller.search_request(), None);
        assert_eq!(kept(&controller), ["classic: X at 0,0"]);
        controller.undo().unwrap();
        controller.redo().unwrap();
        assert!(controller.failure().is_none() && controller.search_request().is_some());
    }
}
