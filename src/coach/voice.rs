//! One name for each square, line, move and player.

use numtac::{Mark, Mode, Move, MoveError, Player, Square};

use super::facts::Fact;
use super::lines::{Line, Slant};
use crate::game::{ByPlayer, Game, Seat};

const ROWS: [&str; 3] = ["top", "middle", "bottom"];
const COLUMNS: [&str; 3] = ["left", "middle", "right"];

#[derive(Clone)]
pub struct Voice {
    /// Squares go by the digits that mark them, as they do on the classic screen.
    by_digit: bool,
    /// As they stand inside a sentence.
    names: ByPlayer<String>,
    /// As they stand alone, or at its start.
    titles: ByPlayer<String>,
    you: Option<Player>,
    /// There is room for few words.
    pub is_brief: bool,
}

impl Voice {
    /// For the full screen, with nobody in particular at the board.
    pub fn new(mode: Mode) -> Self {
        let names = ByPlayer::from_fn(|player| mode.player_name(player).into());
        Self {
            by_digit: mode == Mode::Classic,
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
            Seat::Bot(_) => "the bot".into(),
            _ => game.name(player).into(),
        };
        let you = players.into_iter().find(|&player| game.is_you(player));
        let titles = ByPlayer::from_fn(|player| game.name(player).into());
        Self { names: ByPlayer::from_fn(name), titles, you, ..Self::new(game.mode()) }
    }

    /// For line mode, which asks for rows and columns in every game.
    pub fn with_rows_and_columns(self) -> Self {
        Self { by_digit: false, ..self }
    }

    pub fn brief_if(self, is_brief: bool) -> Self {
        Self { is_brief, ..self }
    }

    /// With few words, a block goes unsaid if the move does more.
    pub fn worth_telling<'a>(&self, facts: &'a [Fact]) -> &'a [Fact] {
        match facts {
            [Fact::Blocks(_), more @ ..] if self.is_brief && !more.is_empty() => more,
            all => all,
        }
    }

    pub fn name(&self, player: Player) -> &str {
        &self.names[player]
    }

    pub fn title(&self, player: Player) -> &str {
        &self.titles[player]
    }

    /// `You win`, `Ann wins` or `Draw`.
    pub fn result(&self, winner: Option<Player>) -> String {
        match winner {
            Some(winner) if self.you == Some(winner) => "You win".into(),
            Some(winner) => format!("{} wins", self.title(winner)),
            None => "Draw".into(),
        }
    }

    /// `your 5 at 1,1`, `Ann's 5 at 1,1`, or just `X on 5`.
    pub fn owned(&self, played: Move) -> String {
        match self.name(played.mark().player()) {
            _ if self.you == Some(played.mark().player()) => format!("your {}", self.play(played)),
            name if name == played.mark().to_string() => self.play(played),
            name => format!("{name}'s {}", self.play(played)),
        }
    }

    /// `at 1,2` or `on 6`.
    pub fn place(&self, square: Square) -> String {
        if self.by_digit {
            format!("on {}", square.row() * COLUMNS.len() + square.col() + 1)
        } else {
            format!("at {square}")
        }
    }

    pub fn play(&self, played: Move) -> String {
        format!("{} {}", played.mark(), self.place(played.square()))
    }

    pub fn line(&self, line: Line) -> String {
        match Slant::of(line) {
            Slant::Row(row) if self.by_digit => format!("the {} row", ROWS[row]),
            Slant::Row(row) => format!("row {row}"),
            Slant::Column(col) if self.by_digit => format!("the {} column", COLUMNS[col]),
            Slant::Column(col) => format!("column {col}"),
            Slant::Falling => "the falling diagonal".into(),
            Slant::Rising => "the rising diagonal".into(),
        }
    }

    /// Why a move cannot be made. The rules know no names, so they would say `Player 1`.
    pub fn refusal(&self, reason: &MoveError) -> String {
        match reason {
            MoveError::NotInHand { player, hand, .. }
                if matches!(hand[..], [Mark::Number(_), ..]) =>
            {
                let plays = if self.you == Some(*player) {
                    "You play".into()
                } else {
                    format!("{} plays", self.name(*player))
                };
                format!("{plays} {} numbers: {}", parity(*player), list(hand, "or"))
            }
            _ => reason.to_string(),
        }
    }

    /// What follows the move in a sentence.
    pub fn facts(&self, facts: &[Fact]) -> String {
        let parts: Vec<String> =
            self.worth_telling(facts).iter().map(|fact| self.fact(fact)).collect();
        list(&parts, "and")
    }

    pub fn fact(&self, fact: &Fact) -> String {
        match fact {
            Fact::Completes(line) => format!("completes {}", self.line(line)),
            Fact::Blocks(line) => format!("blocks {}", self.line(line)),
            Fact::Allows(win) => {
                format!(
                    "lets {} complete {}",
                    self.name(win.winning.mark().player()),
                    self.line(win.line)
                )
            }
            Fact::Threatens(win) => format!("threatens {}", self.play(win.winning)),
            Fact::Forks([first, second]) => {
                format!(
                    "makes two threats, in {} and {}",
                    self.line(first.line),
                    self.line(second.line)
                )
            }
            Fact::Traps(_) => "leaves only replies that give a line away".into(),
        }
    }
}

/// The kind of number that `player` places.
pub fn parity(player: Player) -> &'static str {
    if player == Player::One { "odd" } else { "even" }
}

/// `1, 3, 7 or 9`.
pub fn list(items: &[impl ToString], last_joint: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {last_joint} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// `1 game` or `2 games`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
