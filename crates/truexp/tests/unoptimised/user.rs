//! With no arguments, runs every kind of call on a small stack, and prints the time of each slice call
//! beside the standard library's loop. With a name from that table, runs only that.

use std::hint::black_box;
use std::time::Instant;

use truexp::directed::{self, Rounding};
use truexp::formula::{self, exp};
use truexp::{approx, fast, fused};

const STACK: usize = 128 << 10;
const LEN: usize = 20_000;

type Work = Box<dyn FnMut()>;

fn inputs<F: From<f32>>() -> Vec<F> {
    (0..LEN).map(|i| F::from(i as f32 / 1000.0 - 10.0)).collect()
}

fn slices() -> Vec<(&'static str, Work)> {
    macro_rules! works {
        ($($float:ident: $($name:literal $call:expr),+;)+) => {
            vec![$($({
                let (x, mut y) = (inputs::<$float>(), vec![0.0; LEN]);
                let call: fn(&[$float], &mut [$float]) = $call;
                (concat!(stringify!($float), "-", $name), Box::new(move || call(&x, black_box(&mut y))) as Work)
            }),+),+]
        };
    }
    works! {
        f32: "std" |x, y| y.iter_mut().zip(x).for_each(|(y, x)| *y = x.exp()),
            "exp" truexp::exp_slice, "fast" fast::exp_slice, "approx" approx::exp_slice;
        f64: "std" |x, y| y.iter_mut().zip(x).for_each(|(y, x)| *y = x.exp()),
            "exp" truexp::exp_slice, "fast" fast::exp_slice;
    }
}

fn everything_else() {
    let (x, mut y) = (inputs::<f64>(), vec![0.0; LEN]);
    formula::map([&x], &mut y, |x| 3.0 * exp(-0.5 * x) + 2.0 * exp(-0.1 * x));
    assert_eq!(y[7], 3.0 * truexp::exp(-0.5 * x[7]) + 2.0 * truexp::exp(-0.1 * x[7]));
    formula::update(&mut y, [], |x| (0..3).fold(x, |w, _| w - (w - x * exp(-w)) / (1.0 + w)));
    assert_eq!(formula::sum([&x], |x| x.abs().min(0.0).exp()), LEN as f64);

    fused::softmax(&x, &mut y);
    assert!((y.iter().sum::<f64>() - 1.0).abs() < 1e-12);
    fused::log_softmax_rows(&x, &mut y, 10);
    assert!(fused::logsumexp(&y[..10]).abs() < 1e-14);

    truexp::expm1_slice(&x, &mut y);
    assert_eq!(y[7], truexp::expm1(x[7]));
    let (angles, mut sines, mut cosines) = (inputs::<f32>(), vec![0.0; LEN], vec![0.0; LEN]);
    truexp::sin_cos_slice(&angles, &mut sines, &mut cosines);
    assert_eq!((sines[7], cosines[7]), truexp::sin_cos(angles[7]));
    let mut phases: Vec<_> = x.iter().map(|&x| [0.0, 1e9 * x]).collect();
    truexp::cexp_in_place(&mut phases);
    assert_eq!(phases[7][1], truexp::sin(1e9 * x[7]));
    directed::exp_slice(&x, &mut y, Rounding::Up);
    assert_eq!(y[7], directed::exp(x[7], Rounding::Down).next_up());
    // This one needs the accurate path.
    assert_eq!(truexp::exp(f64::EPSILON / 2.0), 1.0 + f64::EPSILON);
    let mut halves = [half::f16::ONE; 300];
    truexp::half::exp_in_place(&mut halves);
    assert_eq!(halves[299], half::f16::E);
}

fn main() {
    let run = || match std::env::args().nth(1) {
        Some(only) => {
            slices().iter_mut().filter(|(name, _)| *name == only).for_each(|(_, work)| work())
        }
        None => {
            everything_else();
            for (name, work) in &mut slices() {
                let once = |_| {
                    let start = Instant::now();
                    work();
                    start.elapsed()
                };
                println!(
                    "{name} {:.1} ns",
                    (0..9).map(once).min().unwrap().as_nanos() as f64 / LEN as f64
                );
            }
        }
    };
    std::thread::Builder::new().stack_size(STACK).spawn(run).unwrap().join().unwrap();
}
