//! Defines the parts of the save file that are about other machines.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::game_format::RefereedGame;
use crate::net::KeyPair;
use crate::save::friends::Friend;

/// The JSON of this save's key pair.
#[derive(Serialize, Deserialize)]
pub struct SavedKeys {
    identity: String,
    secret: String,
}

/// The JSON of a friend on another machine.
#[derive(Serialize, Deserialize)]
pub struct FriendRow {
    identity: String,
    names: Vec<String>,
    own_name: String,
    open_game: Option<RefereedGame>,
    referees_a_game: bool,
    unconfirmed: Vec<u64>,
}

impl SavedKeys {
    pub fn encode(keys: KeyPair) -> Self {
        Self { identity: keys.identity.to_string(), secret: keys.secret.to_string() }
    }

    pub fn decode(self) -> Result<KeyPair> {
        Ok(KeyPair { identity: self.identity.parse()?, secret: self.secret.parse()? })
    }
}

impl FriendRow {
    pub fn encode(friend: &Friend) -> Self {
        Self {
            identity: friend.identity.to_string(),
            names: friend.names.iter().map(ToString::to_string).collect(),
            own_name: friend.own_name.to_string(),
            open_game: friend.open_game.as_ref().map(RefereedGame::encode),
            referees_a_game: friend.referees_a_game,
            unconfirmed: friend.unconfirmed.clone(),
        }
    }

    pub fn decode(self) -> Result<Friend> {
        Ok(Friend {
            identity: self.identity.parse()?,
            names: self.names.iter().map(|name| name.parse()).collect::<Result<_, _>>()?,
            own_name: self.own_name.parse()?,
            open_game: self.open_game.map(RefereedGame::decode).transpose()?,
            referees_a_game: self.referees_a_game,
            unconfirmed: self.unconfirmed,
        })
    }
}
