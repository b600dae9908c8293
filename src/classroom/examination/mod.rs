//! Asks a bot, once and then again, about every position that any opponent can lead it to.

mod answers;
mod findings;
mod outlook;
mod repeats;
pub mod report;

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use answers::{Answers, CompactBoard, CompactMove, game_of};
use findings::Blunders;
pub use findings::Findings;
use numtac::{Move, Player, Position, Random};
use repeats::Repeats;

use super::blunder::ValueCache;
use super::contestant::{Contestant, Entrant, MatchSettings};
use crate::bot::Forfeit;

/// The settings and the progress of an examination, which all its bots share.
pub struct Examination {
    pub settings: MatchSettings,
    pub sides: Vec<Player>,
    /// How often each position is asked, or `None` for as often as there is time for.
    pub passes: Option<u32>,
    /// The number of questions that all bots have been asked so far.
    pub asked: AtomicU64,
}

impl Examination {
    /// Examines one entrant. Returns `None` if the work is stopped.
    pub fn of(&self, entrant: &Entrant) -> Option<Findings> {
        let mut run = ExaminationRun {
            examination: self,
            repeats: Repeats::new(),
            answers: Answers::default(),
            positions: Vec::new(),
            queue: VecDeque::new(),
            values: ValueCache::default(),
            blunders: HashMap::new(),
        };
        let forfeit = match run.run(entrant) {
            Ok(()) => None,
            Err(EarlyEnd::Forfeit(forfeit)) => Some(*forfeit),
            Err(EarlyEnd::Stopped) => return None,
        };
        let ExaminationRun { answers, positions, blunders, .. } = run;
        Some(Findings::new(
            self.settings.mode,
            &self.sides,
            &answers,
            &positions,
            &blunders,
            forfeit,
        ))
    }
}

/// Why an examination ends before every position has been asked.
enum EarlyEnd {
    Forfeit(Box<Forfeit>),
    Stopped,
}

/// The examination of one bot.
struct ExaminationRun<'a> {
    examination: &'a Examination,
    repeats: Repeats,
    answers: Answers,
    /// The known positions, in the order in which they were found.
    positions: Vec<CompactBoard>,
    /// The positions that this pass has still to ask.
    queue: VecDeque<CompactBoard>,
    values: ValueCache,
    blunders: Blunders,
}

impl ExaminationRun<'_> {
    /// Asks all the passes. A position that is found late has passes of its own, until it has been
    /// asked often enough.
    fn run(&mut self, entrant: &Entrant) -> Result<(), EarlyEnd> {
        let empty = Position::new(self.examination.settings.mode);
        for side in &self.examination.sides {
            match side {
                Player::One => self.discover(CompactBoard::default()),
                Player::Two => self.discover_replies(&empty, CompactBoard::default()),
            }
        }
        let settings = &self.examination.settings;
        let mut running = None;
        let mut pass = 0;
        while !self.queue.is_empty() {
            let is_fresh = running.is_none();
            let bot = running.get_or_insert_with(|| entrant.enter(settings));
            self.make_a_pass(bot, pass, is_fresh)?;
            pass += 1;
            self.queue = self.due_positions().into();
            Random::new(pass, 0).shuffle(self.queue.make_contiguous());
            let starts_afresh =
                self.examination.passes.is_some() || self.repeats.can_afford_a_start();
            let finished = running.take_if(|_| starts_afresh || self.queue.is_empty());
            if let Some(forfeit) = finished.and_then(|bot| bot.dismiss(settings)) {
                return Err(EarlyEnd::Forfeit(forfeit.into()));
            }
        }
        Ok(())
    }

    /// Returns the positions for the next pass.
    fn due_positions(&self) -> Vec<CompactBoard> {
        let Some(passes) = self.examination.passes else {
            return self.repeats.next_round(&self.positions, &self.answers);
        };
        let is_due = |key: &CompactBoard| self.answers.times_asked(*key) < passes;
        self.positions.iter().copied().filter(is_due).collect()
    }

    fn make_a_pass(
        &mut self,
        bot: &Contestant,
        pass: u64,
        mut has_just_started: bool,
    ) -> Result<(), EarlyEnd> {
        let Examination { settings, passes, asked, .. } = self.examination;
        let mut seeds = Random::new(pass, 1);
        while let Some(key) = self.queue.pop_front() {
            let times_asked = self.answers.times_asked(key);
            if times_asked > 0 && passes.is_none() && !self.repeats.has_time() {
                continue;
            }
            let route = self.answers.route(key, times_asked);
            let game = game_of(settings.mode, &route);
            asked.fetch_add(1, Ordering::Relaxed);
            let asked_at = Instant::now();
            let reply = bot.ask(&game, seeds.bits(), settings).ok_or(EarlyEnd::Stopped)?;
            self.repeats.note(key, asked_at.elapsed(), has_just_started);
            has_just_started = false;
            let answer = reply.map_err(EarlyEnd::Forfeit)?;
            if self.answers.add(key, &route, CompactMove::new(answer, settings.mode)) {
                self.follow(answer, game.position(), key);
            }
        }
        Ok(())
    }

    /// Discovers the positions that follow from an answer that is new at `key`.
    fn follow(&mut self, answer: Move, before: Position, key: CompactBoard) {
        let step = CompactMove::new(answer, before.mode());
        let after = before.play(answer).expect("a contestant's move is legal");
        if let Some(had) = self.values.given_up(before, after) {
            self.blunders.insert((key, step), had);
        }
        self.discover_replies(&after, key.after(step));
    }

    /// Discovers the position after each move that the opponent can make in `position`.
    fn discover_replies(&mut self, position: &Position, key: CompactBoard) {
        for reply in position.legal_moves() {
            if position.play(reply).is_ok_and(|next| next.turn().is_some()) {
                self.discover(key.after(CompactMove::new(reply, position.mode())));
            }
        }
    }

    fn discover(&mut self, key: CompactBoard) {
        if self.answers.discover(key) {
            self.positions.push(key);
            self.queue.push_back(key);
        }
    }
}
