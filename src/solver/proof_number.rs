//! Depth-first proof-number search, for positions too open for the plain search.
//!
//! It leaves a line of attack as soon as that looks much harder than the next one, which spares
//! it the costly work of showing that a bad move really fails.

use super::depth_first::Searcher;
use super::limit::Search;
use super::lines::Lines;
use super::moves::PackedMove;
use super::state::{Options, State};
use super::symmetry::{distinct, is_symmetric};

/// With this many squares left or fewer, the plain search takes over.
const PLAIN_FROM_EMPTY: u32 = 8;
const SETTLED: u64 = u64::MAX;
const LEAST_PATIENCE: u64 = 3;
/// The starting cost of showing that the attacker wins after one defence.
const COST_PER_DEFENCE: u64 = 250;
/// Beyond this many nodes (100 MB), branches that are set aside are forgotten below their top.
const MOST_NODES: usize = 2 << 20;

/// Estimates of work, as the mover sees a position. The attacker's aim is to win, and the
/// defender's not to lose.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Cost {
    /// To show that the mover reaches that aim.
    succeed: u64,
    /// To show that the mover does not.
    fail: u64,
}

const SUCCESS: Cost = Cost { succeed: 0, fail: SETTLED };
const FAILURE: Cost = Cost { succeed: SETTLED, fail: 0 };
const UNBOUNDED: Cost = Cost { succeed: SETTLED, fail: SETTLED };

struct Node {
    next: PackedMove,
    cost: Cost,
    children: Vec<Node>,
}

impl Node {
    /// Takes its cost from its children. Returns the most promising, and the cost of the next.
    fn update(&mut self) -> (usize, u64) {
        let (mut best, mut runner_up) = (0, SETTLED);
        self.cost = FAILURE;
        for (index, Node { cost, .. }) in self.children.iter().enumerate() {
            self.cost.fail = self.cost.fail.saturating_add(cost.succeed);
            runner_up = runner_up.min(cost.fail.max(self.cost.succeed));
            if cost.fail < self.cost.succeed {
                (best, self.cost.succeed) = (index, cost.fail);
            }
        }
        (best, runner_up)
    }

    fn size(&self) -> usize {
        self.children.iter().map(|child| 1 + child.size()).sum()
    }
}

struct Tree<'s, 'a> {
    searcher: &'s mut Searcher<'a>,
    nodes: usize,
}

/// A move with which the mover wins, if `attacks`, or else one that does not lose.
///
/// `shuffle` decides between moves that look alike.
pub fn successful_move<S: State>(
    searcher: &mut Searcher,
    state: &S,
    attacks: bool,
    shuffle: usize,
) -> Search<Option<PackedMove>> {
    let (options, empty) = (state.options(), state.empty().count_ones());
    if options.wins_outright() {
        return searcher.defence(state, options, empty);
    }
    if empty <= PLAIN_FROM_EMPTY {
        return plain(searcher, state, options, attacks);
    }
    let mut tree = Tree { searcher, nodes: 0 };
    let mut root = Node {
        next: PackedMove::default(),
        cost: UNBOUNDED,
        children: tree.children(state, options, attacks)?,
    };
    let count = root.children.len().max(1);
    root.children.rotate_left(shuffle % count);
    tree.deepen(&mut root, state, attacks, UNBOUNDED)?;
    Ok(root.children.iter().find(|child| child.cost == FAILURE).map(|child| child.next))
}

fn plain<S: State>(
    searcher: &mut Searcher,
    state: &S,
    options: Options,
    attacks: bool,
) -> Search<Option<PackedMove>> {
    match state.empty().count_ones() {
        ..3 if attacks => Ok(None),
        empty if attacks => searcher.winning_move(state, options, empty),
        empty => searcher.defence(state, options, empty),
    }
}

/// The work of proving a win against `replies` safe replies, which grows steeply with them.
fn cost_of_attack<S: State>(state: &S, replies: u64) -> u64 {
    let halved_by_symmetry = replies.pow(3) >> u32::from(is_symmetric(S::SIDE, state.empty()));
    // Between equals, get onto the diagonals: their squares lie on three lines, not two.
    let diagonals = const { &Lines::new(S::SIDE) }.diagonals().iter();
    let untouched = diagonals.filter(|&&diagonal| state.empty() & diagonal == diagonal).count();
    halved_by_symmetry + 1 + untouched as u64
}

impl Tree<'_, '_> {
    fn children<S: State>(
        &mut self,
        state: &S,
        options: Options,
        attacks: bool,
    ) -> Search<Vec<Node>> {
        let moves = distinct(options.safe, S::SIDE, state.empty());
        let mut children = Vec::with_capacity(moves.len() as usize);
        for next in moves.iter() {
            let (after, replies) = self.searcher.step(state, next)?;
            let count = u64::from(replies.safe.len());
            let cost = match count {
                0 => FAILURE,
                _ if replies.wins_outright() => continue,
                _ if attacks => Cost { succeed: 1, fail: cost_of_attack(&after, count) },
                _ => Cost { succeed: COST_PER_DEFENCE, fail: count },
            };
            children.push(Node { next, cost, children: Vec::new() });
            if cost == FAILURE {
                break;
            }
        }
        self.nodes += children.len();
        Ok(children)
    }

    /// Works on `node` until it is settled or one of its costs reaches its bound.
    fn deepen<S: State>(
        &mut self,
        node: &mut Node,
        state: &S,
        attacks: bool,
        bound: Cost,
    ) -> Search<()> {
        // A move is followed until it looks this many times harder than the next best. The nearer
        // the start, the more work a change of mind throws away.
        let patience = u64::from(state.empty().count_ones() - PLAIN_FROM_EMPTY).max(LEAST_PATIENCE);
        loop {
            let (best, runner_up) = node.update();
            if node.cost.succeed >= bound.succeed || node.cost.fail >= bound.fail {
                return Ok(());
            }
            let child = &mut node.children[best];
            let succeed = bound.fail - (node.cost.fail - child.cost.succeed);
            let fail = bound.succeed.min(runner_up.saturating_mul(patience).saturating_add(1));
            self.visit(child, &state.play(child.next), !attacks, Cost { succeed, fail })?;
        }
    }

    fn visit<S: State>(
        &mut self,
        node: &mut Node,
        state: &S,
        attacks: bool,
        bound: Cost,
    ) -> Search<()> {
        if state.empty().count_ones() <= PLAIN_FROM_EMPTY {
            node.cost =
                plain(self.searcher, state, state.options(), attacks)?.map_or(FAILURE, |_| SUCCESS);
            return Ok(());
        }
        if node.children.is_empty() {
            node.children = self.children(state, state.options(), attacks)?;
        }
        self.deepen(node, state, attacks, bound)?;
        if matches!(node.cost, SUCCESS | FAILURE) || self.nodes > MOST_NODES {
            self.nodes -= node.size();
            node.children = Vec::new();
        }
        Ok(())
    }
}
