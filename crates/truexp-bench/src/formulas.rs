//! Times a·e^(−b·x²) + c as a user writes it, beside the same thing written on the library's lanes.

use std::hint::black_box;

use truexp::internal::{self, Buffers, Caller, Kernel, Lanes, Pass, exp};
use truexp::{Backend, formula};
use truexp_check::Real;
use truexp_check::function::EXP;
use truexp_check::timing::race;

use crate::workload::{Data, Placed};

const LENGTH: usize = 2048;

struct Profile<K, F>([F; 3], std::marker::PhantomData<fn() -> K>);

impl<K, F: Copy> Copy for Profile<K, F> {}

impl<K, F: Copy> Clone for Profile<K, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K: Kernel<F>, F: Real> Pass<F, 1, 1> for Profile<K, F> {
    const CROWDED: bool = K::CROWDED;
    const LEVELS_OFF: bool = K::PLATEAU.is_some();

    #[inline(always)]
    fn run<V: Lanes<F>>(self, [x]: [V; 1], caller: &mut impl Caller<F, V>) -> Option<[V; 1]> {
        let [a, b, c] = self.0;
        Some([caller.call::<K>(x * -b * x)? * a + c])
    }
}

macro_rules! compare {
    ($float:ty, $name:literal, $exp:path, $kernel:ty) => {{
        let [a, b, c]: [$float; 3] = black_box([3.0, 0.05, 1.0]);
        let x = Placed::new(&Data::Uniform.generate::<$float>(EXP, LENGTH), 0);
        let mut y = Placed::new(&x, 2048);
        let times = race(3, |contestant| match contestant {
            0 => {
                let pass = Profile::<$kernel, _>([a, b, c], std::marker::PhantomData);
                internal::run(Backend::active(), pass, Buffers::new(&x, black_box(&mut y)));
            }
            1 => formula::map([&x], black_box(&mut y), |x| a * $exp(-b * x * x) + c),
            _ => black_box(&mut y)
                .iter_mut()
                .zip(&*x)
                .for_each(|(y, x)| *y = a * (-b * x * x).exp() + c),
        });
        let each = |contestant| times.nanoseconds(contestant) / LENGTH as f64;
        let (label, ratio) = (format!("{} {}", stringify!($float), $name), times.speedup(0, 1));
        println!("{label:12}{:10.3}{:10.3}{ratio:8.2}×{:12.3}", each(0), each(1), each(2));
    }};
}

pub fn run() {
    println!("a·exp(−b·x²) + c, {LENGTH} elements, {}: ns an element", Backend::active());
    println!("{:12}{:>10}{:>10}{:>9}{:>12}", "", "library", "formula", "ratio", "std's loop");
    compare!(f32, "exact", formula::exp, exp::Exact);
    compare!(f32, "fast", formula::fast::exp, exp::Fast);
    compare!(f32, "approx", formula::approx::exp, exp::Approx);
    compare!(f64, "exact", formula::exp, exp::Exact);
    compare!(f64, "fast", formula::fast::exp, exp::Fast);
}
