//! Times slices, and measures each contestant's error on the same kind of data.

use std::hint::black_box;

use truexp::Backend;
use truexp_bench::race;
use truexp_check::Real;
use truexp_check::function::{self, Function};
use truexp_check::inputs::Inputs;
use truexp_check::sweep::Sweep;

use crate::contestants::contestants;
use crate::peers::Peer;
use crate::workload::{Data, output};

/// Time slices beside every peer
#[derive(clap::Parser)]
pub struct Slices {
    /// The functions to time [default: all]
    functions: Vec<Function>,
    /// Elements a call
    #[arg(long, default_value_t = 2048, value_parser = clap::value_parser!(u32).range(1..))]
    length: u32,
    /// Elements by which both slices miss a cache line's start
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(..16))]
    offset: u8,
    /// The kinds of input. Times of later ones are also given over the first
    #[arg(long, value_delimiter = ',', default_value = "uniform,masked,tail")]
    data: Vec<Data>,
    /// Give speeds over this contestant [default: the first]
    #[arg(long, value_name = "NAME")]
    against: Option<String>,
}

/// One contestant's results.
pub struct Row {
    pub name: String,
    /// The worst error in ulps on a sample of the first kind of data.
    pub ulps: f64,
    /// For each kind of data, nanoseconds an element.
    pub nanoseconds: Vec<f64>,
    /// For each kind of data, the speed over the baseline.
    pub speedups: Vec<f64>,
    /// For each kind of data, the time over the first kind.
    pub slowdowns: Vec<f64>,
}

impl Slices {
    pub fn run(&self) {
        let peers = Peer::all();
        for &function in if self.functions.is_empty() { function::ALL } else { &self.functions } {
            self.print::<f32>(function, &peers);
            self.print::<f64>(function, &peers);
        }
    }

    fn print<F: Real>(&self, function: Function, peers: &[Peer]) {
        let rows = self.measure::<F>(function, peers);
        let Some(baseline) = rows.get(self.baseline(rows.iter().map(|row| &row.name))) else {
            return;
        };
        println!("\n{function} {}, {} elements, {}", F::NAME, self.length, Backend::active());
        println!(
            "For each kind of data: ns an element, speed over {}, time over the first kind",
            baseline.name
        );
        let kinds: String =
            self.data.iter().map(|data| format!("{:>24}", format!("{data:?}"))).collect();
        println!("{:22}{:>10}{kinds}", "", "worst ulp");
        for row in &rows {
            let cell = |i: usize| {
                format!(
                    "{:10.3}{:6.2}×{:6.2}×",
                    row.nanoseconds[i], row.speedups[i], row.slowdowns[i]
                )
            };
            let cells: String = (0..self.data.len()).map(cell).collect();
            println!("{:22}{:10.3}{cells}", row.name, row.ulps);
        }
    }

    fn baseline<'a>(&self, mut names: impl Iterator<Item = &'a String>) -> usize {
        names.position(|name| Some(name) == self.against.as_ref()).unwrap_or(0)
    }

    pub fn measure<F: Real>(&self, function: Function, peers: &[Peer]) -> Vec<Row> {
        let candidates = contestants::<F>(function, peers);
        let (length, offset) = (self.length as usize, usize::from(self.offset));
        let mut inputs: Vec<_> =
            self.data.iter().map(|data| data.fresh(function, length, offset)).collect();
        let (mut y, kinds) = (output(length, offset), inputs.len());
        let times = race(candidates.len() * kinds, |i| {
            (candidates[i / kinds].routes[0].run)(inputs[i % kinds].next_call(), black_box(&mut y));
        });

        let sample =
            self.data[0].generate(function, if F::WIDTH == 32 { 1 << 22 } else { 1 << 15 });
        let sample = Inputs::Listed(sample.iter().flat_map(|x| x.iter().copied()).collect());
        let tallies = Sweep::new(function, &sample).run(&candidates, |_| {});
        let baseline = self.baseline(candidates.iter().map(|each| &each.routes[0].name));
        let row = |i: usize| Row {
            name: candidates[i].routes[0].name.clone(),
            ulps: tallies[i].ulps.error,
            nanoseconds: (0..kinds)
                .map(|kind| times.nanoseconds(i * kinds + kind) / length as f64)
                .collect(),
            speedups: (0..kinds)
                .map(|kind| times.speedup(i * kinds + kind, baseline * kinds + kind))
                .collect(),
            slowdowns: (0..kinds).map(|kind| times.speedup(i * kinds, i * kinds + kind)).collect(),
        };
        (0..candidates.len()).map(row).collect()
    }
}
