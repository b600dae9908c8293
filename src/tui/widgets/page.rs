//! The header and the key bar around a board.

use numtac::Mode;

use super::{header, key_bar};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::layout::Layout;
use crate::tui::scene::Scene;

/// Returns where everything else goes.
pub fn around_the_board(mode: Mode, label: &str, scene: &Scene, canvas: &mut Canvas) -> Layout {
    let can_switch = scene.keys.iter().any(|binding| binding.click() == Some(Action::NextMode));
    let layout = Layout::new(canvas.area(), mode, scene.theme.ascii);
    header::render(mode, can_switch, label, layout.header, canvas);
    key_bar::render(scene, layout.key_bar, canvas);
    layout
}

pub fn around_the_game(scene: &Scene, canvas: &mut Canvas) -> Layout {
    let game = scene.shared.game();
    around_the_board(game.mode(), &header::label(game), scene, canvas)
}
