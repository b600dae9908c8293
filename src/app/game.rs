//! The game screen.

use crossterm::event::KeyCode::Char;
use numtac::{Mark, Mode};

use super::action::next_mode;
use super::keys::{
    Binding, CAPS_LOCK, COPY, ESC_AGAIN, ESCAPE, HELP, Keys, MODE, QUIT, REDO_KEY, bind,
};
use super::screen::{Component, Next};
use super::{Action, Copied, Help, Picker, Shared, Topic};
use crate::coach::{Advice, Voice};
use crate::controller::{Controller, Question, Response, Stage, Undone};
use crate::game::Permission;
use crate::progress::Choice;

const NEEDS: Binding =
    bind(&[(Char('n'), Action::ToggleNeeds)], "n", "sums", "sums and winning squares");

/// What the screen adds to the controller's unfinished game.
pub struct GameScreen {
    pub picker: Picker,
    /// A hint has been asked for and is not ready yet.
    pub wants_hint: bool,
    /// On show until the next action.
    pub hint: Option<Advice>,
    pub shows_analysis: bool,
}

impl GameScreen {
    pub(super) fn open(shared: &mut Shared) -> Self {
        shared.forget_refusal();
        if shared.controller.displaced_game().is_some() {
            shared.remark("New game. Until you move, u brings back the unfinished one.");
        }

        // A search of this very position may be half way, and will not report its findings again.
        shared.knowledge.keep_only(&shared.game().position());
        Self { picker: Picker::new(), wants_hint: false, hint: None, shows_analysis: false }
    }

    pub(super) fn rules(mode: Mode) -> Help {
        Help::new(Topic::Rules, mode, keys(mode))
    }

    /// The mark that Enter would place. There is none while the other seat is to move.
    pub fn picked(&self, shared: &Shared) -> Option<Mark> {
        let Stage::Turn(_) = shared.controller.stage() else { return None };
        self.picker.picked(&shared.game().position())
    }

    fn ask_for_hint(&mut self, shared: &mut Shared) -> Next {
        if let Err(reason) = shared.controller.mark_as_helped() {
            return shared.refuse(reason);
        }
        self.wants_hint = true;
        shared.knowledge.reopen(&shared.game().position());
        self.give_hint_if_ready(shared)
    }

    fn give_hint_if_ready(&mut self, shared: &mut Shared) -> Next {
        let position = shared.game().position();
        if !self.wants_hint || !shared.knowledge.has_searched(&position) {
            return Next::Stay;
        }
        self.wants_hint = false;
        self.hint = Advice::new(&position, &shared.knowledge);
        let Some(hint) = &self.hint else {
            return shared.refuse("No best move could be proved in time. t tries again.");
        };
        self.picker.aim_at(hint.best);
        Next::Stay
    }

    fn toggle_analysis(&mut self, shared: &mut Shared) -> Next {
        if let Err(reason) = shared.controller.mark_as_helped() {
            return shared.refuse(reason);
        }
        self.shows_analysis = !self.shows_analysis;
        shared.knowledge.reopen(&shared.game().position());
        Next::Stay
    }

    /// For the actions that make no move.
    fn command(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Hint => self.ask_for_hint(shared),
            Action::ToggleAnalysis => self.toggle_analysis(shared),
            Action::ToggleNeeds => toggle_needs(shared),
            Action::Undo => undo(shared),
            Action::Redo => match shared.controller.redo() {
                Ok(()) => Next::Stay,
                Err(reason) => shared.refuse(format!("{reason} with U.{CAPS_LOCK}")),
            },
            Action::Restart => shared.command(Controller::restart),
            Action::NextMode => shared.switch_mode(next_mode(shared.game().mode())),
            Action::SwitchMode(mode) => shared.switch_mode(mode),
            Action::Resign if shared.is_repeated => shared.command(Controller::resign),
            Action::Resign => shared.remark("Resign this game? Press x again."),
            Action::Back if shared.is_repeated || shared.game().seats.allow(Permission::Resume) => {
                Next::Menu
            }
            Action::Back if shared.controller.is_leaving_rash() => shared.ask_twice(ESC_AGAIN),
            Action::Back => shared.remark("Leave, and end the connection? Press Esc again."),
            _ => Next::Stay,
        }
    }
}

fn undo(shared: &mut Shared) -> Next {
    match shared.controller.undo() {
        Ok(Undone::Move(_)) => Next::Stay,
        Ok(Undone::NewGame) => shared.remark("Back in your unfinished game."),
        Err(reason) => shared.refuse(reason),
    }
}

fn toggle_needs(shared: &mut Shared) -> Next {
    shared.choose(Choice::ShowsNeeds(!shared.choices().shows_needs));
    shared.remark(if shared.choices().shows_needs {
        "Sums are on: the board shows which squares win, and what your number would make."
    } else {
        "Sums are off. n turns them on again."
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
    [Picker::main_keys(mode), COACHING.into(), Picker::other_keys(mode), OTHERS.into()].concat()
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
    [Picker::main_keys(mode), leaving.into(), Picker::other_keys(mode), others.into()].concat()
}

impl Component for GameScreen {
    fn keys(&self, shared: &Shared) -> Vec<Binding> {
        let game = shared.game();
        if game.seats.allow(Permission::Help) {
            keys(game.mode())
        } else {
            keys_without_help(game.mode())
        }
    }

    fn help(&self, shared: &Shared) -> Help {
        Help::new(Topic::Keys, shared.game().mode(), self.keys(shared))
    }

    fn to_copy(&self, shared: &Shared) -> Option<Copied> {
        Some(Copied::record(shared.game().record()))
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.wants_hint = false;
        self.hint = None;

        if shared.controller.is_deserted() {
            // The status line goes on saying why nothing else works.
            return if action == Action::Back { Next::Menu } else { Next::Stay };
        }
        let voice = Voice::of(shared.game());
        if shared.controller.stage() == Stage::Unconfirmed && action != Action::Back {
            // The status line says what is being waited for.
            return Next::Stay;
        }
        let is_allowed_hint = action == Action::Hint && shared.game().seats.allow(Permission::Help);
        if let Stage::Waiting(other) = shared.controller.stage()
            && (action.places_a_mark() || is_allowed_hint)
        {
            return shared.refuse(format!("Wait for {}'s move", voice.name(other)));
        }
        match self.picker.update(action, &shared.game().position()) {
            Ok(Some(next)) => shared.command(|controller| controller.play(next)),
            Ok(None) => self.command(action, shared),
            Err(error) => shared.refuse(error.explain(&voice)),
        }
    }

    fn question(&self, shared: &Shared) -> Option<Question> {
        if let Stage::Waiting(_) = shared.controller.stage() {
            return shared.controller.question();
        }
        let position = shared.game().position();
        let is_wanted = self.wants_hint || self.shows_analysis;
        let is_open = !shared.knowledge.has_searched(&position);
        (is_wanted && is_open).then_some(Question::Analyse(position))
    }

    fn on_response(&mut self, response: Response, shared: &mut Shared) -> Next {
        let Response::Reply(reply) = response else { return self.give_hint_if_ready(shared) };
        shared.controller.receive_reply(reply);
        Next::Stay
    }
}
