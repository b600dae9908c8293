//! Shows a game in progress, and takes the player's moves.

use crossterm::event::KeyCode::Char;
use numtac::{Mark, Mode, Move, Player};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::coach::{Advice, MoveDescriber, capitalised, join_words, winning_moves};
use crate::controller::{GameStage, Refusal, SearchRequest, SearchResult, Undone};
use crate::game::Permission;
use crate::tui::action::{Action, next_mode};
use crate::tui::click_map::ClickMap;
use crate::tui::keys::{Binding, COPY, CUES, ESCAPE, HELP, Keys, MODE, QUIT, REDO_KEY, bind};
use crate::tui::layout::{GameLayout, Grid, Sidebar};
use crate::tui::move_input::MoveInput;
use crate::tui::move_values::MoveValues;
use crate::tui::screens::component::{Clip, Component, HelpPage, RenderContext, Topic};
use crate::tui::sentences::{self, CAPS_LOCK, ESC_AGAIN};
use crate::tui::shared::{Notice, SharedState};
use crate::tui::theme::{FAINT, IMAGINED, PLAIN};
use crate::tui::transition::Transition;
use crate::tui::widgets::{
    BoardWidget, Header, KeyBar, MessageBox, MoveList, NumberPicker, Scoreboard, StatusLine,
};
use crate::tui::{seat_status, words};

const MAX_CUES_NAMED: usize = 2;

/// The game screen. The game itself is the controller's.
pub struct GameScreen {
    pub input: MoveInput,
    /// Whether a hint has been asked for and is not ready yet.
    pub wants_hint: bool,
    /// The hint that is on show until the next action.
    pub hint: Option<Advice>,
    pub shows_analysis: bool,
}

impl GameScreen {
    /// Opens the controller's game. After an undo from the result, it aims at the `undone` move.
    pub fn new(undone: Option<Move>, shared: &mut SharedState) -> Self {
        shared.forget_refusal();
        if shared.controller.displaced_game().is_some() {
            shared.notice = Some(Notice::Remark(sentences::NEW_GAME.into()));
        }

        // A search of this very position may be half way, and will not report its findings again.
        shared.cache.keep_only(&shared.game().position());
        count_cues_as_help(shared);
        let mut input = MoveInput::new();
        if let Some(undone) = undone {
            input.aim_at(undone);
        }
        Self { input, wants_hint: false, hint: None, shows_analysis: false }
    }

    pub fn rules(mode: Mode) -> HelpPage {
        HelpPage { topic: Topic::Rules, mode, bindings: keys(mode) }
    }

    /// Returns the mark that Enter would place. There is none while the other seat is to move.
    pub fn picked(&self, shared: &SharedState) -> Option<Mark> {
        let GameStage::Turn(_) = shared.controller.stage() else { return None };
        self.input.picked(&shared.game().position())
    }

    fn ask_for_hint(&mut self, shared: &mut SharedState) -> Transition {
        if let Err(reason) = shared.controller.mark_as_helped() {
            return Transition::refuse(reason);
        }
        self.wants_hint = true;
        shared.cache.allow_retry(&shared.game().position());
        self.give_hint_if_ready(shared)
    }

    fn give_hint_if_ready(&mut self, shared: &mut SharedState) -> Transition {
        let position = shared.game().position();
        if !self.wants_hint || !shared.cache.has_searched(&position) {
            return Transition::Stay;
        }
        self.wants_hint = false;
        self.hint = Advice::for_a_hint(&position, &shared.cache);
        let Some(hint) = &self.hint else {
            return Transition::refuse(sentences::NO_HINT_IN_TIME);
        };
        self.input.aim_at(hint.best);
        Transition::Stay
    }

    fn toggle_analysis(&mut self, shared: &mut SharedState) -> Transition {
        if let Err(reason) = shared.controller.mark_as_helped() {
            return Transition::refuse(reason);
        }
        self.shows_analysis = !self.shows_analysis;
        shared.cache.allow_retry(&shared.game().position());
        Transition::Stay
    }

