//! Defines the parts of the save file that are games.

use anyhow::{Context, Result, ensure};
use numtac::{Level, Record};
use serde::{Deserialize, Serialize};

use super::values::{date, named, player};
use crate::game::{Cause, Ending, Game, GameKind, Permission, Seat, Seats, Setup};
use crate::save::results::PastGame;

/// The JSON of a seat.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedSeat {
    Person(Option<String>),
    Computer(String),
    #[serde(rename = "elsewhere")]
    Remote(String),
    /// A bot. Its command is never saved, so that no file can run one.
    Bot,
}

/// The JSON of an unfinished game.
#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    id: u64,
    seats: [SavedSeat; 2],
    #[serde(default)]
    practice: bool,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    helped: bool,
    record: String,
    played: usize,
}

/// The JSON of a finished game.
#[derive(Serialize, Deserialize)]
pub struct FinishedGame {
    id: u64,
    date: String,
    seats: [SavedSeat; 2],
    record: String,
    early_ending: Option<EarlyEnding>,
    counted: bool,
}

/// The JSON of a resignation or a forfeit.
#[derive(Serialize, Deserialize)]
#[serde(tag = "by", rename_all = "lowercase")]
enum EarlyEnding {
    Resignation { loser: u8 },
    Forfeit { loser: u8, cause: Cause },
}

fn encode_seats(seats: &Seats) -> [SavedSeat; 2] {
    seats.both().each_ref().map(|seat| match seat {
        Seat::Person(name) => SavedSeat::Person(name.as_ref().map(ToString::to_string)),
        Seat::Remote(name) => SavedSeat::Remote(name.to_string()),
        Seat::Bot => SavedSeat::Bot,
        Seat::Computer(level) => SavedSeat::Computer(level.to_string()),
    })
}

fn decode_seats([first, second]: [SavedSeat; 2]) -> Result<Seats> {
    Seats::new([decode_seat(first)?, decode_seat(second)?]).context("a game has no person")
}

fn decode_seat(saved: SavedSeat) -> Result<Seat> {
    Ok(match saved {
        SavedSeat::Person(None) => Seat::Person(None),
        SavedSeat::Person(Some(name)) => Seat::Person(Some(name.parse()?)),
        SavedSeat::Remote(name) => Seat::Remote(name.parse()?),
        SavedSeat::Bot => Seat::Bot,
        SavedSeat::Computer(level) => Seat::Computer(named(Level::ALL, &level)?),
    })
}

impl SavedGame {
    pub fn encode(game: &Game) -> Self {
        Self {
            id: game.id,
            seats: encode_seats(&game.seats),
            practice: game.kind == GameKind::Practice,
            seed: game.seed,
            helped: game.had_help,
            record: game.whole_record().to_string(),
            played: game.record().moves().len(),
        }
    }

    pub fn decode(self) -> Result<Game> {
        let record: Record = self.record.parse()?;
        let stops_in_play = record.positions().get(self.played).and_then(|at| at.turn()).is_some();
        ensure!(stops_in_play, "a game is past its end");
        let kind = if self.practice { GameKind::Practice } else { GameKind::Scored };
        let seats = decode_seats(self.seats)?;
        let mut game = Game::new(self.id, Setup { record, seats, kind, seed: self.seed });
        game.had_help = self.helped;
        ensure!(
            game.seats.allow(Permission::Save),
            "an unfinished game has a seat that cannot be resumed"
        );
        game.rewind_to(self.played);
        Ok(game)
    }
}

impl FinishedGame {
    pub fn encode(past: &PastGame) -> Self {
        Self {
            id: past.id,
            date: past.date.to_string(),
            seats: encode_seats(&past.seats),
            record: past.record.clone(),
            early_ending: past.early_ending.and_then(EarlyEnding::encode),
            counted: past.is_counted,
        }
    }

    pub fn decode(self) -> Result<PastGame> {
        Ok(PastGame {
            id: self.id,
            date: date(&self.date)?,
            seats: decode_seats(self.seats)?,
            record: self.record,
            early_ending: self.early_ending.map(EarlyEnding::decode).transpose()?,
            is_counted: self.counted,
        })
    }
}

impl EarlyEnding {
    fn encode(ending: Ending) -> Option<Self> {
        match ending {
            Ending::Resignation { loser } => Some(Self::Resignation { loser: loser.number() }),
            Ending::Forfeit { loser, cause } => {
                Some(Self::Forfeit { loser: loser.number(), cause })
            }
            Ending::Line { .. } | Ending::FullBoard => None,
        }
    }

    fn decode(self) -> Result<Ending> {
        Ok(match self {
            Self::Resignation { loser } => Ending::Resignation { loser: player(loser)? },
            Self::Forfeit { loser, cause } => Ending::Forfeit { loser: player(loser)?, cause },
        })
    }
}

/// The JSON of a game that this side referees for a friend on another machine.
#[derive(Serialize, Deserialize)]
pub struct RefereedGame {
    id: u64,
    seats: [SavedSeat; 2],
    record: String,
    early_ending: Option<EarlyEnding>,
}

impl RefereedGame {
    pub fn encode(game: &Game) -> Self {
        Self {
            id: game.id,
            seats: encode_seats(&game.seats),
            record: game.record().to_string(),
            early_ending: game.early_ending().and_then(EarlyEnding::encode),
        }
    }

    pub fn decode(self) -> Result<Game> {
        let seats = decode_seats(self.seats)?;
        ensure!(matches!(seats.opposite(), Seat::Remote(_)), "a friend's game has no friend");
        let setup = Setup { record: self.record.parse()?, seats, kind: GameKind::Scored, seed: 0 };
        let mut game = Game::new(self.id, setup);
        if let Some(ending) = self.early_ending {
            game.end_early(ending.decode()?);
        }
        Ok(game)
    }
}
