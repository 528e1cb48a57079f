//! New puzzles.

use fastrand::Rng;
use guseul::grid::Size;
use guseul::puzzle::{Variant, Wish};

#[test]
fn table() {
    for v in Variant::all() {
        for seed in 0..3 {
            let mut it = guseul::hunt::test_cases(v, seed, false);
            let mut times = vec![];
            for _ in 0..v.puzzle().quarry.runs / 32 {
                let t = std::time::Instant::now();
                it.by_ref().take(32).count();
                times.push(t.elapsed().as_millis());
            }
            println!(
                "INV {} first {} rest max {} total {}",
                v.id,
                times[0],
                times[1..].iter().max().unwrap(),
                times.iter().sum::<u128>()
            );
        }
    }
}
