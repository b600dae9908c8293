//! Identifies a machine's player by a random key pair, whose public half is all that a friend
//! learns.

use std::fmt;
use std::str::FromStr;

use base64::prelude::{BASE64_STANDARD, Engine};
use thiserror::Error;

use crate::game::Name;

/// The bytes of a public or a secret key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(pub [u8; 32]);

/// A public key. It takes the secret half to connect with it.
pub type Identity = Key;

/// A player's public and secret keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPair {
    pub identity: Identity,
    pub secret: Key,
}

/// Who is at the other end of a connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Peer {
    pub identity: Identity,
    pub name: Option<Name>,
}

/// What this side connects with.
pub struct Credentials {
    pub keys: KeyPair,
    pub name: Option<Name>,
}

impl Credentials {
    pub fn name_as_sent(&self) -> &str {
        self.name.as_ref().map_or("", Name::as_str)
    }
}

impl Peer {
    /// Makes a peer. What is not a valid name counts as none.
    pub fn new(identity: Identity, name_as_sent: &str) -> Self {
        Self { identity, name: name_as_sent.parse().ok() }
    }
}

/// The error of a text that is not a key.
#[derive(Debug, Error)]
#[error("a key is wrong")]
pub struct KeyError;

impl TryFrom<&[u8]> for Key {
    type Error = KeyError;

    fn try_from(bytes: &[u8]) -> Result<Self, KeyError> {
        bytes.try_into().map(Self).map_err(|_| KeyError)
    }
}

impl FromStr for Key {
    type Err = KeyError;

    fn from_str(text: &str) -> Result<Self, KeyError> {
        BASE64_STANDARD.decode(text).map_err(|_| KeyError)?.as_slice().try_into()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&BASE64_STANDARD.encode(self.0))
    }
}

/// Leaves the bytes out, since they may be a secret.
impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}
