//! The game screen.

use crossterm::event::KeyCode::Char;
use numtac::{Mark, Mode, Move};

use super::action::next_mode;
use super::keys::{Binding, CAPS_LOCK, COPY, ESCAPE, HELP, Keys, MODE, QUIT, REDO_KEY, bind};
use super::screen::{Component, Next};
use super::{Action, Help, Picker, ResultScreen, Screen, Shared, Topic};
use crate::coach::{Advice, Voice};
use crate::controller::{Question, Response};
use crate::game::{Game, NO_HELP, Permission};
use crate::progress::Choice;

const NEEDS: Binding =
    bind(&[(Char('n'), Action::ToggleNeeds)], "n", "needs", "show what lines need");

/// An unfinished game.
pub struct GameScreen {
    pub game: Game,
    pub picker: Picker,
    /// A hint has been asked for and is not ready yet.
    pub wants_hint: bool,
    /// On show until the next action.
    pub hint: Option<Advice>,
    /// This has been asked for once, and is done if it is asked for again.
    to_confirm: Option<Action>,
}

impl GameScreen {
    pub(super) fn open(game: Game, shared: &mut Shared) -> Self {
        if game.seats.allow(Permission::Resume)
            && shared.progress().shelf.displaced_by(&game).is_some()
        {
            shared.remark("New game. Until you move, u brings back the unfinished one.");
        }
        // A search of this very position may be half way, and will not report its findings again.
        shared.knowledge.keep_only(&game.position());
        Self { game, picker: Picker::new(), wants_hint: false, hint: None, to_confirm: None }
    }

    pub(super) fn rules(mode: Mode) -> Help {
        Help::new(Topic::Rules, mode, keys(mode))
    }

    /// The mark that Enter would place. There is none while the other seat is to move.
    pub fn picked(&self) -> Option<Mark> {
        self.game.person_to_move().and(self.picker.picked(&self.game.position()))
    }

    fn play(&mut self, next: Move, shared: &mut Shared) -> Next {
        self.game.had_help |= shared.shows_analysis;
        match self.game.play(next) {
            Ok(()) => self.after_a_move(shared),
            Err(reason) => shared.refuse(reason),
        }
    }

    fn after_a_move(&self, shared: &mut Shared) -> Next {
        shared.keep(&self.game);
        if !self.game.is_over() {
            return Next::Stay;
        }
        Next::Show(Screen::Result(ResultScreen::new(self.game.clone(), shared)))
    }

    fn undo(&mut self, shared: &mut Shared) -> Next {
        if let Some(earlier) = shared.progress().shelf.displaced_by(&self.game) {
            self.game = earlier.clone();
            return shared.remark("Back in your unfinished game.");
        }
        match self.game.undo() {
            Some(_) => self.after_a_move(shared),
            None => shared.refuse("Nothing to undo"),
        }
    }

    fn redo(&mut self, shared: &mut Shared) -> Next {
        if self.game.redo() {
            self.after_a_move(shared)
        } else {
            shared.refuse(format!("Nothing to redo with U.{CAPS_LOCK}"))
        }
    }

    /// What differs when the other player is elsewhere.
    fn update_apart(&mut self, action: Action, shared: &mut Shared) -> Option<Next> {
        let is_confirmed = self.to_confirm.replace(action) == Some(action);
        let is_closed = shared.remote.as_ref().is_some_and(|remote| remote.is_closed);
        Some(match action {
            Action::Back if is_closed => Next::Menu,
            // The status line goes on saying why.
            _ if is_closed => Next::Stay,
            Action::Hint | Action::ToggleAnalysis | Action::Undo => shared.refuse(NO_HELP),
            Action::Resign if is_confirmed => {
                self.game.resign(self.game.seats.own_side());
                self.after_a_move(shared)
            }
            Action::Resign => shared.remark("Resign this game? Press x again."),
            Action::Back if is_confirmed => Next::Menu,
            Action::Back => shared.remark("Leave, and end the connection? Press Esc again."),
            _ => return None,
        })
    }

    fn note_help(&mut self, shared: &mut Shared) {
        if !self.game.had_help {
            self.game.had_help = true;
            shared.keep(&self.game);
        }
    }

