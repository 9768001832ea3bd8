//! Measures the two builds in turns, and prints a row for each figure.

use crate::measure::{median, milliseconds, timed};

pub fn heading(section: &str) {
    println!("\n{section:<52}{:>10}{:>10}{:>8}", "this", "0.1.0", "ratio");
}

/// `measure` gets 0 for this build and 1 for 0.1.0, and gives a figure for each name.
pub fn rows<const N: usize>(
    names: [&str; N],
    rounds: usize,
    mut measure: impl FnMut(usize) -> [f64; N],
) {
    let mut figures = [Vec::new(), Vec::new()];
    for round in 0..rounds {
        // Each goes first as often as the other.
        for build in [round % 2, 1 - round % 2] {
            figures[build].push(measure(build));
        }
    }
    for (index, name) in names.into_iter().enumerate() {
        let [this, earlier] = figures.each_ref().map(|all| median(all.iter().map(|it| it[index])));
        // The machine's speed drifts, so the ratio is taken within each round.
        let pairs = figures[0].iter().zip(&figures[1]);
        let ratio = median(pairs.map(|(this, earlier)| this[index] / earlier[index]));
        println!("{name:<52}{this:>10.2}{earlier:>10.2}{ratio:>8.2}");
    }
}

/// The time that `work` takes, after a first turn that fills the caches.
pub fn time_row<T>(name: &str, rounds: usize, mut work: impl FnMut(usize) -> T) {
    drop([0, 1].map(&mut work));
    rows([&format!("{name}, ms")], rounds, |build| [milliseconds(timed(|| work(build)).1)]);
}
