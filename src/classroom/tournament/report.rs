//! Reports a tournament's games and standings as text, as JSON and as rows of a table.

use std::collections::HashSet;

use numtac::Player;
use serde::Serialize;

use super::played::{GameFailure, PlayedGame, SIDES};
use super::standings::{Standing, Standings};
use super::{Entrant, Tournament};
use crate::classroom::feedback::{JsonForfeit, blunder_lines, paragraph};
use crate::classroom::spreadsheet::as_text;
use crate::coach::counted;
use crate::game::Cause;
use crate::printable::printable;
use crate::table::table;

const HEADINGS: [&str; 10] = [
    "Player",
    "Points",
    "Wins",
    "Draws",
    "Losses",
    "As first",
    "As second",
    "Forfeits",
    "Moves",
    "Blunders",
];
const LEGEND: &str = "A win is 2 points and a draw 1. By side: wins-draws-losses. \
                      A blunder gives up a win or a draw.";

/// The JSON of one game.
#[derive(Serialize)]
struct JsonGame {
    game: u64,
    players: [String; 2],
    winner: Option<u8>,
    forfeit: Option<JsonForfeit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_forfeit: Option<JsonForfeit>,
    blunders: [usize; 2],
    record: String,
}

/// The JSON of the final standings.
#[derive(Serialize)]
struct JsonStandings {
    standings: Vec<StandingRow>,
    unfinished: bool,
    seed: u64,
}

/// One player's standing, in the JSON and the CSV.
#[derive(Serialize)]
struct StandingRow {
    player: String,
    points: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    forfeits: u64,
    moves: u64,
    blunders: u64,
    /// Whether the tournament was stopped. Only the CSV has this in each row.
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<bool>,
    /// The commonest cause of its forfeits.
    cause: Option<Cause>,
}

impl StandingRow {
    fn new(player: String, standing: &Standing) -> Self {
        Self {
            player,
            points: standing.points(),
            wins: standing.total().wins,
            draws: standing.total().draws,
            losses: standing.total().losses,
            forfeits: standing.forfeits(),
            moves: standing.moves,
            blunders: standing.blunders,
            unfinished: None,
            cause: standing.commonest_cause(),
        }
    }
}

pub fn heading(tournament: &Tournament) -> String {
    let games = counted(tournament.schedule.game_count(), "game");
    format!("{games} of {}, with --seed {}.", tournament.settings.mode, tournament.seed)
}

pub fn game_json(tournament: &Tournament, game: &PlayedGame) -> impl Serialize {
    let mut forfeits = SIDES.into_iter().filter_map(|side| {
        let failure = game.failures[side].as_ref()?;
        Some(JsonForfeit::new(side, failure.cause(), &failure.lines()))
    });
    JsonGame {
        game: game.fixture.number,
        players: game.fixture.players.0.map(|place| tournament.entrants[place].to_string()),
        winner: game.winner().map(Player::number),
        forfeit: forfeits.next(),
        other_forfeit: forfeits.next(),
        blunders: SIDES.map(|side| game.blunders_by(side).count()),
        record: game.record.to_string(),
    }
}

/// A memory of the forfeits that have been reported: each bot's first of each cause, and that it is
/// out.
#[derive(Default)]
pub struct ForfeitReporter(HashSet<(usize, Option<Cause>)>);

impl ForfeitReporter {
    pub fn of(&mut self, tournament: &Tournament, game: &PlayedGame) -> Vec<String> {
        let tell = |side| {
            let failure = game.failures[side].as_ref()?;
            let place = game.fixture.players[side];
            let kind = matches!(failure, GameFailure::Forfeit(_)).then(|| failure.cause());
            let heading =
                || format!("{} forfeits game {}.", name(tournament, place), game.fixture.number);
            self.0.insert((place, kind)).then(|| paragraph(&heading(), &failure.lines()))
        };
        SIDES.into_iter().filter_map(tell).collect()
    }
}

/// Returns the standings as JSON, in the order of the command line.
pub fn standings_json(tournament: &Tournament, standings: &Standings) -> impl Serialize {
    let row = |(entrant, standing): (&Entrant, _)| StandingRow::new(entrant.to_string(), standing);
    JsonStandings {
        standings: tournament.entrants.iter().zip(&standings.each).map(row).collect(),
        unfinished: unfinished(tournament, standings).is_some(),
        seed: tournament.seed,
    }
}

/// Returns the standings as rows, the best first.
pub fn csv_rows(tournament: &Tournament, standings: &Standings) -> Vec<impl Serialize> {
    let row = |place: usize| StandingRow {
        unfinished: Some(unfinished(tournament, standings).is_some()),
        ..StandingRow::new(as_text(name(tournament, place)), &standings.each[place])
    };
    standings.ranking().into_iter().map(row).collect()
}

pub fn standings_text(tournament: &Tournament, standings: &Standings) -> String {
    let ranking = standings.ranking();
    let rows = ranking.iter().map(|&place| cells(name(tournament, place), &standings.each[place]));
    let mut paragraphs = vec![format!("{}\n{LEGEND}", table(HEADINGS, rows))];
    paragraphs.extend(remarks(tournament, standings));
    let bots = ranking.iter().filter(|&&place| tournament.entrants[place].command().is_some());
    paragraphs.extend(
        bots.filter_map(|&place| first_blunder(&name(tournament, place), &standings.each[place])),
    );
    paragraphs.join("\n\n")
}

/// Returns what a reader of the standings has to know.
pub fn remarks(tournament: &Tournament, standings: &Standings) -> Vec<String> {
    let pairs = standings.repetitive_pairs() as u64;
    let repetition = (pairs > 0 && tournament.schedule.openings.is_empty()).then(|| {
        let pairs = counted(pairs, "pair");
        format!("{pairs} only repeated the same games; without --no-openings they would vary.")
    });
    unfinished(tournament, standings).into_iter().chain(repetition).collect()
}

fn unfinished(tournament: &Tournament, standings: &Standings) -> Option<String> {
    let (played, total) = (standings.games, tournament.schedule.game_count());
    (played < total).then(|| format!("The standings are unfinished: {played} of {total} games."))
}

/// Returns an entrant's name, safe to print. Namesakes get their place on the command line.
fn name(tournament: &Tournament, place: usize) -> String {
    let name = tournament.entrants[place].to_string();
    let namesakes = tournament.entrants.iter().filter(|it| it.to_string() == name).count();
    printable(if namesakes > 1 { format!("{name} ({})", place + 1) } else { name })
}

fn cells(name: String, standing: &Standing) -> [String; HEADINGS.len()] {
    let total = standing.total();
    let [first, second] =
        standing.by_side.0.map(|side| format!("{}-{}-{}", side.wins, side.draws, side.losses));
    [
        name,
        standing.points().to_string(),
        total.wins.to_string(),
        total.draws.to_string(),
        total.losses.to_string(),
        first,
        second,
        standing.forfeits().to_string(),
        standing.moves.to_string(),
        standing.blunders.to_string(),
    ]
}

fn first_blunder(name: &str, standing: &Standing) -> Option<String> {
    let (game, blunder) = standing.first_blunder.as_ref()?;
    let blunders = counted(standing.blunders, "blunder");
    let heading = format!("{name} made {blunders}. The first was in game {game}:");
    Some(paragraph(&heading, &blunder_lines(blunder)))
}
