//! Times formulas beside the loops that a user would write without them.

use std::hint::black_box;

use truexp::{Backend, formula};
use truexp_bench::race;
use truexp_check::Real;
use truexp_check::function::EXP;

use crate::workload::{Data, output};

const LENGTH: usize = 2048;

/// A formula, plain loops around the slice call, and one loop with the standard library's exp.
type Ways<'a, F> = [&'a dyn Fn(&[F], &mut [F]); 3];

fn print<F: Real>(name: &str, ways: Ways<F>) {
    let (mut x, mut y) = (Data::Uniform.fresh::<F>(EXP, LENGTH, 0), output(LENGTH, 0));
    let times = race(ways.len(), |way| ways[way](x.next_call(), black_box(&mut y)));
    let [formula, slices, std] = [0, 1, 2].map(|way| times.nanoseconds(way) / LENGTH as f64);
    println!("{} {name:16}{formula:10.3}{slices:10.3}{std:12.3}", F::NAME);
}

macro_rules! profile {
    ($float:ty, $name:literal, $exp:path, $in_place:path) => {{
        let [a, b, c]: [$float; 3] = black_box([3.0, 0.05, 1.0]);
        print::<$float>(
            $name,
            [
                &|x, y| formula::map([x], y, |x| a * $exp(-b * x * x) + c),
                &|x, y| {
                    y.iter_mut().zip(x).for_each(|(y, x)| *y = -b * x * x);
                    $in_place(y);
                    y.iter_mut().for_each(|y| *y = a * *y + c);
                },
                &|x, y| y.iter_mut().zip(x).for_each(|(y, x)| *y = a * (-b * x * x).exp() + c),
            ],
        );
    }};
}

pub fn run() {
    println!("a·exp(−b·x²) + c, {LENGTH} elements, {}: ns an element", Backend::active());
    println!("{:20}{:>10}{:>10}{:>12}", "", "formula", "slices", "std's loop");
    profile!(f32, "exact", formula::exp, truexp::exp_in_place);
    profile!(f32, "fast", formula::fast::exp, truexp::fast::exp_in_place);
    profile!(f32, "approx", formula::approx::exp, truexp::approx::exp_in_place);
    profile!(f64, "exact", formula::exp, truexp::exp_in_place);
    profile!(f64, "fast", formula::fast::exp, truexp::fast::exp_in_place);
}
