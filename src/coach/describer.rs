//! Puts squares, lines, moves and players into words, with one name for each.

use std::slice;

use numtac::{Mark, Mode, Move, MoveError, Player, Square};

use super::facts::Fact;
use super::lines::{BoardLine, Completion, LineDirection};
use crate::game::{ByPlayer, Game, Seat};

const ROWS: [&str; 3] = ["top", "middle", "bottom"];
const COLUMNS: [&str; 3] = ["left", "middle", "right"];

/// How squares are named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SquareNames {
    /// As `top right`, which only a 3×3 board allows.
    Places,
    /// By the digits that mark them on the classic screen.
    Digits,
    /// As `1,2`.
    Pairs,
    /// As `row 1, column 2`.
    Spoken,
}

/// The vocabulary of one game's sentences: how squares are named, and who the players are.
#[derive(Clone)]
pub struct MoveDescriber {
    squares: SquareNames,
    /// The players' names as they stand inside a sentence.
    names: ByPlayer<String>,
    /// The players' names as they stand alone, or at the start of a sentence.
    titles: ByPlayer<String>,
    you: Option<Player>,
    /// Whether there is room for only a few words.
    pub is_brief: bool,
}

impl MoveDescriber {
    /// Makes a describer for the full screen, which calls neither player "you".
    pub fn new(mode: Mode) -> Self {
        let names = ByPlayer::from_fn(|player| mode.player_name(player).into());
        Self {
            squares: if mode.size() == ROWS.len() {
                SquareNames::Places
            } else {
                SquareNames::Pairs
            },
            titles: names.clone(),
            names,
            you: None,
            is_brief: false,
        }
    }

    pub fn of(game: &Game) -> Self {
        let players = [Player::One, Player::Two];
        let name = |player| match game.seats.of(player) {
            _ if game.is_you(player) => "you".into(),
            Seat::Computer(_) => "the computer".into(),
            Seat::Bot => "the bot".into(),
            _ => game.name(player).into(),
        };
        let you = players.into_iter().find(|&player| game.is_you(player));
        let titles = ByPlayer::from_fn(|player| game.name(player).into());
        Self { names: ByPlayer::from_fn(name), titles, you, ..Self::new(game.mode()) }
    }

    /// Makes a describer that calls one player "you", and the other "your opponent".
    pub fn addressing(mode: Mode, you: Player) -> Self {
        let words = |own: &str, other: &str| {
            ByPlayer::from_fn(|player| String::from(if player == you { own } else { other }))
        };
        Self {
            names: words("you", "your opponent"),
            titles: words("You", "Opponent"),
            you: Some(you),
            ..Self::new(mode)
        }
    }

    pub fn with_square_names(self, squares: SquareNames) -> Self {
        Self { squares, ..self }
    }

    pub fn brief_if(self, is_brief: bool) -> Self {
        Self { is_brief, ..self }
    }

