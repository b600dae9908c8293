//! Finds what a move does to the lines. Each fact follows from the rules, with no search.

use numtac::{Move, Position};

use super::lines::{BoardLine, Completion, completions};

/// One thing that a move does to the lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Completes(BoardLine),
    /// The opponent could have completed this line on that square.
    Blocks(BoardLine),
    /// The opponent can now win at once.
    Allows(Completion),
    /// The mover wins next time, unless the opponent takes that square.
    Threatens(Completion),
    /// The mover has two threats, on different squares.
    Forks([Completion; 2]),
    /// Every reply that deals with the threat, if there is one, lets the mover complete a line.
    Traps(Vec<(Move, Completion)>),
}

impl Fact {
    /// Returns the lines that the fact is about.
    pub fn lines(&self) -> Vec<BoardLine> {
        match self {
            Self::Completes(line) | Self::Blocks(line) => vec![line],
            Self::Allows(win) | Self::Threatens(win) => vec![win.line],
            Self::Forks(wins) => wins.iter().map(|win| win.line).collect(),
            Self::Traps(losing_moves) => losing_moves.iter().map(|(_, win)| win.line).collect(),
        }
    }

    /// Returns whether the move that has this fact wins, at once or next time.
    pub fn is_decisive(&self) -> bool {
        matches!(self, Self::Completes(_) | Self::Forks(_) | Self::Traps(_))
    }
}

/// Returns what `played` does in `position`. A quiet move has no facts, and neither has an illegal
/// one.
pub fn facts(position: &Position, played: Move) -> Vec<Fact> {
    let Ok(next) = position.play(played) else { return Vec::new() };
    if let Some(line) = next.board().winning_lines().next() {
        return vec![Fact::Completes(line)];
    }
    let opponent = played.mark().player().other();
    let mut threats = completions(position, opponent).into_iter();
    let blocked = threats.find(|threat| threat.winning.square() == played.square());
    blocked.map(|threat| Fact::Blocks(threat.line)).into_iter().chain(pressure(&next)).collect()
}

/// Returns the threats that the player to move faces, or the win that they are offered.
fn pressure(position: &Position) -> Vec<Fact> {
    let Some(turn) = position.turn() else { return Vec::new() };
    if let Some(&win) = completions(position, turn).first() {
        return vec![Fact::Allows(win)];
    }
    // With one square left, the other player does not move again.
    if position.board().marks().count() + 1 == position.mode().squares().count() {
        return Vec::new();
    }
    let threats = completions(position, turn.other());
    let must_take = threats.first().map(|threat| threat.winning.square());
    if let Some(&second) = threats.iter().find(|it| Some(it.winning.square()) != must_take) {
        return vec![Fact::Forks([threats[0], second])];
    }
    let replies =
        position.legal_moves().filter(|reply| must_take.is_none_or(|it| it == reply.square()));
    let losing_move =
        |reply| Some((reply, *completions(&position.play(reply).ok()?, turn.other()).first()?));
    let trap = replies.map(losing_move).collect::<Option<_>>().map(Fact::Traps);
    threats.first().copied().map(Fact::Threatens).into_iter().chain(trap).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use fastrand::Rng;
    use numtac::{Mode, Solver};

    use super::*;

    fn completes(position: &Position, played: Move, line: BoardLine) -> bool {
        position.play(played).is_ok_and(|next| next.board().winning_lines().any(|it| it == line))
    }

    /// Whether the opponent can win after every reply, except those on the winning square.
    fn is_threat(position: &Position, threat: Completion) -> bool {
        let elsewhere = position.legal_moves().filter(|it| it.square() != threat.winning.square());
        let afters: Vec<Position> = elsewhere.map(|reply| position.play(reply).unwrap()).collect();
        !afters.is_empty()
            && afters.iter().all(|after| completes(after, threat.winning, threat.line))
    }

    fn check(position: &Position) {
        for (played, rating) in Solver::new().rate_moves(position).unwrap() {
            let next = position.play(played).unwrap();
            let facts = facts(position, played);
            for fact in &facts {
                let is_true = match fact {
                    Fact::Completes(line) => completes(position, played, line),
                    &Fact::Blocks(line) => {
                        position.hand(played.mark().player().other()).any(|mark| {
                            let mut board = *position.board();
                            board.put(played.square(), mark).is_ok()
                                && board.winning_lines().any(|it| it == line)
                        })
                    }
                    Fact::Allows(win) => completes(&next, win.winning, win.line),
                    Fact::Threatens(threat) => is_threat(&next, *threat),
                    Fact::Forks(threats) => threats.iter().all(|&threat| is_threat(&next, threat)),
                    Fact::Traps(losing_moves) => losing_moves.iter().all(|&(reply, win)| {
                        completes(&next.play(reply).unwrap(), win.winning, win.line)
                    }),
                };
                assert!(is_true, "{position}: {played} {fact:?}");
            }
            // And nothing goes unsaid.
            let is_won = matches!(rating.to_string().as_str(), "win in 1" | "win in 3");
            assert_eq!(facts.iter().any(Fact::is_decisive), is_won, "{position}: {played}");
            let allows = facts.iter().any(|fact| matches!(fact, Fact::Allows(_)));
            assert_eq!(allows, rating.to_string() == "loss in 2", "{position}: {played}");
        }
    }

    #[test]
    fn every_fact_of_every_classic_move_is_true() {
        let mut seen = HashSet::new();
        let mut waiting = vec![Position::new(Mode::Classic)];
        while let Some(position) = waiting.pop() {
            if position.turn().is_some() && seen.insert(position) {
                check(&position);
                waiting.extend(position.legal_moves().map(|next| position.play(next).unwrap()));
            }
        }
    }

    #[test]
    fn every_fact_of_a_sample_of_numerical_moves_is_true() {
        let mut rng = Rng::with_seed(15);
        for (mode, games, from_marks) in [(Mode::Numerical, 150, 1), (Mode::Numerical4, 30, 8)] {
            for mut position in vec![Position::new(mode); games] {
                while let Some(next) = rng.choice(position.legal_moves().collect::<Vec<_>>()) {
                    if position.board().marks().count() >= from_marks {
                        check(&position);
                    }
                    position = position.play(next).unwrap();
                }
            }
        }
    }
}
