//! The messages, one to a line.

use std::fmt;
use std::str::FromStr;

use numtac::{Mode, NotationError, Player, Position, Record};
use thiserror::Error;

use super::invitation::Code;
use crate::game::Name;

pub const VERSION: u32 = 1;
/// Twice the longest real message.
pub const LONGEST_LINE: usize = 512;

/// One side's whole view of the game. Saying it again changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub id: u64,
    /// The sender's side.
    pub side: Player,
    pub resigned: Option<Player>,
    pub wants_again: bool,
    pub record: Record,
}

impl View {
    /// Tells a host that this guest understands [`Message::Series`]. A host that does not know that
    /// message closes the connection on any new line, but passes over a view of another game.
    pub fn asking_for_the_series() -> Self {
        let record = Record::new(Position::new(Mode::Classic));
        Self { id: 0, side: Player::One, resigned: None, wants_again: false, record }
    }
}

/// The host's figures, as the guest sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// The name under which the host keeps them.
    pub guest: Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Join(Code, Name),
    Welcome(Name),
    WrongCode,
    /// A greeting of another version, whatever else it says.
    Version(u32),
    View(View),
    /// Only for a guest who has asked for it.
    Series(Series),
    /// The guest has saved the game with this id. Only for a host that has sent the series.
    Kept(u64),
    Ping,
    Bye,
    /// Another guest has come in with the code.
    Replaced,
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Join(code, name) => write!(f, "numtac {VERSION} join {code} {name}"),
            Self::Welcome(name) => write!(f, "numtac {VERSION} welcome {name}"),
            Self::WrongCode => write!(f, "numtac {VERSION} wrong-code"),
            Self::Version(version) => write!(f, "numtac {version} version"),
            Self::View(View { id, side, resigned, wants_again, record }) => {
                let resigned = resigned.map_or(0, Player::number);
                let again = u8::from(*wants_again);
                write!(f, "game {id} {} {resigned} {again} {record}", side.number())
            }
            Self::Series(Series { wins, losses, draws, guest }) => {
                write!(f, "series {wins} {losses} {draws} {guest}")
            }
            Self::Kept(id) => write!(f, "kept {id}"),
            Self::Ping => write!(f, "ping"),
            Self::Bye => write!(f, "bye"),
            Self::Replaced => write!(f, "replaced"),
        }
    }
}

/// What the other side sent, to follow the word "sent".
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ProtocolError {
    #[error("something that is not numtac's protocol")]
    Nonsense,
    #[error("a message that is too long")]
    TooLong,
    #[error("a second greeting")]
    SecondGreeting,
    #[error("an illegal game ({0})")]
    IllegalGame(NotationError),
}

impl FromStr for Message {
    type Err = ProtocolError;

    fn from_str(line: &str) -> Result<Self, ProtocolError> {
        let words: Vec<&str> = line.trim_end().split(' ').collect();
        match &words[..] {
            ["numtac", version, rest @ ..] => greeting(field(version)?, rest),
            ["game", fields @ ..] => view(fields).map(Self::View),
            ["series", wins, losses, draws, guest @ ..] => Ok(Self::Series(Series {
                wins: field(wins)?,
                losses: field(losses)?,
                draws: field(draws)?,
                guest: field(&guest.join(" "))?,
            })),
            ["kept", id] => field(id).map(Self::Kept),
            ["ping"] => Ok(Self::Ping),
            ["bye"] => Ok(Self::Bye),
            ["replaced"] => Ok(Self::Replaced),
            _ => Err(ProtocolError::Nonsense),
        }
    }
}

fn greeting(version: u32, words: &[&str]) -> Result<Message, ProtocolError> {
    Ok(match (version, words) {
        (VERSION, ["join", code, name @ ..]) => {
            Message::Join(field(code)?, field(&name.join(" "))?)
        }
        (VERSION, ["welcome", name @ ..]) => Message::Welcome(field(&name.join(" "))?),
        (VERSION, ["wrong-code"]) => Message::WrongCode,
        _ => Message::Version(version),
    })
}

fn view(fields: &[&str]) -> Result<View, ProtocolError> {
    let [id, side, resigned, again @ ("0" | "1"), record @ ..] = fields else {
        return Err(ProtocolError::Nonsense);
    };
    Ok(View {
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
        "numtac 1 join k7m2-qx9p Zoë van Dam",
        "numtac 1 welcome 山田",
        "numtac 1 wrong-code",
        "numtac 2 version",
        "game 18446744073709551615 2 0 1 numerical: 5 at 1,1; 2 at 1,0",
        "game 7 1 2 0 classic:",
        "series 3 10 0 Zoë van Dam",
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
            prop_assert_eq!(line.parse::<Message>().unwrap().to_string(), line);
            let mut damaged: Vec<char> = line.chars().collect();
            let at = place.index(damaged.len());
            damaged.splice(at..=at, noise.chars());
            let parsed = String::from_iter(damaged).parse::<Message>();
            prop_assert!(!parsed.clone().map_or_else(|reason| reason.to_string(), |it| it.to_string()).contains(char::is_control));
            prop_assert!(parsed.into_iter().all(|message| message.to_string().parse() == Ok(message)));
        }
    }
}
