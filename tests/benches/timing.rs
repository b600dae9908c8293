//! Medians, worst cases and ratios.

use std::time::Instant;

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    let elapsed = start.elapsed();
    drop(result);
    elapsed.as_secs_f64() * 1e3
}

fn median_and_worst(mut times: Vec<f64>) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    (times[times.len() / 2], times[times.len() - 1])
}

pub fn spread<I, T>(what: &str, inputs: &[I], mut work: impl FnMut(&I) -> T) {
    let times = inputs.iter().map(|input| milliseconds(|| work(input)));
    let (median, worst) = median_and_worst(times.collect());
    println!("{what:<48}{median:>10.3} ms, at worst {worst:.3}");
}

/// Runs the two in turn on each input, so that a busy machine slows both.
pub fn compare_on<I, A, B>(
    what: &str,
    inputs: &[I],
    mut ours: impl FnMut(&I) -> A,
    mut baseline: impl FnMut(&I) -> B,
) {
    let both = |input| (milliseconds(|| ours(input)), milliseconds(|| baseline(input)));
    let (ours, baseline) = inputs.iter().map(both).unzip();
    let (ours, our_worst) = median_and_worst(ours);
    let (baseline, its_worst) = median_and_worst(baseline);
    report(what, ours, baseline, "ms");
    println!("{:<48}{our_worst:>10.3} ms /{its_worst:>10.3} ms", "  at worst");
}

pub fn compare<A, B>(
    what: &str,
    runs: usize,
    mut ours: impl FnMut() -> A,
    mut baseline: impl FnMut() -> B,
) {
    compare_on(what, &vec![(); runs], |()| ours(), |()| baseline());
}

pub fn report(what: &str, ours: f64, baseline: f64, unit: &str) {
    println!("{what:<48}{ours:>10.3} {unit} /{baseline:>10.3} {unit} = {:.4}", ours / baseline);
}
