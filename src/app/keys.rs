//! The one table behind key dispatch, the key bar and the help.

use crossterm::event::KeyCode::{
    self, BackTab, Backspace, Char, Down, Enter, Esc, Left, Right, Tab, Up,
};
use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};
use numtac::Mode;

use super::{Action, Direction, Setup};

/// Where the keys go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Menu,
    Game,
    Result,
    Review,
    Help,
}

#[derive(Clone, Copy)]
pub struct Binding {
    keys: &'static [(KeyCode, Action)],
    applies: fn(Setup) -> bool,
    /// The keys, as shown.
    pub label: &'static str,
    /// What they do, for the key bar.
    pub brief: &'static str,
    /// What they do, for the help.
    pub detail: &'static str,
}

const fn bind(
    keys: &'static [(KeyCode, Action)],
    label: &'static str,
    brief: &'static str,
    detail: &'static str,
) -> Binding {
    Binding { keys, applies: |_| true, label, brief, detail }
}

impl Binding {
    const fn when(self, applies: fn(Setup) -> bool) -> Self {
        Self { applies, ..self }
    }

    /// What a click on this binding does. Keys with several meanings cannot be clicked.
    pub fn click(&self) -> Option<Action> {
        let (_, first) = self.keys[0];
        self.keys.iter().all(|&(_, action)| action == first).then_some(first)
    }
}

const ARROWS: &[(KeyCode, Action)] = &[
    (Left, Action::Go(Direction::Left)),
    (Down, Action::Go(Direction::Down)),
    (Up, Action::Go(Direction::Up)),
    (Right, Action::Go(Direction::Right)),
    (Char('h'), Action::Go(Direction::Left)),
    (Char('j'), Action::Go(Direction::Down)),
    (Char('k'), Action::Go(Direction::Up)),
    (Char('l'), Action::Go(Direction::Right)),
];
const DIGITS: &[(KeyCode, Action)] = &{
    let mut keys = [(Char('0'), Action::Digit(0)); 10];
    let mut digit = 1;
    while digit < 10 {
        keys[digit as usize] = (Char((b'0' + digit) as char), Action::Digit(digit));
        digit += 1;
    }
    keys
};
const CONFIRM: &[(KeyCode, Action)] = &[(Enter, Action::Confirm), (Char(' '), Action::Confirm)];
const TABS: &[(KeyCode, Action)] = &[(Tab, Action::NextNumber), (BackTab, Action::PreviousNumber)];
const CLOSE: &[(KeyCode, Action)] =
    &[(Esc, Action::Back), (Enter, Action::Back), (Char('?'), Action::Back)];
const REDO_KEY: KeyCode = Char('U');

const MODE: Binding = bind(&[(Char('m'), Action::NextMode)], "m", "mode", "next mode");
const REPLAY: Binding = bind(&[(Char('r'), Action::Restart)], "r", "replay", "play again");
const MENU: Binding = bind(&[(Esc, Action::Back)], "Esc", "menu", "menu; keeps the game");
const HELP: Binding = bind(&[(Char('?'), Action::Help)], "?", "help", "this help");
const QUIT: Binding = bind(&[(Char('q'), Action::Quit)], "q", "quit", "quit");

