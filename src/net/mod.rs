//! Playing a friend on another machine. `docs/network.md` describes the protocol.

mod connection;
mod guest;
mod host;
mod invitation;
mod link;
mod protocol;
mod remote;

pub use invitation::{Code, Invitation};
pub use link::Link;
pub use remote::{Event, Plan, Remote, Route};

/// Hosts or joins. `report` hears every event, on another thread.
pub fn open(
    Plan { route, name }: Plan,
    report: impl Fn(Event) + Send + Sync + 'static,
) -> std::io::Result<Link> {
    Link::start(report, move |wire| match route {
        Route::Host { listen, .. } => host::run(wire, listen, &name),
        Route::Join(invitation) => guest::run(wire, &invitation, &name),
    })
}
