//! Reads and writes what the two machines say, one thing to a line. Only a greeting is not
//! encrypted.

use std::fmt;
use std::str::FromStr;

use chrono::NaiveDate;
use numtac::{Mode, NotationError, Player, Record};
use thiserror::Error;

pub const VERSION: u32 = 2;
pub const MAX_LINE_LENGTH: usize = 1024;

/// A connection's first line. Its first two words are the same in every version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Greeting {
    /// The guest's greeting, with its share of the key.
    Join(String),
    /// The host's greeting, with its share.
    Key(String),
    WrongCode,
    /// A greeting of another version, whatever else it says.
    Version(u32),
}

/// One side's whole game, as it sends it to the other. Sending it again changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSnapshot {
    pub id: u64,
    /// The sender's side.
    pub side: Player,
    pub resigned: Option<Player>,
    pub wants_again: bool,
    pub record: Record,
}

/// The score of the series, which the referee sends as the other side sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeriesScore {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// A message between the two controllers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeerMessage {
    Snapshot(GameSnapshot),
    SeriesScore(SeriesScore),
    /// The sender has saved the end of the game with this id.
    Kept(u64),
    /// The sender understands [`Self::Past`]. It is written as `kept 0`, which an older release takes
    /// for the latest saved game. So it has to go before any other `kept`.
    KnowsPast,
    /// A game that ended on this day, and that the other side has not said it has saved.
    Past(NaiveDate, GameSnapshot),
    /// The host asks for the game that the guest has begun as a host. Those after it are in this mode.
    Resume(Mode),
    /// The guest has no such game.
    NoGame,
}

/// Any line that follows the handshake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Packet {
    Message(PeerMessage),
    Welcome,
    /// Somebody else is connected to the host.
    Taken,
    Ping,
    Bye,
    /// The same guest has come in on a new connection.
    Replaced,
}

impl fmt::Display for Greeting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Join(share) => write!(f, "numtac {VERSION} join {share}"),
            Self::Key(share) => write!(f, "numtac {VERSION} key {share}"),
            Self::WrongCode => write!(f, "numtac {VERSION} wrong-code"),
            Self::Version(version) => write!(f, "numtac {version} version"),
        }
    }
}

impl fmt::Display for GameSnapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, side, resigned, wants_again, record } = self;
        let resigned = resigned.map_or(0, Player::number);
        let again = u8::from(*wants_again);
        write!(f, "{id} {} {resigned} {again} {record}", side.number())
    }
}

impl fmt::Display for PeerMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Snapshot(snapshot) => write!(f, "game {snapshot}"),
            Self::Past(date, snapshot) => write!(f, "past {date} {snapshot}"),
            Self::KnowsPast => write!(f, "kept 0"),
            Self::SeriesScore(SeriesScore { wins, losses, draws }) => {
                write!(f, "series {wins} {losses} {draws}")
            }
            Self::Kept(id) => write!(f, "kept {id}"),
            Self::Resume(mode) => write!(f, "resume {mode}"),
            Self::NoGame => write!(f, "no-game"),
        }
    }
}

impl fmt::Display for Packet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Message(message) => message.fmt(f),
            Self::Welcome => write!(f, "welcome"),
            Self::Taken => write!(f, "taken"),
            Self::Ping => write!(f, "ping"),
            Self::Bye => write!(f, "bye"),
            Self::Replaced => write!(f, "replaced"),
        }
    }
}

/// A fault in what the other side sent. Its text follows the word "sent".
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ProtocolError {
    #[error("something that is not numtac's protocol")]
    Nonsense,
    #[error("a second greeting")]
    SecondGreeting,
    #[error("an illegal game ({0})")]
    IllegalGame(NotationError),
}

impl FromStr for Greeting {
    type Err = ProtocolError;

