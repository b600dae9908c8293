//! The game screen.

use crossterm::event::KeyCode::Char;
use numtac::{Mark, Mode, Move, Player, Position};

use crate::coach::{Advice, Highlight, MoveDescriber};
use crate::controller::{GameStage, SearchRequest, SearchResult, Undone};
use crate::game::Permission;
use crate::save::Setting;
use crate::tui::action::{Action, next_mode};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Binding, COPY, ESCAPE, HELP, Keys, MODE, QUIT, REDO_KEY, bind};
use crate::tui::layout::{Grid, Sidebar};
use crate::tui::move_input::MoveInput;
use crate::tui::scene::Scene;
use crate::tui::screens::component::{Clip, Component, HelpPage, Topic};
use crate::tui::sentences::{self, CAPS_LOCK, ESC_AGAIN};
use crate::tui::shared::{Notice, SharedState};
use crate::tui::theme::{self, FAINT, IMAGINED, PLAIN};
use crate::tui::transition::Transition;
use crate::tui::widgets::analysis::Values;
use crate::tui::widgets::board::{BoardView, Hover};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::picker::{Hand, WAITING_ONE};
use crate::tui::widgets::{arithmetic, move_list, page, scoreboard, status};
use crate::tui::words;

const NEEDS: Binding =
    bind(&[(Char('w'), Action::ToggleNeeds)], "w", "sums", "what the lines need");

