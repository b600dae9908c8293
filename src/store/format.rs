//! The save file's JSON, as `docs/save-file.md` describes it. Released versions must keep opening.

use anyhow::{Context, Result, bail, ensure};
use numtac::{Board, Mode, Move, Player, Position, Square};
use serde::{Deserialize, Serialize};

use crate::app::{Game, Progress, Setup, Tally};
use crate::coach::Opponent;

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct SaveFile {
    version: u64,
    menu: Choices,
    scores: Vec<ScoreRow>,
    games: Vec<SavedGame>,
}

#[derive(Serialize, Deserialize)]
struct Choices {
    mode: String,
    opponent: String,
    side: u8,
}

#[derive(Serialize, Deserialize)]
pub struct ScoreRow {
    pub mode: String,
    pub opponent: String,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    #[serde(flatten)]
    choices: Choices,
    practice_from: Option<String>,
    /// Mark, row and column.
    moves: Vec<(String, usize, usize)>,
    played: usize,
}

/// The version of a file that only a later release can read.
pub fn newer_version(bytes: &[u8]) -> Option<u64> {
    serde_json::from_slice::<Versioned>(without_bom(bytes))
        .ok()
        .map(|file| file.version)
        .filter(|&version| version > VERSION)
}

pub fn decode(bytes: &[u8]) -> Result<Progress> {
    let file: SaveFile = serde_json::from_slice(without_bom(bytes))?;
    ensure!(file.version == VERSION, "there is no version {}", file.version);
    let mut progress = Progress { setup: file.menu.decode()?, ..Progress::default() };
    for row in file.scores {
        let tally =
            Tally { wins: row.wins.into(), losses: row.losses.into(), draws: row.draws.into() };
        progress.scores.add(
            (named(Mode::ALL, &row.mode)?, named(Opponent::ALL, &row.opponent)?),
            tally,
            1,
        );
    }
    for game in file.games {
        progress.shelf.track(&game.decode()?);
    }
    Ok(progress)
}

pub fn encode(progress: &Progress) -> serde_json::Result<String> {
    let games = progress.shelf.games().iter().map(SavedGame::encode).collect();
    let file = SaveFile {
        version: VERSION,
        menu: Choices::encode(progress.setup),
        scores: score_rows(progress),
        games,
    };
    Ok(serde_json::to_string(&file)? + "\n")
}

/// A row for each pairing that has a game.
pub fn score_rows(progress: &Progress) -> Vec<ScoreRow> {
    let count = |count: i64| count.clamp(0, u32::MAX.into()) as u32;
    let row = |(mode, opponent): (Mode, Opponent)| {
        let Tally { wins, losses, draws } = progress.scores.get((mode, opponent));
        ScoreRow {
            mode: mode.to_string(),
            opponent: opponent.to_string(),
            wins: count(wins),
            losses: count(losses),
            draws: count(draws),
        }
    };
    let pairings = Mode::ALL
        .iter()
        .flat_map(|&mode| Opponent::ALL.iter().map(move |&opponent| (mode, opponent)));
    pairings.map(row).filter(|row| [row.wins, row.losses, row.draws] != [0; 3]).collect()
}

/// Some editors add one.
fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

fn named<T: Copy + ToString>(options: &[T], name: &str) -> Result<T> {
    options
        .iter()
        .copied()
        .find(|option| option.to_string() == name)
        .with_context(|| format!("unknown name {name:.20}"))
}

impl Choices {
    fn encode(setup: Setup) -> Self {
        Self {
            mode: setup.mode.to_string(),
            opponent: setup.opponent.to_string(),
            side: setup.side.number(),
        }
    }

    fn decode(&self) -> Result<Setup> {
        let side = match self.side {
            1 => Player::One,
            2 => Player::Two,
            other => bail!("there is no side {other}"),
        };
        Ok(Setup {
            mode: named(Mode::ALL, &self.mode)?,
            opponent: named(Opponent::ALL, &self.opponent)?,
            side,
        })
    }
}

impl SavedGame {
    fn encode(game: &Game) -> Self {
        let start = game.position_after(0);
        Self {
            choices: Choices::encode(game.setup()),
            practice_from: game
                .is_practice()
                .then(|| start.board().to_string().replace('\n', " / ")),
            moves: game
                .history()
                .iter()
                .map(|made| (made.mark().to_string(), made.square().row(), made.square().col()))
                .collect(),
            played: game.played().len(),
        }
    }

    fn decode(&self) -> Result<Game> {
        let setup = self.choices.decode()?;
        let mut game = match &self.practice_from {
            Some(board) => Game::practice(setup, start(board.parse()?, setup.mode)?),
            None => Game::new(setup),
        };
        let marks: Vec<_> =
            setup.mode.marks(Player::One).chain(setup.mode.marks(Player::Two)).collect();
        for (mark, row, col) in &self.moves {
            game.play(Move::new(Square::new(*row, *col), named(&marks, mark)?))?;
        }
        game.rewound_to(self.played)
            .filter(|game| game.position().turn().is_some())
            .context("a game is past its end")
    }
}

fn start(board: Board, mode: Mode) -> Result<Position> {
    // An empty grid does not tell its mode.
    if board.marks().count() == 0 {
        return Ok(Position::new(mode));
    }
    ensure!(board.mode() == mode, "a {mode} game starts from a {} board", board.mode());
    Ok(board.try_into()?)
}
