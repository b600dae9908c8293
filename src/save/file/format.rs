//! Defines the save file's JSON, as `docs/save-file.md` describes it. Released versions must keep
//! opening.
//!
//! A setting that is missing has its default. Results have none, so that their loss is noticed.

use anyhow::Result;
use numtac::{Level, Mode};
use serde::{Deserialize, Serialize};

use super::friend_format::{FriendRow, SavedKeys};
use super::game_format::{FinishedGame, SavedGame};
use super::puzzle_format::{DailyRow, PuzzleTotals, RatingRow, rating_rows};
use super::values::{decode_names, encode_names, named, player};
use crate::game::Opponent;
use crate::save::{Ladder, Matchup, SaveData, Scores, Series, Settings, Tally};

pub const VERSION: u64 = 5;

/// The JSON of the whole file.
#[derive(Serialize, Deserialize)]
pub struct SaveFile {
    pub version: u64,
    #[serde(default)]
    pub menu: MenuRow,
    pub scores: Vec<ScoreRow>,
    pub series: Vec<SeriesRow>,
    pub games: Vec<SavedGame>,
    pub finished: Vec<FinishedGame>,
    pub ladder: Vec<TickRow>,
    pub puzzles: PuzzleTotals,
    pub ratings: Vec<RatingRow>,
    pub dailies: Vec<DailyRow>,
    pub keys: Option<SavedKeys>,
    pub friends: Vec<FriendRow>,
}

/// The JSON of a tick on the ladder.
#[derive(Serialize, Deserialize)]
pub struct TickRow {
    pub mode: String,
    pub level: String,
    pub side: u8,
}

/// The JSON of the menu's settings.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct MenuRow {
    pub mode: String,
    pub against_computer: bool,
    pub level: String,
    pub side: u8,
    pub names: Option<[String; 2]>,
    pub needs: bool,
}

/// The JSON of the score against one kind of opponent.
#[derive(Serialize, Deserialize)]
pub struct ScoreRow {
    pub mode: String,
    pub opponent: String,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// The JSON of the score between two named people.
#[derive(Serialize, Deserialize)]
pub struct SeriesRow {
    pub mode: String,
    pub names: [String; 2],
    pub wins: [u32; 2],
    pub draws: u32,
}

impl SaveFile {
    pub fn encode(data: &SaveData) -> Self {
        Self {
            version: VERSION,
            menu: MenuRow::encode(&data.settings),
            scores: score_rows(&data.results.scores),
            series: series_rows(&data.results.scores),
            games: data.unfinished.games().iter().map(SavedGame::encode).collect(),
            finished: data.results.past.iter().map(FinishedGame::encode).collect(),
            ladder: tick_rows(&data.results.ladder),
            puzzles: PuzzleTotals::encode(&data.results.puzzles),
            ratings: rating_rows(&data.results.puzzles),
            dailies: data.results.puzzles.dailies.results.iter().map(DailyRow::encode).collect(),
            keys: data.friends.keys.map(SavedKeys::encode),
            friends: data.friends.all.iter().map(FriendRow::encode).collect(),
        }
    }

    pub fn decode(self) -> Result<SaveData> {
        let mut data = SaveData { settings: self.menu.decode()?, ..SaveData::default() };
        let scores = &mut data.results.scores;
        for ScoreRow { mode, opponent, wins, losses, draws } in self.scores {
            let pairing = (mode.parse()?, named(&Opponent::all(), &opponent)?);
            scores.by_opponent.insert(pairing, Tally { wins, losses, draws });
        }
        for SeriesRow { mode, names, wins: [wins, losses], draws } in self.series {
            let mode = mode.parse()?;
            let names = decode_names(&names)?;
            scores.series.push(Series { mode, names, tally: Tally { wins, losses, draws } });
        }
        for game in self.games {
            data.unfinished.put(game.decode()?);
        }
        let past: Result<Vec<_>> = self.finished.into_iter().map(FinishedGame::decode).collect();
        data.results.past = past?;
        for TickRow { mode, level, side } in self.ladder {
            let matchup = Matchup {
                mode: mode.parse()?,
                side: player(side)?,
                level: named(Level::ALL, &level)?,
            };
            data.results.ladder.insert(matchup);
        }
        let puzzles = &mut data.results.puzzles;
        self.puzzles.decode_into(puzzles)?;
        puzzles.skills = self.ratings.into_iter().map(RatingRow::decode).collect::<Result<_>>()?;
        puzzles.dailies.results =
            self.dailies.into_iter().map(DailyRow::decode).collect::<Result<_>>()?;
        data.friends.keys = self.keys.map(SavedKeys::decode).transpose()?;
        data.friends.all =
            self.friends.into_iter().map(FriendRow::decode).collect::<Result<_>>()?;
        Ok(data)
    }
}

/// Returns a row for each mode and opponent that has a game.
pub fn score_rows(scores: &Scores) -> Vec<ScoreRow> {
    let row = |mode: Mode, opponent: Opponent| {
        let tally = scores.by_opponent.get(&(mode, opponent)).filter(|tally| !tally.is_empty())?;
        let Tally { wins, losses, draws } = *tally;
        Some(ScoreRow {
            mode: mode.to_string(),
            opponent: opponent.to_string(),
            wins,
            losses,
            draws,
        })
    };
    let rows_of =
        |&mode| Opponent::all().into_iter().filter_map(move |opponent| row(mode, opponent));
    Mode::ALL.iter().flat_map(rows_of).collect()
}

pub fn series_rows(scores: &Scores) -> Vec<SeriesRow> {
    let row = |Series { mode, names, tally }: &Series| SeriesRow {
        mode: mode.to_string(),
        names: encode_names(names),
        wins: [tally.wins, tally.losses],
        draws: tally.draws,
    };
    scores.series.iter().map(row).collect()
}

pub fn tick_rows(ladder: &Ladder) -> Vec<TickRow> {
    let row = |Matchup { mode, side, level }| TickRow {
        mode: mode.to_string(),
        level: level.to_string(),
        side: side.number(),
    };
    Matchup::all().filter(|matchup| ladder.contains(matchup)).map(row).collect()
}

impl Default for MenuRow {
    fn default() -> Self {
        Self::encode(&Settings::default())
    }
}

impl MenuRow {
    fn encode(settings: &Settings) -> Self {
        Self {
            mode: settings.mode.to_string(),
            against_computer: settings.against_computer,
            level: settings.level.to_string(),
            side: settings.side.number(),
            names: settings.names.as_ref().map(encode_names),
            needs: settings.shows_cues,
        }
    }

    fn decode(&self) -> Result<Settings> {
        Ok(Settings {
            mode: self.mode.parse()?,
            against_computer: self.against_computer,
            level: named(Level::ALL, &self.level)?,
            side: player(self.side)?,
            names: self.names.as_ref().map(decode_names).transpose()?,
            shows_cues: self.needs,
        })
    }
}