/// What the screen adds to the controller's unfinished game.
pub struct GameScreen {
    pub input: MoveInput,
    /// A hint has been asked for and is not ready yet.
    pub wants_hint: bool,
    /// On show until the next action.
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
        let mut input = MoveInput::new();
        if let Some(undone) = undone {
            input.aim_at(undone);
        }
        Self { input, wants_hint: false, hint: None, shows_analysis: false }
    }

    pub fn rules(mode: Mode) -> HelpPage {
        HelpPage { topic: Topic::Rules, mode, bindings: keys(mode) }
    }

    /// The mark that Enter would place. There is none while the other seat is to move.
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

    /// For the actions that make no move.
    fn command(&mut self, action: Action, shared: &mut SharedState) -> Transition {
        match action {
            Action::Hint => self.ask_for_hint(shared),
            Action::ToggleAnalysis => self.toggle_analysis(shared),
            Action::ToggleNeeds => toggle_needs(shared),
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

fn toggle_needs(shared: &mut SharedState) -> Transition {
    shared.change_setting(Setting::ShowsNeeds(!shared.settings().shows_needs));
    Transition::remark(if shared.settings().shows_needs {
        sentences::SUMS_ON
    } else {
        sentences::SUMS_OFF
    })
}

fn keys(mode: Mode) -> Vec<Binding> {
    const COACHING: [Binding; 4] = [
        bind(&[(Char('u'), Action::Undo)], "u", "undo", "undo"),
        bind(&[(Char('t'), Action::Hint)], "t", "hint", "a best move, and why"),
        bind(&[(Char('a'), Action::ToggleAnalysis)], "a", "analysis", "the value of each move"),
        MODE,
    ];
    const OTHERS: [Binding; 7] = [
        bind(&[(Char('r'), Action::Restart)], "r", "restart", "restart; u goes back"),
        bind(ESCAPE, "Esc", "menu", "menu; keeps the game").pinned(),
        bind(&[(REDO_KEY, Action::Redo)], "U", "redo", "redo"),
        NEEDS,
        COPY,
        HELP,
        QUIT,
    ];
    [MoveInput::main_keys(mode), COACHING.into(), MoveInput::other_keys(mode), OTHERS.into()]
        .concat()
}

/// For a game that offers no help, and cannot be put aside.
fn keys_without_help(mode: Mode) -> Vec<Binding> {
    const NO_COACHING: Keys = &[
        (Char('t'), Action::Hint),
        (Char('a'), Action::ToggleAnalysis),
        (Char('u'), Action::Undo),
    ];
    let leaving = [
        bind(&[(Char('x'), Action::Resign)], "x", "resign", "resign; press it twice").pinned(),
        bind(ESCAPE, "Esc", "leave", "leave; press it twice").pinned(),
    ];
    let others =
        [COPY, NEEDS, bind(NO_COACHING, "t a u", "off", "off during this game"), HELP, QUIT];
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
        match self.input.update(action, &shared.game().position()) {
            Ok(Some(next)) => shared.controller.play(next).into(),
            Ok(None) => self.command(action, shared),
            Err(error) => Transition::refuse(error.explain(&describer)),
        }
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

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        let layout = &page::around_the_game(scene, canvas);
        let game = scene.shared.game();
        let position = game.position();
        let cache = &scene.shared.cache;
        let describer = MoveDescriber::of(game).brief_if(!layout.sidebar.boxed);
        let picked = self.picked(scene.shared);
        let values = picked.filter(|_| self.shows_analysis).map(|_| Values { position, cache });

        let mut board = BoardView::new(layout.grid, position, game.last_move());
        match picked {
            Some(_) => aim(&mut board, &self.input),
            None => board.cursor = Some((self.input.cursor, FAINT)),
        }
        if let Some((values, picked)) = values.zip(picked) {
            board.notes = values.notes(picked, &layout.grid);
        }
        if let Some(hint) = &self.hint {
            let mover = hint.best.mark().player();
            board.show(&Highlight::before_the_move(&hint.facts, mover, &describer));
            board.show(
                hint.half_sum.map(|half_sum| Highlight::Line(half_sum.line, mover)).as_slice(),
            );
        }
        // The analysis names the mover's wins itself, and leaves a lost square blank.
        if scene.shared.settings().shows_needs && values.is_none() {
            board.note_needs();
        }

        arithmetic::render(&board, layout, canvas);

        let mover = position.turn().unwrap_or(Player::One);
        let names = [game.name(mover), game.name(mover.other())];
        let hand = Hand { position, names, input: picked.map(|_| &self.input) };
        let sidebar = layout.sidebar;
        let score = scoreboard::panel(scene, game, sidebar);
        let top = if game.is_over() { unconfirmed(sidebar) } else { hand.panel(sidebar) };
        move_list::render_under(top, score, game.record(), sidebar, canvas);
        let (prompt, style) = status::trouble(scene, layout.status)
            .unwrap_or((prompt(scene, self, values, &layout.grid, &describer), PLAIN));
        status::render(scene, &prompt, style, layout.status, canvas);
    }
}

/// In the picker's place, until the host has confirmed the end.
fn unconfirmed(sidebar: Sidebar) -> Panel {
    let rows = sidebar.paragraph(sentences::OTHER_SIDE_HAS_LAST_WORD, PLAIN);
    Panel::with_banner("Waiting", IMAGINED, rows)
}

/// Puts the cursor on the board in the mover's colour, with the picked piece over it.
pub fn aim(board: &mut BoardView, input: &MoveInput) {
    let Some(mark) = input.picked(&board.position) else { return };
    let hover = Hover::of(Move::new(input.cursor, mark));
    board.cursor = Some((input.cursor, theme::player(mark.player())));
    board.hover =
        Some(if input.awaits_digit { Hover { text: WAITING_ONE.into(), ..hover } } else { hover });
}

/// What to say while a 1 waits for its second digit.
pub fn digit_prompt(input: &MoveInput, position: &Position) -> Option<&'static str> {
    let holds_one = input.picked(position)?.number() == Some(1);
    input.awaits_digit.then_some(if holds_one {
        sentences::SECOND_DIGIT_OR_ONE
    } else {
        sentences::SECOND_DIGIT
    })
}

fn prompt(
    scene: &Scene,
    play: &GameScreen,
    values: Option<Values>,
    grid: &Grid,
    describer: &MoveDescriber,
) -> String {
    let game = scene.shared.game();
    let Some(picked) = play.picked(scene.shared) else {
        return match game.seats.opposite().name() {
            Some(other) => sentences::waiting_for_move(other),
            None => sentences::is_thinking(words::subject(game, game.seats.own_side().other())),
        };
    };
    let task = match game.mode().target() {
        Some(_) => format!("place an {} number", words::marks(game.mode(), picked.player())),
        None => "mark a square".into(),
    };
    if let Some(prompt) = digit_prompt(&play.input, &game.position()) {
        return prompt.into();
    }
    match (&play.hint, values, game.last_move()) {
        (Some(hint), ..) => hint.hint(describer),
        _ if play.wants_hint => sentences::LOOKING_FOR_A_HINT.into(),
        (_, Some(values), _) => {
            values.status(Move::new(play.input.cursor, picked), grid, describer)
        }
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
