//! The page that shows one idea by an example.

use numtac::{Mode, Player, Position};

use crate::coach::{Cue, Voice, pressure};
use crate::controller::{Question, Response};
use crate::puzzle::Idea;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Binding, CONFIRM, ESCAPE, HELP, QUIT, bind};
use crate::tui::scene::Scene;
use crate::tui::screen::{Next, Screen};
use crate::tui::shared::Shared;
use crate::tui::theme::{GOOD, PLAIN, STRONG};
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::{arithmetic, page, status};

pub struct Lesson {
    pub mode: Mode,
    pub idea: Idea,
    pub example: Option<Position>,
    /// It was opened from the help, and leads to the next lesson instead of a puzzle.
    is_in_the_course: bool,
}

impl Lesson {
    pub fn for_a_puzzle(idea: Idea, mode: Mode) -> Self {
        Self { mode, idea, example: None, is_in_the_course: false }
    }

    pub fn in_the_course(idea: Idea, mode: Mode) -> Self {
        Self { mode, idea, example: None, is_in_the_course: true }
    }

    pub fn way_on(&self) -> Binding {
        let what = match self.next_idea() {
            Some(_) => "next lesson",
            None if self.is_in_the_course => "done",
            None => "to the puzzle",
        };
        bind(CONFIRM, "Enter", what, what)
    }

    fn next_idea(&self) -> Option<Idea> {
        let mut from_here = Idea::all(self.mode).iter().skip_while(|&&idea| idea != self.idea);
        from_here.nth(1).copied().filter(|_| self.is_in_the_course)
    }
}

impl Screen for Lesson {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        vec![self.way_on(), bind(ESCAPE, "Esc", "close", "close"), HELP, QUIT]
    }

    fn mode(&self, _: &Shared) -> Mode {
        self.mode
    }

    fn update(&mut self, action: Action, _: &mut Shared) -> Next {
        match (action, self.next_idea()) {
            (Action::Confirm, Some(next)) => *self = Self::in_the_course(next, self.mode),
            (Action::Confirm | Action::Back, _) => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn question(&self, _: &Shared) -> Option<Question> {
        self.example.is_none().then_some(Question::Example(self.idea, self.mode))
    }

    fn on_response(&mut self, response: Response, _: &mut Shared) -> Next {
        if let Response::Example(example) = response {
            self.example = Some(example);
        }
        Next::Stay
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let layout = &page::around_the_board(self.mode, "Lesson", scene, canvas);
        let mode = self.mode;
        let sidebar = layout.sidebar;
        let voice = Voice::new(mode);
        let position = self.example.unwrap_or(Position::new(mode));
        let mut board = BoardView::new(layout.grid, position, None);
        board.note_needs();
        if self.idea != Idea::Parity {
            let last_mover = position.turn().map_or(Player::One, Player::other);
            let mut cues = Cue::after_the_move(&pressure(&position), last_mover, &voice);
            // Every winning square has its note already.
            cues.retain(|cue| !matches!(cue, Cue::Threat(_)));
            board.show(&cues);
        }
        arithmetic::render(&board, layout, canvas);

        let text = self.idea.text(mode);
        let caption = self.example.map(|it| self.idea.caption(&it, &voice)).unwrap_or_default();
        // A small window has room for one sentence beside the board, and the rest under it.
        let (beside, rest) = match text.find(". ").filter(|_| !sidebar.boxed) {
            Some(stop) => text.split_at(stop + 1),
            None => (text, ""),
        };
        let mut panel =
            Panel::with_banner(self.idea.title(), GOOD, sidebar.paragraph(beside, PLAIN));
        sidebar.add_if_room(&mut panel, sidebar.buttons(&[self.way_on()]));
        sidebar.render(&[panel], canvas);
        status::render(scene, &format!("{rest} {caption}"), STRONG, layout.status, canvas);
    }
}
