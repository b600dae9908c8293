//! The result screen.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::Char;
use numtac::Level;

use super::action::next_mode;
use super::keys::{
    ARROWS, Binding, CONFIRM, COPY, ESC_AGAIN, ESCAPE, HELP, Keys, MENU, MODE, QUIT, REPLAY, bind,
};
use super::screen::{Component, Next};
use super::{Action, Copied, GameScreen, NameForm, Review, Screen, Shared};
use crate::coach::unsearched;
use crate::controller::{Question, Rematch, Remote, Undone};
use crate::game::{Game, Permission};
use crate::progress::Rung;

/// Longer than a double press, and than the usual wait before a held key repeats.
const ENTER_GUARD: Duration = Duration::from_millis(700);
/// Longer than the gap between the repeats of a held key.
const REPEAT_GAP: Duration = Duration::from_millis(200);

const NEXT_LEVEL: Binding =
    bind(&[(Char('n'), Action::NextLevel)], "n", "next level", "play the next level");
const NO_NEXT_LEVEL: Binding =
    bind(&[(Char('n'), Action::NextLevel)], "n", "off", "next level, once you have earned it");
const REVIEW: Binding =
    bind(&[(Char('a'), Action::Review)], "a", "review", "what decided the game");
const STEP: Binding = bind(ARROWS, "←→", "step", "step through the game");
const AGAIN: Binding = bind(CONFIRM, "Enter", "replay", "play again");
const SWAP: Binding = bind(&[(Char('s'), Action::SwapSides)], "s", "swap", "replay, sides swapped");

const UNDO_KEY: Keys = &[(Char('u'), Action::Undo)];

/// The controller's game has ended and has been scored.
pub struct ResultScreen {
    enter_works_from: Instant,
}

impl ResultScreen {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { enter_works_from: shared.now() + ENTER_GUARD }
    }
}

/// The level that is on offer once this one's goal is reached without hint, analysis or undo.
pub fn next_level(game: &Game) -> Option<Level> {
    Rung::reached_by(game).filter(|_| !game.had_help)?.next_level()
}

fn go_up_a_level(shared: &mut Shared) -> Next {
    let game = shared.game();
    match (next_level(game), Rung::reached_by(game)) {
        (Some(level), _) => rematch(Rematch::Against(level), shared),
        (None, Some(_)) if game.had_help => {
            shared.refuse("The next level is for a game without hint, analysis or undo.")
        }
        (None, Some(_)) => shared.refuse("There is no level above this one."),
        (None, None) => {
            shared.refuse("The next level is for a game that earns a tick in Progress.")
        }
    }
}

/// Who waits for whom, once one of two machines has asked for a replay.
pub fn replay_remark(remote: &Remote) -> Option<String> {
    let friend = &remote.friend;
    if remote.wants_again {
        Some(format!("Waiting for {friend} to play again."))
    } else if remote.friend_wants_again {
        Some(format!("{friend} wants to play again: r agrees."))
    } else {
        None
    }
}

fn rematch(rematch: Rematch, shared: &mut Shared) -> Next {
    shared.controller.rematch(rematch);
    Next::Stay
}

fn undo(shared: &mut Shared) -> Next {
    let undone = match shared.controller.undo() {
        Ok(undone) => undone,
        Err(reason) => return shared.refuse(reason),
    };
    let mut screen = GameScreen::open(shared);
    if let Undone::Move(undone) = undone {
        screen.picker.aim_at(undone);
    }
    Next::Show(Screen::Game(screen))
}

impl Component for ResultScreen {
    fn keys(&self, shared: &Shared) -> Vec<Binding> {
        let game = shared.game();
        if !game.seats.allow(Permission::Restart) {
            let leave = bind(ESCAPE, "Esc", "leave", "leave");
            let no_undo = bind(UNDO_KEY, "u", "off", "off against another machine");
            return vec![REPLAY, REVIEW, COPY, leave, STEP, AGAIN, no_undo, HELP, QUIT];
        }
        let seats = if game.seats.are_both_here() { NameForm::OPEN } else { SWAP };
        let undo = bind(UNDO_KEY, "u", "undo", "undo, with the score");
        let mut keys = vec![REPLAY, REVIEW, seats, MODE, undo, COPY, MENU, STEP, AGAIN];
        if next_level(game).is_some() {
            keys.insert(0, NEXT_LEVEL);
        } else if game.seats.level().is_some() {
            keys.push(NO_NEXT_LEVEL);
        }
        keys.extend([HELP, QUIT]);
        keys
    }

    fn to_copy(&self, shared: &Shared) -> Option<Copied> {
        Some(Copied::record(shared.game().record()))
    }

    /// The review's search starts here, so that its lesson can be named.
    fn question(&self, shared: &Shared) -> Option<Question> {
        unsearched(shared.game(), &shared.knowledge).map(Question::Analyse)
    }

    fn update(&mut self, action: Action, shared: &mut Shared) -> Next {
        let game = shared.game();
        match action {
            Action::Confirm if shared.now() < self.enter_works_from => {
                self.enter_works_from = self.enter_works_from.max(shared.now() + REPEAT_GAP);
                Next::Stay
            }
            Action::Confirm | Action::Replay => rematch(Rematch::Usual, shared),
            Action::SwapSides => rematch(Rematch::SidesSwapped, shared),
            Action::NextLevel => go_up_a_level(shared),
            Action::Names => Next::Open(Screen::Names(NameForm::after(game))),
            Action::Review => Next::Open(Screen::Review(Review::new(game.clone()))),
            Action::Go(direction) => {
                Next::Open(Screen::Review(Review::from_the_end(game.clone(), direction)))
            }
            Action::Undo => undo(shared),
            Action::NextMode => shared.switch_mode(next_mode(game.mode())),
            Action::SwitchMode(mode) => shared.switch_mode(mode),
            Action::Back if shared.controller.is_leaving_rash() && !shared.is_repeated => {
                shared.ask_twice(ESC_AGAIN)
            }
            Action::Back => Next::Menu,
            _ => Next::Stay,
        }
    }
}
