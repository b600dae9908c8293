//! Binds keys to actions. One list of bindings drives dispatch, the key bar and the help.

use crossterm::event::KeyCode::{BackTab, Backspace, Char, Down, Enter, Esc, Left, Right, Tab, Up};
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::tui::action::{Action, Direction};
use crate::tui::sentences::{self, CAPS_LOCK};

/// Keys, each with its action.
pub type Keys = &'static [(KeyCode, Action)];

/// A group of keys with their actions, and the words that describe them.
#[derive(Clone, Copy)]
pub struct Binding {
    keys: Keys,
    /// The keys, as shown.
    pub label: &'static str,
    /// What they do, for the key bar.
    pub brief: &'static str,
    /// What they do, for the help.
    pub detail: &'static str,
    /// Whether the key bar shows it however narrow the window is.
    pub is_pinned: bool,
}

pub const fn bind(
    keys: Keys,
    label: &'static str,
    brief: &'static str,
    detail: &'static str,
) -> Binding {
    Binding { keys, label, brief, detail, is_pinned: false }
}

impl Binding {
    pub const fn pinned(self) -> Self {
        Self { is_pinned: true, ..self }
    }

    /// Returns what `key` does, if it is one of this binding's.
    pub fn action(&self, key: KeyCode) -> Option<Action> {
        self.keys.iter().find(|&&(bound, _)| bound == key).map(|&(_, action)| action)
    }

    /// Returns the key that a click on the whole binding presses. There is none if the label names
    /// keys with different meanings.
    pub fn main_key(&self) -> Option<KeyCode> {
        let &(key, first) = self.keys.first()?;
        let has_one_meaning = self.keys.iter().all(|&(_, action)| action == first);
        // Shift-Tab is not on the label, and only goes the other way.
        let is_tab = matches!(self.keys, [(Tab, _), (BackTab, _)]);
        (has_one_meaning || is_tab).then_some(key)
    }

    /// Returns what a click on the whole binding does.
    pub fn click(&self) -> Option<Action> {
        self.action(self.main_key()?)
    }

    /// Returns the parts of the label, each with the key that a click on it presses.
    pub fn label_parts(&self) -> Vec<(String, Option<KeyCode>)> {
        if let Some(key) = self.main_key() {
            return vec![(self.label.into(), Some(key))];
        }
        let key_of = |sign| match sign {
            '←' => Some(Left),
            '↑' => Some(Up),
            '↓' => Some(Down),
            '→' => Some(Right),
            // The digits of `1-9` are a range, and no move that anybody has chosen.
            '0'..='9' => None,
            _ => Some(Char(sign)).filter(|&key| self.action(key).is_some()),
        };
        self.label.chars().map(|sign| (sign.into(), key_of(sign))).collect()
    }
}

pub const ARROWS: Keys = &[
    (Left, Action::Go(Direction::Left)),
    (Down, Action::Go(Direction::Down)),
    (Up, Action::Go(Direction::Up)),
    (Right, Action::Go(Direction::Right)),
    (Char('h'), Action::Go(Direction::Left)),
    (Char('j'), Action::Go(Direction::Down)),
    (Char('k'), Action::Go(Direction::Up)),
    (Char('l'), Action::Go(Direction::Right)),
];
pub const DIGITS: Keys = &{
    let mut keys = [(Char('0'), Action::Digit(0)); 10];
    let mut digit = 1;
    while (digit as usize) < keys.len() {
        keys[digit as usize] = (Char((b'0' + digit) as char), Action::Digit(digit));
        digit += 1;
    }
    keys
};
pub const CONFIRM: Keys = &[(Enter, Action::Confirm), (Char(' '), Action::Confirm)];
pub const ESCAPE: Keys = &[(Esc, Action::Back)];
/// The one capital that differs from its small letter.
pub const REDO_KEY: KeyCode = Char('U');

