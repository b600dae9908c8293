//! Words the status for a bot or another machine that has stopped answering.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::sentences::{self, QUIT_FOR_DETAILS};
use super::text;
use super::theme::{BAD, PLAIN};
use crate::controller::{Controller, GameStage, SeatFailure};

/// Returns why the other seat does not answer, and whether the result waits for it.
/// Returns `None` while all is well.
pub fn describe(controller: &Controller, room: Size) -> Option<(String, Style)> {
    let is_unconfirmed = controller.stage() == GameStage::Unconfirmed;
    let Some(remote) = controller.remote().filter(|_| is_unconfirmed) else {
        return Some((describe_failure(controller.failure()?, room), BAD));
    };
    let waiting = sentences::waiting_for_confirmation(remote.friend());
    Some(match controller.failure() {
        None => (waiting, PLAIN),
        Some(failure) if controller.is_opponent_gone() => (sentences::does_not_count(failure), BAD),
        Some(failure) => (format!("{waiting} {failure}"), BAD),
    })
}

/// Returns the fullest wording of `failure` that fits `room`.
///
/// The command to come back is never left out, and is best copied from a line of its own.
fn describe_failure(failure: &SeatFailure, room: Size) -> String {
    let (what_happened, command) = match failure {
        SeatFailure::GuestLost(guest, command) => (sentences::guest_lost(guest), command),
        SeatFailure::GuestLeft(guest, command) => (sentences::guest_left(guest), command),
        SeatFailure::Bot(_) => {
            let wordings = [
                format!("{failure}\n{QUIT_FOR_DETAILS}"),
                format!("{failure} {QUIT_FOR_DETAILS}"),
                format!("The bot forfeits. {QUIT_FOR_DETAILS}"),
            ];
            return text::fitting(&wordings, room);
        }
        _ => return failure.to_string(),
    };
    let wordings = [
        format!("{what_happened} To come back:\n{command}"),
        format!("{what_happened} To come back: {command}"),
        format!("To come back: {command}"),
    ];
    text::fitting(&wordings, room)
}
