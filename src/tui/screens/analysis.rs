//! A board on which both sides' moves can be tried, with the value of each.

use crossterm::event::KeyCode::{Char, Esc};
use numtac::{Mode, Move, Position, Record};

use super::game;
use crate::coach::MoveDescriber;
use crate::controller::{Refusal, SearchRequest};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Binding, HELP, QUIT, bind};
use crate::tui::move_input::MoveInput;
use crate::tui::scene::Scene;
use crate::tui::screens::component::Component;
use crate::tui::sentences;
use crate::tui::shared::SharedState;
use crate::tui::theme::PLAIN;
use crate::tui::transition::Transition;
use crate::tui::widgets::analysis::Values;
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::picker::Hand;
use crate::tui::widgets::{arithmetic, move_list, page, status};

const UNDO: Binding = bind(&[(Char('u'), Action::Undo)], "u", "undo", "take a move back");
const BACK: Binding =
    bind(&[(Esc, Action::Back), (Char('a'), Action::Back)], "Esc", "back", "close the analysis")
        .pinned();

pub struct AnalysisScreen {
    record: Record,
    input: MoveInput,
    describer: MoveDescriber,
}

impl AnalysisScreen {
    pub fn new(start: Position, describer: MoveDescriber) -> Self {
        Self { record: Record::new(start), input: MoveInput::on_an_empty_square(&start), describer }
    }

    fn pick(&mut self, action: Action) -> Transition {
        let picked = self.input.update(action, &self.record.position());
        match picked {
            Ok(Some(next)) => self.record.play(next).map_err(Refusal::Illegal).into(),
            Ok(None) => Transition::Stay,
            Err(error) => Transition::refuse(error.explain(&self.describer)),
        }
    }
}

impl Component for AnalysisScreen {
    fn keys(&self, _: &SharedState) -> Vec<Binding> {
        let mode = self.record.start().mode();
        [
            MoveInput::main_keys(mode),
            vec![UNDO, BACK],
            MoveInput::other_keys(mode),
            vec![HELP, QUIT],
        ]
        .concat()
    }

    fn mode(&self, _: &SharedState) -> Mode {
        self.record.start().mode()
    }

    fn update(&mut self, action: Action, _: &mut SharedState) -> Transition {
        match action {
            Action::Back => Transition::Back,
            Action::Undo => self.record.undo().map(drop).ok_or(Refusal::NothingToUndo).into(),
            _ => self.pick(action),
        }
    }

    fn search_request(&self, shared: &SharedState) -> Option<SearchRequest> {
        let position = self.record.position();
        (!shared.cache.has_searched(&position)).then_some(SearchRequest::Analyse(position))
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let position = self.record.position();
        let layout = &page::around_the_board(position.mode(), "Analysis", scene, canvas);
        let values = Values { position, cache: &scene.shared.cache };
        let mut board = BoardView::new(layout.grid, position, self.record.moves().last().copied());
        let (top, text) = match self.input.picked(&position) {
            Some(picked) => {
                game::aim(&mut board, &self.input);
                board.notes = values.notes(picked, &layout.grid);
                let names = [picked.player(), picked.player().other()]
                    .map(|player| self.describer.title(player));
                let hand = Hand { position, names, input: Some(&self.input) };
                let aimed = Move::new(self.input.cursor, picked);
                let prompt = game::digit_prompt(&self.input, &position).map(String::from);
                (
                    hand.panel(layout.sidebar),
                    prompt.unwrap_or_else(|| values.status(aimed, &layout.grid, &self.describer)),
                )
            }
            None => {
                let result =
                    self.describer.result(position.outcome().and_then(|outcome| outcome.winner()));
                (
                    Panel::with_banner(result, PLAIN, Vec::new()),
                    sentences::END_OF_THE_ANALYSIS.into(),
                )
            }
        };
        arithmetic::render(&board, layout, canvas);
        move_list::render_under(top, None, &self.record, layout.sidebar, canvas);
        status::render(scene, &text, PLAIN, layout.status, canvas);
    }
}
