//! Searches depth first for whether the attacker forces a win within so many plies.

use super::limit::{Limit, ProofResult};
use super::moves::{HAND_SIZE, MAX_SQUARES, PackedMove};
use super::state::{Options, SearchState};
use super::symmetry::distinct;
use super::table::{Table, TableKey};

/// The number of steps between looks at the clock and the cancel flag, which take well under a
/// millisecond.
const CHECK_EVERY: u64 = 1024;
/// The fewest empty squares at which the attacker's moves are sorted. With fewer, sorting costs
/// more than it saves.
const SORT_FROM_EMPTY: u32 = 6;
/// The plies of the shortest trap: a move, any reply, and the move that completes a line.
const SHORTEST_TRAP: u32 = 3;
/// The head start of a threat in the order of moves. It leaves the attacker one square, so it is
/// tried before a move this much safer.
const THREAT_ADVANTAGE: u32 = 7;

/// One thread's search, and what it has learned.
pub struct Searcher<'a> {
    limit: Limit<'a>,
    /// The node counter: how many moves have been looked at.
    pub steps: u64,
    table: Table,
}

impl<'a> Searcher<'a> {
    pub fn new(limit: Limit<'a>, table: Table) -> Self {
        Self { limit, steps: 0, table }
    }

    /// Plays one move and counts it, and returns the new state with its options.
    #[inline(always)]
    pub fn step<S: SearchState>(
        &mut self,
        state: &S,
        played: PackedMove,
    ) -> ProofResult<(S, Options)> {
        if self.steps.is_multiple_of(CHECK_EVERY) {
            self.limit.check()?;
        }
        self.steps += 1;
        let next = state.play(played);
        Ok((next, next.options()))
    }

    /// Returns whether the mover wins within `plies`.
    pub fn attacks<S: SearchState>(
        &mut self,
        state: &S,
        options: Options,
        plies: u32,
    ) -> ProofResult<bool> {
        let plies = plies.min(state.empty().count_ones());
        if !options.wins.is_empty() || plies < SHORTEST_TRAP {
            return Ok(plies > 0 && !options.wins.is_empty());
        }
        if !options.forks.is_empty() || options.safe.is_empty() {
            return Ok(!options.forks.is_empty());
        }
        let Some(transposition) = state.transposition_key() else { return Ok(false) };
        let options = options.only_on(transposition.squares);
        if plies <= SHORTEST_TRAP + 1 {
            return Ok(self.trap(state, options.threats_first())?.is_some());
        }
        let entry = TableKey::new(transposition.key, plies);
        if let Some(known) = self.table.get(entry) {
            return Ok(known);
        }
        let won = self.winning_move(state, options, plies)?.is_some();
        self.table.set(entry, won);
        Ok(won)
    }

    /// Returns whether the mover lasts out `plies`, of which there are at least two.
    pub fn defends<S: SearchState>(
        &mut self,
        state: &S,
        options: Options,
        plies: u32,
    ) -> ProofResult<bool> {
        if options.wins_outright() {
            return Ok(true);
        }
        let mut queue = Queue::new();
        let harmless = state.dangers(options.safe, |next, danger| {
            let is_threat = options.threats.contains(next);
            queue.push(if is_threat { danger } else { danger * THREAT_ADVANTAGE }, next);
        });
        Ok(harmless.is_some() || self.first_defence(state, &mut queue, plies)?.is_some())
    }

    /// Returns a safe move after which the opponent cannot last out `plies`, this move included.
    pub fn winning_move<S: SearchState>(
        &mut self,
        state: &S,
        options: Options,
        plies: u32,
    ) -> ProofResult<Option<PackedMove>> {
        if state.empty().count_ones() < SORT_FROM_EMPTY {
            return self.first_win(state, options.threats_first(), plies);
        }
        // The fewer safe replies a move leaves, the likelier it wins and the cheaper the proof.
        let mut queue = Queue::new();
        for next in distinct(options.safe, S::SIDE, state.empty()).iter() {
            let (_, replies) = self.step(state, next)?;
            if replies.safe.is_empty() {
                return Ok(Some(next));
            }
            if plies > SHORTEST_TRAP + 1 && !replies.wins_outright() {
                queue.push(replies.safe.len(), next);
            }
        }
        self.first_win(state, &mut queue, plies)
    }

    /// Returns the first of `moves` with which the mover lasts out `plies`.
    #[inline(always)]
    pub fn first_defence<S: SearchState>(
        &mut self,
        state: &S,
        moves: impl Iterator<Item = PackedMove>,
        plies: u32,
    ) -> ProofResult<Option<PackedMove>> {
        for next in moves {
            let (after, replies) = self.step(state, next)?;
            if !self.attacks(&after, replies, plies - 1)? {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn first_win<S: SearchState>(
        &mut self,
        state: &S,
        moves: impl Iterator<Item = PackedMove>,
        plies: u32,
    ) -> ProofResult<Option<PackedMove>> {
        for next in moves {
            let (after, replies) = self.step(state, next)?;
            if !self.defends(&after, replies, plies - 1)? {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    /// Returns the first of `moves` that leaves no safe reply.
    fn trap<S: SearchState>(
        &mut self,
        state: &S,
        moves: impl Iterator<Item = PackedMove>,
    ) -> ProofResult<Option<PackedMove>> {
        for next in moves {
            if self.step(state, next)?.1.safe.is_empty() {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }
}

/// Moves with a rank each. Usually the first one or two settle the question, so it finds the
/// lowest afresh each time instead of sorting.
///
/// ```text
/// bits 31…8   7…0
/// [rank]      [move]
/// ```
struct Queue {
    entries: [u32; MAX_SQUARES * HAND_SIZE],
    len: usize,
}

impl Queue {
    fn new() -> Self {
        Self { entries: [0; _], len: 0 }
    }

    fn push(&mut self, rank: u32, next: PackedMove) {
        self.entries[self.len] = rank << u8::BITS | u32::from(next.to_byte());
        self.len += 1;
    }
}

/// Yields the move of the lowest rank first.
impl Iterator for Queue {
    type Item = PackedMove;

    fn next(&mut self) -> Option<PackedMove> {
        self.len = self.len.checked_sub(1)?;
        let mut lowest = self.entries[self.len];
        for entry in &mut self.entries[..self.len] {
            (lowest, *entry) = (lowest.min(*entry), lowest.max(*entry));
        }
        Some(PackedMove::from_byte(lowest as u8))
    }
}
