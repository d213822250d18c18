//! Times scalar calls beside the C library's: independent ones, and a dependent chain.

use std::hint::black_box;

use truexp_bench::race;
use truexp_check::Real;
use truexp_check::function::EXP;

use crate::workload::{Data, output};

const CALLS: usize = 2048;

/// A scalar function, inlined into each of the two loops.
struct Contestant<F> {
    name: &'static str,
    independent: fn(&[F], &mut [F]),
    chain: fn(F) -> F,
}

macro_rules! contestants {
    ($($name:literal: $function:expr),+ $(,)?) => {
        [$(Contestant {
            name: $name,
            independent: |x, y| y.iter_mut().zip(x).for_each(|(y, &x)| *y = $function(x)),
            // The negation keeps the chain in range, at the cost of one cycle.
            chain: |start| (0..CALLS).fold(start, |y, _| $function(-y)),
        }),+]
    };
}

pub fn run() {
    print::<f32>(
        "exp",
        &contestants![
            "glibc": f32::exp,
            "truexp exact": truexp::exp::<f32>,
            "truexp fast": truexp::fast::exp::<f32>,
            "truexp approx": truexp::approx::exp::<f32>,
        ],
    );
    print::<f64>(
        "exp",
        &contestants![
            "glibc": f64::exp,
            "truexp exact": truexp::exp::<f64>,
            "truexp fast": truexp::fast::exp::<f64>,
        ],
    );
}

fn print<F: Real>(function: &str, contestants: &[Contestant<F>]) {
    let (mut x, mut y) = (Data::Uniform.fresh::<F>(EXP, CALLS, 0), output(CALLS, 0));
    let cost =
        race(contestants.len(), |i| (contestants[i].independent)(x.next_call(), black_box(&mut y)));
    let latency = race(contestants.len(), |i| {
        black_box((contestants[i].chain)(black_box(F::nearest(1.0))));
    });
    println!("\n{function} {}: ns a call, and time over {}", F::NAME, contestants[0].name);
    println!("{:16}{:>17}{:>17}", "", "independent", "dependent");
    for (i, contestant) in contestants.iter().enumerate() {
        let cells = [&cost, &latency].map(|times| {
            format!("{:10.2}{:6.2}×", times.nanoseconds(i) / CALLS as f64, times.speedup(0, i))
        });
        println!("{:16}{}", contestant.name, cells.concat());
    }
}
