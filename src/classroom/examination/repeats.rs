//! Decides which positions to ask again, so that the time for repeats goes where answers are quick.

use std::collections::HashMap;
use std::time::Duration;

use super::answers::{Answers, CompactBoard};

const MAX_PASSES: u32 = 100;
const TIME_FOR_REPEATS: Duration = Duration::from_secs(10);
/// The longest start at which each round still gets a process of its own.
const QUICK_START: Duration = Duration::from_millis(100);

/// What a bot's answers have cost, and what is left of the time for repeats.
pub struct Repeats {
    time_left: Duration,
    /// How long the latest answer took in each position.
    costs: HashMap<CompactBoard, Duration>,
    /// The position that was asked first, whose cost includes the bot's start.
    first: Option<CompactBoard>,
    /// How long the bot takes to start, once that is known.
    start: Option<Duration>,
}

impl Repeats {
    pub fn new() -> Self {
        Self { time_left: TIME_FOR_REPEATS, costs: HashMap::new(), first: None, start: None }
    }

    /// Notes how long an answer took. With `has_just_started`, it was the first of its process.
    pub fn note(&mut self, key: CompactBoard, time: Duration, has_just_started: bool) {
        let Some(&cost) = self.costs.get(&key) else {
            self.first.get_or_insert(key);
            self.costs.insert(key, time);
            return;
        };
        if !has_just_started {
            self.costs.insert(key, time);
        } else if self.start.is_none() {
            // One start is free, however slow, and shows what the first answer really cost.
            let start = time.saturating_sub(cost);
            self.start = Some(start);
            if let Some(first) = self.first.and_then(|first| self.costs.get_mut(&first)) {
                *first = first.saturating_sub(start);
            }
            return;
        }
        self.time_left = self.time_left.saturating_sub(time);
    }

    pub fn has_time(&self) -> bool {
        !self.time_left.is_zero()
    }

    /// Returns whether the next round should start the bot afresh, which can bring other answers.
    pub fn can_afford_a_start(&self) -> bool {
        self.start.is_none_or(|start| start <= QUICK_START)
    }

    /// Returns the positions of the next round: those that have had the least time so far, and
    /// together take half of what is left.
    pub fn next_round(&self, positions: &[CompactBoard], answers: &Answers) -> Vec<CompactBoard> {
        let cost = |key: &CompactBoard| self.costs.get(key).copied().unwrap_or_default();
        let mut due = positions.to_vec();
        due.retain(|&key| self.has_time() && answers.times_asked(key) < MAX_PASSES);
        due.sort_by_key(|key| cost(key) * answers.times_asked(*key));
        let mut allowance = self.time_left / 2;
        due.retain(|key| {
            let rest = allowance.checked_sub(cost(key));
            allowance = rest.unwrap_or(allowance);
            rest.is_some()
        });
        due
    }
}
