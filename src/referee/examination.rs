//! Asks a bot about every position that any opponent can lead it to.

use std::collections::{HashSet, VecDeque};

use numtac::{Mode, Move, Player, Position, Record};

use super::contestant::Contestant;
use super::values::{Blunder, Values};
use crate::bot::Forfeit;

/// Makes a level as deterministic as a bot is taken to be.
const SEED: u64 = 0;

#[derive(Default)]
pub struct Findings {
    pub positions: usize,
    pub blunders: usize,
    /// A blunder after the fewest moves.
    pub first: Option<Blunder>,
    /// It ends the examination.
    pub forfeit: Option<Forfeit>,
}

/// `progress` hears how many positions have been asked so far.
pub fn examine(
    bot: &Contestant,
    mode: Mode,
    sides: &[Player],
    progress: impl FnMut(usize),
) -> Findings {
    let mut examination = Examination {
        bot,
        progress,
        findings: Findings::default(),
        asked: HashSet::new(),
        open_games: VecDeque::new(),
        values: Values::default(),
    };
    if let Err(forfeit) = examination.run(mode, sides) {
        examination.findings.forfeit = Some(*forfeit);
    }
    examination.findings
}

struct Examination<'a, P> {
    bot: &'a Contestant,
    progress: P,
    findings: Findings,
    asked: HashSet<Position>,
    /// The opponent is to move in each. The shortest come first, and so does the earliest blunder.
    open_games: VecDeque<Record>,
    values: Values,
}

impl<P: FnMut(usize)> Examination<'_, P> {
    fn run(&mut self, mode: Mode, sides: &[Player]) -> Result<(), Box<Forfeit>> {
        let empty = Record::new(Position::new(mode));
        if sides.contains(&Player::Two) {
            self.open_games.push_back(empty.clone());
        }
        if sides.contains(&Player::One) {
            self.ask(empty)?;
        }
        while let Some(game) = self.open_games.pop_front() {
            for next in game.position().legal_moves() {
                self.ask(continued(game.clone(), next))?;
            }
        }
        Ok(())
    }

    fn ask(&mut self, game: Record) -> Result<(), Box<Forfeit>> {
        let position = game.position();
        if position.turn().is_none() || !self.asked.insert(position) {
            return Ok(());
        }
        self.findings.positions += 1;
        (self.progress)(self.findings.positions);
        let index = game.moves().len();
        let answer = self.bot.choose(&game, SEED)?;
        let game = continued(game, answer);
        if self.values.is_blunder(&game, index) {
            self.findings.blunders += 1;
            self.findings.first.get_or_insert_with(|| Blunder { game: game.clone(), index });
        }
        // With one square left the bot is not asked again, and such games would fill the memory.
        let empty_squares = position.mode().squares().count() - game.moves().len();
        if empty_squares > 1 {
            self.open_games.push_back(game);
        }
        Ok(())
    }
}

fn continued(mut game: Record, legal: Move) -> Record {
    game.play(legal).expect("the move is legal");
    game
}
