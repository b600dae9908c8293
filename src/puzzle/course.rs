//! Holds the course, which teaches the numerical game from nothing through positions to play.

use numtac::{Mode, Position};

use super::catalogue::decode;
use crate::coach::Idea;
use crate::coach::SuccessCriterion;

/// One lesson of the course.
#[derive(Debug)]
pub struct Lesson {
    /// Its name in the save file.
    pub name: &'static str,
    pub title: &'static str,
    pub criterion: SuccessCriterion,
    /// The sentence that sums it up at its end.
    pub moral: &'static str,
    /// Its positions from the easiest, each in the catalogue's code and with its sentence.
    pub positions: &'static [(&'static str, &'static str)],
}

/// One position of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonPosition {
    lesson: usize,
    index: usize,
}

impl Lesson {
    const fn about(idea: Idea, positions: &'static [(&'static str, &'static str)]) -> Self {
        Self {
            name: idea.name(),
            title: idea.title(),
            criterion: SuccessCriterion::Taught,
            moral: idea.text(),
            positions,
        }
    }
}

impl LessonPosition {
    /// Returns the first position of the lesson with this index in [`COURSE`].
    pub fn start_of(lesson: usize) -> Self {
        Self { lesson, index: 0 }
    }

    pub fn lesson(self) -> &'static Lesson {
        &COURSE[self.lesson]
    }

    pub fn position(self) -> Position {
        decode(Mode::Numerical, self.lesson().positions[self.index].0)
    }

    pub fn sentence(self) -> &'static str {
        self.lesson().positions[self.index].1
    }

    /// Returns a heading such as `Two threats, 1 of 3`.
    pub fn heading(self) -> String {
        match self.lesson().positions.len() {
            1 => self.lesson().title.into(),
            count => format!("{}, {} of {count}", self.lesson().title, self.index + 1),
        }
    }

    /// Returns the lesson before this position's.
    pub fn previous_lesson(self) -> Option<&'static Lesson> {
        COURSE.get(self.lesson.checked_sub(1)?)
    }

    pub fn ends_its_lesson(self) -> bool {
        self.index + 1 == self.lesson().positions.len()
    }

    /// Returns the next position of the course, which may be the first of the next lesson.
    pub fn next(self) -> Option<Self> {
        if !self.ends_its_lesson() {
            return Some(Self { index: self.index + 1, ..self });
        }
        let lesson = self.lesson + 1;
        (lesson < COURSE.len()).then(|| Self::start_of(lesson))
    }
}

