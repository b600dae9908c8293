//! Says whether to host or to join, and as whom.

use std::net::SocketAddr;

use numtac::{Mode, Player};

use super::invitation::Invitation;
use crate::game::Name;

/// Whether this side hosts or joins, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// Listen for a guest. Without an address it listens on every interface, at the usual port if
    /// that is free.
    Host {
        listen: Option<SocketAddr>,
        mode: Mode,
        side: Option<Player>,
    },
    Join(Invitation),
}

/// What the player has asked for in a game on two machines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConnectionPlan {
    pub route: Route,
    pub name: Option<Name>,
}

impl ConnectionPlan {
    pub fn is_host(&self) -> bool {
        matches!(self.route, Route::Host { .. })
    }

    /// Returns this side's name and the other's, for where they give none.
    pub fn default_names(&self) -> [Name; 2] {
        if self.is_host() { ["Host", "Guest"] } else { ["Guest", "Host"] }.map(Name::fixed)
    }
}