    fn give_hint_if_ready(&mut self, shared: &mut Shared) -> Next {
        let position = self.game.position();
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
}

fn toggle_needs(shared: &mut Shared) -> Next {
    shared.choose(Choice::ShowsNeeds(!shared.choices().shows_needs));
    shared.remark(if shared.choices().shows_needs {
        "Needs are on: a line with one empty square says what would complete it."
    } else {
        "Needs are off. n turns them on again."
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
        bind(ESCAPE, "Esc", "menu", "menu; keeps the game"),
        bind(&[(REDO_KEY, Action::Redo)], "U", "redo", "redo"),
        NEEDS,
        COPY,
        HELP,
        QUIT,
    ];
    [Picker::main_keys(mode), COACHING.into(), Picker::other_keys(mode), OTHERS.into()].concat()
}

fn keys_apart(mode: Mode) -> Vec<Binding> {
    const NO_COACHING: Keys = &[
        (Char('t'), Action::Hint),
        (Char('a'), Action::ToggleAnalysis),
        (Char('u'), Action::Undo),
    ];
    let leaving = [
        bind(&[(Char('x'), Action::Resign)], "x", "resign", "resign; press it twice"),
        bind(ESCAPE, "Esc", "leave", "leave; press it twice"),
    ];
    let others =
        [COPY, NEEDS, bind(NO_COACHING, "t a u", "off", "off during this game"), HELP, QUIT];
    [Picker::main_keys(mode), leaving.into(), Picker::other_keys(mode), others.into()].concat()
}

impl Component for GameScreen {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        if !self.game.seats.allow(Permission::Resume) {
            keys_apart(self.game.mode())
        } else {
            keys(self.game.mode())
        }
    }

    fn help(&self, shared: &Shared) -> Help {
        Help::new(Topic::Keys, self.game.mode(), self.keys(shared))
    }

    fn game(&self) -> Option<Game> {
        Some(self.game.clone())
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        self.wants_hint = false;
        self.hint = None;
        if !self.game.seats.allow(Permission::Resume)
            && let Some(next) = self.update_apart(action, shared)
        {
            return next;
        }
        let voice = Voice::of(&self.game);
        if self.picked().is_none() && action.needs_the_turn() {
            let other = voice.name(self.game.seats.own_side().other());
            return shared.refuse(format!("Wait for {other}'s move"));
        }
        match self.picker.update(action, &self.game.position()) {
            Ok(Some(next)) => return self.play(next, shared),
            Err(error) => return shared.refuse(error.explain(&voice)),
            Ok(None) => {}
        }
        match action {
            Action::Hint => {
                self.wants_hint = true;
                shared.knowledge.reopen(&self.game.position());
                self.note_help(shared);
            }
            Action::ToggleAnalysis => {
                shared.shows_analysis = !shared.shows_analysis;
                shared.knowledge.reopen(&self.game.position());
                self.note_help(shared);
            }
            Action::ToggleNeeds => return toggle_needs(shared),
            Action::Undo => return self.undo(shared),
            Action::Redo => return self.redo(shared),
            Action::Restart => return Next::Start(self.game.restarted()),
            Action::NextMode => return shared.switch_mode(&self.game, next_mode(self.game.mode())),
            Action::SwitchMode(mode) => return shared.switch_mode(&self.game, mode),
            Action::Back => {
                shared.just_left = Some(self.game.clone());
                return Next::Menu;
            }
            _ => {}
        }
        self.give_hint_if_ready(shared)
    }

    fn question(&self, shared: &Shared) -> Option<Question> {
        let position = self.game.position();
        if let Some(level) = self.game.computer_to_move() {
            return Some(Question::Reply { position, level, seed: self.game.seed });
        }
        let is_wanted = self.wants_hint || shared.shows_analysis;
        (is_wanted && !shared.knowledge.has_searched(&position))
            .then_some(Question::Analyse(position))
    }

    fn on_response(&mut self, response: Response, shared: &mut Shared) -> Next {
        let Response::Reply(Ok(reply)) = response else { return self.give_hint_if_ready(shared) };
        shared.forget_refusal();
        self.play(reply, shared)
    }
}
