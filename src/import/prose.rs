//! Reads what the words around a board or a record say of it.

use super::leftovers::has_a_digit_or_mark;
use super::text::{TAKEN, words};
use crate::engine::rules::{Board, Mode, Outcome, Player, Position};

/// What may stand before a verdict.
const PREAMBLES: [&str; 10] =
    ["result", "verdict", "expected", "answer", "output", "the", "it", "s", "is", "a"];
/// The phrases that give somebody the turn. `s move` is what is left of "X's move".
const PHRASES_FOR_TURN: [&str; 9] = [
    "to move",
    "to play",
    "to win",
    "to avoid losing",
    "turn",
    "s move",
    "aan zet",
    "next",
    "current",
];
/// The other words of a line that says whose turn it is.
const FILLERS: [&str; 12] =
    ["player", "speler", "it", "s", "is", "the", "now", "your", "win", "loss", "draw", "in"];

/// A verdict that somebody has written under a board.
#[derive(Clone, Copy)]
pub enum Claim {
    Over(Outcome),
    ToMove(Player),
}

impl Claim {
    /// Reads a verdict, if the line's first sentence says nothing else. It knows both languages of
    /// `judge`.
    pub fn in_line(line: &str) -> Option<Self> {
        let sentence = line.split(['.', '!']).next()?.to_lowercase();
        let words: Vec<&str> = words(&sentence).skip_while(|it| PREAMBLES.contains(it)).collect();
        let player = |words: &[&str]| match words {
            ["x"] | ["player" | "speler", "1" | "x"] => Some(Player::One),
            ["o"] | ["player" | "speler", "2" | "o"] => Some(Player::Two),
            _ => None,
        };
        match &words[..] {
            ["draw" | "tie" | "gelijkspel"] => Some(Self::Over(Outcome::Draw)),
            [who @ .., "has", "won"]
            | [who @ .., "is", "the", "winner"]
            | [who @ .., "wins" | "won" | "wint"]
            | ["winner", "is", who @ ..]
            | ["winner", who @ ..] => Some(Self::Over(Outcome::Win(player(who)?))),
            [who @ .., "to", "move"] | [who @ .., "aan", "zet"] => Some(Self::ToMove(player(who)?)),
            _ => None,
        }
    }

    pub fn holds_in(self, position: &Position) -> bool {
        match self {
            Self::Over(outcome) => position.outcome() == Some(outcome),
            Self::ToMove(player) => position.turn() == Some(player),
        }
    }
}

/// Returns the verdicts after the board, each with its line. A title may as well say what best play
/// leads to.
pub fn claims(text: &str) -> Vec<(Claim, String)> {
    let lines = text.lines().skip_while(|line| !line.contains(TAKEN)).skip(1);
    lines.filter_map(|line| Some((Claim::in_line(line)?, line.trim().into()))).collect()
}

/// Gives an empty board its mode: numerical, unless the text names classic or has its first verdict.
pub fn with_its_mode(board: Board, text: &str) -> Board {
    let is_its_verdict = |line: &str| line.starts_with("X to move") || line == "X aan zet";
    let is_its_name = |word: &str| word.eq_ignore_ascii_case("classic");
    let is_classic = board == Board::new(Mode::Numerical)
        && (words(text).any(is_its_name) || text.lines().any(is_its_verdict));
    if is_classic { Board::new(Mode::Classic) } else { board }
}

/// Returns whose turn it is in a game of `mode`, if the line says that and no more: `X`, `O to move`,
/// `Next: Player 2`, `Ann (X) to win in 3`.
pub fn turn(line: &str, mode: Mode) -> Option<Player> {
    let line = line.to_lowercase();
    let words: Vec<&str> = words(&line).collect();
    let sentence = format!(" {} ", words.join(" "));
    let phrases =
        PHRASES_FOR_TURN.iter().filter(|phrase| sentence.contains(&format!(" {phrase} ")));
    let known: Vec<&str> = phrases.flat_map(|phrase| phrase.split(' ')).collect();
    let mut players = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        match (word, mode == Mode::Classic, &words[..index]) {
            ("x", true, _) | ("o" | "odd", false, _) | ("1", _, [.., "player" | "speler"]) => {
                players.push(Player::One)
            }
            ("o", true, _) | ("e" | "even", false, _) | ("2", _, [.., "player" | "speler"]) => {
                players.push(Player::Two)
            }
            (_, _, [.., "win" | "loss", "in"]) if word.parse::<u8>().is_ok() => {}
            _ if known.contains(&word) || FILLERS.contains(&word) => {}
            // The first word may be a name, but not as in "last turn".
            (_, _, []) if !has_a_digit_or_mark(word) && words.get(1) != Some(&"turn") => {}
            _ => return None,
        }
    }
    players.dedup();
    let &[player] = &players[..] else { return None };
    (!known.is_empty() || words.len() == 1).then_some(player)
}

/// Returns whether `line` is a letter on its own, as programming contests give the turn.
pub fn is_turn_letter(line: &str) -> bool {
    matches!(line.trim(), "X" | "x" | "O" | "o")
}
