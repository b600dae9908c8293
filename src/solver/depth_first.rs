//! The yes/no search "the attacker forces a win within so many plies", depth first.

use super::limit::{GaveUp, Limit, Search};
use super::moves::{HAND_SIZE, MOST_SQUARES, PackedMove};
use super::state::{Options, State};
use super::symmetry::distinct;
use super::table::{Entry, Table};

/// Steps between looks at the clock and the cancel flag: well under a millisecond.
const CHECK_EVERY: u64 = 1024;
/// With fewer squares left, sorting the attacker's moves costs more than it saves.
const SORT_FROM_EMPTY: u32 = 6;
const MOST_MOVES: usize = MOST_SQUARES * HAND_SIZE;
/// A move, any reply, and the move that completes a line.
const SHORTEST_TRAP: u32 = 3;

/// One thread's search, and what it has learned.
pub struct Searcher<'a> {
    pub limit: Limit<'a>,
    /// Counts down. Unlike a deadline, it stops a search at the same point on every machine.
    pub steps_left: u64,
    table: Table,
}

impl<'a> Searcher<'a> {
    pub fn new(limit: Limit<'a>, table: Table) -> Self {
        Self { limit, steps_left: u64::MAX, table }
    }

    /// Looks at one move.
    #[inline(always)]
    pub fn step<S: State>(&mut self, state: &S, played: PackedMove) -> Search<(S, Options)> {
        if self.steps_left.is_multiple_of(CHECK_EVERY) {
            self.check()?;
        }
        self.steps_left -= 1;
        let next = state.play(played);
        Ok((next, next.options()))
    }

    #[cold]
    fn check(&self) -> Search<()> {
        if self.steps_left == 0 { Err(GaveUp::OutOfSteps) } else { self.limit.check() }
    }

    /// Whether the mover wins within `plies`.
    pub fn attack<S: State>(&mut self, state: &S, options: Options, plies: u32) -> Search<bool> {
        let empty = state.empty().count_ones();
        let plies = plies.min(empty);
        if !options.wins.is_empty() || plies < SHORTEST_TRAP {
            return Ok(plies > 0 && !options.wins.is_empty());
        }
        if !options.forks.is_empty() || options.safe.is_empty() {
            return Ok(!options.forks.is_empty());
        }
        if empty == SHORTEST_TRAP {
            return Ok(state.wins_endgame(options.safe));
        }
        let Some(entry) = state.key().map(|key| Entry::new(key, plies)) else { return Ok(false) };
        if let Some(known) = self.table.get(entry) {
            return Ok(known);
        }
        let won = self.winning_move(state, options, plies)?.is_some();
        self.table.set(entry, won);
        Ok(won)
    }

    /// A safe move after which the opponent cannot last out `plies`, this move included.
    pub fn winning_move<S: State>(
        &mut self,
        state: &S,
        options: Options,
        plies: u32,
    ) -> Search<Option<PackedMove>> {
        if state.empty().count_ones() < SORT_FROM_EMPTY {
            return self.first_win(state, options.threats_first(), plies);
        }
        // The fewer safe replies a move leaves, the likelier it wins and the cheaper the proof.
        let mut by_replies = [(0, PackedMove::default()); MOST_MOVES];
        let mut count = 0;
        for next in distinct(options.safe, S::SIDE, state.empty()).iter() {
            let (_, replies) = self.step(state, next)?;
            if replies.safe.is_empty() {
                return Ok(Some(next));
            }
            by_replies[count] = (replies.safe.len() as u8, next);
            count += usize::from(plies > SHORTEST_TRAP + 1 && !replies.wins_outright());
        }
        by_replies[..count].sort_unstable();
        self.first_win(state, by_replies[..count].iter().map(|&(_, next)| next), plies)
    }

    #[inline(always)]
    fn first_win<S: State>(
        &mut self,
        state: &S,
        moves: impl Iterator<Item = PackedMove>,
        plies: u32,
    ) -> Search<Option<PackedMove>> {
        for next in moves {
            let (after, replies) = self.step(state, next)?;
            if self.defence(&after, replies, plies - 1)?.is_none() {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    /// A move with which the mover does not lose within `plies`, of which there are at least two.
    pub fn defence<S: State>(
        &mut self,
        state: &S,
        options: Options,
        plies: u32,
    ) -> Search<Option<PackedMove>> {
        if options.wins_outright() {
            return Ok(options.wins.iter().chain(options.forks.iter()).next());
        }
        for next in options.threats_first() {
            let (after, replies) = self.step(state, next)?;
            if !self.attack(&after, replies, plies - 1)? {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }
}
