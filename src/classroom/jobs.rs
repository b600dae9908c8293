//! Spreads work over several cores, and gives the results in the order of the work.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

/// How far each job may work ahead of the oldest result that is missing. It bounds the memory.
const LEAD: usize = 32;
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// What the caller hears while the jobs run.
pub enum Update<T> {
    Done(T),
    /// Some time has passed without a result.
    Waiting,
}

/// A pool of threads that can be stopped.
pub struct Jobs<'a> {
    pub count: NonZeroUsize,
    /// The flag that stops handing out work. A failure to take a result sets it.
    pub stop: &'a AtomicBool,
}

/// A piece of work, with the channel for its result.
type WorkItem<I, T> = (I, Sender<T>);

impl Jobs<'_> {
    /// Does the work on the pool's threads, and passes each result to `take` on this one.
    pub fn run<I: Send, T: Send>(
        &self,
        items: impl Iterator<Item = I>,
        work: impl Fn(I) -> T + Sync,
        take: impl FnMut(Update<T>) -> io::Result<()>,
    ) -> io::Result<()> {
        let (tasks, queue) = mpsc::channel::<WorkItem<I, T>>();
        let queue = Mutex::new(queue);
        let next_task = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
        let work_off_the_queue = || {
            while let Some((item, result)) = next_task() {
                let _ = result.send(work(item));
            }
        };
        thread::scope(|scope| {
            for _ in 0..self.count.get() {
                thread::Builder::new().spawn_scoped(scope, work_off_the_queue)?;
            }
            let outcome = self.hand_out(items, tasks, take);
            if outcome.is_err() {
                self.stop.store(true, Ordering::Relaxed);
            }
            outcome
        })
    }

    fn hand_out<I, T>(
        &self,
        items: impl Iterator<Item = I>,
        tasks: Sender<WorkItem<I, T>>,
        mut take: impl FnMut(Update<T>) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut items = items.take_while(|_| !self.stop.load(Ordering::Relaxed));
        let mut awaited: VecDeque<Receiver<T>> = VecDeque::new();
        loop {
            for item in items.by_ref().take(LEAD * self.count.get() - awaited.len()) {
                let (sender, result) = mpsc::channel();
                let _ = tasks.send((item, sender));
                awaited.push_back(result);
            }
            let Some(oldest) = awaited.front() else { return Ok(()) };
            match oldest.recv_timeout(POLL_INTERVAL) {
                Ok(result) => {
                    awaited.pop_front();
                    take(Update::Done(result))?;
                }
                Err(RecvTimeoutError::Timeout) => take(Update::Waiting)?,
                Err(RecvTimeoutError::Disconnected) => return Err(io::Error::other("a job died")),
            }
        }
    }
}
