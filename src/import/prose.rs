//! Reads what the words around a board or a record say of it.

use super::error::ReadErrorKind;
use super::text::{TAKEN, words};
use crate::engine::rules::{Board, Mode, Outcome, Player, Position};

/// What may stand before a verdict.
const PREAMBLES: [&str; 10] =
    ["result", "verdict", "expected", "answer", "output", "the", "it", "s", "is", "a"];
/// The words that give somebody the turn. `s move` is what is left of "X's move".
const WORDS_FOR_TURN: [&str; 8] =
    ["to move", "to play", "turn", "s move", "next", "current player", "aan zet", "mover"];

const WORDS_FOR_THE_PAST: [&str; 4] = ["after", "last", "previous", "played"];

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

/// Gives an empty board its mode, which is numerical unless the words say otherwise.
pub fn with_its_mode(board: Board, text: &str) -> Board {
    let is_classic = |word: &str| word == "X" || word.eq_ignore_ascii_case("classic");
    let is_empty = board == Board::new(Mode::Numerical);
    if is_empty && words(text).any(is_classic) { Board::new(Mode::Classic) } else { board }
}

/// Returns whether `line` speaks of moves, as the header of a table of moves does.
pub fn speaks_of_moves(line: &str) -> bool {
    let has =
        |options: &[&str]| words(line).any(|it| options.contains(&it.to_lowercase().as_str()));
    has(&["moves", "zetten", "history"])
        || (has(&["row", "rij"]) && has(&["col", "column", "kolom"]))
}

pub fn speaks_of_the_past(line: &str) -> bool {
    words(line).any(|word| WORDS_FOR_THE_PAST.iter().any(|past| past.eq_ignore_ascii_case(word)))
}

/// Refuses a line that gives the turn to the wrong player.
pub fn check_the_turn(text: &str, board: &Board) -> Result<(), ReadErrorKind> {
    let due = Position::try_from(*board).ok().and_then(|position| position.turn());
    for (line, words) in (1..).zip(text.lines()) {
        match (turn(words, board.mode()), due) {
            (Some(said), Some(due)) if said != due => {
                return Err(ReadErrorKind::WrongTurn(line, *board, due));
            }
            (None, _) if is_turn_letter(words) => {
                return Err(ReadErrorKind::LeftOver(line, words.into()));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Returns whose turn the line says it is in a game of `mode`: `X`, `O to move`, `Next: Player 2`.
fn turn(line: &str, mode: Mode) -> Option<Player> {
    let line = line.to_lowercase();
    let words: Vec<&str> = words(&line).collect();
    let sentence = format!(" {} ", words.join(" "));
    let is_worded = WORDS_FOR_TURN.iter().any(|phrase| sentence.contains(&format!(" {phrase} ")));
    if speaks_of_the_past(&line) {
        return None;
    }
    let player = |index: usize| match (words[index], mode == Mode::Classic) {
        ("x", true) | ("o" | "odd", false) => Some(Player::One),
        ("o", true) | ("e" | "even", false) => Some(Player::Two),
        ("1", _) if words[..index].ends_with(&["player"]) => Some(Player::One),
        ("2", _) if words[..index].ends_with(&["player"]) => Some(Player::Two),
        _ => None,
    };
    let mut named = (0..words.len()).filter_map(player);
    let only = named.next().filter(|first| named.all(|other| other == *first));
    only.filter(|_| is_worded || line.trim().len() == 1)
}

/// Returns whether `line` is a letter on its own, as programming contests give the turn.
pub fn is_turn_letter(line: &str) -> bool {
    matches!(line.trim(), "X" | "x" | "O" | "o")
}
