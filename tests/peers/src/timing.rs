//! Timing two contestants in turn, and the rows of the table.

use std::hint::black_box;
use std::time::Instant;

pub const ROUNDS: usize = 15;

/// The seconds that one call of `work` takes.
pub fn once<R>(work: impl FnOnce() -> R) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64()
}

/// The seconds that a call of `work` takes, over a batch of about 20 ms after a first call.
pub fn batch<R>(mut work: impl FnMut() -> R) -> f64 {
    let first = once(&mut work);
    if first > 0.02 {
        return first;
    }
    let calls = (0.02 / first).min(1e5) as usize;
    once(|| (0..calls).for_each(|_| drop(black_box(work())))) / calls as f64
}

/// The median of each contestant's times, which they take in turn.
pub fn alternate<const N: usize>(
    rounds: usize,
    mut contestants: [&mut dyn FnMut() -> f64; N],
) -> [f64; N] {
    let times: Vec<_> = (0..rounds).map(|_| contestants.each_mut().map(|time| time())).collect();
    std::array::from_fn(|who| {
        let mut own: Vec<f64> = times.iter().map(|round| round[who]).collect();
        own.sort_by(f64::total_cmp);
        own[rounds / 2]
    })
}

/// Prints a row, and gives our speed as a multiple of the peer's.
pub fn report(work: &str, peer: &str, [ours, theirs]: [f64; 2], target: Option<f64>) -> f64 {
    let speed = theirs / ours;
    println!(
        "| {work} | {peer} | {} | {} | {} |",
        duration(ours),
        duration(theirs),
        verdict(speed, target)
    );
    speed
}

pub fn report_mean(work: &str, peer: &str, speeds: &[f64], target: f64) {
    let mean = speeds.iter().product::<f64>().powf(1.0 / speeds.len() as f64);
    println!("| {work}, geometric mean | {peer} | | | {} |", verdict(mean, Some(target)));
}

fn verdict(speed: f64, target: Option<f64>) -> String {
    let target =
        target.map(|least| format!("{least}×{}", if speed < least { " **missed**" } else { "" }));
    format!("{}× | {}", rounded(speed), target.unwrap_or_default())
}

pub fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (unit, name) = units.into_iter().find(|(unit, _)| seconds >= *unit).unwrap_or((1e-9, "ns"));
    format!("{} {name}", rounded(seconds / unit))
}

pub fn rounded(value: f64) -> String {
    let decimals = [100.0, 10.0].iter().filter(|&&limit| value < limit).count();
    format!("{value:.decimals$}")
}
