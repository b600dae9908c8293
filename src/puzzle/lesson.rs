//! The ideas that puzzles teach, and a position that shows each.

use numtac::{Mark, Mode, Move, Player, Position, Random, Solver, Square, Value};

use super::sampling::random_positions;
use crate::coach::{Fact, Tactic, Voice, completions, facts, list, pressure};
use crate::modes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    Complete,
    /// A lesson only: no solution has it as its idea.
    Parity,
    Fork,
    PoisonedBlock,
    ForcedReply,
    NoSafeReply,
    SafeBlock,
    /// The same picture as [`Idea::Fork`], from the other side.
    QuietDefence,
    QuietWin,
}

/// What to look for in a puzzle whose solution starts with `tactic`.
pub fn advice(tactic: Tactic, mode: Mode) -> &'static str {
    match tactic {
        Tactic::Block if mode.target().is_none() => {
            "Your opponent has a threat. Deal with that first."
        }
        _ => Idea::behind(tactic, mode).text(mode),
    }
}

impl Idea {
    /// Those that `mode` has, in the order of the lessons.
    pub fn all(mode: Mode) -> &'static [Self] {
        use Idea::*;
        match mode.target() {
            Some(_) => &[
                Complete,
                Parity,
                Fork,
                PoisonedBlock,
                ForcedReply,
                NoSafeReply,
                SafeBlock,
                QuietDefence,
                QuietWin,
            ],
            None => &[Complete, QuietDefence, Fork, ForcedReply],
        }
    }

    /// Those that the catalogue's puzzles have.
    pub fn of_puzzles(mode: Mode) -> impl Iterator<Item = Self> {
        Self::all(mode).iter().copied().filter(|&idea| idea != Self::Parity)
    }

    /// In JSON, the save file and the catalogue.
    pub fn name(self) -> &'static str {
        match self {
            Self::Complete => "full-line",
            Self::Parity => "odd-or-even",
            Self::Fork => "two-threats",
            Self::PoisonedBlock => "unsafe-block",
            Self::ForcedReply => "forced-reply",
            Self::NoSafeReply => "no-safe-move",
            Self::SafeBlock => "safe-block",
            Self::QuietDefence => "quiet-defence",
            Self::QuietWin => "quiet-move",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all(Mode::Numerical).iter().copied().find(|idea| idea.name() == name)
    }

    /// The lesson that helps to find `tactic`.
    pub fn behind(tactic: Tactic, mode: Mode) -> Self {
        let is_classic = mode.target().is_none();
        match tactic {
            Tactic::Complete | Tactic::HoldOut | Tactic::Hopeless => Self::Complete,
            Tactic::Fork => Self::Fork,
            Tactic::PoisonedBlock => Self::PoisonedBlock,
            Tactic::Block if is_classic => Self::ForcedReply,
            Tactic::Block => Self::SafeBlock,
            Tactic::Threat => Self::ForcedReply,
            Tactic::NoSafeReply => Self::NoSafeReply,
            Tactic::QuietWin if is_classic => Self::Fork,
            Tactic::QuietWin => Self::QuietWin,
            Tactic::QuietDefence => Self::QuietDefence,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Complete => "A full line",
            Self::Parity => "Odd or even",
            Self::SafeBlock => "Safe block",
            Self::QuietDefence => "Defence",
            Self::QuietWin => "Quiet move",
            Self::Fork => "Two threats",
            Self::PoisonedBlock => "Unsafe block",
            Self::ForcedReply => "Forced reply",
            Self::NoSafeReply => "No safe move",
        }
    }

    pub fn text(self, mode: Mode) -> &'static str {
        let is_classic = mode.target().is_none();
        match self {
            Self::Complete if is_classic => {
                "Two of your marks and an empty square make a line that you can complete."
            }
            Self::Complete => {
                "A line with one empty square needs one exact number. If you hold it, you win."
            }
            Self::Parity => modes::row(mode).parity_lesson,
            Self::SafeBlock => {
                "Your opponent has a threat. Deal with that first, and mind which number you use."
            }
            Self::QuietWin => {
                "A threat is not always best. Look for a quiet move that leaves no good reply."
            }
            Self::QuietDefence if !is_classic => {
                "A move can look safe and still lose. Ask what it gives away, at once or by allowing two threats."
            }
            Self::QuietDefence => {
                "Two threats at once cannot both be blocked. Take away the square that would make them, or force the play elsewhere."
            }
            Self::Fork => "Make two threats with one move. Only one of them can be blocked.",
            Self::PoisonedBlock => {
                "One threat is enough, if every number that blocks it gives another line away."
            }
            Self::ForcedReply => {
                "A threat leaves the opponent one square. Look at where that forced reply lands, and what you can do after it."
            }
            Self::NoSafeReply => {
                "Nobody may pass. Use up the opponent's safe moves, until every move gives a line away."
            }
        }
    }

    /// Always the same one. It is found by what it must show, so it cannot fail to show it.
    pub fn example(self, mode: Mode) -> Position {
        let squares = mode.squares().count();
        let marks = match self {
            Self::NoSafeReply | Self::PoisonedBlock | Self::SafeBlock | Self::QuietWin => {
                squares / 2..=squares - 3
            }
            _ => 3..=squares / 2 + 1,
        };
        let mut positions = random_positions(mode, marks, Random::new(0, 0));
        positions
            .find(|position| self.is_shown_by(position))
            .expect("there is no end to the random positions")
    }

    /// What the example shows.
    pub fn caption(self, example: &Position, voice: &Voice) -> String {
        let Some(turn) = example.turn() else { return String::new() };
        let mover = voice.name(turn);
        let waiter = voice.name(turn.other());
        let owner = |player| {
            completions(example, player).first().map(|it| voice.line(it.line)).unwrap_or_default()
        };
        match &pressure(example)[..] {
            _ if self == Self::Parity => format!(
                "Here Player 1 owns {}, and Player 2 {}.",
                owner(Player::One),
                owner(Player::Two)
            ),
            [] => format!("Here {waiter} has no threat, yet wins whatever {mover} plays."),
            [Fact::Threatens(win)] if self == Self::SafeBlock => {
                let place = voice.place(win.winning.square());
                let safe = list(&safe_marks(example, win.winning.square()), "or");
                format!("Here {mover} must block {place}, and only {safe} gives no line away.")
            }
            [Fact::Allows(win)] => format!("Here {mover} wins with {}.", voice.play(win.winning)),
            [Fact::Forks(_)] => {
                format!("Here {waiter} has two threats, and {mover} can block only one.")
            }
            [Fact::Threatens(win)] => {
                format!("Here {mover} must play {}, or lose.", voice.place(win.winning.square()))
            }
            [Fact::Threatens(win), Fact::Traps(_)] => {
                let place = voice.place(win.winning.square());
                format!("Here {mover} must block {place}, and that gives a line away.")
            }
            _ => format!("Here every move of {mover} gives a line away."),
        }
    }

    fn is_shown_by(self, position: &Position) -> bool {
        let owned = |player| completions(position, player).len();
        match (self, &pressure(position)[..]) {
            (Self::Complete, [Fact::Allows(_)]) => owned(Player::One) + owned(Player::Two) == 1,
            (Self::Parity, _) => [Player::One, Player::Two].map(owned) == [1, 1],
            (Self::QuietDefence | Self::Fork, [Fact::Forks(_)])
            | (Self::ForcedReply, [Fact::Threatens(_)]) => true,
            (Self::PoisonedBlock, [Fact::Threatens(_), Fact::Traps(_)]) => true,
            (Self::NoSafeReply, [Fact::Traps(_)]) => true,
            (Self::SafeBlock, [Fact::Threatens(win)]) => {
                safe_marks(position, win.winning.square()).len() == 1
            }
            (Self::QuietWin, []) => {
                Solver::new().solve(position).is_ok_and(|it| it.rating().value() == Value::Loss)
            }
            _ => false,
        }
    }
}

/// The marks that can go on `square` without letting the opponent complete a line.
fn safe_marks(position: &Position, square: Square) -> Vec<Mark> {
    let gives_a_line_away =
        |played| facts(position, played).iter().any(|fact| matches!(fact, Fact::Allows(_)));
    let moves = position.legal_moves().filter(|played| played.square() == square);
    moves.filter(|&played| !gives_a_line_away(played)).map(Move::mark).collect()
}
