//! Shows a board on which both sides' moves can be tried, with the value of each.

use crossterm::event::KeyCode::{Char, Esc};
use numtac::{Mode, Move, Outcome, Position, Record};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::coach::{MoveDescriber, how_it_loses};
use crate::controller::{Refusal, SearchRequest};
use crate::tui::action::Action;
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{Binding, HELP, QUIT, bind};
use crate::tui::layout::GameLayout;
use crate::tui::move_input::MoveInput;
use crate::tui::move_values::MoveValues;
use crate::tui::screens::component::{Component, RenderContext};
use crate::tui::shared::SharedState;
use crate::tui::theme::PLAIN;
use crate::tui::transition::Transition;
use crate::tui::widgets::{
    BoardWidget, Header, KeyBar, MessageBox, MoveList, NumberPicker, StatusLine,
};
use crate::tui::{sentences, text};

const UNDO: Binding = bind(&[(Char('u'), Action::Undo)], "u", "undo", "take a move back");
const BACK: Binding =
    bind(&[(Esc, Action::Back), (Char('a'), Action::Back)], "Esc", "back", "close the analysis")
        .pinned();

/// The screen for trying moves from a position.
pub struct AnalysisScreen {
    record: Record,
    pub input: MoveInput,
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

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let position = self.record.position();
        let layout = GameLayout::new(area, position.mode(), context.theme.ascii);
        let sidebar = layout.sidebar;
        let move_list = MoveList { record: &self.record };
        let mut board =
            BoardWidget::new(layout.grid, position, self.record.moves().last().copied());
        let status = if let Some(picked) = self.input.picked(&position) {
            let values = MoveValues { position, cache: &context.shared.cache };
            board.show_input(&self.input);
            board.notes = values.notes(picked, &layout.grid);
            let names =
                [picked.player(), picked.player().other()].map(|it| self.describer.title(it));
            let picker = NumberPicker { position, names, input: Some(&self.input), sidebar };
            let [picker_area, _, moves_area] = move_list.areas_under(picker.height(), 0, sidebar);
            picker.render(picker_area, buf, clicks);
            move_list.render(moves_area, buf);
            let aimed = Move::new(self.input.cursor, picked);
            let wordings = [false, true].map(|is_brief| self.describer.clone().brief_if(is_brief));
            let loss = wordings
                .iter()
                .filter_map(|it| how_it_loses(&position, aimed, it))
                .find(|loss| text::fits(&loss.text, layout.status.as_size()));
            match (self.input.digit_prompt(&position), loss) {
                (Some(prompt), _) => prompt.into(),
                (None, Some(loss)) => {
                    board.show_highlights(&loss.highlights);
                    loss.text
                }
                (None, None) => values.status(aimed, &layout.grid, &self.describer),
            }
        } else {
            let result = self.describer.result(position.outcome().and_then(Outcome::winner));
            let banner = MessageBox::with_banner(result, PLAIN, sidebar);
            let [banner_area, _, moves_area] = move_list.areas_under(banner.height(), 0, sidebar);
            banner.render(banner_area, buf, clicks);
            move_list.render(moves_area, buf);
            sentences::GAME_OVER_IN_ANALYSIS.into()
        };
        Header::new(position.mode(), "Analysis", context.keys).render(layout.header, buf, clicks);
        board.render(layout.board, buf, clicks);
        StatusLine::new(&status, PLAIN, context.shared).render(layout.status, buf);
        KeyBar(context.keys).render(layout.key_bar, buf, clicks);
    }
}
