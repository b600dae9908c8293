//! Works out a bot's blunders, and the games that it loses, from its answers.

use std::collections::HashMap;

use numtac::{Mode, Player, Position, Value};

use super::answers::{Answers, CompactBoard, CompactMove, game_of};
use super::outlook::{GameTree, Outlook};
use crate::bot::Forfeit;
use crate::classroom::blunder::{Blunder, ValueCache};

/// The answers that are blunders, with the value that each gave up.
pub(super) type Blunders = HashMap<(CompactBoard, CompactMove), Value>;

/// The result of examining one bot.
pub struct Findings {
    /// The number of positions that it has answered.
    pub positions: usize,
    /// How often each of them was asked, at the least.
    pub passes: u32,
    /// The number of its answers in all.
    pub questions: u64,
    /// The number of positions that were asked more than once.
    pub repeated: usize,
    /// The number of positions in which it gave more than one answer.
    pub varied: usize,
    /// The number of positions in which an answer gave up a win.
    pub missed_wins: usize,
    /// The number of positions in which an answer gave up a draw.
    pub missed_draws: usize,
    /// The blunder that comes after the fewest moves.
    pub first: Option<Blunder>,
    /// The shortest game that it loses on a side that need not lose, with the move that loses it.
    pub losing_game: Option<Blunder>,
    pub sides: Vec<SideResult>,
    /// The forfeit that ended the examination.
    pub forfeit: Option<Forfeit>,
}

/// How a bot does as one of the two players.
pub struct SideResult {
    pub player: Player,
    /// What that player can force from the empty board.
    pub value: Value,
    /// What opponents can get out of the bot, or `None` after a forfeit.
    pub outlook: Option<Outlook>,
}

impl Findings {
    pub(super) fn new(
        mode: Mode,
        sides_asked: &[Player],
        answers: &Answers,
        positions: &[CompactBoard],
        blunders: &Blunders,
        forfeit: Option<Forfeit>,
    ) -> Self {
        let mut sides = Vec::new();
        let mut lost_games = Vec::new();
        for &player in sides_asked {
            let mut tree = GameTree::new(answers, player);
            let value = value_of_the_start(mode, player);
            let outlook = tree.outlook(Position::new(mode), CompactBoard::default());
            sides.push(SideResult { player, value, outlook: forfeit.is_none().then_some(outlook) });
            if value != Value::Loss {
                lost_games.extend(tree.shortest_lost_game(mode));
            }
        }
        let shortest = lost_games.iter().min_by_key(|steps| steps.len());

        let blunder_in = |&key: &CompactBoard| {
            let mut steps = answers.given(key).iter().map(|answer| answer.step);
            steps.find(|&step| blunders.contains_key(&(key, step))).map(|step| (key, step))
        };
        let blundered = || positions.iter().filter_map(blunder_in);
        let giving_up = |value| blundered().filter(|at| blunders[at] == value).count();
        let first = blundered().min_by_key(|(key, _)| key.marks());
        let lost = shortest.and_then(|steps| from_its_last_blunder(steps, blunders));
        let times_asked = || positions.iter().map(|&key| answers.times_asked(key));
        Self {
            positions: times_asked().filter(|&times| times > 0).count(),
            passes: times_asked().min().unwrap_or(0),
            questions: times_asked().map(u64::from).sum(),
            repeated: times_asked().filter(|&times| times > 1).count(),
            varied: positions.iter().filter(|&&key| answers.given(key).len() > 1).count(),
            missed_wins: giving_up(Value::Win),
            missed_draws: giving_up(Value::Draw),
            first: first.and_then(|(key, step)| as_played(mode, answers, key, &[step])),
            losing_game: lost.and_then(|(key, rest)| as_played(mode, answers, key, rest)),
            sides,
            forfeit,
        }
    }

    pub fn blunders(&self) -> usize {
        self.missed_wins + self.missed_draws
    }

    pub fn has_failed(&self) -> bool {
        self.blunders() > 0 || self.forfeit.is_some()
    }

    /// Returns whether the bot always gave the same answer, or `None` if none differed but not
    /// every position was asked again.
    pub fn is_repeatable(&self) -> Option<bool> {
        (self.varied > 0 || self.passes > 1).then_some(self.varied == 0)
    }

    /// Returns whether the bot can lose a game that it need not lose, or `None` if a forfeit has
    /// left that open.
    pub fn is_beatable(&self) -> Option<bool> {
        let is_known = self.losing_game.is_some() || self.forfeit.is_none();
        is_known.then_some(self.losing_game.is_some())
    }
}

fn value_of_the_start(mode: Mode, player: Player) -> Value {
    let value = ValueCache::default().of(Position::new(mode));
    if player == Player::One { value } else { value.for_opponent() }
}

/// Returns the position in which the game was lost, and the moves from there.
fn from_its_last_blunder<'a>(
    game: &'a [CompactMove],
    blunders: &Blunders,
) -> Option<(CompactBoard, &'a [CompactMove])> {
    (0..game.len()).rev().find_map(|index| {
        let key = game[..index].iter().fold(CompactBoard::default(), |key, &step| key.after(step));
        blunders.contains_key(&(key, game[index])).then(|| (key, &game[index..]))
    })
}

/// Returns the blunder at `key` in a game with the moves after which the bot really made it,
/// followed by `rest`.
fn as_played(
    mode: Mode,
    answers: &Answers,
    key: CompactBoard,
    rest: &[CompactMove],
) -> Option<Blunder> {
    let blunder = answers.given(key).iter().find(|answer| answer.step == rest[0])?;
    let game = game_of(mode, &[&blunder.route(key), rest].concat());
    Some(Blunder { game, index: key.marks().into() })
}
