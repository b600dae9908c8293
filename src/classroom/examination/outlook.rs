//! Works out what opponents can get out of a bot, from all that it has answered.

use std::collections::HashMap;

use numtac::{Mode, Move, Outcome, Player, Position, Value};
use serde::Serialize;

use super::answers::{Answers, CompactBoard, CompactMove};
use crate::game::move_number;

/// The probabilities of a bot's results against an opponent that moves at random.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Chances {
    pub win: f64,
    pub draw: f64,
    pub loss: f64,
}

/// How the games from one position end for the bot.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// The bot's result against the opponent that does best.
    pub worst: Value,
    pub vs_random: Chances,
    /// The length of the shortest game that it loses.
    quickest_loss: Option<u8>,
}

impl Outlook {
    /// The outlook of no games at all, which is also that of a position that was never asked.
    const NONE: Self = Self {
        worst: Value::Win,
        vs_random: Chances { win: 0.0, draw: 0.0, loss: 0.0 },
        quickest_loss: None,
    };

    fn at_the_end(outcome: Outcome, side: Player, length: usize) -> Self {
        let none = Chances::default();
        let (worst, vs_random) = match outcome.winner() {
            Some(winner) if winner == side => (Value::Win, Chances { win: 1.0, ..none }),
            Some(_) => (Value::Loss, Chances { loss: 1.0, ..none }),
            None => (Value::Draw, Chances { draw: 1.0, ..none }),
        };
        Self { worst, vs_random, quickest_loss: (worst == Value::Loss).then_some(length as u8) }
    }

    /// Adds the outlook after a move that is made with this `chance`.
    fn add(&mut self, next: Self, chance: f64) {
        self.worst = self.worst.min(next.worst);
        self.vs_random.win += chance * next.vs_random.win;
        self.vs_random.draw += chance * next.vs_random.draw;
        self.vs_random.loss += chance * next.vs_random.loss;
        self.quickest_loss = self.quickest_loss.into_iter().chain(next.quickest_loss).min();
    }
}

/// All the games that the bot can play on one side.
pub struct GameTree<'a> {
    answers: &'a Answers,
    side: Player,
    known: HashMap<CompactBoard, Outlook>,
}

impl<'a> GameTree<'a> {
    pub fn new(answers: &'a Answers, side: Player) -> Self {
        Self { answers, side, known: HashMap::new() }
    }

    pub fn outlook(&mut self, position: Position, key: CompactBoard) -> Outlook {
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        if let Some(outcome) = position.outcome() {
            return Outlook::at_the_end(outcome, self.side, move_number(&position));
        }
        let moves = self.moves(&position, key);
        let total: u32 = moves.iter().map(|&(_, weight)| weight).sum();
        let mut outlook = Outlook::NONE;
        for &(next, weight) in &moves {
            outlook.add(self.after(position, key, next), f64::from(weight) / f64::from(total));
        }
        // The late positions are by far the most, and are quick to sum again.
        if position.mode().size().pow(2) - move_number(&position) > 2 {
            self.known.insert(key, outlook);
        }
        outlook
    }

    /// Returns the moves of the shortest game that the bot loses, from the empty board.
    pub fn shortest_lost_game(&mut self, mode: Mode) -> Option<Vec<CompactMove>> {
        let mut position = Position::new(mode);
        let mut key = CompactBoard::default();
        let length = Some(self.outlook(position, key).quickest_loss?);
        let mut steps = Vec::new();
        while position.turn().is_some() {
            let mut moves = self.moves(&position, key).into_iter().map(|(next, _)| next);
            let next =
                moves.find(|&next| self.after(position, key, next).quickest_loss == length)?;
            let step = CompactMove::new(next, mode);
            position = position.play(next).ok()?;
            key = key.after(step);
            steps.push(step);
        }
        Some(steps)
    }

    /// Returns the bot's answers with how often each was given, or all the opponent's moves alike.
    fn moves(&self, position: &Position, key: CompactBoard) -> Vec<(Move, u32)> {
        if position.turn() != Some(self.side) {
            return position.legal_moves().map(|next| (next, 1)).collect();
        }
        let given = self.answers.given(key).iter();
        given.map(|answer| (answer.step.to_move(position.mode()), answer.times)).collect()
    }

    fn after(&mut self, position: Position, key: CompactBoard, next: Move) -> Outlook {
        let after = position.play(next).expect("only legal moves are followed");
        self.outlook(after, key.after(CompactMove::new(next, position.mode())))
    }
}
