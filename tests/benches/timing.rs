//! Medians and ratios.

use std::time::{Duration, Instant};

pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    let elapsed = start.elapsed();
    drop(result);
    elapsed
}

/// Runs the two in turn, so that a busy machine slows both, and prints their medians.
pub fn compare<A, B>(
    what: &str,
    runs: usize,
    mut ours: impl FnMut() -> A,
    mut baseline: impl FnMut() -> B,
) {
    let (ours, baseline) = (0..runs).map(|_| (time(&mut ours), time(&mut baseline))).unzip();
    report(what, median_ms(ours), median_ms(baseline), "ms");
}

pub fn report(what: &str, ours: f64, baseline: f64, unit: &str) {
    println!("{what:<58}{ours:>10.3} {unit} /{baseline:>10.3} {unit} = {:.4}", ours / baseline);
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}
