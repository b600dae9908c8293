//! The yes/no search "the attacker forces a win within so many plies", depth first.

use super::geometry::distinct;
use super::limit::{GaveUp, Limit, Search};
use super::state::{Options, Ply, State};
use super::table::{Entry, Table};

/// Steps between looks at the clock and the cancel flag: well under a millisecond.
const CHECK_EVERY: u64 = 1024;
/// With fewer squares left, sorting the attacker's moves costs more than it saves.
const SORT_FROM_GAPS: u32 = 6;
const MOST_MOVES: usize = 128;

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
    pub fn step<S: State>(&mut self, state: &S, ply: Ply) -> Search<(S, Options)> {
        if self.steps_left.is_multiple_of(CHECK_EVERY) {
            self.check()?;
        }
        self.steps_left -= 1;
        let next = state.play(ply);
        Ok((next, next.options()))
    }

    #[cold]
    fn check(&self) -> Search<()> {
        if self.steps_left == 0 { Err(GaveUp) } else { self.limit.check() }
    }

    /// Whether the mover wins within `plies`.
    pub fn attack<S: State>(&mut self, state: &S, options: Options, plies: u32) -> Search<bool> {
        let gaps = state.empty().count_ones();
        let plies = plies.min(gaps);
        if !options.wins.is_empty() || plies < 3 {
            return Ok(plies > 0 && !options.wins.is_empty());
        }
        if !options.forks.is_empty() || options.safe.is_empty() {
            return Ok(!options.forks.is_empty());
        }
        if gaps == 3 {
            return Ok(state.wins_endgame(options.safe));
        }
        let Some(entry) = state.key().map(|key| Entry::new(key, plies)) else { return Ok(false) };
        if let Some(known) = self.table.get(entry) {
            return Ok(known);
        }
        let won = self.winning_ply(state, options, plies)?.is_some();
        self.table.set(entry, won);
        Ok(won)
    }

    /// A safe move after which the opponent cannot last out `plies`, this move included.
    pub fn winning_ply<S: State>(
        &mut self,
        state: &S,
        options: Options,
        plies: u32,
    ) -> Search<Option<Ply>> {
        if state.empty().count_ones() < SORT_FROM_GAPS {
            return self.first_win(state, options.threats_first(), plies);
        }
        // The fewer safe replies a move leaves, the likelier it wins and the cheaper the proof.
        let mut by_replies = [0u16; MOST_MOVES];
        let mut count = 0;
        for ply in distinct(options.safe, S::SIDE, state.empty()).iter() {
            let (_, replies) = self.step(state, ply)?;
            if replies.safe.is_empty() {
                return Ok(Some(ply));
            }
            by_replies[count] = (replies.safe.len() as u16) << 8 | u16::from(ply);
            count += usize::from(plies > 4 && !replies.wins_outright());
        }
        by_replies[..count].sort_unstable();
        self.first_win(state, by_replies[..count].iter().map(|&entry| entry as Ply), plies)
    }

    #[inline(always)]
    fn first_win<S: State>(
        &mut self,
        state: &S,
        moves: impl Iterator<Item = Ply>,
        plies: u32,
    ) -> Search<Option<Ply>> {
        for ply in moves {
            let (next, replies) = self.step(state, ply)?;
            if self.defence(&next, replies, plies - 1)?.is_none() {
                return Ok(Some(ply));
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
    ) -> Search<Option<Ply>> {
        if options.wins_outright() {
            return Ok(options.wins.iter().chain(options.forks.iter()).next());
        }
        for ply in options.threats_first() {
            let (next, replies) = self.step(state, ply)?;
            if !self.attack(&next, replies, plies - 1)? {
                return Ok(Some(ply));
            }
        }
        Ok(None)
    }
}