    /// Handles the actions that make no move.
    fn command(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        match action {
            Action::Hint => self.ask_for_hint(shared),
            Action::ToggleAnalysis => self.toggle_analysis(shared),
            Action::ToggleCues => toggle_cues(shared),
            Action::Undo => undo(shared),
            Action::Redo => match shared.controller.redo() {
                Ok(()) => Transition::Stay,
                Err(reason) => Transition::refuse(format!("{reason} with U.{CAPS_LOCK}")),
            },
            Action::Restart => shared.controller.restart().into(),
            Action::NextMode => {
                shared.controller.switch_mode(next_mode(shared.game().mode())).into()
            }
            Action::SwitchMode(mode) => shared.controller.switch_mode(mode).into(),
            Action::Resign if shared.is_repeated => shared.controller.resign().into(),
            Action::Resign => Transition::remark(sentences::CONFIRM_RESIGNING),
            Action::Back if shared.is_repeated || shared.game().seats.allow(Permission::Resume) => {
                Transition::Menu
            }
            Action::Back if shared.controller.must_confirm_leaving() => {
                Transition::ConfirmLeaving(ESC_AGAIN)
            }
            Action::Back => Transition::remark(sentences::CONFIRM_LEAVING),
            _ => Transition::Stay,
        }
    }
}

fn undo(shared: &mut SharedState) -> Transition {
    match shared.controller.undo() {
        Ok(Undone::Move(_)) => Transition::Stay,
        Ok(Undone::NewGame) => Transition::remark(sentences::BACK_IN_UNFINISHED),
        Err(reason) => Transition::refuse(reason),
    }
}

fn toggle_cues(shared: &mut SharedState) -> Transition {
    if !shared.game().seats.allow(Permission::Help) {
        return Transition::refuse(Refusal::NoHelp);
    }
    shared.toggle_cues();
    Transition::remark(match (shared.settings().shows_cues, shared.game().seats.level()) {
        (true, Some(_)) => sentences::CUES_ON_AS_HELP,
        (true, None) => sentences::CUES_ON,
        (false, _) => sentences::CUES_OFF,
    })
}

/// Returns whether cues are on, in a game that allows help.
fn shows_cues(shared: &SharedState) -> bool {
    shared.settings().shows_cues && shared.game().seats.allow(Permission::Help)
}

/// Marks the game as helped once it has been played with cues on.
fn count_cues_as_help(shared: &mut SharedState) {
    if shows_cues(shared) && shared.game().is_begun() {
        shared.controller.mark_as_helped().expect("cues are shown only where help is allowed");
    }
}

fn keys(mode: Mode) -> Vec<Binding> {
    const COACHING: [Binding; 5] = [
        bind(&[(Char('u'), Action::Undo)], "u", "undo", "undo"),
        bind(&[(Char('t'), Action::Hint)], "t", "hint", "a best move, and why"),
        CUES,
        bind(&[(Char('a'), Action::ToggleAnalysis)], "a", "analysis", "the value of each move"),
        MODE,
    ];
    const OTHERS: [Binding; 6] = [
        bind(&[(Char('r'), Action::Restart)], "r", "restart", "restart; u goes back"),
        bind(ESCAPE, "Esc", "menu", "menu; keeps the game").pinned(),
        bind(&[(REDO_KEY, Action::Redo)], "U", "redo", "redo"),
        COPY,
        HELP,
        QUIT,
    ];
    [MoveInput::main_keys(mode), COACHING.into(), MoveInput::other_keys(mode), OTHERS.into()]
        .concat()
}

/// Returns the keys of a game that offers no help, and cannot be put aside.
fn keys_without_help(mode: Mode) -> Vec<Binding> {
    const NO_COACHING: Keys = &[
        (Char('t'), Action::Hint),
        (Char('a'), Action::ToggleAnalysis),
        (Char('u'), Action::Undo),
        (Char('w'), Action::ToggleCues),
    ];
    let leaving = [
        bind(&[(Char('x'), Action::Resign)], "x", "resign", "resign; press it twice").pinned(),
        bind(ESCAPE, "Esc", "leave", "leave; press it twice").pinned(),
    ];
    let others = [COPY, bind(NO_COACHING, "t a u w", "off", "off during this game"), HELP, QUIT];
    [MoveInput::main_keys(mode), leaving.into(), MoveInput::other_keys(mode), others.into()]
        .concat()
}

