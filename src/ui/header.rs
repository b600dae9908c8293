//! The top line: the mode switch, and who is playing.

use numtac::Mode;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::row::Row;
use super::theme::{FAINT, PLAIN, STRONG};
use super::words::mode_title;
use crate::app::Action;
use crate::game::{Game, Kind};

pub fn render(game: &Game, area: Rect, canvas: &mut Canvas) {
    let players = match (game.kind, game.seats.level()) {
        (Kind::Practice, _) => Row::new("Practice", STRONG),
        (Kind::Scored, Some(level)) => Row::new(format!("vs {level}"), FAINT),
        (Kind::Scored, None) => Row::new("Two players", FAINT),
    };
    let tabs = tabs(game.mode());
    let titled =
        Row::new("numtac", STRONG).on_click(Action::Back).then("   ", PLAIN).join(tabs.clone());
    canvas.put(&if titled.width() + players.width() < area.width { titled } else { tabs }, area);
    canvas.put_right(&players, area);
}

pub fn tabs(current: Mode) -> Row {
    let tab = |&mode: &Mode| {
        if mode == current {
            Row::new(format!("[{}]", mode_title(mode)), STRONG)
        } else {
            Row::new(format!(" {} ", mode_title(mode)), FAINT).on_click(Action::SwitchMode(mode))
        }
    };
    Mode::ALL.iter().map(tab).collect()
}