    fn from_str(line: &str) -> Result<Self, ProtocolError> {
        let ["numtac", version, rest @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
            return Err(ProtocolError::Nonsense);
        };
        match (field(version)?, rest) {
            (VERSION, &["join", share]) => Ok(Self::Join(share.into())),
            (VERSION, &["key", share]) => Ok(Self::Key(share.into())),
            (VERSION, ["wrong-code"]) => Ok(Self::WrongCode),
            (VERSION, _) => Err(ProtocolError::Nonsense),
            (other, _) => Ok(Self::Version(other)),
        }
    }
}

impl FromStr for PeerMessage {
    type Err = ProtocolError;

    fn from_str(line: &str) -> Result<Self, ProtocolError> {
        match &line.split(' ').collect::<Vec<_>>()[..] {
            ["game", fields @ ..] => snapshot(fields).map(Self::Snapshot),
            ["series", wins, losses, draws] => Ok(Self::SeriesScore(SeriesScore {
                wins: field(wins)?,
                losses: field(losses)?,
                draws: field(draws)?,
            })),
            ["past", date, fields @ ..] => Ok(Self::Past(field(date)?, snapshot(fields)?)),
            ["kept", "0"] => Ok(Self::KnowsPast),
            ["kept", id] => field(id).map(Self::Kept),
            ["resume", mode] => field(mode).map(Self::Resume),
            ["no-game"] => Ok(Self::NoGame),
            _ => Err(ProtocolError::Nonsense),
        }
    }
}

impl FromStr for Packet {
    type Err = ProtocolError;

    fn from_str(line: &str) -> Result<Self, ProtocolError> {
        match line {
            "welcome" => Ok(Self::Welcome),
            "taken" => Ok(Self::Taken),
            "ping" => Ok(Self::Ping),
            "bye" => Ok(Self::Bye),
            "replaced" => Ok(Self::Replaced),
            _ => line.parse().map(Self::Message),
        }
    }
}

fn snapshot(fields: &[&str]) -> Result<GameSnapshot, ProtocolError> {
    let [id, side, resigned, again @ ("0" | "1"), record @ ..] = fields else {
        return Err(ProtocolError::Nonsense);
    };
    Ok(GameSnapshot {
        id: field(id)?,
        side: player(side)?,
        resigned: if *resigned == "0" { None } else { Some(player(resigned)?) },
        wants_again: *again == "1",
        record: record.join(" ").parse().map_err(ProtocolError::IllegalGame)?,
    })
}

fn player(word: &str) -> Result<Player, ProtocolError> {
    match word {
        "1" => Ok(Player::One),
        "2" => Ok(Player::Two),
        _ => Err(ProtocolError::Nonsense),
    }
}

fn field<T: FromStr>(text: &str) -> Result<T, ProtocolError> {
    text.parse().map_err(|_| ProtocolError::Nonsense)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};
    use proptest::test_runner::RngSeed;

    use super::*;

    const LINES: [&str; 10] = [
        "welcome",
        "taken",
        "resume classic",
        "no-game",
        "game 18446744073709551615 2 0 1 numerical: 5 at 1,1; 2 at 1,0",
        "game 7 1 2 0 classic:",
        "series 3 10 0",
        "kept 7",
        "ping",
        "bye",
    ];

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(15),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_line_reads_back_and_a_damaged_one_is_only_ever_text(
            line in select(&LINES[..]),
            place: Index,
            noise in "[\\x00\\x1b\\n ;:0-9é-]{0,3}",
        ) {
            prop_assert_eq!(line.parse::<Packet>().unwrap().to_string(), line);
            let mut damaged: Vec<char> = line.chars().collect();
            let at = place.index(damaged.len());
            damaged.splice(at..=at, noise.chars());
            let parsed = String::from_iter(damaged).parse::<Packet>();
            prop_assert!(!parsed.clone().map_or_else(|reason| reason.to_string(), |it| it.to_string()).contains(char::is_control));
            prop_assert!(parsed.into_iter().all(|message| message.to_string().parse() == Ok(message)));
        }
    }
}
