//! Depth-first proof-number search, for positions too open for the plain search.
//!
//! It leaves a line of attack as soon as that looks much harder than the next one, which spares
//! it the costly work of showing that a bad move really fails.

use super::depth_first::Searcher;
use super::geometry::{distinct, empty_diagonals, is_symmetric};
use super::limit::Search;
use super::state::{Options, Ply, State};

/// With this many squares left or fewer, the plain search takes over.
const PLAIN_GAPS: u32 = 8;
const SETTLED: u64 = u64::MAX;
const LEAST_PATIENCE: u64 = 3;
/// The starting cost of showing that the attacker wins after one defence.
const COST_PER_DEFENCE: u64 = 250;
/// Beyond this many nodes (100 MB), branches that are set aside are forgotten below their top.
const MOST_NODES: usize = 2 << 20;

/// A position, as its mover sees it. The attacker's aim is to win, the defender's not to lose.
struct Node {
    ply: Ply,
    /// The estimated work to show that the mover reaches that aim.
    to_succeed: u64,
    /// The estimated work to show that the mover does not.
    to_fail: u64,
    children: Vec<Node>,
}

impl Node {
    fn settle(&mut self, succeeds: bool) {
        (self.to_succeed, self.to_fail) = if succeeds { (0, SETTLED) } else { (SETTLED, 0) };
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
pub fn successful_ply<S: State>(
    searcher: &mut Searcher,
    state: &S,
    attacks: bool,
    shuffle: usize,
) -> Search<Option<Ply>> {
    let (options, gaps) = (state.options(), state.empty().count_ones());
    if options.wins_outright() {
        return searcher.defence(state, options, gaps);
    }
    if gaps <= PLAIN_GAPS {
        return plain(searcher, state, options, attacks);
    }
    let mut tree = Tree { searcher, nodes: 0 };
    let mut root = Node {
        ply: 0,
        to_succeed: 1,
        to_fail: 1,
        children: tree.children(state, options, attacks)?,
    };
    let count = root.children.len().max(1);
    root.children.rotate_left(shuffle % count);
    tree.deepen(&mut root, state, attacks, SETTLED, SETTLED)?;
    Ok(root.children.iter().find(|child| child.to_fail == 0).map(|child| child.ply))
}

fn plain<S: State>(
    searcher: &mut Searcher,
    state: &S,
    options: Options,
    attacks: bool,
) -> Search<Option<Ply>> {
    match state.empty().count_ones() {
        ..3 if attacks => Ok(None),
        gaps if attacks => searcher.winning_ply(state, options, gaps),
        gaps => searcher.defence(state, options, gaps),
    }
}

/// The work of proving a win against `replies` safe replies, which grows steeply with them.
fn cost_of_attack<S: State>(state: &S, replies: u64) -> u64 {
    let halved_by_symmetry = replies.pow(3) >> u32::from(is_symmetric(S::SIDE, state.empty()));
    // Between equals, get onto the diagonals: their squares lie on three lines, not two.
    halved_by_symmetry + 1 + empty_diagonals(S::SIDE, state.empty())
}

impl Tree<'_, '_> {
    fn children<S: State>(
        &mut self,
        state: &S,
        options: Options,
        attacks: bool,
    ) -> Search<Vec<Node>> {
        let plies = distinct(options.safe, S::SIDE, state.empty());
        let mut children = Vec::with_capacity(plies.len() as usize);
        for ply in plies.iter() {
            let (next, replies) = self.searcher.step(state, ply)?;
            let count = u64::from(replies.safe.len());
            let (to_succeed, to_fail) =
                if attacks { (1, cost_of_attack(&next, count)) } else { (COST_PER_DEFENCE, count) };
            if count == 0 {
                children =
                    vec![Node { ply, to_succeed: SETTLED, to_fail: 0, children: Vec::new() }];
                break;
            } else if !replies.wins_outright() {
                children.push(Node { ply, to_succeed, to_fail, children: Vec::new() });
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
        most_to_succeed: u64,
        most_to_fail: u64,
    ) -> Search<()> {
        // A move is followed until it looks this many times harder than the next best. The nearer the
        // start, the more work a change of mind throws away.
        let patience = u64::from(state.empty().count_ones() - PLAIN_GAPS).max(LEAST_PATIENCE);
        loop {
            let (mut best, mut runner_up) = (0, SETTLED);
            node.settle(false);
            for (index, child) in node.children.iter().enumerate() {
                node.to_fail = node.to_fail.saturating_add(child.to_succeed);
                runner_up = runner_up.min(child.to_fail.max(node.to_succeed));
                if child.to_fail < node.to_succeed {
                    (best, node.to_succeed) = (index, child.to_fail);
                }
            }
            if node.to_succeed >= most_to_succeed || node.to_fail >= most_to_fail {
                return Ok(());
            }
            let child = &mut node.children[best];
            let succeed_bound = most_to_fail - (node.to_fail - child.to_succeed);
            let fail_bound =
                most_to_succeed.min(runner_up.saturating_mul(patience).saturating_add(1));
            self.visit(child, &state.play(child.ply), !attacks, succeed_bound, fail_bound)?;
        }
    }

    fn visit<S: State>(
        &mut self,
        node: &mut Node,
        state: &S,
        attacks: bool,
        most_to_succeed: u64,
        most_to_fail: u64,
    ) -> Search<()> {
        if state.empty().count_ones() <= PLAIN_GAPS {
            node.settle(plain(self.searcher, state, state.options(), attacks)?.is_some());
            return Ok(());
        }
        if node.children.is_empty() {
            node.children = self.children(state, state.options(), attacks)?;
        }
        self.deepen(node, state, attacks, most_to_succeed, most_to_fail)?;
        if node.to_succeed == 0 || node.to_fail == 0 || self.nodes > MOST_NODES {
            self.nodes -= node.size();
            node.children = Vec::new();
        }
        Ok(())
    }
}