impl Component for GameScreen {
    fn keys(&self, shared: &SharedState) -> Vec<Binding> {
        let game = shared.game();
        if game.seats.allow(Permission::Help) {
            keys(game.mode())
        } else {
            keys_without_help(game.mode())
        }
    }

    fn mode(&self, shared: &SharedState) -> Mode {
        shared.game().mode()
    }

    fn to_copy(&self, shared: &SharedState) -> Option<Clip> {
        Some(Clip::record(shared.game().record()))
    }

    fn update(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        self.wants_hint = false;
        self.hint = None;

        if shared.controller.is_opponent_gone() {
            // The status line goes on saying why nothing else works.
            return if action == Action::Back { Transition::Menu } else { Transition::Stay };
        }
        let describer = MoveDescriber::of(shared.game());
        if shared.controller.stage() == GameStage::Unconfirmed && action != Action::Back {
            // The status line says what is being waited for.
            return Transition::Stay;
        }
        let is_allowed_hint = action == Action::Hint && shared.game().seats.allow(Permission::Help);
        if let GameStage::Waiting(other) = shared.controller.stage()
            && (action.places_a_mark() || is_allowed_hint)
        {
            return Transition::refuse(sentences::wait_for_move(describer.name(other)));
        }
        let transition = match self.input.update(action, &shared.game().position()) {
            Ok(Some(next)) => shared.controller.play(next).into(),
            Ok(None) => self.command(action, shared),
            Err(error) => Transition::refuse(error.explain(&describer)),
        };
        count_cues_as_help(shared);
        transition
    }

    fn search_request(&self, shared: &SharedState) -> Option<SearchRequest> {
        if let GameStage::Waiting(_) = shared.controller.stage() {
            return shared.controller.search_request();
        }
        let position = shared.game().position();
        let is_wanted = self.wants_hint || self.shows_analysis;
        let is_open = !shared.cache.has_searched(&position);
        (is_wanted && is_open).then_some(SearchRequest::Analyse(position))
    }

    fn on_search_result(&mut self, response: SearchResult, shared: &mut SharedState) -> Transition {
        let SearchResult::Reply(reply) = response else { return self.give_hint_if_ready(shared) };
        shared.controller.receive_reply(reply);
        Transition::Stay
    }

    fn render(&self, context: &RenderContext, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap) {
        let shared = context.shared;
        let game = shared.game();
        let layout = GameLayout::new(area, game.mode(), context.theme.ascii);
        let sidebar = layout.sidebar;
        let describer = MoveDescriber::of(game).brief_if(!sidebar.boxed);

        let label = words::game_label(game);
        Header::new(game.mode(), &label, context.keys).render(layout.header, buf, clicks);
        self.board(shared, layout.grid, &describer).render(layout.board, buf, clicks);
        self.render_sidebar(shared, sidebar, buf, clicks);
        let (status, style) = seat_status::describe(&shared.controller, layout.status.as_size())
            .unwrap_or_else(|| (self.prompt(shared, &layout.grid, &describer), PLAIN));
        StatusLine::new(&status, style, shared).render(layout.status, buf);
        KeyBar(context.keys).render(layout.key_bar, buf, clicks);
    }
}

impl GameScreen {
    /// Returns the board, with the cursor and whatever help has been asked for.
    fn board(&self, shared: &SharedState, grid: Grid, describer: &MoveDescriber) -> BoardWidget {
        let game = shared.game();
        let mut board = BoardWidget::new(grid, game.position(), game.last_move());
        let picked = self.picked(shared);
        let values = self.move_values(shared);
        match picked {
            Some(_) => board.show_input(&self.input),
            None => board.cursor = Some((self.input.cursor, FAINT)),
        }
        if let Some((values, picked)) = values.zip(picked) {
            board.notes = values.notes(picked, &grid);
        }
        if let Some(hint) = &self.hint {
            board.show_highlights(&hint.hint(describer).highlights);
        }
        // The analysis names the mover's wins itself, and leaves a lost square blank.
        if shows_cues(shared) && values.is_none() {
            board.show_cues();
        }
        board
    }

