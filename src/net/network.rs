//! A front end's side of the network: it keeps a link open for as long as there is a plan.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::event::{Event, LinkError};
use super::link::{ConnectionNumber, Link};
use super::plan::{Plan, Route};
use super::protocol::Message;
use super::{guest, host};

pub struct Network {
    wake: Arc<dyn Fn() + Send + Sync>,
    open: Option<OpenLink>,
}

struct OpenLink {
    link: Arc<Link>,
    events: Receiver<Event>,
    /// The latest connection that the front end has been told of. The link may be at a later one by
    /// now, to somebody else, who must not get these messages.
    connection: ConnectionNumber,
}

impl Network {
    /// `wake` is called on other threads after each event, and must not wait.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), open: None }
    }

    /// Opens a link if there is a plan, and closes it once there is none.
    pub fn follow(&mut self, plan: Option<&Plan>) {
        match plan {
            Some(plan) if self.open.is_none() => self.open = Some(self.start(plan.clone())),
            Some(_) => {}
            None => self.open = None,
        }
    }

    pub fn send(&self, messages: &[Message]) {
        let Some(open) = &self.open else { return };
        for message in messages {
            open.link.send(open.connection, message);
        }
    }

    pub fn take_event(&mut self) -> Option<Event> {
        let open = self.open.as_mut()?;
        let event = open.events.try_recv().ok()?;
        if let Event::Connected(..) = event {
            open.connection += 1;
        }
        Some(event)
    }

    fn start(&self, plan: Plan) -> OpenLink {
        let (sender, events) = mpsc::channel();
        let wake = Arc::clone(&self.wake);
        let link = Arc::new(Link::new(move |event| {
            let _ = sender.send(event);
            wake();
        }));
        let threads_link = Arc::clone(&link);
        if let Err(error) = thread::Builder::new().spawn(move || run(&threads_link, &plan)) {
            link.report(Event::Failed(LinkError::CannotStart(error.kind())));
        }
        OpenLink { link, events, connection: 0 }
    }
}

impl Drop for OpenLink {
    fn drop(&mut self) {
        self.link.close();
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
