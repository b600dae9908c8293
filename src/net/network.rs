//! Gives a front end the link that is open, and its events.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::event::{LinkError, LinkEvent};
use super::identity::{Credentials, KeyPair};
use super::link::{ConnectionNumber, Link};
use super::plan::{ConnectionPlan, Route};
use super::protocol::{Packet, PeerMessage};
use super::{guest, host};

/// A front end's handle to the network, with at most one link.
pub struct Network {
    wake: Arc<dyn Fn() + Send + Sync>,
    open: Option<OpenLink>,
}

/// A link, with the receiver of its events.
struct OpenLink {
    link: Arc<Link>,
    events: Receiver<LinkEvent>,
    /// The latest connection that the front end has been told of. The link may be at a later one by
    /// now, to somebody else, who must not get these messages.
    connection: ConnectionNumber,
}

impl Network {
    /// Makes a network with no link. `wake` is called on other threads after each event, and must
    /// not wait.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), open: None }
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn open(&mut self, plan: &ConnectionPlan, keys: Result<KeyPair, LinkError>) {
        self.open = Some(self.start(plan.clone(), keys));
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    pub fn send(&self, messages: Vec<PeerMessage>) {
        let Some(open) = &self.open else { return };
        for message in messages {
            open.link.send(open.connection, &Packet::Message(message));
        }
    }

    pub fn take_event(&mut self) -> Option<LinkEvent> {
        let open = self.open.as_mut()?;
        let event = open.events.try_recv().ok()?;
        if let LinkEvent::Connected(..) = event {
            open.connection += 1;
        }
        Some(event)
    }

    fn start(&self, plan: ConnectionPlan, keys: Result<KeyPair, LinkError>) -> OpenLink {
        let (sender, events) = mpsc::channel();
        let wake = Arc::clone(&self.wake);
        let link = Arc::new(Link::new(move |event| {
            let _ = sender.send(event);
            wake();
        }));
        let threads_link = Arc::clone(&link);
        let run_or_report = move || {
            if let Err(error) = keys.and_then(|keys| run(&threads_link, plan, keys)) {
                threads_link.report(LinkEvent::Failed(error));
            }
        };
        if let Err(error) = thread::Builder::new().spawn(run_or_report) {
            link.report(LinkEvent::Failed(LinkError::CannotStart(error.kind())));
        }
        OpenLink { link, events, connection: 0 }
    }
}

impl Drop for OpenLink {
    fn drop(&mut self) {
        self.link.close();
    }
}

fn run(link: &Arc<Link>, plan: ConnectionPlan, keys: KeyPair) -> Result<(), LinkError> {
    let own = Credentials { keys, name: plan.name };
    match &plan.route {
        Route::Host { listen, .. } => host::run(link, *listen, &own),
        Route::Join(invitation) => guest::run(link, invitation, &own),
    }
}
