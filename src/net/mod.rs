//! The link to a friend on another machine. `docs/network.md` describes the protocol.
//!
//! This only carries messages. What they mean for the game is the controller's business.

mod addresses;
mod connection;
mod event;
mod guest;
mod host;
mod inbox;
mod invitation;
mod link;
mod network;
mod plan;
mod protocol;

pub use event::{Event, LinkError};
pub use invitation::{Code, Invitation};
pub use network::Network;
pub use plan::{Plan, Route};
pub use protocol::{Message, ProtocolError, Series, View};
