//! A front end's side of the network: it keeps a link open for as long as there is a plan.

use std::sync::Arc;
use std::thread;

use super::event::{Event, LinkError};
use super::link::{ConnectionNumber, Link};
use super::plan::{Plan, Route};
use super::protocol::Message;
use super::{guest, host};

/// An event on its way from a link's thread. [`Network::accept`] unpacks it.
pub struct Delivery {
    link_number: u64,
    event: Event,
}

pub struct Network {
    deliver: Arc<dyn Fn(Delivery) + Send + Sync>,
    link: Option<Arc<Link>>,
    /// Numbers the links, so that a late event of one cannot reach the next.
    links_opened: u64,
    /// The latest connection that the front end has been told of, counted as the link counts. The
    /// link may be at a later one by now, to somebody else, who must not get these messages.
    connection: ConnectionNumber,
}

impl Network {
    /// `deliver` is called on other threads, and must not wait.
    pub fn new(deliver: impl Fn(Delivery) + Send + Sync + 'static) -> Self {
        Self { deliver: Arc::new(deliver), link: None, links_opened: 0, connection: 0 }
    }

    /// Opens a link if there is a plan, and closes it once there is none.
    pub fn follow(&mut self, plan: Option<&Plan>) {
        match (plan, &self.link) {
            (Some(plan), None) => self.open(plan.clone()),
            (None, Some(_)) => self.close(),
            (Some(_), Some(_)) | (None, None) => {}
        }
    }

    pub fn send(&self, messages: &[Message]) {
        let Some(link) = &self.link else { return };
        for message in messages {
            link.send(self.connection, message);
        }
    }

    /// `None` if the link that it came from has been closed since.
    pub fn accept(&mut self, delivery: Delivery) -> Option<Event> {
        if self.link.is_none() || delivery.link_number != self.links_opened {
            return None;
        }
        if let Event::Connected(_) = delivery.event {
            self.connection += 1;
        }
        Some(delivery.event)
    }

    fn open(&mut self, plan: Plan) {
        self.links_opened += 1;
        self.connection = 0;
        let link_number = self.links_opened;
        let deliver = Arc::clone(&self.deliver);
        let link = Arc::new(Link::new(move |event| deliver(Delivery { link_number, event })));
        let threads_link = Arc::clone(&link);
        if let Err(error) = thread::Builder::new().spawn(move || run(&threads_link, &plan)) {
            link.report(Event::Failed(LinkError::CannotStart(error.kind())));
        }
        self.link = Some(link);
    }

    fn close(&mut self) {
        if let Some(link) = self.link.take() {
            link.close();
        }
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        self.close();
    }
}

fn run(link: &Arc<Link>, plan: &Plan) {
    let outcome = match &plan.route {
        Route::Host { listen, .. } => host::run(link, *listen, &plan.name),
        Route::Join(invitation) => guest::run(link, invitation, &plan.name),
    };
    if let Err(error) = outcome {
        link.report(Event::Failed(error));
    }
}