    /// Returns the facts to put into words. When words must be few, that is the one which wins, or
    /// else a block without the threat that it also makes.
    pub fn worth_telling<'a>(&self, facts: &'a [Fact]) -> &'a [Fact] {
        match facts {
            [.., last] if self.is_brief && last.is_decisive() => slice::from_ref(last),
            [block, Fact::Threatens(_)] if self.is_brief => slice::from_ref(block),
            all => all,
        }
    }

    pub fn name(&self, player: Player) -> &str {
        &self.names[player]
    }

    pub fn title(&self, player: Player) -> &str {
        &self.titles[player]
    }

    /// Returns a task such as `Ann to win in 3`, or for you `Win in 3`.
    pub fn task(&self, player: Player, aim: &str) -> String {
        if self.you == Some(player) {
            capitalised(aim)
        } else {
            format!("{} to {aim}", self.title(player))
        }
    }

    /// Returns `You win`, `Ann wins` or `Draw`.
    pub fn result(&self, winner: Option<Player>) -> String {
        match winner {
            Some(winner) if self.you == Some(winner) => "You win".into(),
            Some(winner) => format!("{} wins", self.title(winner)),
            None => "Draw".into(),
        }
    }

    /// Returns a move with its player, such as `your 5 at top left`, `Ann's 5 at 1,1`, or just
    /// `X in the centre`.
    pub fn describe_owned_move(&self, played: Move) -> String {
        match self.name(played.mark().player()) {
            _ if self.you == Some(played.mark().player()) => {
                format!("your {}", self.describe_move(played))
            }
            name if name == played.mark().to_string() => self.describe_move(played),
            name => format!("{name}'s {}", self.describe_move(played)),
        }
    }

    /// Returns a move with its player, for the start of a sentence.
    pub fn subject(&self, played: Move) -> String {
        capitalised(&self.describe_owned_move(played))
    }

    /// Returns words such as `you reply 6 at top left` or `your opponent replies 6 at top left`.
    pub fn describe_reply(&self, reply: Move) -> String {
        let player = reply.mark().player();
        let verb = if self.you == Some(player) { "reply" } else { "replies" };
        match self.name(player) {
            name if name == reply.mark().to_string() => {
                format!("{name} {verb} {}", self.describe_square(reply.square()))
            }
            name => format!("{name} {verb} {}", self.describe_move(reply)),
        }
    }

    /// Returns words such as `complete the top row with 8`.
    pub fn describe_completion(&self, completion: &Completion) -> String {
        let line = self.describe_line(completion.line);
        match completion.winning.mark().number() {
            Some(number) => format!("complete {line} with {number}"),
            None => format!("complete {line}"),
        }
    }

    /// Returns a square with its preposition, such as `at top right`, `at 1,2` or `on 6`.
    pub fn describe_square(&self, square: Square) -> String {
        match self.squares {
            SquareNames::Places if square == Square::new(1, 1) => "in the centre".into(),
            SquareNames::Places => format!("at {} {}", ROWS[square.row()], COLUMNS[square.col()]),
            SquareNames::Digits => {
                format!("on {}", square.row() * COLUMNS.len() + square.col() + 1)
            }
            SquareNames::Pairs => format!("at {square}"),
            SquareNames::Spoken => format!("at row {}, column {}", square.row(), square.col()),
        }
    }

    pub fn describe_move(&self, played: Move) -> String {
        format!("{} {}", played.mark(), self.describe_square(played.square()))
    }

    pub fn describe_line(&self, line: BoardLine) -> String {
        let in_words = self.squares == SquareNames::Places;
        match LineDirection::of(line) {
            LineDirection::Row(row) if in_words => format!("the {} row", ROWS[row]),
            LineDirection::Row(row) => format!("row {row}"),
            LineDirection::Column(col) if in_words => format!("the {} column", COLUMNS[col]),
            LineDirection::Column(col) => format!("column {col}"),
            LineDirection::Falling => "the falling diagonal".into(),
            LineDirection::Rising => "the rising diagonal".into(),
        }
    }

    /// Returns why a move cannot be made. The rules know no names, so they would say `Player 1`.
    pub fn describe_error(&self, reason: &MoveError) -> String {
        match reason {
            MoveError::NotInHand { player, hand, .. }
                if matches!(hand[..], [Mark::Number(_), ..]) =>
            {
                let plays = if self.you == Some(*player) {
                    "You play".into()
                } else {
                    format!("{} plays", self.name(*player))
                };
                format!("{plays} {} numbers: {}", parity(*player), join_words(hand, "or"))
            }
            _ => reason.to_string(),
        }
    }

    /// Returns the words for `facts`, which follow the move in a sentence.
    pub fn describe_facts(&self, facts: &[Fact]) -> String {
        join_words(&self.each_fact(facts), "and")
    }

    pub fn each_fact(&self, facts: &[Fact]) -> Vec<String> {
        let has_threat = facts.iter().any(|fact| matches!(fact, Fact::Threatens(_)));
        self.worth_telling(facts).iter().map(|fact| self.fact(fact, has_threat)).collect()
    }

    fn fact(&self, fact: &Fact, has_threat: bool) -> String {
        match fact {
            Fact::Completes(line) => format!("completes {}", self.describe_line(line)),
            Fact::Blocks(line) => format!("blocks {}", self.describe_line(line)),
            Fact::Allows(win) => {
                format!(
                    "lets {} complete {}",
                    self.name(win.winning.mark().player()),
                    self.describe_line(win.line)
                )
            }
            Fact::Threatens(win) if self.is_brief => {
                format!("threatens {}", self.describe_line(win.line))
            }
            Fact::Threatens(win) => {
                format!("threatens to complete {}", self.describe_line(win.line))
            }
            Fact::Forks([first, second]) => {
                format!(
                    "makes two threats, in {} and {}",
                    self.describe_line(first.line),
                    self.describe_line(second.line)
                )
            }
            Fact::Traps(_) if has_threat => "leaves only blocks that give a line away".into(),
            Fact::Traps(_) => "leaves only replies that give a line away".into(),
        }
    }
}

/// Returns the kind of number that `player` places.
pub fn parity(player: Player) -> &'static str {
    if player == Player::One { "odd" } else { "even" }
}

/// Joins `items` into a list such as `1, 3, 7 or 9`.
pub fn join_words(items: &[impl ToString], conjunction: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Returns a count with its noun, such as `1 game` or `2 games`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {}", plural(count, noun))
}

pub fn plural(count: u64, noun: &str) -> String {
    if count == 1 { noun.into() } else { format!("{noun}s") }
}

/// Returns `words` with a capital first letter, if that letter is ASCII.
pub fn capitalised(words: &str) -> String {
    let (first, rest) = words.split_at_checked(1).unwrap_or(("", words));
    first.to_uppercase() + rest
}
