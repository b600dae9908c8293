//! Runs several threads, each with a prover that keeps what it has learned.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::limit::{Limit, ProofResult};
use super::prover::Prover;
use crate::engine::rules::Position;

/// The most threads to use, which leaves a large machine to its other work.
const MAX_THREADS: usize = 4;

/// A prover for each thread.
pub struct ProverPool<'a> {
    pub provers: Vec<Prover<'a>>,
}

impl<'a> ProverPool<'a> {
    /// Makes a pool for `position` and those that follow from it.
    pub fn new(position: &Position, limit: Limit<'a>) -> Self {
        let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS);
        Self { provers: (0..threads).map(|_| Prover::new(position, limit)).collect() }
    }

    pub fn for_each<T: Sync>(
        &mut self,
        items: &[T],
        work: impl Fn(&mut Prover, &T) -> ProofResult<()> + Sync,
    ) -> ProofResult<()> {
        self.find_first(items, |prover, item| work(prover, item).map(|()| false)).map(drop)
    }

    /// Returns the first of `items` that passes `test`, whatever the timing of the threads.
    pub fn find_first<'i, T: Sync>(
        &mut self,
        items: &'i [T],
        test: impl Fn(&mut Prover, &T) -> ProofResult<bool> + Sync,
    ) -> ProofResult<Option<&'i T>> {
        let first = self.first_index(items.len(), &|prover, index| test(prover, &items[index]))?;
        Ok(first.map(|index| &items[index]))
    }

    fn first_index(
        &mut self,
        count: usize,
        test: &(dyn Fn(&mut Prover, usize) -> ProofResult<bool> + Sync),
    ) -> ProofResult<Option<usize>> {
        let next = AtomicUsize::new(0);
        let stops = Mutex::new(Vec::new());
        let work = |prover: &mut Prover| {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in indices.take_while(|&index| index < count) {
                let result = test(prover, index);
                if result != Ok(false) {
                    next.store(count, Ordering::Relaxed);
                    stops.lock().unwrap().push((index, result.map(|_| index)));
                }
            }
        };
        let (own, others) = self.provers.split_first_mut().expect("there is at least one core");
        thread::scope(|scope| {
            for prover in others.iter_mut().take(count.saturating_sub(1)) {
                // If no thread can be had, this one does the work alone.
                let _ = thread::Builder::new().spawn_scoped(scope, || work(prover));
            }
            work(own);
        });
        let first = stops.into_inner().unwrap().into_iter().min_by_key(|&(index, _)| index);
        first.map(|(_, found)| found).transpose()
    }
}
