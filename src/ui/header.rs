//! The top line: the mode switch, and who is playing.

use numtac::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::row::{Row, Targets};
use super::theme::{FAINT, PLAIN, STRONG};
use super::words::mode_title;
use crate::app::{Action, Game};
use crate::coach::Opponent;

pub fn render(game: &Game, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
    let current = game.setup().mode;
    let players = match game.setup().opponent {
        _ if game.is_practice() => Row::new("Practice", STRONG),
        Opponent::Human => Row::new("Two players", FAINT),
        computer => Row::new(format!("vs {computer}"), FAINT),
    };
    let tabs = Mode::ALL.iter().fold(Row::default(), |row, &mode| {
        row.join(if mode == current {
            Row::new(format!("[{}]", mode_title(mode)), STRONG)
        } else {
            Row::new(format!(" {} ", mode_title(mode)), FAINT).on_click(Action::SwitchMode(mode))
        })
    });
    let titled =
        Row::new("numtac", STRONG).on_click(Action::Back).then("   ", PLAIN).join(tabs.clone());
    let left = if titled.width() + players.width() < area.width { titled } else { tabs };
    let width = players.width().min(area.width);
    left.render(area, buf, targets);
    players.render(Rect { x: area.right() - width, width, ..area }, buf, targets);
}
