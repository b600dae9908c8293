//! Runs the search that the app asks for, away from the screen.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::controller::{SearchRequest, SearchResult, WorkerMessage};

/// The least time before a reply, which is long enough to see your own move by itself.
const MIN_REPLY_TIME: Duration = Duration::from_millis(250);

/// A search that can be cancelled.
#[derive(Clone)]
pub struct Job {
    pub request: SearchRequest,
    cancelled: Arc<AtomicBool>,
}

impl Job {
    /// Runs the search. It reports nothing more once it is cancelled.
    pub fn run(&self, report: impl Fn(WorkerMessage) + Sync) {
        self.request.run(&self.cancelled, |answer| {
            if !self.cancelled.load(Ordering::Relaxed) {
                report(answer);
            }
        });
    }
}

/// The runner of the one search that is wanted at a time.
pub struct Worker {
    start: Box<dyn Fn(Job) -> io::Result<()>>,
    job: Option<Job>,
}

impl Worker {
    /// Makes a worker that hands each job to `start`, which must see to it that it is run.
    pub fn new(start: impl Fn(Job) -> io::Result<()> + 'static) -> Self {
        Self { start: Box::new(start), job: None }
    }

    /// Makes a worker that runs each job on a thread of its own.
    pub fn with_threads(deliver: impl Fn(WorkerMessage) + Clone + Send + Sync + 'static) -> Self {
        Self::new(move |job| {
            let deliver = deliver.clone();
            let start = Instant::now();
            let report = move |answer| {
                if matches!(
                    answer,
                    WorkerMessage::Finished(_, SearchResult::Reply(_) | SearchResult::BestMove(_))
                ) {
                    thread::sleep(MIN_REPLY_TIME.saturating_sub(start.elapsed()));
                }
                deliver(answer);
            };
            thread::Builder::new().spawn(move || job.run(report)).map(drop)
        })
    }

    /// Starts `request`, and cancels the work in hand unless that is the same. It never waits.
    pub fn work_on(&mut self, request: Option<SearchRequest>) -> io::Result<()> {
        if request.as_ref() == self.job.as_ref().map(|job| &job.request) {
            return Ok(());
        }
        self.cancel();
        self.job = request.map(|request| Job { request, cancelled: Arc::default() });
        match &self.job {
            Some(job) => (self.start)(job.clone()),
            None => Ok(()),
        }
    }

    fn cancel(&self) {
        if let Some(job) = &self.job {
            job.cancelled.store(true, Ordering::Relaxed);
        }
    }
}

/// Cancels the job, or a bot that is thinking could not be dismissed.
impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
    }
}
