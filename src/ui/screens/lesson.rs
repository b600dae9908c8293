//! The page that shows one idea by an example.

use numtac::{Player, Position};

use crate::app::{App, Lesson};
use crate::coach::{Cue, Voice, pressure};
use crate::puzzle::Idea;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Layout;
use crate::ui::theme::{GOOD, PLAIN, STRONG};
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::{arithmetic, status};

pub fn render(app: &App, lesson: &Lesson, layout: &Layout, canvas: &mut Canvas) {
    let mode = lesson.mode;
    let sidebar = layout.sidebar;
    let voice = Voice::new(mode);
    let position = lesson.example.unwrap_or(Position::new(mode));
    let mut board = BoardView::new(layout.grid, position, None);
    board.note_wins();
    if lesson.idea != Idea::Parity {
        let last_mover = position.turn().map_or(Player::One, Player::other);
        let mut cues = Cue::after_the_move(&pressure(&position), last_mover, &voice);
        // Every winning square has its note already.
        cues.retain(|cue| !matches!(cue, Cue::Threat(_)));
        board.show(&cues);
    }
    arithmetic::render(&board, None, layout, canvas);

    let text = lesson.idea.text(mode);
    let caption = lesson.example.map(|it| lesson.idea.caption(&it, &voice)).unwrap_or_default();
    // A small window has room for one sentence beside the board, and the rest under it.
    let (beside, rest) = match text.find(". ").filter(|_| !sidebar.boxed) {
        Some(stop) => text.split_at(stop + 1),
        None => (text, ""),
    };
    let mut panel = Panel::with_banner(lesson.idea.title(), GOOD, sidebar.paragraph(beside, PLAIN));
    sidebar.add_if_room(&mut panel, sidebar.buttons(&[lesson.way_on()]));
    sidebar.render(&[panel], canvas);
    status::render(app, &format!("{rest} {caption}"), STRONG, layout.status, canvas);
}
