//! What the good moves of an opening share: `1, 3, 7 or 9 on an edge`.

use numtac::{Mark, Move, Position, Square, Value};

use super::analysis::AnalysisCache;
use super::describer::{MoveDescriber, list};

/// More parts than this say less than an example does.
const MOST_PARTS: usize = 2;
const FEWEST_MOVES: usize = 3;
const MOST_SQUARES_LISTED: usize = 4;

/// Each of these marks is good on each of these squares.
struct Part {
    marks: Vec<Mark>,
    squares: Vec<Square>,
}

pub struct Pattern {
    position: Position,
    value: Value,
    /// The largest first.
    parts: Vec<Part>,
    count: usize,
}

impl Pattern {
    /// The moves that keep the value, if there are several and not all are.
    pub fn new(position: &Position, cache: &AnalysisCache) -> Option<Self> {
        let ratings = cache.ratings(position)?;
        let value = cache.best(position)?.1.value();
        let good: Vec<Move> = ratings
            .iter()
            .filter(|(_, it)| it.value() == value)
            .map(|&(played, _)| played)
            .collect();
        let mut parts: Vec<Part> = Vec::new();
        for on_square in good.chunk_by(|one, other| one.square() == other.square()) {
            let marks = on_square.iter().map(|it| it.mark()).collect();
            let square = on_square[0].square();
            match parts.iter_mut().find(|part| part.marks == marks) {
                Some(part) => part.squares.push(square),
                None => parts.push(Part { marks, squares: vec![square] }),
            }
        }
        parts.sort_by_key(|part| std::cmp::Reverse(part.marks.len() * part.squares.len()));
        (FEWEST_MOVES..ratings.len()).contains(&good.len()).then_some(Self {
            position: *position,
            value,
            parts,
            count: good.len(),
        })
    }

    pub fn sentence(&self, describer: &MoveDescriber) -> String {
        let verb = if self.value == Value::Win { "win" } else { "avoid losing" };
        let parts: Vec<String> =
            self.parts.iter().map_while(|part| self.describe(part, describer)).collect();
        match parts.first() {
            Some(_) if parts.len() == self.parts.len() && parts.len() <= MOST_PARTS => {
                format!("The moves that {verb}: {}.", parts.join("; "))
            }
            Some(largest) => format!("{} moves {verb}, among them {largest}.", self.count),
            None => format!(
                "{} of the {} moves {verb}.",
                self.count,
                self.position.legal_moves().count()
            ),
        }
    }

    fn describe(&self, part: &Part, describer: &MoveDescriber) -> Option<String> {
        let held = self.position.hand(self.position.turn()?).count();
        let marks = if part.marks.len() == held && held > 1 {
            "any number".into()
        } else {
            list(&part.marks, "or")
        };
        let listed = || {
            let places: Vec<String> =
                part.squares.iter().map(|&square| describer.describe_square(square)).collect();
            (places.len() <= MOST_SQUARES_LISTED).then(|| list(&places, "or"))
        };
        Some(format!("{marks} {}", self.region(&part.squares, describer).or_else(listed)?))
    }

    /// A name for exactly these of the empty squares.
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
