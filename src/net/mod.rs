//! Connects to a friend on another machine. `docs/network.md` describes the protocol.
//!
//! This only carries messages. What they mean for the game is the controller's business.

mod addresses;
mod cipher;
mod event;
mod guest;
mod host;
mod identity;
mod inbox;
mod invitation;
mod link;
mod network;
mod outbox;
mod pending;
mod plan;
mod protocol;

pub use cipher::new_key_pair;
pub use event::{LinkError, LinkEvent};
#[cfg(test)]
pub use identity::Key;
pub use identity::{Identity, KeyPair, Peer};
pub use invitation::{Code, Invitation};
pub use network::Network;
pub use plan::{ConnectionPlan, Route};
pub use protocol::{GameSnapshot, PeerMessage, ProtocolError, SeriesScore};
