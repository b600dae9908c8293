//! Whether to host or to join, and as whom.

use std::net::SocketAddr;

use numtac::{Mode, Player};

use super::invitation::Invitation;
use crate::game::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// Without an address: on every interface, at the usual port if that is free.
    Host {
        listen: Option<SocketAddr>,
        mode: Mode,
        side: Option<Player>,
    },
    Join(Invitation),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub route: Route,
    pub name: Name,
}

impl Plan {
    pub fn new(route: Route, name: Option<Name>) -> Self {
        let usual = match route {
            Route::Host { .. } => Name::fixed("Host"),
            Route::Join(_) => Self::unnamed_guest(),
        };
        Self { route, name: name.unwrap_or(usual) }
    }

    pub fn unnamed_guest() -> Name {
        Name::fixed("Guest")
    }
}
