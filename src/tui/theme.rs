//! Defines the styles, and what becomes of them on a terminal without colour or Unicode.
//!
//! Only the terminal's own background and palette are used, so light and dark themes both work.

use numtac::{Player, Value};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::game::Game;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dim();
pub const SELECTED: Style = Style::new().reversed().bold();
pub const GOOD: Style = Style::new().green().bold();
/// The style of what did not happen in the game.
pub const IMAGINED: Style = Style::new().yellow().bold();
pub const BAD: Style = Style::new().red().bold();

pub fn player(player: Player) -> Style {
    match player {
        Player::One => STRONG.cyan(),
        Player::Two => STRONG.magenta(),
    }
}

/// Returns the style of a game's win. Green is good for you, so it is not for the other seat's.
pub fn of_the_win(game: &Game) -> Style {
    match game.winner() {
        Some(winner) if !game.seats.is_here(winner) => BAD,
        _ => GOOD,
    }
}

pub fn value(value: Value) -> Style {
    match value {
        Value::Win => GOOD,
        Value::Draw => PLAIN,
        Value::Loss => BAD.not_bold(),
    }
}

const ASCII_FOR: &[(&str, char)] = &[
    ("─╌", '-'),
    ("╎╏", ':'),
    ("│▏", '|'),
    ("━", '='),
    ("╍", '~'),
    ("┃█", '#'),
    ("•✓", '*'),
    ("▁▂", '_'),
    ("▃▄▅", 'o'),
    ("▆▇■", '#'),
    ("□", '-'),
    ("·…", '.'),
    ("×", 'x'),
    ("←◂", '<'),
    ("→▸", '>'),
    ("↑", '^'),
    ("↓", 'v'),
    ("╲", '\\'),
    ("╱", '/'),
];
const BOX_DRAWING: std::ops::RangeInclusive<char> = '\u{2500}'..='\u{257f}';

fn ascii_for(symbol: &str) -> char {
    match ASCII_FOR.iter().find(|(symbols, _)| symbols.contains(symbol)) {
        Some(&(_, ascii)) => ascii,
        None if symbol.starts_with(|char| BOX_DRAWING.contains(&char)) => '+',
        // Part of somebody's name, or of a path.
        None => '?',
    }
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub colour: bool,
    pub ascii: bool,
}

impl Theme {
    /// Returns the theme that the environment calls for; `variable` looks one up.
    pub fn detect(force_ascii: bool, variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| variable(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
        // A name without an encoding, such as `en_IN` or `C`, says nothing against UTF-8.
        let legacy_encoding = match locale.split_once('.') {
            Some((_, encoding)) => !encoding.to_lowercase().replace('-', "").starts_with("utf8"),
            None => locale.ends_with("@euro"),
        };
        let linux_console = set("TERM").is_some_and(|term| term.starts_with("linux"));
        Self {
            colour: set("NO_COLOR").is_none(),
            ascii: force_ascii || legacy_encoding || linux_console,
        }
    }

    /// Takes from a finished frame what the terminal cannot show. It is done there so that no
    /// widget can forget it.
    pub fn apply(self, buf: &mut Buffer) {
        for cell in &mut buf.content {
            if !self.colour {
                // Under NO_COLOR crossterm turns a colour into a reset that also cancels bold.
                cell.fg = Color::Reset;
            }
            if self.ascii && !cell.symbol().is_ascii() {
                // Large letters are hard to read unless they are solid.
                if cell.symbol() == "█" {
                    cell.modifier.toggle(Modifier::REVERSED);
                }
                cell.set_char(ascii_for(cell.symbol()));
            }
        }
    }
}
