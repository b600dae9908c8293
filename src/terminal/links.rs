//! Keeps the link to another machine open for just as long as the app wants it.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Instant;

use super::{Message, Wakeup};
use crate::net::{self, Link, Remote};

pub struct Links {
    wakeups: Sender<Wakeup>,
    link: Option<Link>,
    /// Numbers the links, so that a late event of one cannot reach the next.
    opened: u64,
}

impl Links {
    pub fn new(wakeups: Sender<Wakeup>) -> Self {
        Self { wakeups, link: None, opened: 0 }
    }

    pub fn is_current(&self, number: u64) -> bool {
        number == self.opened
    }

    pub fn follow(&mut self, remote: Option<&Remote>) -> io::Result<()> {
        let Some(remote) = remote else {
            self.link = None;
            return Ok(());
        };
        if self.link.is_none() {
            self.opened += 1;
            let wakeups = self.wakeups.clone();
            let number = self.opened;
            let report = move |event| {
                _ = wakeups.send(Message::Network(number, event, Instant::now()).into())
            };
            self.link = Some(net::open(remote.plan.clone(), report)?);
        }
        self.link.iter().for_each(|link| link.publish(remote.view()));
        Ok(())
    }
}