// Each list runs from the most to the least useful: a narrow key bar shows the first few.
const ON_MENU: &[Binding] = &[
    bind(CONFIRM, "Enter", "start", "start"),
    bind(ARROWS, "←↑↓→", "choose", "choose and change"),
    MODE,
    HELP,
    QUIT,
];
#[rustfmt::skip]
const ON_GAME: &[Binding] = &[
    bind(ARROWS, "←↑↓→", "move", "move; or h j k l"),
    bind(DIGITS, "1-9", "place", "place that number").when(|setup| setup.mode == Mode::Numerical),
    bind(DIGITS, "1-16", "place", "place it; 1 needs Enter").when(Setup::has_two_digits),
    bind(DIGITS, "1-9", "mark", "mark that square").when(Setup::is_classic),
    bind(&[(Char('u'), Action::Undo)], "u", "undo", "undo"),
    bind(&[(Char('t'), Action::Hint)], "t", "hint", "a best move, and why"),
    bind(&[(Char('a'), Action::ToggleAnalysis)], "a", "analysis", "the value of each move"),
    MODE,
    bind(TABS, "Tab", "pick", "pick a number").when(|setup| !setup.is_classic()),
    bind(CONFIRM, "Enter", "place", "place at the cursor"),
    bind(&[(Char('r'), Action::Restart)], "r", "restart", "restart; u goes back"),
    MENU,
    bind(&[(Backspace, Action::Erase)], "Backspace", "erase", "take back a waiting 1").when(Setup::has_two_digits),
    bind(&[(REDO_KEY, Action::Redo)], "U", "redo", "redo"),
    bind(&[(Char('n'), Action::ToggleNeeds)], "n", "needs", "show what lines need"),
    HELP,
    QUIT,
];
#[rustfmt::skip]
const ON_RESULT: &[Binding] = &[
    REPLAY,
    bind(&[(Char('a'), Action::Review)], "a", "review", "what decided the game"),
    bind(&[(Char('s'), Action::SwapSides)], "s", "swap", "replay, sides swapped").when(Setup::has_computer),
    MODE,
    bind(&[(Char('u'), Action::Undo)], "u", "undo", "undo, with the score"),
    MENU,
    bind(ARROWS, "←→", "step", "step through the game"),
    bind(CONFIRM, "Enter", "replay", "play again"),
    HELP,
    QUIT,
];
const ON_REVIEW: &[Binding] = &[
    bind(ARROWS, "←→", "step", "step through the game"),
    bind(CONFIRM, "Enter", "retry", "retry this move, unscored"),
    bind(&[(Esc, Action::Back), (Char('a'), Action::Back)], "Esc", "back", "back to the result"),
    REPLAY,
    HELP,
    QUIT,
];
const ON_HELP: &[Binding] =
    &[bind(ARROWS, "←→", "page", "turn the page"), bind(CLOSE, "Esc", "close", "close"), QUIT];

pub fn bindings(place: Place, setup: Setup) -> impl Iterator<Item = &'static Binding> {
    let table = match place {
        Place::Menu => ON_MENU,
        Place::Game => ON_GAME,
        Place::Result => ON_RESULT,
        Place::Review => ON_REVIEW,
        Place::Help => ON_HELP,
    };
    table.iter().filter(move |binding| (binding.applies)(setup))
}

/// The binding whose first key gives `action`.
pub fn binding_for(action: Action, place: Place, setup: Setup) -> Option<&'static Binding> {
    bindings(place, setup).find(|binding| binding.keys[0].1 == action)
}

pub fn action_for(key: KeyEvent, place: Place, setup: Setup) -> Option<Action> {
    let (modifiers, code) = match (key.modifiers - KeyModifiers::SHIFT, key.code) {
        // An Enter typed before the game started arrives as Ctrl-J; some Backspaces send Ctrl-H.
        (KeyModifiers::CONTROL, Char('j')) => (KeyModifiers::NONE, Enter),
        (KeyModifiers::CONTROL, Char('h')) => (KeyModifiers::NONE, Backspace),
        (modifiers, Char(letter)) if key.code != REDO_KEY => {
            (modifiers, Char(letter.to_ascii_lowercase()))
        }
        unchanged => unchanged,
    };
    match (key.kind, modifiers, code) {
        (KeyEventKind::Press, KeyModifiers::NONE, _) => {
            let mut keys = bindings(place, setup).flat_map(|binding| binding.keys);
            keys.find(|&&(bound, _)| bound == code).map(|&(_, action)| action)
        }
        (KeyEventKind::Press, KeyModifiers::CONTROL, Char('c')) => Some(Action::Quit),
        (KeyEventKind::Press, KeyModifiers::CONTROL, Char('z')) => Some(Action::Suspend),
        // Esc then 5 arrives as Alt-5, and Ctrl-\ as Ctrl-4: neither is a move.
        _ => None,
    }
}
