//! The report at the end of a match.

use std::cmp::Reverse;

use serde::Serialize;

use super::bot_reports::{blunder_lines, paragraph};
use super::table::table;
use crate::coach::counted;
use crate::json;
use crate::printable::printable;
use crate::referee::{Entrant, Standing, Standings};

const HEADINGS: [&str; 9] =
    ["Player", "Wins", "Draws", "Losses", "As first", "As second", "Forfeits", "Moves", "Blunders"];
const LEGEND: &str =
    "By side: wins-draws-losses. A blunder is a move that gives up a win or a draw.";

#[derive(Serialize)]
struct Report {
    standings: Vec<JsonStanding>,
}

#[derive(Serialize)]
struct JsonStanding {
    player: String,
    wins: u64,
    draws: u64,
    losses: u64,
    forfeits: u64,
    moves: u64,
    blunders: u64,
}

pub fn json(standings: &Standings, players: &[Entrant]) -> serde_json::Result<String> {
    let entry = |(player, standing): (&Entrant, &Standing)| JsonStanding {
        player: player.to_string(),
        wins: standing.total().wins,
        draws: standing.total().draws,
        losses: standing.total().losses,
        forfeits: standing.forfeits,
        moves: standing.moves,
        blunders: standing.blunders,
    };
    json::line(&Report { standings: players.iter().zip(&standings.each).map(entry).collect() })
}

pub fn text(standings: &Standings, players: &[Entrant]) -> String {
    let mut ranking: Vec<usize> = (0..players.len()).collect();
    ranking.sort_by_key(|&place| Reverse(standings.each[place].points()));
    let rows = ranking.iter().map(|&place| row(name(players, place), &standings.each[place]));
    let mut paragraphs = vec![format!("{}\n{LEGEND}", table(HEADINGS, rows))];
    paragraphs.extend(repetitions(standings, players));
    let bots = ranking.iter().filter(|&&place| matches!(players[place], Entrant::Bot(_)));
    paragraphs.extend(
        bots.filter_map(|&place| first_blunder(&name(players, place), &standings.each[place])),
    );
    paragraphs.join("\n\n")
}

/// Safe to print. Namesakes get their place on the command line.
pub fn name(players: &[Entrant], place: usize) -> String {
    let name = players[place].to_string();
    let namesakes = players.iter().filter(|player| player.to_string() == name).count();
    printable(if namesakes > 1 { format!("{name} ({})", place + 1) } else { name })
}

pub fn repetitions(standings: &Standings, players: &[Entrant]) -> Vec<String> {
    let remark = |pair: [usize; 2]| {
        let [one, other] = pair.map(|place| name(players, place));
        format!(
            "{one} and {other} repeat the same game every time, one for each side, so more games show nothing new."
        )
    };
    standings.repetitive_pairs().into_iter().map(remark).collect()
}

fn row(name: String, standing: &Standing) -> [String; HEADINGS.len()] {
    let total = standing.total();
    let [first, second] =
        standing.by_side.0.map(|side| format!("{}-{}-{}", side.wins, side.draws, side.losses));
    [
        name,
        total.wins.to_string(),
        total.draws.to_string(),
        total.losses.to_string(),
        first,
        second,
        standing.forfeits.to_string(),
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
