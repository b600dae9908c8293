//! Runs a depth-first proof-number search, for positions too open for the plain search.
//!
//! It leaves a line of attack as soon as that looks much harder than the next one, which spares
//! it the costly work of showing that a bad move really fails.

use super::depth_first::Searcher;
use super::limit::ProofResult;
use super::lines::Lines;
use super::moves::{HAND_SIZE, MAX_SQUARES, PackedMove};
use super::state::SearchState;
use super::symmetry::{distinct, is_symmetric};

/// The most empty squares at which the plain search takes over.
const PLAIN_UP_TO_EMPTY: u32 = 9;
const SETTLED: u64 = u64::MAX;
const MIN_SWITCH_RATIO: u64 = 3;
/// The starting cost of showing that the attacker wins after one defence.
const COST_PER_DEFENCE: u64 = 250;
/// The danger at which a defence costs as much to prove as it has safe replies.
const USUAL_DANGER: u64 = 100;
/// The size of the tree (6 MB) beyond which branches that are set aside are forgotten below their
/// top.
const MAX_NODES: usize = 1 << 17;

/// What the mover is after: the attacker wants to win, and the defender not to lose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Win,
    Hold,
}

impl Aim {
    fn of_opponent(self) -> Self {
        match self {
            Self::Win => Self::Hold,
            Self::Hold => Self::Win,
        }
    }
}

/// Estimates of work, as the mover sees a position.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Cost {
    /// The work to show that the mover reaches the aim.
    succeed: u64,
    /// The work to show that the mover does not.
    fail: u64,
}

const SUCCESS: Cost = Cost { succeed: 0, fail: SETTLED };
const FAILURE: Cost = Cost { succeed: SETTLED, fail: 0 };
const UNBOUNDED: Cost = Cost { succeed: SETTLED, fail: SETTLED };

/// A move in the search tree, with its cost and the replies that have been looked at.
struct Node {
    next: PackedMove,
    cost: Cost,
    children: Vec<Node>,
}

impl Node {
    /// Takes the node's cost from its children. Returns the most promising child, and the cost of
    /// the next.
    fn update(&mut self) -> (usize, u64) {
        let mut best = 0;
        let mut runner_up = SETTLED;
        self.cost = FAILURE;
        for (index, Node { cost, .. }) in self.children.iter().enumerate() {
            self.cost.fail = self.cost.fail.saturating_add(cost.succeed);
            runner_up = runner_up.min(cost.fail.max(self.cost.succeed));
            if cost.fail < self.cost.succeed {
                best = index;
                self.cost.succeed = cost.fail;
            }
        }
        (best, runner_up)
    }

    fn size(&self) -> usize {
        self.children.iter().map(|child| 1 + child.size()).sum()
    }
}

/// One proof-number search in progress.
struct Tree<'s, 'a> {
    searcher: &'s mut Searcher<'a>,
    nodes: usize,
}

/// Returns a move with which the mover reaches `aim`, in a position too open for the plain search.
pub fn search<S: SearchState>(
    searcher: &mut Searcher,
    state: &S,
    aim: Aim,
) -> ProofResult<Option<PackedMove>> {
    if let Some(win) = state.options().outright_win() {
        return Ok(Some(win));
    }
    let mut tree = Tree { searcher, nodes: 0 };
    let children = tree.children(state, aim)?;
    let mut root = Node { next: PackedMove::default(), cost: UNBOUNDED, children };
    tree.deepen(&mut root, state, aim, UNBOUNDED)?;
    Ok(root.children.iter().find(|child| child.cost == FAILURE).map(|child| child.next))
}

/// Returns the work of proving that `replies` safe replies all fail against a defence.
fn cost_of_defence(danger: u32, replies: u64) -> u64 {
    1 + replies * u64::from(danger).pow(2) / USUAL_DANGER.pow(2)
}

/// Returns the work of proving a win against `replies` safe replies, which grows steeply with them.
///
/// Run `cargo bench` after a change. The proof of the empty 4×4 board depends on which reply is
/// tried first: the opposite corner looks as good as the winning one, and takes far longer to refute.
fn cost_of_attack<S: SearchState>(state: &S, replies: u64) -> u64 {
    let halved_by_symmetry = replies.pow(3) >> u32::from(is_symmetric(S::SIDE, state.empty()));
    // Between equals, get onto the diagonals: their squares lie on three lines, not two.
    let diagonals = const { &Lines::new(S::SIDE) }.diagonals().iter();
    let untouched = diagonals.filter(|&&diagonal| state.empty() & diagonal == diagonal).count();
    halved_by_symmetry + 1 + untouched as u64
}

impl Tree<'_, '_> {
    fn children<S: SearchState>(&mut self, state: &S, aim: Aim) -> ProofResult<Vec<Node>> {
        let moves = distinct(state.options().safe, S::SIDE, state.empty());
        let mut dangers = [0; MAX_SQUARES * HAND_SIZE];
        let note = |next: PackedMove, danger| dangers[usize::from(next.to_byte())] = danger;
        if aim == Aim::Hold
            && let Some(next) = state.dangers(moves, note)
        {
            self.nodes += 1;
            return Ok(vec![Node { next, cost: FAILURE, children: Vec::new() }]);
        }
        let mut children = Vec::with_capacity(moves.len() as usize);
        for next in moves.iter() {
            let (after, replies) = self.searcher.step(state, next)?;
            let count = replies.safe.len().into();
            let danger = dangers[usize::from(next.to_byte())];
            let cost = match aim {
                _ if count == 0 => FAILURE,
                _ if replies.wins_outright() => continue,
                Aim::Win => Cost { succeed: 1, fail: cost_of_attack(&after, count) },
                Aim::Hold => {
                    Cost { succeed: COST_PER_DEFENCE, fail: cost_of_defence(danger, count) }
                }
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
    fn deepen<S: SearchState>(
        &mut self,
        node: &mut Node,
        state: &S,
        aim: Aim,
        bound: Cost,
    ) -> ProofResult<()> {
        // A move is followed until it looks this many times harder than the next best. The nearer
        // the start, the more work a change of mind throws away.
        let switch_ratio =
            u64::from(state.empty().count_ones() + 1 - PLAIN_UP_TO_EMPTY).max(MIN_SWITCH_RATIO);
        loop {
            let (best, runner_up) = node.update();
            if node.cost.succeed >= bound.succeed || node.cost.fail >= bound.fail {
                return Ok(());
            }
            let child = &mut node.children[best];
            let succeed = bound.fail - (node.cost.fail - child.cost.succeed);
            let fail = bound.succeed.min(runner_up.saturating_mul(switch_ratio).saturating_add(1));
            self.visit(child, &state.play(child.next), aim.of_opponent(), Cost { succeed, fail })?;
        }
    }

    fn visit<S: SearchState>(
        &mut self,
        node: &mut Node,
        state: &S,
        aim: Aim,
        bound: Cost,
    ) -> ProofResult<()> {
        let empty = state.empty().count_ones();
        if empty <= PLAIN_UP_TO_EMPTY {
            let succeeds = match aim {
                Aim::Win => self.searcher.attacks(state, state.options(), empty)?,
                Aim::Hold => self.searcher.defends(state, state.options(), empty)?,
            };
            node.cost = if succeeds { SUCCESS } else { FAILURE };
            return Ok(());
        }
        if node.children.is_empty() {
            node.children = self.children(state, aim)?;
        }
        self.deepen(node, state, aim, bound)?;
        if matches!(node.cost, SUCCESS | FAILURE) || self.nodes > MAX_NODES {
            self.nodes -= node.size();
            node.children = Vec::new();
        }
        Ok(())
    }
}
