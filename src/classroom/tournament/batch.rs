//! Plays a run of games between one pair, with one start of each bot.

use std::collections::HashMap;

use numtac::{Move, Player, Random, Record};

use super::Tournament;
use super::played::{GameFailure, PlayedGame, SIDES};
use super::schedule::Fixture;
use crate::bot::{BotFault, Forfeit};
use crate::classroom::blunder::ValueCache;
use crate::classroom::contestant::Contestant;

/// The games of one pair that are being played, with their contestants.
struct Batch<'a> {
    tournament: &'a Tournament,
    /// The contestants, by their places among the entrants.
    contestants: HashMap<usize, Contestant>,
    games: Vec<PlayedGame>,
    values: ValueCache,
}

/// Plays the fixtures. If the tournament is stopped, it returns only the games that were finished
/// by then.
pub fn play(tournament: &Tournament, fixtures: Vec<Fixture>) -> Vec<PlayedGame> {
    let places = fixtures.first().into_iter().flat_map(|fixture| fixture.players.0);
    let enter = |place: usize| (place, tournament.entrants[place].enter(&tournament.settings));
    let contestants = places.map(enter).collect();
    let mut batch =
        Batch { tournament, contestants, games: Vec::new(), values: ValueCache::default() };
    for fixture in fixtures {
        let Some(game) = batch.play(fixture) else { break };
        tournament.note(&game);
        batch.games.push(game);
    }
    for (&place, contestant) in &batch.contestants {
        if let Some(forfeit) = contestant.dismiss(&tournament.settings) {
            charge_to_the_last_game(&mut batch.games, place, forfeit);
        }
    }
    batch.games
}

impl Batch<'_> {
    fn play(&mut self, fixture: Fixture) -> Option<PlayedGame> {
        let mut game = PlayedGame::new(fixture, self.tournament.settings.mode);
        while let Some(turn) = game.record.position().turn().filter(|_| !game.has_a_failure()) {
            match self.ask(&game, &game.record)? {
                Ok(next) => game.record.play(next).expect("a contestant's move is legal"),
                Err(failure) => game.failures[turn] = Some(failure),
            }
        }
        // Nobody wins by a forfeit without showing that it could have moved.
        for side in SIDES {
            if game.failures[side].is_none() && game.moves_by(side) == 0 {
                game.failures[side] = self.ask(&game, &first_turn_of(side, &game.record))?.err();
            }
        }
        let positions = game.record.positions();
        let is_a_blunder =
            |&index: &usize| self.values.given_up(positions[index], positions[index + 1]).is_some();
        game.blunders = game.chosen().filter(is_a_blunder).collect();
        Some(game)
    }

    /// Asks the player of `game` who is to move in `question`. Returns `None` if the tournament is
    /// stopped.
    fn ask(&mut self, game: &PlayedGame, question: &Record) -> Option<Result<Move, GameFailure>> {
        let Tournament { settings, seed, .. } = self.tournament;
        let side = question.position().turn().filter(|_| !settings.is_stopped())?;
        if let Some(cause) = self.tournament.why_out(&game.fixture, side) {
            return Some(Err(GameFailure::Out(cause)));
        }
        let place = game.fixture.players[side];
        let seed = Random::new(*seed, game.fixture.number).bits();
        match self.contestants[&place].ask(question, seed, settings)? {
            Ok(next) => Some(Ok(next)),
            Err(forfeit)
                if matches!(forfeit.fault, BotFault::LineTooMany(_))
                    && game.moves_by(side) == 0 =>
            {
                charge_to_the_last_game(&mut self.games, place, *forfeit);
                // It has been started afresh, so it has no earlier answer to overrun.
                self.ask(game, question)
            }
            Err(forfeit) => Some(Err(GameFailure::Forfeit(*forfeit))),
        }
    }
}

/// Charges a forfeit to the last of `games`. A line too many shows only after the game in which it
/// was printed.
fn charge_to_the_last_game(games: &mut [PlayedGame], place: usize, forfeit: Forfeit) {
    if let Some(game) = games.last_mut() {
        game.failures[game.fixture.side_of(place)].get_or_insert(GameFailure::Forfeit(forfeit));
    }
}

/// Returns `game` at the first turn of `side`, with any move in place of the one that the other
/// side has failed to make.
fn first_turn_of(side: Player, game: &Record) -> Record {
    let mut game = game.clone();
    if game.position().turn() != Some(side) {
        let any = game.position().legal_moves().next();
        game.play(any.expect("the game has only begun")).expect("it is one of the legal moves");
    }
    game
}