pub const MODE: Binding = bind(&[(Char('m'), Action::NextMode)], "m", "mode", "next mode");
pub const REPLAY: Binding = bind(&[(Char('r'), Action::Replay)], "r", "replay", "play again");
pub const COPY: Binding = bind(&[(Char('c'), Action::Copy)], "c", "copy", "copy the game's record");
pub const CUES: Binding =
    bind(&[(Char('w'), Action::ToggleCues)], "w", "cues", "show what lines need");
pub const MENU: Binding = bind(ESCAPE, "Esc", "menu", "back to the menu");
pub const HELP: Binding = bind(&[(Char('?'), Action::Help)], "?", "help", "this help").pinned();
pub const QUIT: Binding = bind(&[(Char('q'), Action::Quit)], "q", "quit", "quit").pinned();

/// Returns the keys of a form with two fields, given the word for what Enter does.
pub fn form_keys(enter: &'static str) -> Vec<Binding> {
    const SWITCH: Keys = &[
        (Tab, Action::NextField),
        (BackTab, Action::NextField),
        (Up, Action::NextField),
        (Down, Action::NextField),
    ];
    vec![
        bind(SWITCH, "Tab", "switch", "the other field"),
        bind(&[(Backspace, Action::Erase)], "Backspace", "erase", "erase"),
        bind(&[(Enter, Action::Confirm)], "Enter", enter, enter).pinned(),
        bind(ESCAPE, "Esc", "cancel", "cancel").pinned(),
    ]
}

/// Returns what `key` does under these bindings, or `None` if it is to be ignored.
pub fn action_for(key: KeyEvent, bindings: &[Binding], takes_text: bool) -> Option<Action> {
    if key.kind != KeyEventKind::Press {
        return None;
    }
    let code = match (key.modifiers - KeyModifiers::SHIFT, key.code) {
        (KeyModifiers::CONTROL, Char('c')) => return Some(Action::Quit),
        (KeyModifiers::CONTROL, Char('z')) => return Some(Action::Suspend),
        (KeyModifiers::CONTROL, Char('l')) => return Some(Action::Repaint),
        // An Enter typed before the game started arrives as Ctrl-J; some Backspaces send Ctrl-H.
        (KeyModifiers::CONTROL, Char('j')) => Enter,
        (KeyModifiers::CONTROL, Char('h')) => Backspace,
        (KeyModifiers::NONE, Char(letter)) if takes_text => return Some(Action::Type(letter)),
        (KeyModifiers::NONE, Char(letter)) if key.code != REDO_KEY => {
            Char(letter.to_ascii_lowercase())
        }
        (KeyModifiers::NONE, code) => code,
        // Esc then 5 arrives as Alt-5, and Ctrl-\ as Ctrl-4: neither is a move.
        _ => return None,
    };
    let bound = bindings.iter().find_map(|binding| binding.action(code));
    Some(bound.unwrap_or(Action::Unbound(key.code)))
}

/// Returns the action of `key` while the window is too small to show the game, which waits.
pub fn action_while_hidden(key: KeyEvent) -> Option<Action> {
    let action = action_for(key, &[QUIT], false)?;
    matches!(action, Action::Quit | Action::Suspend | Action::Repaint).then_some(action)
}

/// Returns the message for a key that does nothing. It says what arrived, since another keyboard
/// layout may have sent something unexpected.
pub fn does_nothing(key: KeyCode, bindings: &[Binding]) -> String {
    let has_help = bindings.iter().any(|binding| binding.click() == Some(Action::Help));
    let advice = match (key, has_help) {
        (REDO_KEY, _) => CAPS_LOCK,
        (Char(letter), _) if letter.is_alphabetic() && !letter.is_ascii() => sentences::LATIN_KEYS,
        (_, true) => sentences::HELP_SHOWS_KEYS,
        (_, false) => "",
    };
    format!("The key {} does nothing here.{advice}", crate::printable::printable(key))
}