    /// Draws the number picker, the scoreboard and the list of moves.
    fn render_sidebar(
        &self,
        shared: &SharedState,
        sidebar: Sidebar,
        buf: &mut Buffer,
        clicks: &mut ClickMap,
    ) {
        let game = shared.game();
        let scoreboard = Scoreboard::new(&shared.controller, sidebar);
        let score_height = scoreboard.as_ref().map_or(0, Scoreboard::height);
        let move_list = MoveList { record: game.record() };
        let [_, score_area, moves_area] = if game.is_over() {
            // The host has yet to confirm the end.
            let waiting = MessageBox::with_banner("Waiting", IMAGINED, sidebar)
                .paragraph(sentences::OTHER_SIDE_HAS_LAST_WORD, PLAIN);
            let areas = move_list.areas_under(waiting.height(), score_height, sidebar);
            waiting.render(areas[0], buf, clicks);
            areas
        } else {
            let position = game.position();
            let mover = position.turn().unwrap_or(Player::One);
            let names = [game.name(mover), game.name(mover.other())];
            let input = self.picked(shared).map(|_| &self.input);
            let picker = NumberPicker { position, names, input, sidebar };
            let areas = move_list.areas_under(picker.height(), score_height, sidebar);
            picker.render(areas[0], buf, clicks);
            areas
        };
        scoreboard.render(score_area, buf);
        move_list.render(moves_area, buf);
    }

    /// Returns the values of the moves, while the analysis is on and a player here is to move.
    fn move_values<'a>(&self, shared: &'a SharedState) -> Option<MoveValues<'a>> {
        let values = MoveValues { position: shared.game().position(), cache: &shared.cache };
        self.picked(shared).filter(|_| self.shows_analysis).map(|_| values)
    }

    /// Returns the status: whose turn it is, or else the hint or the value of the aimed move.
    fn prompt(&self, shared: &SharedState, grid: &Grid, describer: &MoveDescriber) -> String {
        let game = shared.game();
        let Some(picked) = self.picked(shared) else {
            return match game.seats.opposite().name() {
                Some(other) => sentences::waiting_for_move(other),
                None => sentences::is_thinking(words::subject(game, game.seats.own_side().other())),
            };
        };
        let task = match game.mode().target() {
            Some(_) => format!("place an {} number", words::marks(game.mode(), picked.player())),
            None => "mark a square".into(),
        };
        if let Some(prompt) = self.input.digit_prompt(&game.position()) {
            return prompt.into();
        }
        let click_prompt = self.input.click_prompt(&game.position()).unwrap_or_default();
        let cues = cues_in_words(shared, grid, describer);
        match (&self.hint, self.move_values(shared), game.last_move()) {
            (Some(hint), ..) => hint.hint(describer).text,
            _ if self.wants_hint => sentences::LOOKING_FOR_A_HINT.into(),
            (_, Some(values), _) => {
                values.status(Move::new(self.input.cursor, picked), grid, describer)
            }
            _ if !click_prompt.is_empty() => format!("{click_prompt} {cues}"),
            _ if !cues.is_empty() => cues,
            (.., Some(reply)) if game.is_you(picked.player()) => sentences::your_turn_after(
                words::subject(game, reply.mark().player()),
                describer.describe_move(reply),
                task,
            ),
            _ if game.is_you(picked.player()) => {
                format!("Your turn: {task}. {}", words::goal(game.mode()))
            }
            _ => format!("{}: {task}. {}", game.name(picked.player()), words::goal(game.mode())),
        }
    }
}

/// Returns the cues as a sentence where the squares are too small to hold them, and else nothing.
fn cues_in_words(shared: &SharedState, grid: &Grid, describer: &MoveDescriber) -> String {
    let moves = winning_moves(&shared.game().position());
    if !shows_cues(shared) || grid.square.height > 1 || moves.is_empty() {
        return String::new();
    }
    if moves.len() > MAX_CUES_NAMED {
        return sentences::WHAT_A_CUE_IS.into();
    }
    let moves: Vec<String> =
        moves.into_iter().map(|it| describer.describe_owned_move(it)).collect();
    sentences::would_complete_a_line(capitalised(&join_words(&moves, "or")))
}
