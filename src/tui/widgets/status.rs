//! The lines under the board.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::controller::{GameStage, SeatFailure};
use crate::tui::canvas::Canvas;
use crate::tui::row::wrap;
use crate::tui::scene::Scene;
use crate::tui::sentences::{self, QUIT_FOR_DETAILS};
use crate::tui::shared::Notice;
use crate::tui::text;
use crate::tui::theme::{BAD, PLAIN};

/// Shows `text`, unless a notice takes its place.
pub fn render(scene: &Scene, text: &str, style: Style, area: Rect, canvas: &mut Canvas) {
    let (text, style) = match scene.shared.notice_on_show() {
        Some(Notice::Remark(remark)) => (remark.as_str(), PLAIN),
        Some(Notice::Refusal(reason)) => (reason.as_str(), BAD),
        None => (text, style),
    };
    canvas.centre_rows(&wrap(text::whole_sentences(text, area.as_size()), area.width, style), area);
}

/// Why the other seat does not answer, and whether the result waits for it.
pub fn trouble(scene: &Scene, area: Rect) -> Option<(String, Style)> {
    let controller = &scene.shared.controller;
    let Some(remote) = controller.remote().filter(|_| controller.stage() == GameStage::Unconfirmed)
    else {
        return Some((wording_of(controller.failure()?, area), BAD));
    };
    let waiting = sentences::waiting_for_confirmation(remote.friend());
    Some(match controller.failure() {
        None => (waiting, PLAIN),
        Some(failure) if controller.is_opponent_gone() => (sentences::does_not_count(failure), BAD),
        Some(failure) => (format!("{waiting} {failure}"), BAD),
    })
}

/// The command to come back is what must not be lost, and is best copied from a line of its own.
fn wording_of(failure: &SeatFailure, area: Rect) -> String {
    let (what_happened, command) = match failure {
        SeatFailure::GuestLost(guest, command) => (sentences::guest_lost(guest), command),
        SeatFailure::GuestLeft(guest, command) => (sentences::guest_left(guest), command),
        SeatFailure::Bot(_) => {
            let wordings = [
                format!("{failure}\n{QUIT_FOR_DETAILS}"),
                format!("{failure} {QUIT_FOR_DETAILS}"),
                format!("The bot forfeits. {QUIT_FOR_DETAILS}"),
            ];
            return text::fitting(&wordings, area.as_size());
        }
        _ => return failure.to_string(),
    };
    let wordings = [
        format!("{what_happened} To come back:\n{command}"),
        format!("{what_happened} To come back: {command}"),
        format!("To come back: {command}"),
    ];
    text::fitting(&wordings, area.as_size())
}
