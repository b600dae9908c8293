//! The top line: the mode switch, and who is playing.

use numtac::Mode;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::row::Row;
use super::theme::{FAINT, PLAIN, STRONG};
use super::words;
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
        words::tab(words::mode_title(mode), mode == current)
            .on_click((mode != current).then_some(Action::SwitchMode(mode)))
    };
    Mode::ALL.iter().map(tab).collect()
}