pub static COURSE: [Lesson; 13] = [
    Lesson {
        name: "first-move",
        title: "Place a number",
        criterion: SuccessCriterion::Any,
        moral: "Players take turns, and each number is used only once.",
        positions: &[
            (".........", "You have the odd numbers, 1 to 9: put one of them on any square."),
            (
                "....5....",
                "The second player has the even numbers, and now that is you: put one on an empty square.",
            ),
        ],
    },
    Lesson {
        name: Idea::Complete.name(),
        title: Idea::Complete.title(),
        criterion: SuccessCriterion::Taught,
        moral: "Whoever completes a line of three numbers that add up to 15 wins.",
        positions: &[
            (
                "1.92..4..",
                "A full line that adds up to 15 wins: the top row has 1 and 9, so complete it.",
            ),
            (".3...2.76", "Columns are lines too: find the one that you can bring to 15."),
            ("9.2...4.1", "So are the two diagonals, from corner to corner: complete one."),
        ],
    },
    Lesson {
        name: "any-numbers",
        title: "Any numbers count",
        criterion: SuccessCriterion::Taught,
        moral: "Only the last number of a line has to be yours.",
        positions: &[
            (
                "2.6...1.3",
                "It does not matter who placed a line's other numbers: win with your opponent's 2 and 6.",
            ),
            ("...25...1", "You are even now, and one line needs a number that you hold."),
            ("4.3.2.1..", "Two lines can be completed, but only one of them with your numbers."),
        ],
    },
    Lesson {
        name: "no-gifts",
        title: "Give nothing away",
        criterion: SuccessCriterion::Safe,
        moral: "You give a line away if it then needs a number that your opponent holds.",
        positions: &[
            (
                "5.82..7..",
                "Your number counts for your opponent too: place one so that no line needs 4 or 6.",
            ),
            (
                "4..2..397",
                "Before you place a number, add up each line that it would leave with one empty square.",
            ),
            (
                "8..5.....",
                "A line that your opponent can complete is a threat: block it, by filling its last square.",
            ),
        ],
    },
    Lesson::about(
        Idea::SafeBlock,
        &[
            (
                "318.6.7..",
                "Block the left column, and choose your number so that the middle row is not given away.",
            ),
            (
                "1.276....",
                "Find the threat, and the one number that blocks it without giving another line away.",
            ),
            (
                ".1.4...5.",
                "A block in the centre is on four lines: only one of your numbers is safe there.",
            ),
        ],
    ),
    Lesson::about(
        Idea::Fork,
        &[
            (
                "324.1....",
                "Win with two threats at once: find a number that threatens the middle row and the left column.",
            ),
            (
                ".5..1..2.",
                "A corner is on three lines: make two threats from one, and complete the line that stays open.",
            ),
            ("1....2.3.", "Find the square and the number that make two threats."),
        ],
    ),
    Lesson::about(
        Idea::PoisonedBlock,
        &[
            (
                ".1.287.5.",
                "A block is unsafe if it gives another line away: threaten the bottom row so that every block does.",
            ),
            (
                "2163.....",
                "Make a threat that must be blocked in the centre, where every number gives you another line.",
            ),
            ("5.2..7..8", "Find the threat that your opponent cannot block safely."),
            (
                "12.6....3",
                "Block your opponent's threat, with a number that leaves them only unsafe blocks.",
            ),
        ],
    ),
    Lesson::about(
        Idea::QuietDefence,
        &[
            (
                "13..8..74",
                "Nothing is threatened, but most moves give a line away: find one that does not.",
            ),
            (
                "532..6.7.",
                "A move can give nothing away and still lose: ask what your opponent can set up after it.",
            ),
            ("196.7.8..", "Only one of your eight moves avoids losing."),
        ],
    ),
    Lesson::about(
        Idea::NoSafeReply,
        &[
            (
                "172.4.63.",
                "Nobody may pass: block the threat so that every reply gives you a line.",
            ),
            (
                ".3.847...",
                "Make no threat, but leave your opponent only moves that give you a line.",
            ),
            ("14.9..2..", "Again no threat is needed: one move leaves your opponent nothing safe."),
        ],
    ),
    Lesson::about(
        Idea::ForcedReply,
        &[
            (
                "398......",
                "A threat leaves your opponent one square: here only a threat keeps you from losing.",
            ),
            (
                "3.89....4",
                "Make a threat and picture the board after the block, because you can win from there.",
            ),
            (
                ".1.4.....",
                "Force a block onto a square that helps you, and win with your third move.",
            ),
        ],
    ),
    Lesson::about(
        Idea::QuietWin,
        &[
            (
                ".1.4.5..6",
                "A quiet move neither blocks nor threatens: here one in a corner prepares a win.",
            ),
            (".3.52.8..", "No threat wins here, but your 1 does, on the right square."),
            ("21.9..8..", "One quiet move wins: picture each safe reply, and your answer to it."),
        ],
    ),
    Lesson {
        name: "opening",
        title: "The opening",
        criterion: SuccessCriterion::Opening,
        moral: "Open with 1, 3, 7 or 9 on the middle of an edge. Any other first move only draws.",
        positions: &[(
            ".........",
            "The first player can force a win: put 1, 3, 7 or 9 on the middle of an edge.",
        )],
    },
    Lesson {
        name: "whole-game",
        title: "A whole game",
        criterion: SuccessCriterion::WholeGame,
        moral: "At each move, complete a line if you can. If not, block, and give none away.",
        positions: &[(
            ".........",
            "Play a whole game against easy. If you give a line away, you see it and can take it back.",
        )],
    },
];
