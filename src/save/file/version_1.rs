//! Reads the save files of format version 1.

use anyhow::{Result, ensure};
use numtac::{Mode, Record};
use serde::Deserialize;

use super::format::{Menu, SaveFile, SavedGame, SavedSeat, ScoreRow};

#[derive(Deserialize)]
pub struct OldFile {
    menu: OldChoices,
    scores: Vec<ScoreRow>,
    games: Vec<OldGame>,
}

#[derive(Deserialize)]
struct OldChoices {
    mode: String,
    opponent: String,
    side: u8,
}

#[derive(Deserialize)]
struct OldGame {
    #[serde(flatten)]
    choices: OldChoices,
    /// The rows of a board, with slashes between them.
    practice_from: Option<String>,
    /// Mark, row and column.
    moves: Vec<(String, usize, usize)>,
    played: usize,
}

impl OldChoices {
    fn level(&self) -> Option<String> {
        (self.opponent != "human").then(|| self.opponent.clone())
    }
}

impl OldFile {
    pub fn migrate(self) -> Result<SaveFile> {
        let level = self.menu.level();
        let menu = Menu {
            mode: self.menu.mode,
            against_computer: level.is_some(),
            level: level.unwrap_or_else(|| Menu::default().level),
            side: self.menu.side,
            ..Menu::default()
        };
        let games = self.games.into_iter().map(OldGame::migrate).collect::<Result<_>>()?;
        Ok(SaveFile { menu, scores: self.scores, games, ..SaveFile::default() })
    }
}

impl OldGame {
    fn migrate(self) -> Result<SavedGame> {
        let Self { choices, practice_from, moves, played } = self;
        let (mode, is_practice): (Mode, _) = (choices.mode.parse()?, practice_from.is_some());
        let start = practice_from.map_or(mode.to_string(), |rows| format!("{mode} from {rows}"));
        let mut record = Record::new(start.parse()?);
        for (mark, row, col) in moves {
            record.play(format!("{mark} at {row},{col}").parse()?)?;
        }
        ensure!(matches!(choices.side, 1 | 2), "there is no side {}", choices.side);
        let other = choices.level().map_or(SavedSeat::Person(None), SavedSeat::Computer);
        let mut seats = [SavedSeat::Person(None), other];
        seats.rotate_left(usize::from(choices.side - 1));
        // Any number serves, if it is the same in every window and differs from game to game.
        let id = 2 * Mode::ALL.iter().take_while(|&&it| it != mode).count() as u64
            + u64::from(is_practice);
        Ok(SavedGame {
            id,
            seats,
            practice: is_practice,
            seed: id,
            helped: played < record.moves().len(),
            record: record.to_string(),
            played,
        })
    }
}
