//! Stores every answer that a bot has given, by position.
//!
//! A bot that varies its answers reaches millions of positions, so these are packed into numbers.

use std::collections::HashMap;

use numtac::{Mode, Move, Player, Position, Record};

use crate::bot::protocol::as_a_number;

const BITS_PER_SQUARE: u8 = 4;
const SQUARE_MASK: u64 = (1 << BITS_PER_SQUARE) - 1;
const SQUARES: u8 = 9;

/// A 3×3 board packed into a number.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CompactBoard(u64);

/// A move on a [`CompactBoard`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CompactMove {
    square: u8,
    number: u8,
}

impl CompactMove {
    pub fn new(played: Move, mode: Mode) -> Self {
        let square = played.square().row() * mode.size() + played.square().col();
        Self { square: square as u8, number: as_a_number(played.mark()) }
    }

    pub fn to_move(self, mode: Mode) -> Move {
        let square = mode.squares().nth(self.square.into());
        let mark = mode.marks(self.player()).find(|&mark| as_a_number(mark) == self.number);
        square.zip(mark).map(|(square, mark)| Move::new(square, mark)).expect("it was a move")
    }

    fn player(self) -> Player {
        if self.number % 2 == 1 { Player::One } else { Player::Two }
    }

    fn bits(self) -> u64 {
        u64::from(self.number) << (self.square * BITS_PER_SQUARE)
    }
}

impl CompactBoard {
    pub fn after(self, step: CompactMove) -> Self {
        Self(self.0 + step.bits())
    }

    fn before(self, step: CompactMove) -> Self {
        Self(self.0 - step.bits())
    }

    pub fn marks(self) -> u8 {
        self.steps().count() as u8
    }

    fn step_at(self, square: u8) -> CompactMove {
        CompactMove { square, number: (self.0 >> (square * BITS_PER_SQUARE) & SQUARE_MASK) as u8 }
    }

    fn steps(self) -> impl Iterator<Item = CompactMove> {
        (0..SQUARES).map(move |square| self.step_at(square)).filter(|step| step.number != 0)
    }

    fn steps_by(self, player: Player) -> impl Iterator<Item = CompactMove> {
        self.steps().filter(move |step| step.player() == player)
    }
}

/// Returns the game that these `steps` make from the empty board.
pub fn game_of(mode: Mode, steps: &[CompactMove]) -> Record {
    let mut game = Record::new(Position::new(mode));
    for step in steps {
        game.play(step.to_move(mode)).expect("each move was legal where it was made");
    }
    game
}

/// One move that a bot has answered with in a position, and how often.
#[derive(Clone, Copy)]
pub struct GivenAnswer {
    pub step: CompactMove,
    pub times: u32,
    /// The squares of the game in which it was last given, the first move lowest.
    order: u32,
}

impl GivenAnswer {
    /// Returns the game in which this answer was last given at `key`. A bot may go by the order of
    /// the moves, and not by the board alone.
    pub fn route(self, key: CompactBoard) -> Vec<CompactMove> {
        let square = |index| (u64::from(self.order) >> (index * BITS_PER_SQUARE)) & SQUARE_MASK;
        (0..key.marks()).map(|index| key.step_at(square(index) as u8)).collect()
    }
}

/// A bot's answers, with an entry for each position in which it can come to be asked.
#[derive(Default)]
pub struct Answers(HashMap<CompactBoard, Vec<GivenAnswer>>);

impl Answers {
    /// Adds a position, and returns whether it is new.
    pub fn discover(&mut self, key: CompactBoard) -> bool {
        let is_new = !self.0.contains_key(&key);
        self.0.entry(key).or_default();
        is_new
    }

    /// Counts an answer, and returns whether it is new in that position.
    pub fn add(&mut self, key: CompactBoard, route: &[CompactMove], step: CompactMove) -> bool {
        let given = self.0.entry(key).or_default();
        let squares = route.iter().rev().map(|step| u32::from(step.square));
        let order = squares.fold(0, |order, square| order << BITS_PER_SQUARE | square);
        if let Some(known) = given.iter_mut().find(|known| known.step == step) {
            known.times += 1;
            known.order = order;
            return false;
        }
        given.reserve_exact(1);
        given.push(GivenAnswer { step, times: 1, order });
        true
    }

    pub fn given(&self, key: CompactBoard) -> &[GivenAnswer] {
        self.0.get(&key).map_or(&[], Vec::as_slice)
    }

    pub fn times_asked(&self, key: CompactBoard) -> u32 {
        self.given(key).iter().map(|answer| answer.times).sum()
    }

    /// Returns a game that reaches `key`, and that the bot has really played. Where there are
    /// several, each `variant` has another than the one before.
    pub fn route(&self, key: CompactBoard, variant: u32) -> Vec<CompactMove> {
        let ways = self.ways_to(key);
        let Some(index) = (variant as usize).checked_rem(ways.len()) else {
            // The empty board, or the opponent's opening.
            return key.steps().collect();
        };
        let (answer, reply) = ways[index];
        let earlier = key.before(reply).before(answer.step);
        let mut route = answer.route(earlier);
        route.extend([answer.step, reply]);
        route
    }

    /// Returns each answer of the bot and reply to it that lead to `key`.
    fn ways_to(&self, key: CompactBoard) -> Vec<(GivenAnswer, CompactMove)> {
        let bot = if key.marks().is_multiple_of(2) { Player::One } else { Player::Two };
        let mut ways = Vec::new();
        for reply in key.steps_by(bot.other()) {
            for own in key.steps_by(bot) {
                let given = self.given(key.before(reply).before(own));
                ways.extend(given.iter().find(|it| it.step == own).map(|&answer| (answer, reply)));
            }
        }
        ways
    }
}
