//! The top line: the mode switch, and who is playing.

use numtac::Mode;
use ratatui::layout::Rect;

use super::key_bar;
use crate::game::{Game, GameKind, Seat};
use crate::modes;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keys::MODE;
use crate::tui::row::Row;
use crate::tui::theme::{PLAIN, STRONG};
use crate::tui::words;

pub fn label(game: &Game) -> String {
    match game.seats.opposite() {
        Seat::Bot => "vs bot".into(),
        _ if game.kind == GameKind::Practice => "Practice".into(),
        Seat::Computer(level) => format!("vs {level}"),
        Seat::Remote(_) => "Two machines".into(),
        Seat::Person(_) => "Two players".into(),
    }
}

/// Where the mode cannot be switched, only its own name is shown.
pub fn render(mode: Mode, can_switch: bool, label: &str, area: Rect, canvas: &mut Canvas) {
    let players = Row::new(label, PLAIN);
    let tabs = if can_switch { tabs(mode) } else { Row::new(modes::info(mode).title, STRONG) };
    let mut titled =
        Row::new("numtac", STRONG).on_click(Action::Back).then("   ", PLAIN).join(tabs.clone());
    if can_switch {
        titled = titled.then("  ", PLAIN).join(key_bar::entries([MODE].iter()));
    }
    canvas.put(&if titled.width() + players.width() < area.width { titled } else { tabs }, area);
    canvas.put_right(&players, area);
}

pub fn tabs(current: Mode) -> Row {
    let tab = |&mode: &Mode| {
        words::tab(modes::info(mode).title, mode == current)
            .on_click((mode != current).then_some(Action::SwitchMode(mode)))
    };
    Mode::ALL.iter().map(tab).collect()
}
