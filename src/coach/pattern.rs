//! Finds what the good moves of an opening share, such as `1, 3, 7 or 9 on an edge`.

use numtac::{Mark, Move, Position, Square, Value};

use super::analysis::AnalysisCache;
use super::describer::{MoveDescriber, join_words};

/// The most groups that a pattern may have. More say less than an example does.
const MAX_GROUPS: usize = 2;
const MIN_MOVES: usize = 3;
const MAX_SQUARES_LISTED: usize = 4;

/// A set of marks, each of which is good on each of a set of squares.
struct MoveGroup {
    marks: Vec<Mark>,
    squares: Vec<Square>,
}

/// The good moves of a position, in groups that can be named.
pub struct OpeningPattern {
    position: Position,
    value: Value,
    /// The groups, the largest first.
    groups: Vec<MoveGroup>,
    count: usize,
}

impl OpeningPattern {
    /// Returns the pattern of the moves that keep the value, if several do and not all.
    pub fn new(position: &Position, cache: &AnalysisCache) -> Option<Self> {
        let ratings = cache.ratings(position)?;
        let value = cache.best(position)?.1.value();
        let good: Vec<Move> = ratings
            .iter()
            .filter(|(_, it)| it.value() == value)
            .map(|&(played, _)| played)
            .collect();
        let mut groups: Vec<MoveGroup> = Vec::new();
        for on_square in good.chunk_by(|one, other| one.square() == other.square()) {
            let marks = on_square.iter().map(|it| it.mark()).collect();
            let square = on_square[0].square();
            match groups.iter_mut().find(|group| group.marks == marks) {
                Some(group) => group.squares.push(square),
                None => groups.push(MoveGroup { marks, squares: vec![square] }),
            }
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.marks.len() * group.squares.len()));
        (MIN_MOVES..ratings.len()).contains(&good.len()).then_some(Self {
            position: *position,
            value,
            groups,
            count: good.len(),
        })
    }

    pub fn sentence(&self, describer: &MoveDescriber) -> String {
        let verb = if self.value == Value::Win { "win" } else { "avoid losing" };
        let groups: Vec<String> =
            self.groups.iter().map_while(|group| self.describe(group, describer)).collect();
        match groups.first() {
            Some(_) if groups.len() == self.groups.len() && groups.len() <= MAX_GROUPS => {
                format!("The moves that {verb}: {}.", groups.join("; "))
            }
            Some(largest) => format!("{} moves {verb}, among them {largest}.", self.count),
            None => format!(
                "{} of the {} moves {verb}.",
                self.count,
                self.position.legal_moves().count()
            ),
        }
    }

    fn describe(&self, group: &MoveGroup, describer: &MoveDescriber) -> Option<String> {
        let held = self.position.hand(self.position.turn()?).count();
        let marks = if group.marks.len() == held && held > 1 {
            "any number".into()
        } else {
            join_words(&group.marks, "or")
        };
        let listed = || {
            let places: Vec<String> =
                group.squares.iter().map(|&square| describer.describe_square(square)).collect();
            (places.len() <= MAX_SQUARES_LISTED).then(|| join_words(&places, "or"))
        };
        Some(format!("{marks} {}", self.region(&group.squares, describer).or_else(listed)?))
    }

    /// Returns a name for exactly these of the empty squares.
    fn region(&self, squares: &[Square], describer: &MoveDescriber) -> Option<String> {
        let mode = self.position.mode();
        let board = self.position.board();
        let are_all = |is_in: &dyn Fn(Square) -> bool| {
            squares.len() > 1
                && mode
                    .squares()
                    .filter(|&at| board.is_empty(at) && is_in(at))
                    .eq(squares.iter().copied())
        };
        let borders = |at: Square| {
            [at.row(), at.col()].iter().filter(|&&it| it == 0 || it == mode.size() - 1).count()
        };
        let mut kinds = ["in the centre", "on an edge", "in a corner"].into_iter().enumerate();
        let kind = kinds.find(|&(count, _)| are_all(&|at| borders(at) == count));
        let mut pairs = mode.lines().flat_map(|one| mode.lines().map(move |other| (one, other)));
        let in_lines = || {
            if let Some(line) = mode.lines().find(|line| are_all(&|at| line.contains(&at))) {
                return Some(format!("in {}", describer.describe_line(line)));
            }
            let (one, other) = pairs
                .find(|(one, other)| are_all(&|at| one.contains(&at) || other.contains(&at)))?;
            Some(format!(
                "in {} or {}",
                describer.describe_line(one),
                describer.describe_line(other)
            ))
        };
        let anywhere = are_all(&|_| true).then_some("anywhere");
        anywhere.or(kind.map(|(_, name)| name)).map(String::from).or_else(in_lines)
    }
}
