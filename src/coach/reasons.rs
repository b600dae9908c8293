//! Why a move is good, in words that are true of its position.

use numtac::{Move, Player, Position, Rating, Square, Value};

use super::analysis::{Analysis, TRAP_PLIES};

pub fn hint(position: &Position, analysis: &Analysis) -> Option<String> {
    let (rating, best) = (analysis.solution?.rating(), analysis.solution?.best());
    let outlook = if rating.value() == Value::Loss {
        format!(" Against best play it is still a {rating}.")
    } else {
        String::new()
    };
    Some(format!("{best} {}.{outlook}", reason(position, analysis)?))
}

/// What the best move does, to follow the move in a sentence.
pub fn reason(position: &Position, analysis: &Analysis) -> Option<String> {
    let (rating, best) = (analysis.solution?.rating(), analysis.solution?.best());
    let next = position.play(best).ok()?;
    if let Some(line) = next.board().winning_lines().next() {
        return Some(format!("completes {}", line_name(line)));
    }
    let mover = position.turn()?;
    let blocked = completions(position, mover.other())
        .into_iter()
        .find(|(threat, _)| threat.square() == best.square());
    let block = blocked.map(|(_, line)| format!("blocks {}", line_name(line)));
    let attack = attack(&next, mover).filter(|_| rating.value() != Value::Loss);
    let speaks_for_itself = rating.value() == Value::Loss
        || rating.plies() == Some(TRAP_PLIES) && rating.value() == Value::Win;
    let merit = (!speaks_for_itself || block.is_none() && attack.is_none())
        .then(|| merit(position, analysis, rating));
    let parts: Vec<String> = [block, attack, merit].into_iter().flatten().collect();
    Some(match &parts[..] {
        [first, second, third] => format!("{first}, {second} and {third}"),
        _ => parts.join(" and "),
    })
}

/// How a win that is still far off comes about: the best moves after the first, up to the trap.
pub fn sequel(position: &Position, analysis: &Analysis) -> Option<String> {
    let (trap, leading) = analysis.sequel.split_last()?;
    let mut moves = [analysis.solution?.best()].into_iter().chain(analysis.sequel.iter().copied());
    let sprung = moves.try_fold(*position, |position, next| position.play(next)).ok()?;
    let leading: Vec<String> = leading.iter().map(Move::to_string).collect();
    Some(format!(
        "After {}, then {trap} {}.",
        leading.join(", "),
        attack(&sprung, position.turn()?)?
    ))
}

/// What the move that led to `next` does to the opponent.
fn attack(next: &Position, mover: Player) -> Option<String> {
    let mut threats: Vec<Move> =
        completions(next, mover).into_iter().map(|(threat, _)| threat).collect();
    threats.dedup_by_key(|threat| threat.square());
    if let [first, second, ..] = threats[..] {
        return Some(format!("makes two threats, {first} and {second}"));
    }
    let gives_a_line =
        |reply| next.play(reply).is_ok_and(|after| !completions(&after, mover).is_empty());
    let is_stuck = next.turn().is_some() && next.legal_moves().all(gives_a_line);
    match (threats.first(), is_stuck) {
        (Some(threat), true) => {
            Some(format!("threatens {threat}, and every block gives another line away"))
        }
        (Some(threat), false) => Some(format!("threatens {threat}")),
        (None, true) => Some("leaves only replies that give a line away".into()),
        (None, false) => None,
    }
}

fn merit(position: &Position, analysis: &Analysis, rating: Rating) -> String {
    match (rating.value(), is_only_move(position, analysis, rating)) {
        (Value::Win, true) => format!("is the only move that forces a {rating}"),
        (Value::Win, false) => format!("forces a {rating}"),
        (Value::Draw, true) => "is the only move that holds the draw".into(),
        (Value::Draw, false) => "holds the draw".into(),
        (Value::Loss, _) if rating.plies().is_some() => "holds out the longest".into(),
        (Value::Loss, _) => "does not lose at once".into(),
    }
}

fn is_only_move(position: &Position, analysis: &Analysis, best: Rating) -> bool {
    let worse = analysis.moves.values().filter(|rating| rating.value() < best.value()).count();
    worse > 0 && worse + 1 == position.legal_moves().count()
}

/// The moves with which `player` would complete a line, were it their turn, square by square.
fn completions(position: &Position, player: Player) -> Vec<(Move, &'static [Square])> {
    let moves = position
        .mode()
        .squares()
        .flat_map(|square| position.hand(player).map(move |mark| Move::new(square, mark)));
    let completion = |candidate: Move| {
        let mut board = *position.board();
        board.put(candidate.square(), candidate.mark()).ok()?;
        Some((candidate, board.winning_lines().next()?))
    };
    moves.filter_map(completion).collect()
}

fn line_name(line: &[Square]) -> String {
    match line {
        [first, second, ..] if first.row() == second.row() => format!("row {}", first.row()),
        [first, second, ..] if first.col() == second.col() => format!("column {}", first.col()),
        _ => "the diagonal".into(),
    }
}
